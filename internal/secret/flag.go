package secret

import "strings"

const maxCommandLen = 512

// follows reports whether one of the programs is named shortly before text[i].
// A short flag means a password to some programs only.
func (s *scanner) follows(i int, programs string) bool {
	return anyOf(s.text[max(0, i-maxCommandLen):i], programs, strings.Contains)
}

// curlUser reads the password of "curl -u user:password".
func (s *scanner) curlUser(start, end int) {
	if oneOf(s.text, end, " =") {
		end++
	}
	v := readValue(s.text, end, shellSyntax)
	user, _, ok := strings.Cut(s.text[v.start:v.end], ":")
	_, password, _ := strings.Cut(v.secret, ":")
	isOwnerID := digits.spells(user) && digits.spells(password)
	if ok && !isOwnerID && !strings.HasPrefix(password, "//") && s.follows(start, "curl") {
		s.addLiteral(match{v.start + len(user) + 1, v.end, password})
	}
}

// shortPasswordFlag reads "mysql -pX", "sshpass -p X" and "docker login -p X".
func (s *scanner) shortPasswordFlag(start, end int) {
	at := skip(s.text, end, blanks)
	switch {
	case s.text[end-1] != 'p':
	case strings.HasSuffix(s.text[:start], "sshpass"):
		s.addLiteral(readValue(s.text, at, shellSyntax).match)
	case at == end && s.follows(start, "mysql mariadb"), at > end && s.follows(start, "login"):
		if v := readValue(s.text, at, shellSyntax); !digits.at(v.secret, 0) || letters.count(v.secret) > 3 { // not a port
			s.addUnlessWords(v.match)
		}
	}
}
