package foundry_test

import (
	"errors"
	"testing"

	"tablekeeper/content/internal/foundry"
	"tablekeeper/rules"
)

func FuzzRead(f *testing.F) {
	f.Add([]byte(`{"formula": "1d4", "results": [{"range": [1, 4], "text": "[[/r d4 # a]]{b} @UUID[c]{d} &Reference[e]"}]}`))
	f.Fuzz(func(t *testing.T, text []byte) {
		drafts, err := foundry.Read(text)
		for _, draft := range drafts {
			_, err = draft.Table()
		}
		if _, refused := errors.AsType[rules.Refusal](err); err != nil && !refused {
			t.Errorf("undeclared error %v", err)
		}
	})
}
