// The playground: it loads the core, and joins the parts of the page.

import { Bench } from "./bench.ts";
import { Core, loadCourse, loadModule } from "./core.ts";
import { Desk } from "./desk.ts";
import { Dialog } from "./dialog.ts";
import { build, element, fill, make, onClick, sentence } from "./dom.ts";
import { describe } from "./editor/help.ts";
import { keepOffline } from "./keep/offline.ts";
import { Lessons } from "./lessons.ts";
import { firstWork, Library } from "./library.ts";
import { MazeTools } from "./maze/tools.ts";
import { notify } from "./notice.ts";
import { showProgress } from "./progress.ts";
import { Prompt } from "./prompt.ts";
import type { Catalog } from "./protocol.ts";
import { Sharing } from "./share.ts";
import { newWork } from "./work.ts";

async function main() {
  const desk = new Desk();
  const [module, course] = await Promise.all([loadModule(), loadCourse()]);
  const core = new Core(module, course, {
    progress: showProgress,
    restart: () => prompt.restart(),
    files: () =>
      new Map(desk.shelf.all().flatMap(({ name, source }) => (name === desk.work.name ? [] : [[name, source]]))),
  });
  const catalog = await core.start();
  const bench = new Bench(core, desk, catalog, element("#editor"));
  const prompt = new Prompt(bench);
  const [library, lessons, tools, sharing] = [
    new Library(bench, catalog),
    new Lessons(bench, catalog.lessons),
    new MazeTools(bench, catalog),
    new Sharing(bench),
  ];
  bench.onScene = () => tools.show();
  offerHelp(catalog);

  const check = async () => {
    const finding = await bench.check();
    if (finding) lessons.record(finding);
  };
  onClick("#check", check);
  onClick("#diff", () => (tools.setDrawing(false), bench.diff()));
  onClick("#stop", () => bench.stop());
  addEventListener("keydown", (event) => {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) void check();
    if (event.key === "s" && (event.ctrlKey || event.metaKey)) event.preventDefault(); // it is saved already
  });
  takeDrops((file) => (/\.lua(\.txt)?$/i.test(file.name) ? library.openFile(file) : tools.openFile(file)));

  document.body.classList.remove("loading");
  for (const name of desk.shelf.unreadable)
    notify(`${name} was saved in a form that this version cannot read. It is left as it is.`);
  if (!(await sharing.openLink()) && !lessons.open(desk.shelf.last)) resume(desk, catalog);
  keepOffline(() => desk.shelf.safe).catch(() => {}); // without it, the page still works online
}

/** Opens the script that was last open, or else the first example. */
function resume(desk: Desk, catalog: Catalog) {
  const { last } = desk.shelf;
  const first = firstWork(catalog);
  const example = catalog.strategies.find(({ name }) => `${name}.lua` === last && last !== first.name);
  desk.open(desk.shelf.get(last) ?? (example && newWork(last, example.source)) ?? desk.shelf.get(first.name) ?? first);
}

function offerHelp({ help }: Catalog) {
  const entries = help.flatMap(({ signature, text }) => [
    make("dt", "", signature),
    build("dd", "", ...describe(text)),
  ]);
  return new Dialog("help", () => fill(element("#topics"), ...entries));
}

function takeDrops(take: (file: File) => unknown) {
  addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
  const drop = (event: DragEvent) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    event.stopPropagation(); // or the editor would take it for text
    take(file);
  };
  addEventListener("drop", drop, { capture: true });
}

main().catch((error: unknown) => {
  element("#splash").textContent =
    `The playground could not start. ${sentence(error)} ` +
    `Check your connection, and reload the page in a recent browser.`;
});
