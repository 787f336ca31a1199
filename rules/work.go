package rules

// A Work is an item in the making.
type Work struct {
	Item  Item  `json:"item"`
	Cost  Coins `json:"cost"`
	Takes Span  `json:"takes"`
	Ready Time  `json:"ready"`
}

// Begin pays for a work, which starts when the one before it is done.
func (s *Sheet) Begin(w Work, now Time) (Work, error) {
	const mostWorks = 10
	if len(s.Works) >= mostWorks {
		return w, Refuse("%s already has %d items in the making. Let time pass first.", s.Name, mostWorks)
	}
	if len(s.Works) > 0 {
		now = max(now, s.Works[len(s.Works)-1].Ready)
	}
	w.Item, w.Ready = w.Item.Of(1), now.Add(w.Takes)
	s.Works = append(s.Works, w)
	return w, s.Pay(w.Cost)
}

// Finish puts the works that are ready in the pack, and returns them. One that
// a full pack cannot take waits.
func (s *Sheet) Finish(now Time) []Item {
	var done []Item
	for len(s.Works) > 0 && s.Works[0].Ready <= now {
		if _, err := s.Gain(s.Works[0].Item); err != nil {
			break
		}
		done = append(done, s.Works[0].Item)
		s.Works = s.Works[1:]
	}
	return done
}
