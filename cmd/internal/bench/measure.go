//go:build unix

package main

import (
	"fmt"
	"os"
	"os/exec"
	"runtime"
	"slices"
	"strconv"
	"syscall"
)

// maze writes a closed backtracker maze that every program can read, and returns
// its path and its number of open cells. The corner (0,0) is opened, to be a
// goal that is walled in.
//
// The maze never passes through this process, since on Linux a child's peak
// memory starts from its parent's.
func (b *bench) maze(side int) (path string, open float64) {
	path = b.path(fmt.Sprint("maze-", side))
	const script = `"$1" gen --closed --seed 1 --size "$2" | sed '1d; 2s/#/ /' > "$3"`
	b.measure([]string{"sh", "-c", script, "sh", b.path("mazelab"), strconv.Itoa(side), path})
	rooms := (side / 2) * (side / 2)
	return path, float64(2 * rooms) // a tree's passages number one fewer, and the corner is one more
}

// A cost is what a process took. Its time is that of the processors, in the kernel and out of it.
type cost struct{ ms, bytes float64 }

// inTurn runs some commands in turn, and returns the median cost of each.
// Quick commands are given several times the usual number of rounds.
func (b *bench) inTurn(times int, commands ...[]string) (medians []cost) {
	costs := make([][]cost, len(commands))
	for range times * b.rounds {
		for i, command := range commands {
			costs[i] = append(costs[i], b.measure(command))
		}
	}
	for _, rounds := range costs {
		medians = append(medians, median(rounds))
	}
	return medians
}

// alternate is inTurn for two commands.
func (b *bench) alternate(times int, first, second []string) (cost, cost) {
	medians := b.inTurn(times, first, second)
	return medians[0], medians[1]
}

// measure runs a command with its output going to a file.
func (b *bench) measure(command []string) cost {
	output, err := os.Create(b.path("output"))
	b.check(err)
	defer output.Close()
	cmd := exec.Command(command[0], command[1:]...)
	cmd.Stdout, cmd.Stderr = output, os.Stderr
	if err := cmd.Run(); err != nil {
		b.check(fmt.Errorf("%v: %w", command, err))
	}
	c := cost{ms: 1000 * (cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime()).Seconds()}
	c.bytes = float64(cmd.ProcessState.SysUsage().(*syscall.Rusage).Maxrss)
	if runtime.GOOS != "darwin" {
		c.bytes *= 1024
	}
	return c
}

func median(costs []cost) cost {
	var ms, bytes []float64
	for _, c := range costs {
		ms = append(ms, c.ms)
		bytes = append(bytes, c.bytes)
	}
	slices.Sort(ms)
	slices.Sort(bytes)
	return cost{ms[len(ms)/2], bytes[len(bytes)/2]}
}
