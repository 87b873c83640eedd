package core

import (
	"io"

	"github.com/mazelab/mazelab/cmd/internal/growth"
	"github.com/mazelab/mazelab/cmd/internal/view/term"
	"github.com/mazelab/mazelab/cmd/internal/view/text"
	"github.com/mazelab/mazelab/engine"
)

// A measurement is the result of the latest compare --sizes, with the strategy that was current then.
type measurement struct {
	curves   []growth.Curve
	strategy engine.Strategy
}

// A growthCard shows how the work of some strategies grows.
type growthCard struct {
	Plots  []growth.Plot `json:"plots"`
	Table  [][]string    `json:"table"` // the headings first
	Notes  []string      `json:"notes"`
	Edited bool          `json:"edited"` // whether the current strategy has been, since
}

// keepCurves takes those of a comparison, if it has any.
func (c *Core) keepCurves(curves []growth.Curve) {
	if curves != nil {
		c.measured = &measurement{curves, c.workspace.Current().Strategy}
		c.prompt.Note("The tab Growth has these plots too.")
	}
}

// growthCard returns nil if nothing has been measured.
func (c *Core) growthCard() *growthCard {
	if c.measured == nil {
		return nil
	}
	curves := c.measured.curves
	return &growthCard{
		Plots: growth.Plots(curves), Table: text.GrowthTable(term.Plain(io.Discard), curves),
		Notes: growth.Notes(curves), Edited: c.measured.strategy != c.workspace.Current().Strategy,
	}
}
