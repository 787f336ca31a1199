package content

import (
	"bytes"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Text reads a file as people's editors save it: UTF-8 or UTF-16, with or
// without a byte order mark, or Windows-1252, and with any line endings.
func Text(file []byte) string {
	decoder := unicode.BOMOverride(likelyEncoding(file).NewDecoder())
	text, _, _ := transform.Bytes(decoder, file) // It replaces what it cannot read.
	return strings.NewReplacer("\r\n", "\n", "\r", "\n", "\ufeff", "").Replace(string(text))
}

func likelyEncoding(file []byte) encoding.Encoding {
	switch zero := bytes.IndexByte(file[:min(len(file), 2)], 0); {
	case zero == 0:
		return unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	case zero == 1:
		return unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	case utf8.Valid(file):
		return unicode.UTF8
	}
	return charmap.Windows1252
}
