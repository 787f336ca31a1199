package upload_test

import (
	"bytes"
	"compress/gzip"
	"errors"
	"strings"
	"testing"

	"tablekeeper/bot/internal/upload"
)

var limits = upload.Limits{Size: 10 << 20, Head: 7 << 20, Lists: map[string]upload.List{"rows": {Most: 2, Of: "rows"}}}

func packed(t testing.TB, text string) []byte {
	var file bytes.Buffer
	w, _ := gzip.NewWriterLevel(&file, gzip.BestSpeed)
	_, err := w.Write([]byte(text))
	if err = errors.Join(err, w.Close()); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

func TestAnExportIsCutIntoItsParts(t *testing.T) {
	const text = "\ufeff{\r\n \"rows\": [ {\"a\": 1}, 2 ],\r\n \"version\": 1\r\n}"
	for _, file := range [][]byte{[]byte(text), packed(t, text)} {
		export, err := upload.ReadExport(file, limits)
		rows := export.Lists["rows"]
		if err != nil || string(export.Head) != `{"version":1}` || len(rows) != 2 || string(rows[0]) != `{"a":1}` {
			t.Errorf("got %s and %s, %v", export.Head, rows, err)
		}
	}
}

func TestAFilePastALimitIsRefusedWithThatLimit(t *testing.T) {
	sixMegabytes := `"` + strings.Repeat("a", 6<<20) + `"`
	for _, c := range []struct {
		file []byte
		want string
	}{
		{[]byte(`{"rows": [1, 2, 3, and so on`), "at most 2 rows"},
		{packed(t, `{"a": `+sixMegabytes+`, "b": `+sixMegabytes+`}`), "larger than 10 MB once unpacked"},
		{packed(t, `{"a": [`+sixMegabytes+`, `+sixMegabytes+`]}`), "one part of it is larger than 8 MB"},
		{[]byte(`{` + strings.Repeat(`"a": 1, `, 21) + `"a": 1}`), "more than 20 keys"},
		{packed(t, `{"a": `+sixMegabytes+`, "b": "`+strings.Repeat("<", 2<<20)+`"}`), "takes it past 7168 KB"},
		{[]byte(`{"rows": 7}`), "rows must be a list"},
		{[]byte("{\n\"a\": 1,\nb: 2}"), "line 3 is not JSON"},
		{[]byte(`{"rows": [1`), "cut short"},
		{[]byte(`{} {}`), "more after its end"},
		{[]byte(`[]`), "must begin with {"},
	} {
		if _, err := upload.ReadExport(c.file, limits); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v; want %q", err, c.want)
		}
	}
}

func TestAHandfulOfDiceCountsForTheRoomThatItTakes(t *testing.T) {
	// There are 3 separators, and 160 dice of 8 bytes fill 10 values of 128.
	if got := upload.Values([]byte(`{a: 1, b: 2d6, c: 160d6}`)); got != 13 {
		t.Errorf("got %d; want 13", got)
	}
}

func FuzzReadExport(f *testing.F) {
	f.Add([]byte(`{"version": 1, "rows": [{"a": [1]}, null]}`))
	f.Add(packed(f, `{"rows": null}`))
	f.Fuzz(func(t *testing.T, file []byte) {
		export, err := upload.ReadExport(file, limits)
		if err == nil && len(export.Lists["rows"]) > 2 {
			t.Errorf("%d rows were read", len(export.Lists["rows"]))
		}
	})
}

func TestDiceThatAreSpeltWithEscapesCountAsTheMostThatTheyCouldBe(t *testing.T) {
	plain := upload.Values([]byte(`"999d6"`))
	for _, text := range []string{`"999\u00646"`, `"9\u00399d6"`, `"999 D%"`} {
		if got := upload.Values([]byte(text)); got < plain {
			t.Errorf("%s counts for %d values; want at least %d", text, got, plain)
		}
	}
}
