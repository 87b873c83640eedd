package picture

import "github.com/mazelab/mazelab/engine"

// Figures are drawn over a cell, and reach less than a cell from its middle.

// WalkerOf returns the walker of a task. Only one that may leave the maze shows its heading.
func WalkerOf(rules engine.Rules, heading int) []Shape {
	if rules.MayExit {
		return walkerFacing(heading)
	}
	return walkerRing()
}

// walkerRing returns the walker, when its heading plays no part.
func walkerRing() []Shape {
	return []Shape{
		{Colour: Floor, Outline: disc(56).without(disc(36))},
		{Colour: Walker, Outline: disc(51).without(disc(36))},
	}
}

// walkerFacing returns the walker with a nose along angle.
func walkerFacing(angle int) []Shape {
	nose := polygon(point{38, -28}, point{84, 0}, point{38, 28}, point{46, 0})
	return append(walkerRing(), Shape{Colour: Walker, Outline: nose.turned(angle)})
}

// CallFrame returns the frame round the cell of the call that is running.
func CallFrame() []Shape {
	return []Shape{
		{Colour: Floor, Outline: square(66, 22).without(square(50, 8))},
		{Colour: Open, Outline: square(62, 18).without(square(50, 8))},
	}
}

// Cross returns the sign of a broken rule.
func Cross() []Shape {
	arms := func(length, half float32) (o Outline) {
		for angle := 45; angle < 360; angle += 90 {
			o = append(o, bar(length, half).turned(angle)...)
		}
		return o
	}
	return []Shape{{Colour: Floor, Outline: arms(56, 18)}, {Colour: Goal, Outline: arms(49, 11)}}
}

// Diamond returns the sign of the cell where two walks part.
func Diamond() []Shape {
	return []Shape{
		{Colour: Floor, Outline: square(66, 16).without(square(46, 4)).turned(45)},
		{Colour: Goal, Outline: square(62, 12).without(square(50, 6)).turned(45)},
	}
}
