package bot

// A Drawing is a picture that a transport makes as it sends the card, which is
// after the transaction. It is never stored.
type Drawing struct {
	Name string // of its file, such as "map.png"
	Alt  string // for those who cannot see it

	// Draw makes a PNG. On a card that rewrites another it is nil, and the picture
	// that was posted stays.
	Draw func() ([]byte, error)
}

// Fresh reports whether there is a picture to draw. The drawing may be nil.
func (d *Drawing) Fresh() bool { return d != nil && d.Draw != nil }
