package lua_test

import (
	"context"
	"flag"
	"fmt"
	"hash/crc32"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
)

var (
	programCount = flag.Uint64("programs", 300, "how many generated programs to compare with lua5.1")
	firstSeed    = flag.Uint64("seed", 0, "the seed of the first generated program")
)

// TestAgainstPUCLua runs generated programs here and in the real Lua 5.1.
func TestAgainstPUCLua(t *testing.T) {
	const batchSize, mostFailures = 100, 5
	g, prelude := readGrammar(t), readFile(t, "testdata/prelude.lua")
	compare := func(p program) string {
		return cmp.Diff(pucPrints(t, prelude+p.String())[0], prints(prelude+p.String()))
	}
	failures := 0
	for seed, end := *firstSeed, *firstSeed+*programCount; seed < end; seed += batchSize {
		var sources []string
		for i := range min(batchSize, end-seed) {
			sources = append(sources, prelude+g.program(seed+i).String())
		}
		for i, want := range pucPrints(t, sources...) {
			if prints(sources[i]) == want {
				continue
			}
			small := shrink(g.program(seed+uint64(i)), func(p program) bool { return compare(p) != "" })
			t.Errorf("seed %d:\n%s\n(-lua5.1 +ours):\n%s", seed+uint64(i), small, compare(small))
			failures++
			if failures == mostFailures {
				t.FailNow()
			}
		}
	}
}

// TestAgainstRecordedPUCLua makes the same comparison where lua5.1 is absent, by
// checksums of what it printed for the first seeds. Only lua5.1 can -update them.
func TestAgainstRecordedPUCLua(t *testing.T) {
	const path, seeds = "testdata/programs.sums", 300
	g, prelude := readGrammar(t), readFile(t, "testdata/prelude.lua")
	sum := func(printed string) string { return fmt.Sprintf("%08x", crc32.ChecksumIEEE([]byte(printed))) }
	sources := make([]string, seeds)
	for seed := range sources {
		sources[seed] = prelude + g.program(uint64(seed)).String()
	}
	if *update {
		var sums strings.Builder
		for _, printed := range pucPrints(t, sources...) {
			fmt.Fprintln(&sums, sum(printed))
		}
		if err := os.WriteFile(path, []byte(sums.String()), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	want := strings.Fields(readFile(t, path))
	for seed, source := range sources {
		if sum(prints(source)) != want[seed] {
			t.Fatalf("seed %d does not print what lua5.1 did; if the grammar has changed, run with -update", seed)
		}
	}
}

// shrink drops each statement without which the program still fails.
func shrink(p program, fails func(program) bool) program {
	for i := len(p.statements) - 1; i >= 0; i-- {
		if fewer := (program{p.setting, slices.Concat(p.statements[:i], p.statements[i+1:])}); fails(fewer) {
			p = fewer
		}
	}
	return p
}

// pucPrints is [prints] for each source, by lua5.1. It skips the test if that is not installed.
func pucPrints(t *testing.T, sources ...string) []string {
	const separator = "\x01"
	const driver = `
		for source in io.read("*a"):gmatch("([^\1]*)\1") do
			local globals = setmetatable({}, { __index = _G })
			local ok, message = pcall(setfenv(assert(loadstring(source, "=test.lua")), globals))
			io.write(ok and "" or "error: " .. tostring(message) .. "\n", "\1")
		end`
	if _, err := exec.LookPath("lua5.1"); err != nil {
		t.Skip("lua5.1 is not installed")
	}
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute) // lua5.1 has no budgets
	defer cancel()
	cmd := exec.CommandContext(ctx, "lua5.1", "-e", driver)
	cmd.Stdin = strings.NewReader(strings.Join(sources, separator) + separator)
	out, err := cmd.CombinedOutput()
	outputs := strings.Split(string(out), separator)
	if err != nil {
		t.Fatalf("lua5.1: %v: %s\n%s", err, outputs[len(outputs)-1], sources[len(outputs)-1])
	}
	return outputs[:len(sources)]
}
