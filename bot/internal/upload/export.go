package upload

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"tablekeeper/content"
	"tablekeeper/rules"
)

// The limits on any export.
const (
	mostKeys     = 20
	mostPartSize = 8 << 20 // in bytes, of one value or one item of a list
)

// Limits bound one kind of export.
type Limits struct {
	Size  int             // in bytes, once it is unpacked
	Head  int             // in bytes, of all that is not in its lists
	Lists map[string]List // by their keys
}

// A List is a part of an export that can be long.
type List struct {
	Most int
	Of   string // such as "actions"
}

// An Export is a JSON object, cut into parts that have yet to be decoded.
type Export struct {
	Head  []byte // the object, less its lists
	Lists map[string][]json.RawMessage
}

// ReadExport reads a file of JSON, which may be compressed. It stops at the
// first limit that is passed. Its errors are for the person who sent the file,
// and come with all that was read before them.
func ReadExport(file []byte, limits Limits) (Export, error) {
	var text []byte
	var source io.Reader
	if unpacked, err := gzip.NewReader(bytes.NewReader(file)); err == nil {
		source = transform.NewReader(unpacked, unicode.BOMOverride(unicode.UTF8.NewDecoder()))
	} else {
		text = content.JSONText(file)
		source = bytes.NewReader(text)
	}
	r := newReader(source, limits)
	err := r.object()
	head := slices.Concat([]byte("{"), bytes.Join(r.head, []byte(",")), []byte("}"))
	return Export{head, r.lists}, r.explain(err, text)
}

// A reader decodes a part at a time, through two meters.
type reader struct {
	*json.Decoder
	limits      Limits
	whole, part *io.LimitedReader

	head     [][]byte // each is a key with its value
	headSize int
	lists    map[string][]json.RawMessage
}

func newReader(source io.Reader, limits Limits) *reader {
	whole := &io.LimitedReader{R: source, N: int64(limits.Size) + 1}
	part := &io.LimitedReader{R: whole, N: mostPartSize}
	return &reader{
		Decoder: json.NewDecoder(part), limits: limits, whole: whole, part: part,
		lists: map[string][]json.RawMessage{},
	}
}

func (r *reader) object() error {
	const mustBegin = "it must begin with {, as an export does. Attach the file that the export gave you"
	if err := r.expect('{', mustBegin); err != nil {
		return err
	}
	for keys := 0; r.More(); keys++ {
		if keys == mostKeys {
			return fmt.Errorf("it has more than %d keys", mostKeys)
		}
		if err := r.member(); err != nil {
			return err
		}
	}
	if err := r.expect('}', "it must end with }"); err != nil {
		return err
	}
	if r.More() {
		return errors.New("there is more after its end. Take out all that follows its last bracket")
	}
	return nil
}

func (r *reader) member() error {
	token, err := r.Token()
	if err != nil {
		return err
	}
	key := fmt.Sprint(token)
	if list, isList := r.limits.Lists[key]; isList {
		r.lists[key], err = r.list(key, list)
		return err
	}
	value, err := r.value()
	if err != nil {
		return err
	}
	r.headSize += len(key) + len(value)
	if r.headSize > r.limits.Head {
		return fmt.Errorf("%s takes it past %d KB", rules.Quote(key), r.limits.Head>>10)
	}
	quoted, _ := json.Marshal(key) // A string always encodes.
	r.head = append(r.head, slices.Concat(quoted, []byte(":"), value))
	return nil
}

func (r *reader) list(key string, limit List) ([]json.RawMessage, error) {
	opening, err := r.Token()
	if err != nil || opening == nil {
		return nil, err
	}
	if opening != json.Delim('[') {
		return nil, fmt.Errorf("%s must be a list in square brackets", key)
	}
	var items []json.RawMessage
	for r.More() {
		if len(items) == limit.Most {
			return nil, fmt.Errorf("an import holds at most %d %s", limit.Most, limit.Of)
		}
		item, err := r.value()
		if err != nil {
			return nil, err
		}
		items = append(items, item)
	}
	return items, r.expect(']', key+" must end with ]")
}

// value reads one part, and leaves out the spaces between its values.
func (r *reader) value() (json.RawMessage, error) {
	r.part.N = mostPartSize
	var spaced json.RawMessage
	if err := r.Decode(&spaced); err != nil {
		return nil, err
	}
	var compact bytes.Buffer
	err := json.Compact(&compact, spaced)
	return bytes.Clone(compact.Bytes()), err
}

func (r *reader) expect(delimiter json.Delim, otherwise string) error {
	token, err := r.Token()
	if err != nil {
		return err
	}
	if token != delimiter {
		return errors.New(otherwise)
	}
	return nil
}

// explain names the cause of a failure. Text is the file's, if it was not compressed.
func (r *reader) explain(err error, text []byte) error {
	_, malformed := errors.AsType[*json.SyntaxError](err)
	switch {
	case r.whole.N == 0:
		return fmt.Errorf("it is larger than %d MB once unpacked", r.limits.Size>>20)
	case r.part.N == 0:
		return fmt.Errorf("one part of it is larger than %d MB", mostPartSize>>20)
	case errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF):
		return errors.New("it is cut short. Look for a bracket that is missing, or export it again")
	case malformed && text != nil:
		// A decoder that has been read in parts cannot tell the line.
		return content.DecodeJSON(text, new(json.RawMessage))
	case malformed:
		return errors.New("once unpacked, it is not JSON. " +
			"Unpack it yourself and attach that, and I can tell you the line")
	}
	return err
}
