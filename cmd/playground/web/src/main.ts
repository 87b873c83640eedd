// The playground: it loads the core, and joins the parts of the page.

import { Controller } from "./controller.ts";
import { Core, loadCourse, loadModule } from "./core.ts";
import { Workspace } from "./workspace.ts";
import { Dialog } from "./dialog.ts";
import { build, element, fill, make, onClick, sentence } from "./dom.ts";
import { describe } from "./editor/help.ts";
import { keepOffline } from "./storage/offline.ts";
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
  const workspace = new Workspace();
  const [module, course] = await Promise.all([loadModule(), loadCourse()]);
  const core = new Core(module, course, {
    progress: showProgress,
    restart: () => prompt.restart(),
    files: () =>
      new Map(
        workspace.store.all().flatMap(({ name, source }) => (name === workspace.work.name ? [] : [[name, source]])),
      ),
  });
  const catalog = await core.start();
  const controller = new Controller(core, workspace, catalog, element("#editor"));
  const prompt = new Prompt(controller);
  const [library, lessons, tools, sharing] = [
    new Library(controller, catalog),
    new Lessons(controller, catalog.lessons),
    new MazeTools(controller, catalog),
    new Sharing(controller),
  ];
  controller.onScene = () => tools.show();
  offerHelp(catalog);

  const check = async () => {
    const finding = await controller.check();
    if (finding) lessons.record(finding);
  };
  onClick("#check", check);
  onClick("#diff", () => (tools.setDrawing(false), controller.diff()));
  onClick("#stop", () => controller.stop());
  addEventListener("keydown", (event) => {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) void check();
    if (event.key === "s" && (event.ctrlKey || event.metaKey)) event.preventDefault(); // it is saved already
  });
  takeDrops((file) => (/\.lua(\.txt)?$/i.test(file.name) ? library.openFile(file) : tools.openFile(file)));

  document.body.classList.remove("loading");
  for (const name of workspace.store.unreadable)
    notify(`${name} was saved in a form that this version cannot read. It is left as it is.`);
  if (!(await sharing.openLink()) && !lessons.open(workspace.store.last)) resume(workspace, catalog);
  keepOffline(() => workspace.store.safe).catch(() => {}); // without it, the page still works online
}

/** Opens the script that was last open, or else the first example. */
function resume(workspace: Workspace, catalog: Catalog) {
  const { last } = workspace.store;
  const first = firstWork(catalog);
  const example = catalog.strategies.find(({ name }) => `${name}.lua` === last && last !== first.name);
  workspace.open(
    workspace.store.get(last) ?? (example && newWork(last, example.source)) ?? workspace.store.get(first.name) ?? first,
  );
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
