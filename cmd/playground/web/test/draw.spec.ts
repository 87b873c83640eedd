import { expect, type Playground, test } from "./playground.ts";

const board = async (play: Playground) => (await play.stored("find-path.lua"))?.board;

test("the mouse paints walls and drags the goal @firefox", async ({ play }) => {
  await play.press("Draw");
  await play.drag(await play.cell(2, 4), await play.cell(2, 6));
  await expect(play.result()).toContainText("Hansel was not found");
  expect((await board(play))?.rows[2]).toBe("#   ###   #");

  await play.drag(await play.cell(3, 9), await play.cell(6, 1));
  await expect(play.result()).toContainText("Hansel found at location (6,1)");
  await play.press("Undo");
  await play.press("Undo");
  await expect(play.result()).toContainText("Hansel found at location (3,9)");
  expect((await board(play))?.rows[2]).toBe("#         #");
});

test("the keyboard alone draws, resizes and leaves the editor", async ({ play, page }) => {
  const keys = async (list: string) => {
    for (const key of list.split(" ")) await page.keyboard.press(key);
  };
  await keys("Tab Tab Tab Tab Tab Enter ArrowRight Space ArrowRight h");
  await expect(play.result()).toContainText("Hansel found at location (1,3)");
  await keys("Tab 5 Tab");
  await expect(play.at("#maze-size")).toHaveText("5×11");
  expect((await board(play))?.rows).toEqual([
    "###########",
    "#   # ### #",
    "#         #",
    "# ### # # #",
    "###########",
  ]);

  await play.at(".cm-content").focus();
  await keys("Escape Tab");
  await expect(play.at("#results-tab")).toBeFocused();
});

test.describe(() => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 390, height: 844 } });

  test("a finger paints on a phone", async ({ play, page }) => {
    await play.at("#draw").tap();
    await page.touchscreen.tap(...(await play.cell(2, 9)));
    await expect(play.result()).toContainText("Hansel was not found");
  });
});

test("a maze is generated, pasted, opened and downloaded, within the limit", async ({ play }) => {
  await play.at("#mazes-button").click();
  await play.press("Generate");
  await expect(play.at("#maze-size")).toHaveText("15×21");

  await play.pasteMaze(`${"#".repeat(202)}\n#G${" ".repeat(198)}H#\n${"#".repeat(202)}`);
  await expect(play.at("#mazes-dialog .trouble")).toContainText(
    "3x202 maze is too large for the playground, whose limit is 201",
  );
  await play.at("#open-maze + input").setInputFiles({
    name: "small.csv",
    mimeType: "text/csv",
    buffer: Buffer.from("#,#,#,#,#\r\n#,G, ,H,#\r\n#,#,#,#,#\r\n"),
  });
  await expect(play.result()).toContainText("Hansel found at location (1,3)");
  await play.at("#mazes-button").click();
  expect(await play.download(() => play.at("#download-maze").click())).toEqual([
    "small.txt",
    "3 5\n#####\n#G H#\n#####\n",
  ]);
});
