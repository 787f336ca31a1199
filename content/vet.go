package content

import (
	"cmp"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"unicode/utf8"

	"tablekeeper/rules"
)

// The limits on anything that people bring.
const (
	longestText = 1000
	longestName = 60
	longestList = 1000
	mostValues  = 50_000 // in one entry or document
)

// A fault is a wrong value, with the keys that lead to it.
type fault struct {
	path    []string
	problem error
}

func (f *fault) Error() string {
	return strings.TrimPrefix(strings.Join(f.path, ".")+": "+f.problem.Error(), ": ")
}

// A vetter holds a value to its fields' tags and its own Check methods.
type vetter struct {
	format string
	stats  []rules.Stat
	values int // that are set, so far
}

func (v *vetter) vet(value reflect.Value, tag reflect.StructTag, path []string) *fault {
	if tag.Get("vet") == "-" {
		return nil
	}
	if tag.Get("need") != "" && (value.IsZero() || value.Kind() == reflect.Slice && value.Len() == 0) {
		return &fault{path, errors.New("it is needed, and is missing")}
	}
	if !value.IsZero() {
		v.values++
	}
	if v.values > mostValues {
		return &fault{path, errors.New("there is more here than play could have made")}
	}
	if value.Kind() == reflect.Pointer {
		if value.IsNil() {
			return nil
		}
		value = value.Elem()
	}
	if f := v.parts(value, tag, path); f != nil {
		return f
	}
	if err := v.itself(value, tag); err != nil {
		return &fault{path, err}
	}
	return nil
}

func (v *vetter) parts(value reflect.Value, tag reflect.StructTag, path []string) (f *fault) {
	each := reflect.StructTag(strings.Replace(string(tag), `need:"true"`, "", 1))
	part := func(value reflect.Value, tag reflect.StructTag, key string) {
		if f == nil {
			f = v.vet(value, tag, append(slices.Clip(path), key))
		}
	}
	switch value.Kind() {
	case reflect.Struct:
		for _, field := range fields(value, v.format) {
			part(field.value, field.tag, field.key)
		}
	case reflect.Slice, reflect.Array:
		if value.Type().Elem().Kind() == reflect.Pointer {
			each = `need:"true"`
		}
		for i := range min(value.Len(), longestList) {
			part(value.Index(i), each, fmt.Sprint(i+1))
		}
	case reflect.Map:
		for key, element := range value.Seq2() {
			part(key, "", "key")
			part(element, each, rules.Clean(fmt.Sprintf("%.40v", key)))
		}
	default:
	}
	return f
}

func (v *vetter) itself(value reflect.Value, tag reflect.StructTag) error {
	switch value.Kind() {
	case reflect.Int:
		return within(value.Int(), tag, -1e5, 1e5)
	case reflect.Int64: // game time
		return within(value.Int(), tag, 0, 1e17)
	case reflect.String:
		return v.text(value, tag)
	case reflect.Slice, reflect.Map:
		if value.Len() > longestList {
			return fmt.Errorf("it can hold at most %d", longestList)
		}
	default:
	}
	if checked, has := value.Interface().(interface{ Check() error }); has {
		return checked.Check()
	}
	return nil
}

func (v *vetter) text(value reflect.Value, tag reflect.StructTag) error {
	longest := cmp.Or(number(tag.Get("longest")), longestText)
	switch text := value.String(); {
	case utf8.RuneCountInString(text) > longest:
		return fmt.Errorf("it can have at most %d characters", longest)
	case rules.Clean(text) != strings.TrimSpace(text):
		return errors.New("it has a line break or a hidden character")
	case value.Type() == reflect.TypeFor[rules.Stat]() && text != "" && !slices.Contains(v.stats, rules.Stat(text)):
		return notAStat(text, v.stats)
	}
	return nil
}

func notAStat(text string, stats []rules.Stat) error {
	return fmt.Errorf("%s is not %s", rules.Quote(text), rules.Or(rules.Each(stats, rules.NameOf)))
}
