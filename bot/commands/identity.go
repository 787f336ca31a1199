package commands

import "slices"

// Characters, foes and documents are pointers, but their constraints do not say
// comparable: that would make the compiler build this package once for each
// game, which costs megabytes of memory. These stand in for == and != nil.

func same[P any](a, b P) bool { return any(a) == any(b) }

func exists[P any](p P) bool {
	var none P
	return !same(p, none)
}

func includes[P any](all []P, p P) bool {
	return slices.ContainsFunc(all, func(other P) bool { return same(other, p) })
}
