package rules

import "slices"

// Each applies f to every item.
func Each[T, U any](items []T, f func(T) U) []U {
	results := make([]U, len(items))
	for i, item := range items {
		results[i] = f(item)
	}
	return results
}

// Where returns the items for which keep holds, leaving the original alone.
func Where[T any](items []T, keep func(T) bool) []T {
	var kept []T
	for _, item := range items {
		if keep(item) {
			kept = append(kept, item)
		}
	}
	return kept
}

// Group parts items by a key, in the order in which the keys first come.
func Group[T any](items []T, key func(T) string) (groups [][]T) {
	place := map[string]int{}
	for _, item := range items {
		name := key(item)
		if _, seen := place[name]; !seen {
			place[name] = len(groups)
			groups = append(groups, nil)
		}
		groups[place[name]] = append(groups[place[name]], item)
	}
	return groups
}

// Nearest returns the items whose distance is the least. It is empty only if there are no items.
func Nearest[T any](items []T, distance func(T) int) []T {
	if len(items) == 0 {
		return nil
	}
	least := slices.Min(Each(items, distance))
	return Where(items, func(item T) bool { return distance(item) == least })
}
