// The WebAssembly core and the terminal give the same JSON for the labelled submissions.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, type Playground, submissions, terminal, test } from "./playground.ts";

const labelled = readFileSync(join(submissions, "EXPECTED.tsv"), "utf8")
  .trim()
  .split("\n")
  .slice(1)
  .map((line) => line.split("\t")[0]);

async function compare(play: Playground, commands: string[]) {
  const works = labelled.map((name) => ({
    format: 1,
    name,
    source: readFileSync(join(submissions, name), "utf8"),
    board: null,
    breakpoints: [],
  }));
  await play.page.evaluate(
    (all) => all.forEach((work) => localStorage.setItem(`mazelab:/site/:work:${work.name}`, JSON.stringify(work))),
    works,
  );
  await play.reload();
  for (const command of commands) {
    const json = (await play.enter(`:${command}`)).split("\n").find((line) => line.startsWith("{"));
    expect.soft(json, command).toBe(terminal(command.split(" ")).stdout.trim());
  }
}

test("a run of each submission gives the terminal's JSON", async ({ play }) => {
  await compare(
    play,
    labelled.map((name) => `run ${name} ring --seed 1 --max-steps 100000 --json`),
  );
});

// The search for a cause takes minutes for them all, so that is left to npm run test:slow.
for (const [which, names] of [
  ["every twentieth submission", labelled.filter((_, i) => i % 20 === 0)],
  ["each submission @slow", labelled],
] as const) {
  test(`a check of ${which} gives the terminal's JSON`, async ({ play }) => {
    test.setTimeout(names.length * 30_000);
    await compare(
      play,
      names.map((name) => `check ${name} --repair --json`),
    );
  });
}
