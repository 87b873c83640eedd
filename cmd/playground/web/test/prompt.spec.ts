import { expect, test } from "./playground.ts";

test("the prompt works on the script, the maze and the stepper of the page @firefox", async ({ play, page }) => {
  await play.at("#first").click();
  expect(await play.enter("1 + 1")).toBe("2\n");
  expect(await play.enter("ORDER = { maze.RIGHT, maze.LEFT, maze.DOWN, maze.UP }")).toContain(
    "Altered find-path.lua: replaced ORDER",
  );
  expect(await play.source()).toContain("ORDER = { maze.RIGHT, maze.LEFT,");
  await play.enter(":undo");
  expect(await play.source()).toContain("ORDER = { maze.DOWN, maze.UP,");

  await play.enter(":load fork");
  await expect(play.at("#maze-name")).toHaveText("fork");
  await play.enter(":break 15");
  await expect(play.at(".cm-lineNumbers .cm-breakpoint")).toHaveText("15");
  await play.enter(":step 2");
  await play.at("#next").click();
  await play.enter(":step");
  await expect(play.at("#count")).toContainText("step 4 of");
  expect(await play.enter("row .. ',' .. col")).toContain("0,1");

  await play.at("#prompt textarea").fill(":che");
  await page.keyboard.press("Tab");
  await expect(play.at("#prompt textarea")).toHaveValue(":check ");
});

test("what the prompt saves is kept, or handed over", async ({ play }) => {
  await play.enter(":save copy.lua");
  await expect(play.at("#script-name")).toHaveText("copy.lua");
  expect((await play.stored("copy.lua"))?.source).toContain("function find_path");
  const [name, text] = await play.download(() => play.enter(":save maze.txt"));
  expect([name, text.split("\n")[0]]).toEqual(["maze.txt", "8 11"]);

  await play.enter(":use go:find-path");
  await expect(play.at(".cm-placeholder")).toContainText("written in Go");
  await play.enter(":use copy.lua");
  expect(await play.source()).toContain("function find_path");
});

test("a command that would write a picture or a page says that the playground cannot", async ({ play }) => {
  for (const command of [":compare --sizes 11,21,41 -o a.svg", ":tree -o a.png", ":quiz -o a.html", ":run -o a.gif"]) {
    expect(await play.enter(command)).toContain("the playground writes no pictures or pages");
  }
});

test("the help lists :quiz beside :learn", async ({ play }) => {
  expect(await play.enter(":help")).toMatch(/:quiz .*\n *:learn /);
});

test("a mark that is made by hand is drawn, until the run takes a step", async ({ play }) => {
  const picture = () => play.at(".room canvas").evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
  await play.enter(":goto 1");
  const stepped = await picture();
  await play.enter(":goto 0");
  await play.settled();
  const bare = await picture();
  await play.type('maze.mark(1, 1, "x")');
  await expect(play.at("#text")).toContainText("Lua at the prompt has changed the maze");
  expect(await picture()).not.toBe(bare);
  await play.enter(":goto 1");
  expect(await picture()).toBe(stepped);
});
