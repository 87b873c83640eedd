// What the tests of exported pages share: a folder for the terminal program, and a page as a reader sees it.

import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { test as base, expect, type Page } from "@playwright/test";
import { terminal } from "./playground.ts";

export { expect };

export const phone = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2, isMobile: true };

declare global {
  /** The numbers that the latest picture of a maze has beside it, with their middles in the window. */
  var rulers: { rows: Record<string, number>; cols: Record<string, number> };
}

export class Exported {
  constructor(
    readonly page: Page,
    readonly folder: string,
  ) {}

  at = (selector: string) => this.page.locator(selector);
  click = (selector: string) => this.at(selector).first().click();
  press = (key: string) => this.page.keyboard.press(key);
  mazelab = (...args: string[]) => terminal(args, this.folder);

  /** Expects the elements that match a selector to have just these texts. */
  has = (selector: string, ...texts: (string | RegExp)[]) => expect(this.at(selector)).toHaveText(texts);

  /** Writes a file, and returns its path. */
  file(name: string, text: string) {
    const path = join(this.folder, name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
    return path;
  }

  open = (name: string, fragment = "") => this.page.goto(pathToFileURL(join(this.folder, name)).href + fragment);

  /** Exports a run, and opens its page. */
  async export(args: string[], fragment = "") {
    expect(this.mazelab("export", ...args, "--seed", "0", "-o", "page.html").stderr).not.toMatch(/^error:/m);
    await this.open("page.html", fragment);
    await this.painted();
  }

  painted = () =>
    this.page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));

  /** Follows a link within the page. */
  link = (fragment: string) =>
    this.page.evaluate(async (hash) => {
      const changed = new Promise((done) => addEventListener("hashchange", done, { once: true }));
      location.hash = hash;
      await changed;
    }, fragment);

  picture = () => this.at("canvas").evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
  rulers = () => this.page.evaluate(() => rulers);

  /** Clicks a cell, which it finds by the numbers beside the maze. */
  async clickCell(row: number, col: number) {
    const { rows, cols } = await this.rulers();
    await this.page.mouse.click(cols[col], rows[row]);
  }

  /** Returns the number of a line of the source. */
  lineOf = (selector: string) =>
    this.at(selector).evaluate((line) => [...(line.parentElement?.children ?? [])].indexOf(line) + 1);

  /** Expects nothing to overflow, and all text to have a contrast of 4.5 to 1. */
  async isLegible() {
    expect(await this.at("html").evaluate((html) => html.scrollWidth - html.clientWidth)).toBe(0);
    expect(await this.page.evaluate(faintText)).toEqual([]);
  }
}

/** Runs in the page, and keeps `rulers` up to date. It leaves out a number that is cut off or tiny. */
function watchRulers() {
  const { fillText, drawImage } = CanvasRenderingContext2D.prototype;
  Object.assign(CanvasRenderingContext2D.prototype, {
    drawImage(this: CanvasRenderingContext2D, ...args: unknown[]) {
      if (this.canvas.isConnected) globalThis.rulers = { rows: {}, cols: {} };
      Reflect.apply(drawImage, this, args);
    },
    fillText(this: CanvasRenderingContext2D, text: string, x: number, y: number) {
      fillText.call(this, text, x, y);
      if (!this.canvas.isConnected || !/^\d+$/.test(text)) return;
      const box = this.canvas.getBoundingClientRect();
      const scale = box.width / this.canvas.width;
      const size = parseFloat(this.font);
      if (x < this.measureText(text).width / 2 || y < 0.7 * size || size * scale < 10) return;
      const isColumn = "0" in (text === "0" ? rulers.rows : rulers.cols); // the rows are drawn first
      if (isColumn) rulers.cols[text] = box.left + x * scale;
      else rulers.rows[text] = box.top + (y - 0.35 * size) * scale;
    },
  });
}

/** Runs in the page, and names the elements whose text or line number is faint. axe does not see the numbers. */
function faintText() {
  const context = document.createElement("canvas").getContext("2d") as CanvasRenderingContext2D;

  /** Returns the relative luminance of the top of some layers of colour. */
  function luminance(colours: string[]) {
    for (const fillStyle of colours) Object.assign(context, { fillStyle }).fillRect(0, 0, 1, 1);
    const pixel = [...context.getImageData(0, 0, 1, 1).data];
    const [r, g, b] = pixel.map((v) => (v > 10 ? ((v / 255 + 0.055) / 1.055) ** 2.4 : v / 255 / 12.92));
    return 0.2126 * r + 0.7152 * g + 0.0722 * b;
  }

  function isFaint(element: Element, pseudo?: string) {
    const style = getComputedStyle(element, pseudo);
    const grounds = [style.backgroundColor];
    for (let under: Element | null = element; under; under = under.parentElement) {
      grounds.unshift(getComputedStyle(under).backgroundColor);
    }
    const [a, b] = [luminance(grounds) + 0.05, luminance([style.color]) + 0.05];
    return Math.max(a / b, b / a) < 4.5;
  }

  const written = [...document.querySelectorAll("body *:not(script, svg *)")].filter(
    (e) => e.checkVisibility() && [...e.childNodes].some((node) => node instanceof Text && node.data.trim()),
  );
  const numbered = [...document.querySelectorAll("ol li")];
  const faint = [...written.filter((e) => isFaint(e)), ...numbered.filter((e) => isFaint(e, "::before"))];
  return faint.map((e) => `${e.localName}.${e.className}`);
}

/** Any error on the page fails the test. SCREENSHOTS=FOLDER keeps a picture of how it ends. */
export const test = base.extend<{ view: Exported }>({
  async view({ page }, use, info) {
    const errors: string[] = [];
    page.on("pageerror", (error) => errors.push(String(error.stack)));
    await page.addInitScript(watchRulers);
    await use(new Exported(page, info.outputPath()));
    expect(errors).toEqual([]);
    const folder = process.env.SCREENSHOTS;
    if (folder) await page.screenshot({ path: join(folder, `${info.title.replace(/\W+/g, "-")}.png`) });
  },
});
