package mend

// A Kind is a kind of mistake, in a few words. A class's mistakes are grouped by it.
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
	MarkForLabel   Kind = "a mark that is only for show"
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
// change. It does not give the edit.
func (k Kind) Question() string { return questions[k] }

var questions = map[Kind]string{
	Comparison:     "Work out this test by hand. Is it true exactly when it should be? Try the edge cases too.",
	Logic:          "Must all parts of this test be true, or is one enough? Is each part needed?",
	BareOr:         `What does Lua do with the value after the "or"? Can this test ever be false?`,
	Offset:         "Work out this line by hand, with the values that it had. Is each number and each sign right?",
	Constant:       "What should this value be in this case? What does the code that uses it do with it?",
	OwnLimit:       "Is this number large enough for every maze? What else already makes the search end?",
	Operator:       "Suppose that each call returns the right result. How should the results be combined?",
	Swapped:        "Which is the row (or height), and which is the column (or width)? Is the order always the same?",
	WrongName:      "Look at each name on this line. Is it the one that you mean? What is its value here?",
	TextForNumber:  "Is a tile a number, or is it text? What value should a cell have if its tile is not a digit?",
	DroppedResult:  "The call here returns a result. What happens to it?",
	Printed:        "print shows a value on the screen. Does it also return the value to the caller?",
	EarlyReturn:    "This return ends the whole call. Has every direction been tried? Is anything left to do?",
	MissingReturn:  "After this, what does the call return? Does more code run that should not?",
	OneBranch:      "Only one branch of an if runs. If its direction fails, what tries the other directions?",
	Scope:          `Should each call have its own variable, or should all share one? What does "local" do here?`,
	ChangedInPlace: "This changes the variable for the rest of the call. What value does the next direction use?",
	Copy:           "Does this line use the value itself, or a copy of it? Which other code sees a change to it?",
	Key:            "Does each cell get a key of its own, and the same key every time?",
	MissingMark:    "Near here the search goes on to other cells. What stops it from coming back to this cell?",
	MarkForLabel:   "Is this mark only there to be seen? maze.label shows any value, and the search ignores it.",
	MissingUndo:    "Near here the call is done with its cell. What did it change? Should it undo that change?",
	MissingVisit:   "Looking at a cell does not move the walker to it. Has the walker moved before this line?",
	MissingCall:    "Naming or defining a function does not run it. Where is it called?",
	MissingCase:    "What should happen here when the cell is off the grid, is a wall, or was already tried?",
	MissingGoal:    "Has the call checked for H before this line? What should it return when it is on H?",
	Direction:      "List the directions that are tried from a cell. Is each allowed one tried once, and no other?",
	Order:          "What has already happened when this line runs? Should it run earlier, or later?",
	Extra:          "What does this line do to the calls that come after it? Do you want that?",
}
