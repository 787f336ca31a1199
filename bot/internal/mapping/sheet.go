package mapping

import (
	"image"
	"image/color"
	"image/draw"
	"math"

	"github.com/fogleman/gg"

	"tablekeeper/rules/adventure"
)

// A sheet is a picture that is drawn on in squares of the map, not in pixels.
type sheet struct {
	*gg.Context
	image  *image.RGBA
	window adventure.Rect  // the squares that it shows
	frame  image.Rectangle // the pixels that they take
	scale  float64         // pixels to a square
	em     float64         // the pixels by which the title, the border and the legend are measured
}

// The sizes of a map, in pixels along its longer side.
const (
	usualSide   = 1100
	largestSide = 2400
)

// newSheet makes blank paper for a window. A square gets at least the pixels that it needs, while they are to be had.
func newSheet(window adventure.Rect, needed float64, titled bool) *sheet {
	const largestScale = 64
	side := float64(max(window.W, window.H))
	scale := min(max(usualSide/side, needed), largestScale, largestSide/side)
	if scale > 1 {
		scale = math.Floor(scale) // Walls are crisp when they lie between pixels.
	}
	size := image.Pt(int(scale*float64(window.W)), int(scale*float64(window.H)))
	em := size.X / 40
	corner := image.Pt(em, em)
	if titled {
		corner.Y += 3 * em
	}
	s := &sheet{window: window, scale: scale, em: float64(em)}
	s.frame = image.Rectangle{Min: corner, Max: corner.Add(size)}
	s.image = image.NewRGBA(image.Rect(0, 0, s.frame.Max.X+em, s.frame.Max.Y+3*em))
	s.begin(paper)
	return s
}

// layer makes another sheet of the same measures.
func (s *sheet) layer(ground color.Color) *sheet {
	other := *s
	other.image = image.NewRGBA(s.image.Rect)
	other.begin(ground)
	return &other
}

func (s *sheet) begin(ground color.Color) {
	draw.Draw(s.image, s.image.Rect, image.NewUniform(ground), image.Point{}, draw.Src)
	s.Context = gg.NewContextForRGBA(s.image)
	s.Translate(float64(s.frame.Min.X), float64(s.frame.Min.Y))
	s.Scale(s.scale, s.scale)
	s.Translate(-float64(s.window.X), -float64(s.window.Y))
}

func (s *sheet) paint(pixels image.Rectangle, c color.Color) {
	draw.Draw(s.image, pixels, image.NewUniform(c), image.Point{}, draw.Over)
}

// block fills a rectangle to the nearest pixel, which is far quicker than filling a path.
func (s *sheet) block(x, y, w, h float64, c color.Color) {
	s.paint(image.Rectangle{Min: s.pixel(x, y), Max: s.pixel(x+w, y+h)}.Canon(), c)
}

func (s *sheet) pixel(x, y float64) image.Point {
	x, y = s.TransformPoint(x, y)
	return image.Pt(int(math.Floor(x+0.501)), int(math.Floor(y+0.501)))
}

// pixels gives a length in squares as it would now be drawn.
func (s *sheet) pixels(length float64) float64 {
	x0, y0 := s.TransformPoint(0, 0)
	x1, y1 := s.TransformPoint(length, 0)
	return math.Hypot(x1-x0, y1-y0)
}

func (s *sheet) fill(c color.Color) {
	s.SetColor(c)
	s.Fill()
}

func (s *sheet) stroke(width float64, c color.Color) {
	s.SetLineWidth(max(s.pixels(width), 1))
	s.SetColor(c)
	s.Stroke()
}

// outline fills the path, and then draws around it in ink.
func (s *sheet) outline(inside color.Color, width float64) {
	s.SetColor(inside)
	s.FillPreserve()
	s.stroke(width, ink)
}

// disc fills a circle. It is a polygon with sides too short to see, as that is quicker than a curve.
func (s *sheet) disc(x, y, radius float64, c color.Color) {
	s.DrawRegularPolygon(12+int(s.pixels(radius)), x, y, radius, 0)
	s.fill(c)
}

// placed draws with the origin moved to a point, and turned so that y runs in a direction.
func (s *sheet) placed(at adventure.Point, facing adventure.Direction, draw func()) {
	quarters := map[adventure.Direction]float64{adventure.West: 1, adventure.North: 2, adventure.East: 3}
	s.Push()
	s.Translate(at.X, at.Y)
	s.Rotate(quarters[facing] * math.Pi / 2)
	draw()
	s.Pop()
}

func middle(r adventure.Rect) adventure.Point {
	return adventure.Point{X: float64(r.X) + float64(r.W)/2, Y: float64(r.Y) + float64(r.H)/2}
}

func one(square adventure.Square) adventure.Rect { return adventure.Rect{Square: square, W: 1, H: 1} }
