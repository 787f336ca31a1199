// Package weblink checks the links to pictures that people give. Discord fetches
// those pictures, and the bot never does.
package weblink

import (
	"fmt"
	"net/url"
	"regexp"
	"strings"

	"tablekeeper/rules"
)

// Longest is the most characters that a link may have.
const Longest = 1000

// Discord refuses a whole message if a picture's host is not a name such as this.
var publicHost = regexp.MustCompile(`^(?:[a-z0-9](?:[a-z0-9_-]{0,61}[a-z0-9])?\.)+[a-z][a-z0-9-]{1,62}(?::\d{1,5})?$`)

var errTooLong = rules.Refuse("That link is too long. Use one of at most %d characters.", Longest)

// Picture checks a link, and gives it as it is to be stored.
func Picture(typed string) (string, error) {
	if len(typed) > Longest {
		return "", errTooLong
	}
	// People put a link in angle brackets to keep Discord from previewing it.
	bare := strings.TrimSuffix(strings.TrimPrefix(typed, "<"), ">")
	address, err := url.Parse(escaped(bare))
	if err != nil || address.Scheme != "https" || address.User != nil || strings.Contains(bare, " ") {
		return "", notALink(typed)
	}
	address.Host = strings.ToLower(address.Host)
	if !publicHost.MatchString(address.Host) {
		return "", notALink(typed)
	}
	if isAttachment(address) {
		// The query is a signature that lasts a day. Without one, Discord signs the link afresh each time.
		address.RawQuery, address.ForceQuery = "", false
	}
	stored := address.String()
	if len(stored) > Longest {
		return "", errTooLong
	}
	return stored, nil
}

// PictureOrNone is as [Picture], but gives no link for nothing or the word "none".
func PictureOrNone(typed string) (string, error) {
	if typed == "" || strings.EqualFold(typed, "none") {
		return "", nil
	}
	return Picture(typed)
}

// Check is for a link that comes in a file, which must be empty or just as [Picture] would store it.
func Check(stored string) error {
	if stored == "" {
		return nil
	}
	proper, err := Picture(stored)
	if err != nil {
		return err
	}
	if proper != stored {
		return rules.Refuse("The picture's link should be written as %s.", proper)
	}
	return nil
}

func notALink(typed string) error {
	return rules.Refuse("%s is not a picture's link. It must begin with https:// and have no spaces. "+
		"Post the picture in Discord, choose Copy Link, and paste that.", rules.Quote(typed))
}

func isAttachment(address *url.URL) bool {
	ofDiscord := address.Host == "cdn.discordapp.com" || address.Host == "media.discordapp.net"
	attached := strings.HasPrefix(address.Path, "/attachments/") ||
		strings.HasPrefix(address.Path, "/ephemeral-attachments/")
	return ofDiscord && attached
}

// escaped writes the characters that a browser shows in its address bar, but
// that a link may not hold, as the browser would send them.
func escaped(typed string) string {
	var out strings.Builder
	for _, b := range []byte(typed) {
		if b <= ' ' || b > '~' || strings.IndexByte("\"<>\\^`{|}[]", b) >= 0 {
			fmt.Fprintf(&out, "%%%02X", b)
		} else {
			out.WriteByte(b)
		}
	}
	return out.String()
}
