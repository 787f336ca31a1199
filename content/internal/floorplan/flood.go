package floorplan

import (
	"slices"

	"tablekeeper/rules/adventure"
)

// A flood spreads from some mouths at once, so that each square is reached from the nearest.
type flood struct {
	steps   map[adventure.Square]step
	order   []adventure.Square // nearest first
	borders []border
}

// A step says how a square was reached.
type step struct {
	mouth    int
	before   adventure.Square
	distance int
}

// A border is where the water from two mouths first met: on two squares side by side, or on one that they share.
type border struct {
	mouths  [2]int
	squares []adventure.Square
}

func (p *Plan) flood(mouths []mouth) flood {
	f := flood{steps: map[adventure.Square]step{}}
	met := map[[2]int]bool{}
	meet := func(one, other int, squares ...adventure.Square) {
		if pair := [2]int{min(one, other), max(one, other)}; one != other && !met[pair] {
			met[pair] = true
			f.borders = append(f.borders, border{[2]int{one, other}, squares})
		}
	}
	for i, m := range mouths {
		for _, square := range m.squares {
			if earlier, reached := f.steps[square]; reached {
				meet(earlier.mouth, i, square)
				continue
			}
			f.steps[square] = step{mouth: i}
			f.order = append(f.order, square)
		}
	}
	for i := 0; i < len(f.order); i++ {
		square := f.order[i]
		here := f.steps[square]
		for _, next := range p.onward(square) {
			if there, reached := f.steps[next]; reached {
				meet(here.mouth, there.mouth, square, next)
				continue
			}
			f.steps[next] = step{here.mouth, square, here.distance + 1}
			f.order = append(f.order, next)
		}
	}
	return f
}

// pathTo lists the squares from the nearest mouth to a square that the flood has reached.
func (f flood) pathTo(end adventure.Square) []adventure.Square {
	path := []adventure.Square{end}
	for at := f.steps[end]; at.distance > 0; at = f.steps[at.before] {
		path = append(path, at.before)
	}
	slices.Reverse(path)
	return path
}
