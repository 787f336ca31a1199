package discord

import (
	"fmt"
	"math"
	"strconv"
	"sync"

	"github.com/go-analyze/charts"

	"tablekeeper/bot"
)

// A chart has its own dark ground, so it looks the same in either theme, and
// type that can still be read at the width of a phone.
const (
	chartWidth, chartHeight = 800, 440
	plotLeft, plotRight     = 100, chartWidth - 28
	plotTop, plotBottom     = 76, chartHeight - 56
	chartTypeSize           = 21
)

var (
	chartGround = charts.ColorFromHex("1E1F22")
	chartRule   = charts.ColorFromHex("41434A")
	chartBar    = charts.ColorFromHex("7983F5")
	chartDim    = charts.ColorFromHex("6D7079")
	chartLit    = charts.ColorFromHex("6EE7A0")
	chartGuide  = charts.ColorFromHex("F0B232")
	chartInk    = charts.ColorFromHex("F2F3F5")
)

type plot struct {
	*charts.Painter
	*bot.Chart
	step, top float64 // of the scale
}

// easel is held while a chart is drawn. Many at once would take every core from play.
var easel sync.Mutex

// drawChart makes a PNG.
func drawChart(chart *bot.Chart) ([]byte, error) {
	easel.Lock()
	defer easel.Unlock()
	p := plot{
		Painter: charts.NewPainter(charts.PainterOptions{
			OutputFormat: charts.ChartOutputPNG,
			Width:        chartWidth,
			Height:       chartHeight,
		}),
		Chart: chart,
	}
	p.step = roundStep(chart.Tallest() / 4)
	if !chart.Percent {
		p.step = max(p.step, 1)
	}
	p.top = p.step * math.Ceil(chart.Tallest()/p.step)
	p.FilledRect(0, 0, chartWidth, chartHeight, chartGround, chartGround, 0)
	p.scale()
	p.bars()
	p.key()
	return p.Bytes()
}

// roundStep is the first of 1, 2, 5, 10 and so on that is at least so large.
func roundStep(least float64) float64 {
	power := math.Pow(10, math.Floor(math.Log10(least)))
	for _, times := range []float64{1, 2, 5} {
		if times*power >= least {
			return times * power
		}
	}
	return 10 * power
}

func (p plot) y(height float64) int { return plotBottom - int(height/p.top*(plotBottom-plotTop)) }

func (p plot) style() charts.FontStyle {
	return charts.FontStyle{Font: charts.GetDefaultFont(), FontSize: chartTypeSize, FontColor: chartInk}
}

func (p plot) width(text string) int { return p.MeasureText(text, 0, p.style()).Width() }

func (p plot) scale() {
	for n := range int(math.Round(p.top/p.step)) + 1 {
		height := float64(n) * p.step
		label := strconv.Itoa(int(height))
		if p.Percent {
			label = fmt.Sprintf("%.3g%%", 100*height)
		}
		p.LineStroke([]charts.Point{{X: plotLeft, Y: p.y(height)}, {X: plotRight, Y: p.y(height)}}, chartRule, 2)
		p.Text(label, plotLeft-12-p.width(label), p.y(height)+10, 0, p.style())
	}
}

func (p plot) bars() {
	const labelGap = 14
	pitch := float64(plotRight-plotLeft) / float64(len(p.Bars))
	widest := 0
	for _, bar := range p.Bars {
		widest = max(widest, p.width(bar.Label))
	}
	every := int(math.Ceil(float64(widest+labelGap) / pitch))
	for i, bar := range p.Bars {
		left, colour := plotLeft+float64(i)*pitch, chartBar
		if bar.Lit {
			colour = chartLit
		} else if p.Judged {
			colour = chartDim
		}
		p.FilledRect(int(left+pitch/8), p.y(bar.Height), int(left+pitch*7/8), plotBottom, colour, colour, 0)
		if x := int(left+pitch/2) - p.width(bar.Label)/2; i%every == 0 && x+p.width(bar.Label) < chartWidth {
			p.Text(bar.Label, max(x, 0), plotBottom+38, 0, p.style())
		}
	}
}

// key is the caption, after a sample of the colour or line that it explains.
func (p plot) key() {
	const line, sample = 32, 48
	left := plotLeft + sample + 14
	switch {
	case p.Guide > 0:
		p.dashes(p.y(p.Guide), plotRight)
		p.dashes(line, plotLeft+sample)
	case p.Judged:
		p.FilledRect(plotLeft, line-12, plotLeft+sample, line+12, chartLit, chartLit, 0)
	default:
		left = plotLeft
	}
	p.Text(p.Caption, left, line+10, 0, p.style())
}

func (p plot) dashes(y, right int) {
	p.DashedLineStroke([]charts.Point{{X: plotLeft, Y: y}, {X: right, Y: y}}, chartGuide, 4, []float64{14, 8})
}
