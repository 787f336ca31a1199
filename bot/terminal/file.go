package terminal

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"tablekeeper/bot"
	"tablekeeper/rules"
)

// upload reads the file that a command names. The bare name of one that the bot
// has handed over means the latest such.
func (t *Table) upload(path string) (*bot.File, error) {
	if given, has := t.given[path]; has || path == "" {
		return given, nil
	}
	file, err := ReadFile(path, bot.MaxFile)
	if err != nil {
		return nil, rules.Refuse("I cannot read the file %s: %v.", rules.Quote(bot.Clean(path)), errors.Unwrap(err))
	}
	return file, nil
}

// ReadFile stops one byte past the most, which is enough to refuse the file by.
func ReadFile(path string, most int64) (*bot.File, error) {
	file, err := os.Open(path) //nolint:gosec // the person at the terminal named it
	if err != nil {
		return nil, err
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, most+1))
	return &bot.File{Name: filepath.Base(path), Data: data}, err
}

// A Download is a file that the bot handed over.
type Download struct {
	Name string `json:"name"`
	Path string `json:"path,omitempty"` // where it was saved

	problem error
}

func (d Download) String() string {
	switch {
	case d.problem != nil:
		return fmt.Sprintf("📎 %s could not be saved: %v", d.Name, d.problem)
	case d.Path != "":
		return "📎 Saved as " + d.Path
	}
	return "📎 " + d.Name
}

func (t *Table) download(messages []bot.Message) (all []Download) {
	for _, m := range messages {
		if m.Drawing.Fresh() {
			all = append(all, t.draw(m.Drawing))
		}
		if m.File == nil {
			continue
		}
		d := Download{Name: m.File.Name}
		t.given[d.Name] = m.File
		if t.Folder != "" {
			d.Path, d.problem = save(t.Folder, m.File)
		}
		all = append(all, d)
	}
	return all
}

// draw makes a picture only if there is somewhere to save it.
func (t *Table) draw(drawing *bot.Drawing) Download {
	d := Download{Name: drawing.Name}
	if t.Folder == "" {
		return d
	}
	data, err := drawing.Draw()
	if err != nil {
		d.problem = err
		return d
	}
	d.Path, d.problem = save(t.Folder, &bot.File{Name: drawing.Name, Data: data})
	return d
}

// save numbers the file if its name is taken.
func save(folder string, file *bot.File) (string, error) {
	stem, extension, _ := strings.Cut(file.Name, ".")
	for n, name := 2, file.Name; ; n, name = n+1, fmt.Sprintf("%s-%d.%s", stem, n, extension) {
		path := filepath.Join(folder, name)
		out, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600) //nolint:gosec // the bot made the name
		if errors.Is(err, fs.ErrExist) {
			continue
		} else if err != nil {
			return "", err
		}
		_, err = out.Write(file.Data)
		return path, errors.Join(err, out.Close())
	}
}
