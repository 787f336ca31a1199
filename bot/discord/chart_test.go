package discord

import (
	"bytes"
	"image/color"
	"image/png"
	"testing"

	"tablekeeper/bot"
)

func TestAChartIsOpaqueAndItsBarsAreToScale(t *testing.T) {
	file, err := drawChart(&bot.Chart{Percent: true, Judged: true, Bars: []bot.Bar{{Label: "1", Height: 0.2}, {Label: "2", Height: 0.8, Lit: true}}})
	if err != nil {
		t.Fatal(err)
	}
	picture, err := png.Decode(bytes.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	height := func(x int, colour color.Color) (n int) {
		for y := plotTop; y < plotBottom; y++ {
			if color.RGBAModel.Convert(picture.At(x, y)) == color.RGBAModel.Convert(colour) {
				n++
			}
		}
		return n
	}
	const quarter = (plotRight - plotLeft) / 4
	short, tall := height(plotLeft+quarter, chartDim), height(plotLeft+3*quarter, chartLit)
	if _, _, _, alpha := picture.At(0, 0).RGBA(); alpha != 0xffff || short == 0 || tall/short != 4 {
		t.Errorf("the bars are %d and %d high, on a ground of alpha %x", short, tall, alpha)
	}
}
