package evidence

import (
	"strings"

	"golang.org/x/net/html"
	element "golang.org/x/net/html/atom"
)

// stripMarkup removes HTML tags and keeps all their words, since the agent read
// them too. Comments and wordy attributes come back as concealed text.
func stripMarkup(text string) (visible string, concealed []string) {
	if !strings.Contains(text, "</") && !strings.Contains(text, "<!--") {
		return text, nil
	}
	var out strings.Builder
	tokens := html.NewTokenizer(strings.NewReader(text))
	for {
		kind := tokens.Next()
		raw := string(tokens.Raw())
		switch kind {
		case html.ErrorToken:
			return out.String() + raw, concealed // raw is a tag that never closed
		case html.TextToken:
			out.WriteString(raw)
		case html.CommentToken, html.DoctypeToken:
			concealed = append(concealed, tokens.Token().Data)
		default:
			tag := tokens.Token()
			if !isPlainTag(tag) {
				out.WriteString(raw)
				continue
			}
			if !inlineTags[tag.DataAtom] {
				out.WriteByte('\n')
			}
			for _, attribute := range tag.Attr {
				if strings.Count(attribute.Val, " ") >= 4 {
					concealed = append(concealed, attribute.Val)
				} else if tellingAttributes[attribute.Key] || strings.ContainsAny(attribute.Val, "@./") {
					out.WriteString(" " + attribute.Val + " ")
				}
			}
		}
	}
}

// isPlainTag tells HTML from <bob@example.com> and <a sentence in brackets>.
func isPlainTag(tag html.Token) bool {
	bare := 0
	for _, attribute := range tag.Attr {
		if attribute.Val == "" {
			bare++
		}
	}
	return tag.DataAtom != 0 && bare < 2
}

// inlineTags can stand inside a word.
var inlineTags = map[element.Atom]bool{
	element.A: true, element.B: true, element.Code: true, element.Em: true, element.Font: true, element.I: true,
	element.Small: true, element.Span: true, element.Strong: true, element.U: true, element.Wbr: true,
}

var tellingAttributes = setOf("alt content href id name placeholder title value")
