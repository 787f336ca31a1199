package rules

import "fmt"

// A MissingError says that one entry of a book names another that is not there.
type MissingError struct{ Name, WantedBy string }

func (e *MissingError) Error() string {
	return fmt.Sprintf("%s names %s, which is not in the book", e.WantedBy, Quote(e.Name))
}

// An Index holds the folded names that some entries answer to.
type Index map[string]bool

// IndexOf indexes entries.
func IndexOf[T Named](entries []T) Index {
	index := Index{}
	for _, entry := range entries {
		for _, name := range entry.Names() {
			index[Fold(name)] = true
		}
	}
	return index
}

// Missing gives a [*MissingError] for the first of some names that is not in the
// index. An empty name wants nothing.
func (index Index) Missing(wantedBy string, names ...string) error {
	for _, name := range names {
		if name != "" && !index[Fold(name)] {
			return &MissingError{name, wantedBy}
		}
	}
	return nil
}
