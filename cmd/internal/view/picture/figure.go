package picture

// Figures are drawn over a cell, and reach less than a cell from its middle.

// WalkerFigure returns the walker. If its heading plays a part, it has a nose that points that way.
func WalkerFigure(heading int, hasNose bool) []Shape {
	ring := []Shape{
		{Colour: Floor, Outline: disc(56).without(disc(36))},
		{Colour: Walker, Outline: disc(51).without(disc(36))},
	}
	if !hasNose {
		return ring
	}
	nose := polygon(point{38, -28}, point{84, 0}, point{38, 28}, point{46, 0})
	return append(ring, Shape{Colour: Walker, Outline: nose.turned(heading)})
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
