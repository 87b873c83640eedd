package session

// Measured returns the result with its Path and Shortest, which take a search of the maze to find.
func (r RunResult) Measured() RunResult {
	if rec := r.Record; rec.Outcome.Solved() && !rec.Setup.WantsAnswer {
		path, shortest := routeLengths(rec)
		r.Path, r.Shortest = &path, &shortest
	} else if r.Start != nil && r.Goal != nil {
		if steps, ok := rec.Maze().Distance(*r.Start, *r.Goal); ok {
			r.Shortest = &steps
		}
	}
	return r
}

// Measured returns the result with both its runs [RunResult.Measured].
func (r DiffResult) Measured() DiffResult {
	r.Run, r.Against = r.Run.Measured(), r.Against.Measured()
	return r
}
