package bot

// A Chart is a row of bars. Each transport draws it in its own way.
type Chart struct {
	Caption string // which also says what a lit bar or the guide stands for
	Bars    []Bar
	Percent bool    // the heights are chances, and not counts
	Judged  bool    // the bars that pass are lit, and the rest dim
	Guide   float64 // the height of a line across, or 0
}

// A Bar is one bar of a chart.
type Bar struct {
	Label  string
	Height float64
	Lit    bool
}

// Tallest is the greatest height that the chart must show.
func (c *Chart) Tallest() float64 {
	tallest := c.Guide
	for _, bar := range c.Bars {
		tallest = max(tallest, bar.Height)
	}
	return tallest
}
