// The tab that draws the result of compare --sizes. Package growth has laid out its plots.

import { drawing } from "views/dom.js";
import type { Controller } from "./controller.ts";
import { build, element, fill, make, one } from "./dom.ts";
import type { Dot, Example, GrowthCard, Plot, Series } from "./protocol.ts";

export function offerGrowth(controller: Controller, examples: Example[]) {
  const [sizes, beside] = ["#sizes", "#beside"].map((id) => one(id, HTMLSelectElement));
  element("#measure").addEventListener("submit", (event) => {
    event.preventDefault();
    void controller.command(["compare", "--sizes", sizes.value, ...(beside.value ? [beside.value] : [])]);
  });
  let [drawn, task]: (string | undefined)[] = [];
  controller.watch(({ growth, scene }) => {
    if (scene && scene.task !== task) {
      task = scene.task;
      const peers = examples.filter((example) => example.task === task);
      fill(beside, new Option("nothing", ""), ...peers.map(({ name }) => new Option(name)));
    }
    if (JSON.stringify(growth) === drawn) return;
    drawn = JSON.stringify(growth);
    element("#no-curves").hidden = !!growth;
    fill(element("#curves"), ...(growth ? card(growth) : []));
  });
}

function card({ plots, table, notes, edited }: GrowthCard) {
  const [headings, ...rows] = table;
  const row = (tag: string, cells: string[]) =>
    build("tr", "", ...cells.map((cell) => make(cell === "" ? "td" : tag, "", cell)));
  const box = build("div", "table", build("table", "", row("th", headings), ...rows.map((cells) => row("td", cells))));
  return [
    edited && make("p", "caution", "This was measured before your last edit."),
    build("div", "plots", ...plots.map(figure)),
    Object.assign(box, { tabIndex: 0 }),
    ...["Both axes are logarithmic: a power of n is a straight line.", ...notes].map((note) => make("p", "dim", note)),
  ];
}

const letter = (series: number) => String.fromCharCode(65 + (series % 26));
const colour = (series: number) => `series-${series % 4}`;
const place = ({ x, y }: Dot) => ({ x: `${100 * x}%`, y: `${100 * (1 - y)}%` });

function figure({ figure: name, xTicks, yTicks, series }: Plot) {
  // Labels that would run into the one before are left out.
  let free = -Infinity;
  const spaced = xTicks.filter(({ at }) => at >= free && (free = at + 0.2));
  const svg = drawing("svg", { role: "img", "aria-label": `A plot of ${name} against n, which the table lists` }, [
    ...yTicks.flatMap(({ at, label }) => [
      line({ x: 0, y: at }, { x: 1, y: at }),
      drawing("text", { ...place({ x: 0, y: at }), dx: "-0.4em", class: "y" }, [label]),
    ]),
    ...spaced.flatMap(({ at, label }) => [
      line({ x: at, y: 0 }, { x: at, y: 1 }),
      drawing("text", { ...place({ x: at, y: 0 }), dy: "1.1em" }, [label]),
    ]),
    drawing("text", { ...place({ x: 0, y: 0 }), dx: "-1.4em", dy: "1.1em", class: "y" }, ["n"]),
    ...series.map(curve),
  ]);
  const keys = series.map(({ name: strategy, label }, i) =>
    build("p", colour(i), `${letter(i)} ${strategy.replace(/.*\//, "")}: `, make("b", "", label)),
  );
  return build("div", "", make("h3", "", name), build("div", "axes", svg), ...keys);
}

function line(from: Dot, to: Dot) {
  const [a, b] = [place(from), place(to)];
  return drawing("line", { x1: a.x, y1: a.y, x2: b.x, y2: b.y }, []);
}

function curve({ dots, stop }: Series, i: number) {
  return drawing("g", { class: colour(i) }, [
    ...dots.slice(1).map((dot, n) => line(dots[n], dot)),
    ...dots
      .map(place)
      .flatMap(({ x, y }) => [drawing("circle", { cx: x, cy: y }, []), drawing("text", { x, y }, [letter(i)])]),
    ...(stop ? [drawing("text", { ...place(stop), class: "stop" }, ["×"])] : []),
  ]);
}
