package content

import (
	"errors"
	"fmt"
	"io"
	"iter"
	"regexp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"tablekeeper/content/internal/sheet"
	"tablekeeper/rules"
)

// The limits on a pack's YAML, with each alias counted as what it stands for.
const (
	deepestNode = 16
	mostNodes   = 200_000
)

var (
	indent       = regexp.MustCompile(`(?m)^[\t ]*(?:[–—•] )?`)
	fence        = regexp.MustCompile("(?m)^```.*$")
	curlyValue   = regexp.MustCompile(`(?m)([:\[,{-] *)“([^“”"\\\n]*)”( *(?:$|[,\]}]))`)
	parserPrefix = regexp.MustCompile(`^yaml: (?:line (\d+): )?`)
)

// parseYAML reads each document of a text, with its aliases written out.
func parseYAML(text string) ([]*yaml.Node, error) {
	text = fence.ReplaceAllString(strings.NewReplacer("\u00a0", " ", "\x1a", "").Replace(text), "")
	text = indent.ReplaceAllStringFunc(text, strings.NewReplacer("\t", "  ", "–", "-", "—", "-", "•", "-").Replace)
	documents, err := parseDocuments(curlyValue.ReplaceAllString(text, `$1"$2"$3`))
	if err != nil { // those quotes may have been part of a text
		documents, err = parseDocuments(text)
	}
	if err != nil {
		problem := parserPrefix.FindStringSubmatch(err.Error())
		return nil, rules.Refuse("%sI cannot read it as YAML: %.100s. "+
			"Check the indents, and put text that has a colon in quotes.",
			lineLabel(number(problem[1])), rules.Clean(err.Error()[len(problem[0]):]))
	}
	budget := mostNodes
	for i := range documents {
		if documents[i], err = expand(documents[i], 0, &budget); err != nil {
			return nil, err
		}
	}
	return documents, nil
}

func parseDocuments(text string) (documents []*yaml.Node, err error) {
	for reader := yaml.NewDecoder(strings.NewReader(text)); ; {
		var document yaml.Node
		if err := reader.Decode(&document); errors.Is(err, io.EOF) {
			return documents, nil
		} else if err != nil {
			return nil, errors.New("yaml: " + strings.TrimPrefix(err.Error(), "yaml: "))
		}
		filled := rules.Where(document.Content, func(n *yaml.Node) bool { return n.Tag != "!!null" })
		documents = append(documents, filled...)
	}
}

// expand copies a node without aliases, merges or comments.
func expand(node *yaml.Node, depth int, budget *int) (*yaml.Node, error) {
	*budget -= 1 + len(node.Value)/100
	if depth > deepestNode || *budget < 0 {
		return nil, rules.Refuse("%sthat is too much: "+
			"a pack can nest %d deep and hold %d values, with its aliases written out.",
			lineLabel(node.Line), deepestNode, mostNodes)
	}
	if node.Kind == yaml.AliasNode {
		return expand(node.Alias, depth+1, budget)
	}
	plain := &yaml.Node{Kind: node.Kind, Style: node.Style & yaml.FlowStyle, Value: node.Value, Line: node.Line}
	if node.Tag == "!!null" {
		plain.Tag = node.Tag
	} else if node.Kind == yaml.ScalarNode {
		plain = word(node.Value, node.Line)
	}
	for _, child := range node.Content {
		expanded, err := expand(child, depth+1, budget)
		if err != nil {
			return nil, err
		}
		plain.Content = append(plain.Content, expanded)
	}
	if merged := take(plain, "<<"); merged != nil {
		merge(plain, merged)
	}
	return plain, nil
}

// merge gives a mapping each key of another that it lacks.
func merge(into, from *yaml.Node) {
	has := map[string]bool{}
	for key := range pairs(into) {
		has[keyOf(key.Value)] = true
	}
	for key, value := range pairs(from) {
		if !has[keyOf(key.Value)] {
			has[keyOf(key.Value)] = true
			into.Content = append(into.Content, key, value)
		}
	}
}

// word makes a scalar. Its tag keeps a name such as Null from being nothing.
func word(text string, line int) *yaml.Node {
	node := &yaml.Node{Kind: yaml.ScalarNode, Value: text, Line: line}
	if node.ShortTag() == "!!null" {
		node.Tag = "!!str"
	}
	return node
}

func mapping(line int, keysAndValues ...*yaml.Node) *yaml.Node {
	return &yaml.Node{Kind: yaml.MappingNode, Line: line, Content: keysAndValues}
}

// pairs yields a mapping's keys and values, and nothing for any other node.
func pairs(node *yaml.Node) iter.Seq2[*yaml.Node, *yaml.Node] {
	return func(yield func(key, value *yaml.Node) bool) {
		if node.Kind != yaml.MappingNode {
			return
		}
		for pair := range slices.Chunk(node.Content, 2) {
			if !yield(pair[0], pair[1]) {
				return
			}
		}
	}
}

// lookup gives the place of a key in a mapping, or -1.
func lookup(node *yaml.Node, key string) int {
	for i, wanted := 0, keyOf(key); node.Kind == yaml.MappingNode && i < len(node.Content); i += 2 {
		if keyOf(node.Content[i].Value) == wanted {
			return i
		}
	}
	return -1
}

// take removes a key from a mapping, and returns its value or nil.
func take(node *yaml.Node, key string) *yaml.Node {
	i := lookup(node, key)
	if i < 0 {
		return nil
	}
	value := node.Content[i+1]
	node.Content = slices.Concat(node.Content[:i], node.Content[i+2:])
	return value
}

// textOf gives a key's value as text, or nothing.
func textOf(node *yaml.Node, key string) string {
	if i := lookup(node, key); i >= 0 && node.Content[i+1].Tag != "!!null" {
		return sheet.Unquoted(rules.Clean(node.Content[i+1].Value))
	}
	return ""
}

func lineLabel(line int) string {
	if line == 0 {
		return ""
	}
	return fmt.Sprintf("Line %d: ", line)
}
