// Package form saves a person from losing what they typed into a form.
package form

import (
	"errors"

	"tablekeeper/rules"
)

// WithTyped adds what was typed to a refusal, as the form that held it has closed.
func WithTyped(err error, typed string) error {
	if refusal, refused := errors.AsType[rules.Refusal](err); refused && typed != "" {
		return rules.Refuse("%s\n\nYou typed:\n%s", refusal, typed)
	}
	return err
}
