package session

import (
	"cmp"
	"errors"
	"fmt"
	"io"

	"github.com/mazelab/mazelab/cmd/internal/course/task"
	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/engine/mazefile"
	"github.com/mazelab/mazelab/scripts"
)

// A placedMaze is a maze with what the user asked of its start and goal. Where
// they fall also depends on the task.
type placedMaze struct {
	name      string
	path      string           // of its file, or ""
	reading   mazefile.Options // of that file
	file      *mazefile.File
	only      bool // the session holds the only copy: it was typed, scripted or generated
	placement engine.Placement
	newSeed   bool // the seed was drawn by chance, and the user has not been told it
}

func (m placedMaze) setup(rules engine.Rules) (engine.Setup, error) {
	return rules.Place(m.file.Maze, m.placement)
}

// unplaced returns a maze with nothing asked of its start and goal.
func (s *Session) unplaced(m placedMaze) placedMaze {
	m.placement, m.newSeed = engine.Placement{Seed: s.host.Seed()}, true
	return m
}

// moved returns a maze placed as asked. What is left out stays put.
func (s *Session) moved(m placedMaze, to Placing) placedMaze {
	if to.Random {
		m = s.unplaced(m)
		m.placement.Random = true
	}
	p := &m.placement
	if to.Seed != nil {
		p.Seed, m.newSeed = *to.Seed, false
	}
	if to.Start != nil {
		p.Angle = nil
	}
	p.Start, p.Goal, p.Angle = cmp.Or(to.Start, p.Start), cmp.Or(to.Goal, p.Goal), cmp.Or(to.Angle, p.Angle)
	return m
}

// movedAgain is moved for a maze that has been placed before. If only one of the
// start and the goal moves, the other is pinned where it fell.
func (s *Session) movedAgain(m placedMaze, to Placing, rules engine.Rules) placedMaze {
	if cmp.Or(to.Start, to.Goal) != nil {
		if setup, err := m.setup(rules); err == nil && setup.Random {
			m.placement.Start, m.placement.Goal = setup.Maze.Markers()
		}
	}
	return s.moved(m, to)
}

// openMaze returns a maze placed as asked, and passes on its warnings. With no
// name, it is the current maze, or else the task's own.
func (s *Session) openMaze(name string, opts MazeOptions, rules engine.Rules) (placedMaze, error) {
	held := s.kept[name]
	// A maze that was not chosen is the current task's own, and may not suit a task file's.
	if name == "" && (s.mazeChosen || rules.Exam == s.setup.Exam) || s.maze.only && name == s.maze.name {
		held = s.maze
	}
	if held.file == nil && name == "" && rules.Exam != nil {
		example, err := s.exampleOf(rules)
		return s.moved(example, opts.Placing), err
	}
	if held.file != nil && opts.Reading != (mazefile.Options{}) {
		return placedMaze{}, fmt.Errorf("%s has been read already, so --wall and --format would change nothing: name a file, or paste it again", held.name)
	} else if held.file != nil {
		return s.movedAgain(held, opts.Placing, rules), nil
	}
	opts.Reading.Like = task.Sample(rules)
	maze, err := s.storedMaze(cmp.Or(name, defaultMaze(rules)), opts.Reading)
	if err != nil {
		return placedMaze{}, err
	}
	if maze.file.Format == mazefile.Tiles {
		maze.reading.Format = mazefile.Tiles // so that it is read so again, whatever the task is then
	}
	for _, warning := range maze.file.Warnings {
		s.warn("%s: %s", maze.name, warning)
	}
	return s.moved(maze, opts.Placing), nil
}

func (s *Session) storedMaze(name string, opts mazefile.Options) (placedMaze, error) {
	if name == "-" {
		return s.inputMaze(opts)
	}
	file, err := Read(s.guard, name, Mazes, func(r io.Reader) (*mazefile.File, error) { return mazefile.Read(r, opts) })
	return s.unplaced(placedMaze{name: name, path: s.pathOf(name), reading: opts, file: file}), err
}

// inputMaze reads the maze called "-", and keeps it under a name of its own.
func (s *Session) inputMaze(opts mazefile.Options) (placedMaze, error) {
	if s.host.Input == nil {
		return placedMaze{}, errors.New("there is no input to read the maze - from: name a file")
	}
	name, text, err := s.host.Input()
	if err != nil {
		return placedMaze{}, err
	}
	maze, err := s.readMaze(name, text, opts)
	if err != nil {
		return placedMaze{}, err
	}
	return s.keep(maze), nil
}

// keep keeps a maze that has no file, and returns it with a name that is its own.
func (s *Session) keep(maze placedMaze) placedMaze {
	for n, name := 2, maze.name; s.kept[maze.name].file != nil; n++ {
		maze.name = fmt.Sprint(name, "-", n)
	}
	s.kept[maze.name] = maze
	return maze
}

// readMaze reads a maze that has no file.
func (s *Session) readMaze(name string, text io.Reader, opts mazefile.Options) (placedMaze, error) {
	file, err := mazefile.Read(text, opts)
	if err != nil {
		return placedMaze{}, fmt.Errorf("%s: %w", name, err)
	}
	return s.unplaced(placedMaze{name: name, file: file, only: true}), nil
}

// mazeFor returns the maze that a task finds: the one that was chosen, or else its own.
func (s *Session) mazeFor(rules engine.Rules) (placedMaze, error) {
	if s.mazeChosen || defaultMaze(rules) == s.maze.name && rules.Exam == s.setup.Exam {
		return s.maze, nil
	}
	return s.ownMaze(rules)
}

func (s *Session) ownMaze(rules engine.Rules) (placedMaze, error) {
	if rules.Exam != nil {
		return s.exampleOf(rules)
	}
	name := defaultMaze(rules)
	data, _ := scripts.Mazes.Read(name)
	file, err := mazefile.Parse(data, mazefile.Options{})
	maze := s.unplaced(placedMaze{name: name, file: file})
	if !rules.MayExit { // as in the assignment's sample, so that a first run is the same for everyone
		maze.placement.Start, maze.placement.Goal = &engine.Cell{Row: 1, Col: 1}, &engine.Cell{Row: 3, Col: 9}
	}
	return maze, err
}

// Load makes a maze the current one, with a new live walk. The name "-" asks the host's Input.
func (s *Session) Load(name string, opts MazeOptions) error {
	maze, err := s.openMaze(name, opts, s.setup.Rules)
	if err != nil {
		return err
	}
	return s.load(maze)
}

// Place moves the start or the goal of the current maze. The zero Placing places it afresh.
func (s *Session) Place(to Placing) error {
	if to == (Placing{}) {
		return s.load(s.unplaced(s.maze))
	}
	return s.load(s.movedAgain(s.maze, to, s.setup.Rules))
}

// Reset renews the live walk, and takes the replay back to its start.
func (s *Session) Reset() error {
	defer s.forgetRun()
	return s.place(s.maze, s.setup.Rules)
}

// TellSeed makes a note of the seed that placed the current maze, if chance did and it is still untold.
func (s *Session) TellSeed() {
	if s.setup.Random && s.maze.newSeed {
		s.tellSeed(s.setup.Seed)
		s.maze.newSeed = false
	}
}

func (s *Session) load(maze placedMaze) error {
	if err := s.place(maze, s.setup.Rules); err != nil {
		return err
	}
	s.mazeChosen = true
	s.forgetRun()
	return nil
}

// loadSetup makes the maze of a setup the current one, placed just as it was.
// The user did not ask for that, so a maze that would be lost is kept, and named.
func (s *Session) loadSetup(name string, setup engine.Setup) (kept string, err error) {
	last := s.maze
	err = s.load(placedMaze{name: name, file: &mazefile.File{Maze: setup.Maze}, placement: engine.Placement{Angle: &setup.Angle, Seed: setup.Seed}})
	if err != nil || !last.only {
		return "", err
	}
	s.kept[last.name] = last
	return last.name, nil
}

func (s *Session) place(maze placedMaze, rules engine.Rules) error {
	setup, err := maze.setup(rules)
	if err != nil {
		return err
	}
	setup.Limits = s.limits
	if maze.name != s.maze.name {
		s.dropCellBreakpoints()
	}
	s.maze, s.setup, s.walk = maze, setup, engine.NewWalk(setup)
	s.prompt.SetWalk(s.walk)
	return nil
}

// SaveMaze writes the current maze to a file. Unless forced, it replaces none.
func (s *Session) SaveMaze(path string, force bool) error {
	if path == "" {
		return errors.New("give the file a name, as in :save maze.txt")
	}
	return save(s.host.Files, path, mazefile.Text(s.setup.Maze), force)
}
