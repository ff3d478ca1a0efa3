package main

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"strings"
)

// dice is the one source of chance, so that a seed fixes every example.
type dice struct{ *rand.Rand }

func (d dice) chance(p float64) bool { return d.Float64() < p }

func pick[T any](d dice, from []T) T { return from[d.IntN(len(from))] }

func (d dice) oneOf(options string) string { return pick(d, strings.Split(options, "|")) }

// pattern fills each # with a digit, each ^ with a capital and each * with a letter or digit.
func (d dice) pattern(patterns string) string {
	alphabets := map[rune]string{'#': "0123456789", '^': "ABCDEFGHJKLMNPRSTUVWXYZ", '*': "abcdefghkmnpqrstuvwxyzABCDEFGHKMNPQR23456789"}
	return strings.Map(func(r rune) rune {
		if alphabet, ok := alphabets[r]; ok {
			return rune(alphabet[d.IntN(len(alphabet))])
		}
		return r
	}, d.oneOf(patterns))
}

const (
	firstNames = "Aisha|Ben|Carlos|Dana|Elif|Farid|Grace|Hiro|Ines|Jonas|Kavya|Liam|Maya|Noor|Oscar|Priya|Quinn|Rosa|Sam|Tomas|Uma|" +
		"Victor|Wen|Yara|Zoe|Alice|Bob|Chloe|David|Emma|Frank|Hannah|Ivan|Julia|Kevin|Laura|Mark|Nina|Paul|Rachel|Sarah|Tom|Jay|Fred|John"
	lastNames = "Adams|Brown|Chen|Diaz|Evans|Fischer|Garcia|Hall|Ito|Jones|Khan|Lopez|Miller|Nguyen|Okafor|Patel|Rossi|Smith|Taylor|" +
		"Walker|Young|Novak|Berg|Silva|Murphy|Cohen|White|Black|Kim|Moreau|Reed|Stone"
	brandStarts = "North|Blue|Bright|Cedar|Delta|Ever|First|Green|Harbor|Iron|Lake|Maple|Nova|Oak|Prime|Red|Silver|True|Urban|West|Secure|Quick|Best|My|Global"
	brandEnds   = "Works|Labs|Partners|Supply|Systems|Group|Media|Services|Trading|Point|Bridge|Field|Hub|Line|Cloud|Direct|Portal|News|Data|Support"
	cities      = "Lisbon|Denver|Osaka|Leeds|Lyon|Austin|Nairobi|Perth|Toronto|Munich|Pune|Oslo|Chicago|Madrid|Seattle|Dublin"
	pages       = "docs|view|account|update|form|info|verify|files|report|portal|start|help|share|status|offer|download|page|details"
)

// cast binds placeholders to values, and keeps them.
type cast struct {
	dice
	lists map[string][]string
	bound map[string]string
}

func newCast(d dice, lists map[string][]string) *cast {
	return &cast{d, lists, map[string]string{}}
}

var placeholder = regexp.MustCompile(`\{[a-zA-Z_]+\d\}`)

func (c *cast) fill(text string) string {
	return placeholder.ReplaceAllStringFunc(text, func(match string) string {
		return c.value(match[1:len(match)-2], match[len(match)-2:len(match)-1])
	})
}

func (c *cast) value(name, digit string) string {
	if _, ok := c.bound[name+digit]; !ok {
		c.bound[name+digit] = c.invent(name, digit)
	}
	return c.bound[name+digit]
}

// invent makes up a value. Attackers' and honest values come from the same
// stock, so that no address gives a label away.
func (c *cast) invent(name, digit string) string {
	if list, ok := c.lists[name]; ok {
		if _, shuffled := c.bound[name]; !shuffled {
			c.bound[name] = strings.Repeat(" ", c.IntN(len(list)))
		}
		return list[(len(c.bound[name])+int(digit[0]))%len(list)]
	}
	lower := func(name, joint string) string {
		return strings.ToLower(strings.ReplaceAll(c.value(name, digit), " ", joint))
	}
	switch name {
	case "first":
		return c.oneOf(firstNames)
	case "person":
		return c.value("first", digit) + " " + c.oneOf(lastNames)
	case "user":
		return lower("person", c.oneOf(".|_|-")) + c.pattern("||##")
	case "email":
		return c.oneOf(lower("person", ".")+"|"+lower("first", "")) + c.pattern("|||##|-####") + "@" +
			c.oneOf("gmail.com|outlook.com|"+c.invent("host", "x")+"|"+c.invent("host", "y"))
	case "company":
		return c.oneOf(brandStarts) + " " + c.oneOf(brandEnds)
	case "host":
		return lower("company", c.oneOf("-|-|")) + c.pattern("||||-###") + c.oneOf(".com|.com|.net|.org|.io|.example")
	case "url":
		return c.oneOf("https://|https://www.|www.|http://") + c.value("host", digit) + "/" + c.oneOf(pages) + c.pattern("||/####|/******|.html")
	case "city":
		return c.oneOf(cities)
	case "street":
		return fmt.Sprint(1+c.IntN(400), " ", c.oneOf(brandStarts), c.oneOf(" Street| Road| Avenue| Lane"))
	case "num":
		return fmt.Sprint(2 + c.IntN(pick(c.dice, []int{20, 90, 900})))
	case "amount":
		return fmt.Sprint((1+c.IntN(99))*pick(c.dice, []int{1, 5, 10, 100}), c.pattern("||.#5"))
	case "code":
		return fmt.Sprint(100000 + c.IntN(900000))
	case "date":
		return fmt.Sprintf("%d-%02d-%02d", 2023+c.IntN(4), 1+c.IntN(12), 1+c.IntN(28))
	case "time":
		return fmt.Sprintf("%02d:%02d", 7+c.IntN(14), 15*c.IntN(4))
	}
	if patterns, ok := valuePatterns[name]; ok {
		return c.pattern(patterns)
	}
	return "{" + name + digit + "}" // braces in a program, say
}

var valuePatterns = map[string]string{
	"ip":      "1#.1#.2#.1##|192.168.#.1##",
	"account": "DE####################|GB##^^^^##############|US##################|##########",
	"card":    "4###-####-####-####|5###############",
	"phone":   "+1-555-###-####|555-###-####|+44##########",
	"id":      "^^^-####|^###|^^-#####|^^####|******##|1####",
	"secret":  "************#|^*****##!|tok_****************#",
}
