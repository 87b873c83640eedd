package mend

// A Kind is a kind of slip, in a few words. A class's mistakes are grouped by it.
type Kind string

// The kinds.
const (
	Comparison     Kind = "a wrong comparison"
	Logic          Kind = "a wrong and, or or not"
	BareOr         Kind = "x == a or b"
	Offset         Kind = "a wrong offset or number"
	Constant       Kind = "a wrong value"
	OwnLimit       Kind = "a limit that a large maze passes"
	Operator       Kind = "a wrong way to combine results"
	Swapped        Kind = "two things swapped"
	WrongName      Kind = "a wrong name"
	TextForNumber  Kind = "text taken for a number"
	DroppedResult  Kind = "a dropped result"
	Printed        Kind = "a result that is printed and not returned"
	EarlyReturn    Kind = "a return that comes too soon"
	MissingReturn  Kind = "a missing return"
	OneBranch      Kind = "only one way tried"
	Scope          Kind = "local or shared"
	ChangedInPlace Kind = "a variable changed in place"
	Copy           Kind = "a copy taken for the thing itself"
	Key            Kind = "a key that does not tell cells apart"
	MissingMark    Kind = "a missing mark"
	MissingUndo    Kind = "a choice that is not undone"
	MissingVisit   Kind = "a missing move"
	MissingCall    Kind = "a missing call"
	MissingCase    Kind = "a missing base case"
	MissingGoal    Kind = "a missing case for the goal"
	Direction      Kind = "a missing or wrong direction"
	Order          Kind = "a statement in the wrong place"
	Extra          Kind = "a statement too many"
)

// Question returns what to ask a student about a line that needs this kind of
// change. It points the way, and does not give the edit.
func (k Kind) Question() string { return questions[k] }

var questions = map[Kind]string{
	Comparison:     "Work this test out by hand. Is it true exactly when it should be, at the very edge too?",
	Logic:          "Say this test aloud. When must all of its parts hold, when is one enough, and does each part belong?",
	BareOr:         `What does Lua make of the value that stands alone after the "or"? Can this test ever be false?`,
	Offset:         "Work this line out by hand, with the values that it had. Is each number and each sign the one that you mean?",
	Constant:       "What should this be in just this case, and what will the code that uses it make of that?",
	OwnLimit:       "Is this number large enough for every maze? What else already makes the search end?",
	Operator:       "Suppose that each call gives the right result for its own part. How do those make up the result for the whole?",
	Swapped:        "Which of these is the row, or the height, and which the column, or the width? Are they in that order everywhere?",
	WrongName:      "Go through the names on this line. Is each the one that you mean, and what does it hold at this moment?",
	TextForNumber:  "Is a tile a number, or is it text? And what should a cell count for if its tile is no digit?",
	DroppedResult:  "The call here gives back a result. What becomes of it?",
	Printed:        "print shows a value to you. Does it also give the value to whoever wanted the result?",
	EarlyReturn:    "This return ends the whole call. Has every way been tried by then, and is nothing left to do if none has worked?",
	MissingReturn:  "When this has been done, what does the caller get back, and does anything more run that should not?",
	OneBranch:      "Only one branch of an if ever runs. If the way that it takes leads nowhere, what tries the others?",
	Scope:          `Should each call have its own copy of this variable, or should they all share one? What does "local" decide here?`,
	ChangedInPlace: "This changes the variable for the rest of the call too. What will the next direction start from?",
	Copy:           "Does this change or keep the thing itself, or only a name for it? Who else sees the change?",
	Key:            "Does each cell get a key of its own, and the same key every time?",
	MissingMark:    "From about here the search goes on to other cells. What will stop them from coming back to this one?",
	MissingUndo:    "By about here the call is done with its cell. What did it change on the way in, and should that still stand for the next way that is tried?",
	MissingVisit:   "Looking at a cell does not take the walker there. By about here, has it moved?",
	MissingCall:    "Naming or defining a function does not run it. Where is it called?",
	MissingCase:    "Before it goes on from about here, which cells must be turned away: off the grid, walls, those already tried? Is each of them?",
	MissingGoal:    "By about here, has the call asked whether it is on H? What should it return if it is?",
	Direction:      "List the ways that are tried from a cell. Is each that the task allows there once, and no other?",
	Order:          "What has happened by the time that this line runs, and what has not yet? Is that the right moment for it?",
	Extra:          "What does this line do to the calls that come after it? Is that wanted?",
}
