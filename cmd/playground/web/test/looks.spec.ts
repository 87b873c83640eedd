// Every state, in both schemes and at both sizes. SCREENSHOTS=FOLDER keeps a picture of each.

import { join } from "node:path";
import { AxeBuilder } from "@axe-core/playwright";
import { expect, type Playground, submission, test } from "./playground.ts";

/** Each leads on from the one before. */
const states: Record<string, (play: Playground) => Promise<unknown>> = {
  watching: async (play) => {
    await play.page.mouse.click(...(await play.cell(4, 7)));
    await expect(play.at("#variables")).toContainText("row = 4");
  },
  drawing: (play) => play.press("Draw"),
  mazes: (play) => play.at("#mazes-button").click(),
  scripts: (play) => play.at("#scripts-button").click(),
  diff: async (play) => {
    await play.pick("nearest-first");
    await play.press("Diff");
    await expect(play.at("figure")).toHaveCount(2);
  },
  check: async (play) => {
    await play.write(submission("drops-result"));
    await play.press("Check");
    await play.press("Show the repair");
    await play.press("Watch it on that maze");
    await expect(play.at("#maze-size")).toHaveText("1×2");
  },
  prompt: (play) => play.enter(":run"),
  lessons: (play) => play.press("Lessons"),
  lesson: async (play) => {
    await play.press("Lessons");
    await play.at("#lessons button").nth(2).click();
    await play.press("Hint");
    await play.press("Check");
    await expect(play.at("#check-result .badge")).toHaveText("not yet");
  },
  share: (play) => play.press("Share"),
  help: (play) => play.press("Help"),
};

for (const [screen, viewport, colorScheme] of [
  ["projector", { width: 1280, height: 720 }, "light"],
  ["phone", { width: 390, height: 844 }, "dark"],
] as const) {
  test(`on a ${screen}, nothing overflows and axe finds nothing serious`, async ({ play, page }) => {
    await page.setViewportSize(viewport);
    await page.emulateMedia({ colorScheme });
    for (const [state, reach] of Object.entries(states)) {
      await reach(play);
      const { violations } = await new AxeBuilder({ page })
        .options({ resultTypes: ["violations"] })
        .setLegacyMode()
        .analyze();
      const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
      expect
        .soft(
          serious.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`)),
          state,
        )
        .toEqual([]);
      expect.soft(await page.evaluate(() => document.documentElement.scrollWidth), state).toBe(viewport.width);
      await keepPictures(play, `${screen}-${state}`);
      await page.emulateMedia({ colorScheme });
      await page.keyboard.press("Escape");
    }
  });
}

async function keepPictures({ page }: Playground, name: string) {
  const folder = process.env.SCREENSHOTS;
  for (const colorScheme of folder ? (["light", "dark"] as const) : []) {
    await page.emulateMedia({ colorScheme });
    await page.waitForFunction(isMazeInTheScheme);
    await page.screenshot({ path: join(folder ?? "", `${name}-${colorScheme}.png`) });
  }
}

/** Reports whether the corner of the maze has been drawn in the present colour of the floor. */
function isMazeInTheScheme() {
  const canvas = document.querySelector<HTMLCanvasElement>(".room canvas");
  const corner = canvas?.getContext("2d")?.getImageData(0, 0, 1, 1).data.slice(0, 3) ?? [];
  const colour = `#${[...corner].map((part) => part.toString(16).padStart(2, "0")).join("")}`;
  return colour === getComputedStyle(document.body).getPropertyValue("--floor");
}
