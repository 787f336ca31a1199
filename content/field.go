package content

import (
	"cmp"
	"fmt"
	"reflect"
	"strconv"
	"strings"

	"tablekeeper/rules"
)

// Besides its yaml and json keys, a field's tag says what people may put in it:
//
//	need:"true"    it cannot be left out
//	range:"1,20"   the bounds of its number, or of each one that it holds
//	longest:"3000" the most characters of its text, if not the usual 1,000
//	vet:"-"        whoever reads it checks it
//	whole:"true"   of a part of a book: a pack can replace it
//	pack:"spell"   of a book's list: a pack can add to it, and this is one entry

// A field is one key of a struct, as a file spells it.
type field struct {
	key   string
	value reflect.Value
	tag   reflect.StructTag
}

// Names implements [rules.Named].
func (f field) Names() []string { return []string{f.key} }

// fields lists a struct's keys in a format, "yaml" or "json", with those of the
// structs that it embeds.
func fields(of reflect.Value, format string) (all []field) {
	for f, value := range of.Fields() {
		switch key, _, _ := strings.Cut(f.Tag.Get(format), ","); {
		case key == "-" || !f.IsExported():
		case f.Anonymous && key == "":
			all = append(all, fields(value, format)...)
		default:
			all = append(all, field{cmp.Or(key, strings.ToLower(f.Name)), value, f.Tag})
		}
	}
	return all
}

// within checks a number against its field's range, or else the usual one.
func within(n int64, tag reflect.StructTag, least, most float64) error {
	if low, high, has := strings.Cut(tag.Get("range"), ","); has {
		least, _ = strconv.ParseFloat(low, 64) // a wrong tag refuses the game's own content, in a test
		most, _ = strconv.ParseFloat(high, 64)
	}
	if float64(n) < least || float64(n) > most {
		return fmt.Errorf("it must be from %.0f to %.0f, and is %d", least, most, n)
	}
	return nil
}

// keyOf reduces a key or a heading to its letters, so that "Hit Die" is hit_die.
func keyOf(typed string) string {
	switch key := strings.ReplaceAll(rules.Fold(typed), " ", ""); key {
	case "description", "desc", "notes":
		return "text"
	case "cost", "pricegp", "costgp":
		return "price"
	case "hitdice":
		return "hd"
	case "armour":
		return "armor"
	default:
		return key
	}
}
