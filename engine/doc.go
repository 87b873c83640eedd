// Package engine runs searches on mazes and records what they do.
//
// A [Maze] and a [Placement] make a [Setup]. [Run] gives a [Strategy] a fresh
// [Walk] on that setup and returns a [Record]; [Trace] does the same and also
// records marks, calls and returns. Reports, diagnoses and pictures are all
// functions of a Record.
//
// The package knows nothing of Lua or of terminals.
package engine
