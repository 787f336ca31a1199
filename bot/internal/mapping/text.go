package mapping

import (
	"image"
	"image/color"
	"image/draw"
	"math"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/gomediumitalic"
	"golang.org/x/image/font/gofont/gosmallcaps"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
	"golang.org/x/text/unicode/norm"
)

// The typefaces are embedded, so that nothing which a user sends can make one fail to load.
var (
	bold     = typeface(gobold.TTF)
	italic   = typeface(gomediumitalic.TTF)
	capitals = typeface(gosmallcaps.TTF)
)

func typeface(file []byte) func() *opentype.Font {
	return sync.OnceValue(func() *opentype.Font {
		parsed, err := opentype.Parse(file)
		if err != nil {
			panic(err)
		}
		return parsed
	})
}

// A lettering is a way to write, with its size in squares.
type lettering struct {
	typeface *opentype.Font
	size     float64
	colour   color.Color
	halo     color.Color // it keeps the grid from the letters, and may be nil
}

func (s *sheet) face(l lettering) font.Face {
	face, err := opentype.NewFace(l.typeface, &opentype.FaceOptions{Size: s.pixels(l.size), DPI: 72})
	if err != nil {
		panic(err)
	}
	return face
}

// measure gives the width of a text in squares.
func (s *sheet) measure(text string, l lettering) float64 {
	return float64(font.MeasureString(s.face(l), text).Ceil()) / s.pixels(1)
}

// write centres a text on a point. It is always upright.
func (s *sheet) write(text string, x, y float64, l lettering) {
	face := s.face(l)
	size := s.pixels(l.size)
	width := font.MeasureString(face, text).Ceil()
	spare := int(size) + 1
	letters := image.NewAlpha(image.Rect(-spare, -2*spare, width+spare, spare))
	(&font.Drawer{Dst: letters, Src: image.Opaque, Face: face, Dot: fixed.P(0, 0)}).DrawString(text)

	const halfCapital = 0.36
	start := s.pixel(x, y).Add(image.Pt(-width/2, int(math.Round(size*halfCapital))))
	stamp := func(at image.Point, c color.Color) {
		area := letters.Rect.Add(at)
		draw.DrawMask(s.image, area, image.NewUniform(c), image.Point{}, letters, letters.Rect.Min, draw.Over)
	}
	if l.halo != nil {
		for _, step := range []image.Point{{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}} {
			stamp(start.Add(step.Mul(1+spare/12)), l.halo)
		}
	}
	stamp(start, l.colour)
}

// wrap breaks a text between words, and reports whether every line then fits a width.
func (s *sheet) wrap(text string, width float64, l lettering) (lines []string, fits bool) {
	for _, word := range strings.Fields(text) {
		last := len(lines) - 1
		switch {
		case last >= 0 && s.measure(lines[last]+" "+word, l) <= width:
			lines[last] += " " + word
		case s.measure(word, l) <= width:
			lines = append(lines, word)
		default:
			return nil, false
		}
	}
	return lines, true
}

// legible gives as much of a text as the fonts can draw, which is Latin, Greek and Cyrillic. A letter loses an
// accent that they lack, and an emoji is dropped. If a whole letter is lacking it gives nothing, as what was left
// would be a different name.
func legible(text string) string {
	var kept strings.Builder
	for _, r := range norm.NFC.String(text) {
		bare := []rune(norm.NFD.String(string(r)))[0]
		switch {
		case hasGlyph(r):
			kept.WriteRune(r)
		case hasGlyph(bare):
			kept.WriteRune(bare)
		case unicode.IsLetter(r):
			return ""
		}
	}
	return strings.TrimSpace(kept.String())
}

func hasGlyph(r rune) bool {
	glyph, err := italic().GlyphIndex(nil, r)
	return err == nil && glyph != 0
}
