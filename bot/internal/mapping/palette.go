package mapping

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"math"
)

// The map's colours.
var (
	paper = color.RGBA{0xee, 0xe3, 0xc8, 0xff}
	rock  = color.RGBA{0xd8, 0xc9, 0xa6, 0xff}
	stone = color.RGBA{0xfd, 0xfa, 0xf0, 0xff} // the floor
	shade = color.RGBA{0xe4, 0xdc, 0xc8, 0xff} // at the foot of a wall
	water = color.RGBA{0xb9, 0xd6, 0xdc, 0xff}
	shore = color.RGBA{0x5f, 0x8f, 0x9f, 0xff}
	ink   = color.RGBA{0x2b, 0x23, 0x1e, 0xff}
	red   = color.RGBA{0xb3, 0x26, 0x1e, 0xff}

	faintInk = color.NRGBA{ink.R, ink.G, ink.B, 0x2c}

	// The party's room is washed with torchlight, which makes its floor glow.
	torchlight = color.NRGBA{0xff, 0xc8, 0x50, 0x55}
	glow       = lit(stone)
)

func lit(c color.RGBA) color.RGBA {
	return mixed(c, color.RGBA{torchlight.R, torchlight.G, torchlight.B, 0xff}, float64(torchlight.A)/0xff)
}

// palette has the map's colours, and the blends that their smoothed edges make.
// A PNG with a palette is a third of the size, and quicker to write.
func palette() (all color.Palette) {
	blend := func(from, to color.RGBA, steps int) {
		for step := range steps {
			all = append(all, mixed(from, to, float64(step)/float64(steps)))
		}
	}
	for _, ground := range []color.RGBA{paper, rock, stone, shade, glow, lit(shade), water} {
		blend(ground, ink, 6)
	}
	blend(red, stone, 6)
	blend(stone, paper, 4)
	blend(shore, water, 3)
	return append(all, ink)
}

// mixed goes a share of the way from one colour to another, and no further than either.
func mixed(from, to color.RGBA, share float64) color.RGBA {
	share = min(max(share, 0), 1)
	mix := func(a, b uint8) uint8 { return uint8(math.Round(float64(a) + (float64(b)-float64(a))*share)) }
	return color.RGBA{mix(from.R, to.R), mix(from.G, to.G), mix(from.B, to.B), 0xff}
}

func encode(picture *image.RGBA) ([]byte, error) {
	indexed := image.NewPaletted(picture.Rect, palette())
	places := map[uint32]uint8{}
	var last uint32
	var place uint8
	for i := range indexed.Pix {
		pixel := picture.Pix[4*i : 4*i+4]
		// Nearly every pixel is like the one before it, and finding the nearest colour is slow.
		if packed := binary.LittleEndian.Uint32(pixel); packed != last {
			var known bool
			place, known = places[packed]
			if !known {
				nearest := indexed.Palette.Index(color.RGBA{pixel[0], pixel[1], pixel[2], pixel[3]})
				place = uint8(nearest) //nolint:gosec // The palette has fewer than 256 colours.
				places[packed] = place
			}
			last = packed
		}
		indexed.Pix[i] = place
	}
	var file bytes.Buffer
	encoder := png.Encoder{CompressionLevel: png.BestSpeed}
	if err := encoder.Encode(&file, indexed); err != nil {
		return nil, fmt.Errorf("encoding a map: %w", err)
	}
	return file.Bytes(), nil
}
