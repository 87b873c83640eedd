package engine

// Label shows text on a cell, open or not, and "" clears it. No move reads a label, and no
// report or verdict has one. So a cell that is off the grid is passed over, and breaks no rule.
func (w *Walk) Label(c Cell, text string) {
	if w.maze.IsOutside(c) {
		return
	}
	if t := w.tracer; t != nil && t.room > 0 {
		e := t.add(Label, w.log.pack(c))
		e.now, e.was = int32(t.textID(text)), int32(t.textID(w.LabelAt(c)))
	}
	w.setLabel(c, text)
}

// LabelAt returns the label on c, or "".
func (b *board) LabelAt(c Cell) string { return b.labels[c] }

func (b *board) setLabel(c Cell, text string) {
	if b.labels == nil {
		b.labels = map[Cell]string{}
	}
	b.labels[c] = text
}
