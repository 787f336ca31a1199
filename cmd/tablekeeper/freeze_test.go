package main

import (
	"flag"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

var freezeAs = flag.String("freeze", "", "record this version as a release, in a new folder of this name under testdata/released")

// TestFreezeARelease records into a draft, and plays all its cases, before it makes
// the release's folder. A folder that is there can therefore be trusted.
func TestFreezeARelease(t *testing.T) {
	if *freezeAs == "" {
		t.Skip("it runs only with -freeze")
	}
	folder := filepath.Join("testdata", "released", *freezeAs)
	if _, err := os.Stat(folder); err == nil {
		t.Fatalf("%s is there already, and a release is never recorded again", folder)
	}
	draft := t.TempDir()
	freezeOffered(t, draft)
	freezeCampaigns(t, draft)
	freezeScenes(t, draft)
	checkUnlistedArePressed(t, draft)
	playFrozenCases(t, draft)
	if t.Failed() {
		return
	}
	if err := os.CopyFS(folder, os.DirFS(draft)); err != nil {
		t.Fatal(err)
	}
}

func freezeOffered(t *testing.T, folder string) {
	offered := surface(t)
	var lines []string
	for _, what := range slices.Sorted(maps.Keys(offered)) {
		lines = append(lines, what+" | "+strings.Join(offered[what], " "))
	}
	writeLines(t, filepath.Join(folder, "offered.txt"), lines)
}

func writeLines(t *testing.T, path string, lines []string) {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		t.Fatal(err)
	}
	write(t, path, strings.Join(lines, "\n")+"\n")
}
