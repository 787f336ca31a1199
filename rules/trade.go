package rules

// A Trade is a kind of hireling, with the wage for one term of work.
type Trade struct {
	Name    string `need:"true"`
	Aliases []string
	Wage    Coins
	Shares  bool // takes half a share of treasure
}

// Names implements [Named].
func (t Trade) Names() []string { return append([]string{t.Name}, t.Aliases...) }
