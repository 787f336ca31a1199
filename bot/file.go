package bot

import "tablekeeper/rules"

// MaxFile is the most bytes that a file can have, coming in or going out. It is
// Discord's limit for a server that has not been boosted.
const MaxFile = 10 << 20

// A File is one that a person uploads, or that the bot hands over.
type File struct {
	Name string `json:"name"`
	Data []byte `json:"data"`
}

// TooLarge refuses a file that has more than so many bytes.
func TooLarge(name string, most int) error {
	return rules.Refuse("%s is too large: this takes a file of up to %d MB.", rules.Quote(Clean(name)), most>>20)
}

func (o Option) acceptFile(file *File) error {
	switch {
	case file == nil:
		return rules.Refuse("For %s, attach a file.", o.Name)
	case len(file.Data) > o.Max:
		return TooLarge(file.Name, o.Max)
	case len(file.Data) == 0:
		return rules.Refuse("%s is empty. Save it again, and attach that.", rules.Quote(Clean(file.Name)))
	}
	return nil
}
