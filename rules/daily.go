package rules

// Daily counts what has been used on one game day. A new day clears it.
type Daily struct {
	Day  int            `json:"day" range:"0,1e15"`
	Uses map[string]int `json:"uses"`
}

// Used is how often something has been used today.
func (d Daily) Used(what string, now Time) int {
	if d.Day != now.Day() {
		return 0
	}
	return d.Uses[what]
}

// Use counts one more, and returns how many that makes today.
func (d *Daily) Use(what string, now Time) int {
	if d.Day != now.Day() || d.Uses == nil {
		*d = Daily{now.Day(), map[string]int{}}
	}
	d.Uses[what]++
	return d.Uses[what]
}
