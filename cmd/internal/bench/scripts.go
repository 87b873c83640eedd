//go:build unix

package main

import (
	"bytes"
	"fmt"
	"math"
	"os"
	"os/exec"
	"path/filepath"
)

// scripts prints a table of plain Lua scripts, each beside stock gopher-lua and, if it is installed, PUC Lua.
func (b *bench) scripts(paths []string) {
	others := [][]string{{b.path("stock"), "-frames", "2000"}} // a larger stack would slow it down
	header, rule := "| Script | mazelab | Stock gopher-lua | Ratio |", "| --- | --- | --- | --- |"
	if _, err := exec.LookPath("lua5.1"); err == nil {
		others = append(others, []string{"lua5.1"})
		header, rule = header+" `lua5.1` | Ratio |", rule+" --- | --- |"
	}
	fmt.Printf("%s\n%s\n", header, rule)
	logSums := make([]float64, len(others))
	for _, path := range paths {
		commands := [][]string{{b.path("mazelab"), "run", path, "--max-steps", "1000000000"}}
		for _, other := range others {
			commands = append(commands, append(other, path))
		}
		b.checkOutput(commands[0], commands[1:])
		costs := b.inTurn(1, commands...)
		fmt.Printf("| `%s` | %.0f ms |", filepath.Base(path), costs[0].ms)
		for i, baseline := range costs[1:] {
			ratio := costs[0].ms / baseline.ms
			logSums[i] += math.Log(ratio)
			fmt.Printf(" %.0f ms | %.2f× |", baseline.ms, ratio)
		}
		fmt.Println()
	}
	fmt.Print("| Geometric mean | |")
	for _, sum := range logSums {
		fmt.Printf(" | %.2f× |", math.Exp(sum/float64(len(paths))))
	}
	fmt.Println()
}

// checkOutput fails unless mazelab prints what each baseline does, ahead of its report.
func (b *bench) checkOutput(ours []string, baselines [][]string) {
	got := b.output(ours)
	for _, baseline := range baselines {
		if want := b.output(baseline); !bytes.HasPrefix(got, want) {
			b.check(fmt.Errorf("%v printed %q, but mazelab printed %q", baseline, want, got))
		}
	}
}

func (b *bench) output(command []string) []byte {
	b.measure(command)
	printed, err := os.ReadFile(b.path("output"))
	b.check(err)
	return printed
}
