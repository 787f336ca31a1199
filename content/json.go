package content

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"reflect"
	"regexp"
	"strings"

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
		return errors.New("there is more after its end")
	}
	return nil
}

// embedded matches the names of Go's own structs in a path of keys.
var embedded = regexp.MustCompile(`\b(label|[A-Z]\w*)\.`)

func reworded(err error, text []byte) error {
	if syntax, is := errors.AsType[*json.SyntaxError](err); is {
		return fmt.Errorf("line %d is not JSON", 1+bytes.Count(text[:syntax.Offset], []byte("\n")))
	}
	if wrong, is := errors.AsType[*json.UnmarshalTypeError](err); is {
		return fmt.Errorf("%s cannot be that %.30s", cmp.Or(embedded.ReplaceAllString(wrong.Field, ""), "it"), wrong.Value)
	}
	if errors.Is(err, io.ErrUnexpectedEOF) || errors.Is(err, io.EOF) {
		return errors.New("it is cut short")
	}
	return errors.New(rules.Clean(fmt.Sprintf("%.200s", strings.TrimPrefix(err.Error(), "json: "))))
}

// JSONText undoes what saving or pasting does to a JSON file.
func JSONText(file []byte) []byte {
	text := strings.Trim(fence.ReplaceAllString(Text(file), ""), " \n\x00\x1a")
	if !strings.Contains(text, `"`) {
		text = strings.NewReplacer("“", `"`, "”", `"`).Replace(text)
	}
	return []byte(indent.ReplaceAllString(strings.ReplaceAll(text, "\u00a0", " "), ""))
}
