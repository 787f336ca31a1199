package content

import (
	"bytes"
	"cmp"
	"encoding"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"reflect"
	"regexp"
	"strings"
	"time"

	"tablekeeper/rules"
)

// ReadJSON fills a document from an export, and checks it as typed input is
// checked. Its error names the key at fault.
func ReadJSON[P any](body []byte, stats []rules.Stat) (document P, err error) {
	if len(body) > 4*MaxPack {
		return document, fmt.Errorf("it is larger than %d MB", 4*MaxPack>>20)
	}
	if err := DecodeJSON(body, &document); err != nil {
		return document, err
	}
	if reflect.ValueOf(document).IsZero() {
		return document, errors.New("it is empty")
	}
	if f := (&vetter{format: "json", stats: stats}).vet(reflect.ValueOf(document), "", nil); f != nil {
		return document, f
	}
	return document, nil
}

// DecodeJSON refuses unknown keys, and words its errors for whoever made the file.
func DecodeJSON[T any](text []byte, into *T) error {
	decoder := json.NewDecoder(bytes.NewReader(text))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(into); err != nil {
		return reworded(err, text)
	}
	if decoder.More() {
		return errors.New("there is more after its end. Take out all that follows its last bracket")
	}
	return nil
}

// embedded matches the names of Go's own structs in a path of keys.
var embedded = regexp.MustCompile(`\b(label|[A-Z]\w*)\.`)

func reworded(err error, text []byte) error {
	if syntax, is := errors.AsType[*json.SyntaxError](err); is {
		line := 1 + bytes.Count(text[:syntax.Offset], []byte("\n"))
		return fmt.Errorf("line %d is not JSON as the export wrote it. Look there and on the line above for a "+
			"comma, a bracket or a straight quotation mark that is missing or extra", line)
	}
	if wrong, is := errors.AsType[*json.UnmarshalTypeError](err); is {
		field := cmp.Or(rules.Clean(rules.Shorten(embedded.ReplaceAllString(wrong.Field, ""), 100)), "it")
		return fmt.Errorf("%s must be %s, but is %s", field, wanted(wrong.Type), given(wrong.Value))
	}
	if _, is := errors.AsType[*time.ParseError](err); is || strings.HasPrefix(err.Error(), "Time.") {
		return errors.New(`a date must be written as the export wrote it, such as "2026-03-01T19:30:00Z"`)
	}
	if key, is := strings.CutPrefix(err.Error(), "json: unknown field "); is {
		return fmt.Errorf("nothing there is called %s. Check its spelling, or take it out",
			rules.Quote(rules.Clean(strings.Trim(key, `"`))))
	}
	if errors.Is(err, io.ErrUnexpectedEOF) || errors.Is(err, io.EOF) {
		return errors.New("it is cut short. Look for a bracket that is missing, or export it again")
	}
	return errors.New(rules.Clean(fmt.Sprintf("%.200s", strings.TrimPrefix(err.Error(), "json: "))))
}

// wanted says how a value of a type is written.
func wanted(t reflect.Type) string {
	if t.Kind() == reflect.Pointer {
		t = t.Elem()
	}
	switch kind := t.Kind(); {
	case kind == reflect.String || reflect.PointerTo(t).Implements(reflect.TypeFor[encoding.TextUnmarshaler]()):
		return "text in quotation marks"
	case kind == reflect.Bool:
		return "true or false, with no quotation marks"
	case kind == reflect.Slice || kind == reflect.Array:
		return "a list in square brackets"
	case kind == reflect.Struct || kind == reflect.Map:
		return "a group of fields in curly brackets"
	}
	return "a whole number, written with no decimal point or quotation marks"
}

// given puts the JSON library's name for a value into plain words.
func given(value string) string {
	if digits, is := strings.CutPrefix(value, "number "); is {
		const longestWhole = 18
		if len(digits) > longestWhole && !strings.ContainsAny(digits, ".eE") {
			return "far too large"
		}
		return rules.Shorten(digits, 30)
	}
	words := map[string]string{
		"string": "text in quotation marks", "number": "a number", "bool": "true or false",
		"array": "a list", "object": "a group of fields",
	}
	return cmp.Or(words[value], "something else")
}

// JSONText undoes what saving or pasting does to a JSON file.
func JSONText(file []byte) []byte {
	text := strings.Trim(fence.ReplaceAllString(Text(file), ""), " \n\x00\x1a")
	if !strings.Contains(text, `"`) {
		text = strings.NewReplacer("“", `"`, "”", `"`).Replace(text)
	}
	return []byte(indent.ReplaceAllString(strings.ReplaceAll(text, "\u00a0", " "), ""))
}
