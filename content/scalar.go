package content

import (
	"encoding"
	"errors"
	"fmt"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"
	"golang.org/x/text/width"

	"tablekeeper/content/internal/sheet"
	"tablekeeper/rules"
)

var (
	wholeNumber = regexp.MustCompile(`^([-+]?(?:\d{1,9}|\d{1,3}(?:,\d{3})+))$`)
	noFraction  = regexp.MustCompile(`[.,]0{1,2}$`)
	manyDice    = regexp.MustCompile(`(?i)\d{3}d|\d{5}`)
)

func (d *decoder) scalar(node *yaml.Node, into reflect.Value, tag reflect.StructTag, path []string) (err error) {
	if node.Kind != yaml.ScalarNode {
		return errors.New("it takes one value, not a list or fields; put text that has a colon or a bracket in quotes")
	}
	text := sheet.Unquoted(rules.Clean(node.Value))
	switch value := into.Addr().Interface().(type) {
	case *rules.Coins:
		if *value, err = rules.ParseCoins(noFraction.ReplaceAllString(figure(text), "")); err != nil {
			return fmt.Errorf("%s is not a price in whole coins, such as 12 or 3gp 5sp", rules.Quote(text))
		}
	case encoding.TextUnmarshaler:
		if len(text) > longestName || manyDice.MatchString(figure(text)) {
			return fmt.Errorf("%s is too much: the most is 99 dice, and numbers of four digits", rules.Quote(text))
		}
		return value.UnmarshalText([]byte(figure(text)))
	case *rules.Stat:
		if *value, err = rules.FindStat(d.stats, text); err != nil {
			return notAStat(text, d.stats)
		}
	case *rules.Tag, *rules.Condition:
		into.SetString(strings.ReplaceAll(strings.ToLower(text), " ", "-"))
	case *bool:
		return readSwitch(text, value)
	case *string:
		*value, d.words[text] = text, spot{node.Line, path}
	default:
		return readNumber(text, into, tag)
	}
	return nil
}

func number(digits string) int {
	n, _ := strconv.Atoi(digits) // A pattern has checked them.
	return n
}

// figure is text that is not prose, in its plainest form.
func figure(text string) string {
	return rules.PlainMinus(strings.ToLower(width.Fold.String(text)))
}

func readSwitch(text string, into *bool) error {
	word := strings.ToLower(text)
	*into = slices.Contains([]string{"true", "yes", "y", "on", "x", "1"}, word)
	isNo := slices.Contains([]string{"false", "no", "n", "off", "0"}, word)
	if !*into && !isNo {
		return fmt.Errorf("%s is not true or false", rules.Quote(text))
	}
	return nil
}

func readNumber(text string, into reflect.Value, tag reflect.StructTag) error {
	m := wholeNumber.FindStringSubmatch(noFraction.ReplaceAllString(figure(text), ""))
	if m == nil {
		return fmt.Errorf("%s is not a whole number", rules.Quote(text))
	}
	n := int64(number(strings.ReplaceAll(m[1], ",", "")))
	into.SetInt(n)
	return within(n, tag, 0, 10_000)
}
