import type { Controller } from "./controller.ts";
import { upload } from "./bytes.ts";
import { Dialog } from "./dialog.ts";
import { build, button, element, fill, make, onClick, onFile } from "./dom.ts";
import type { Catalog, Example } from "./protocol.ts";
import { baseName, isTaskFile, newWork, scriptName, type Work } from "./work.ts";

/** The dialog of scripts: the user's own, the examples and the tasks. */
export class Library {
  readonly #dialog = new Dialog("scripts", () => this.#list());

  constructor(
    private readonly controller: Controller,
    private readonly catalog: Catalog,
  ) {
    const { workspace } = controller;
    const pick = (example: Example, name: string) => this.#dialog.finish(() => this.#begin(example, name));
    fill(
      element("#examples"),
      ...catalog.strategies.map((e) => choice(() => pick(e, `${e.name}.lua`), e.name, e.about)),
    );
    fill(element("#tasks"), ...catalog.tasks.map((e) => choice(() => pick(e, `my-${e.name}.lua`), e.name, e.about)));
    onFile("#open-script", (file) => this.openFile(file));
    onClick("#download-script", () => workspace.download());
    workspace.watch(() => (element("#script-name").textContent = baseName(workspace.work.name)));
  }

  /** Opens an example, on the current maze if it is for the same task. */
  #begin({ source, task }: Example, name: string) {
    const { workspace, runView } = this.controller;
    workspace.openNew(
      newWork(name, source, task === runView.scene?.task ? (workspace.work.aside ?? workspace.work.board) : null),
    );
  }

  /** Opens a script. A task file is kept for scripts to name, and its starter is opened. */
  openFile(file: File) {
    const { core, workspace } = this.controller;
    return this.#dialog.finish(async () => {
      const uploaded = await upload(file);
      await core.waitUntilFree();
      const source = await core.ask("readScript", uploaded);
      if (isTaskFile(file.name)) {
        const starter = await core.ask("readTask", uploaded);
        if (!this.#mayReplace(file.name, source)) return;
        workspace.store.save(newWork(file.name, source));
        workspace.openNew(newWork(scriptName(`my-${starter.name}`), starter.source));
      } else {
        workspace.openNew(newWork(scriptName(file.name), source));
      }
      workspace.change({}, "progress");
    }, file.name);
  }

  #mayReplace(name: string, source: string) {
    return (
      (this.controller.workspace.store.get(name)?.source ?? source) === source ||
      confirm(`Replace the ${name} that you opened before?`)
    );
  }

  #list() {
    const works = this.controller.workspace.store
      .all()
      .filter(({ name }) => !this.catalog.lessons.some((lesson) => lesson.name === name));
    element("#own").hidden = works.length === 0;
    fill(element("#works"), ...works.map((work) => this.#row(work)));
  }

  #row(work: Work) {
    const { workspace, core } = this.controller;
    const openTask = async () =>
      this.#begin(
        await core.ask("readTask", await upload(new File([work.source], work.name))),
        scriptName(`my-${work.name.replace(".task", "")}`),
      );
    const row = choice(
      () => this.#dialog.finish(isTaskFile(work.name) ? openTask : () => workspace.open(work)),
      work.name,
      "",
    );
    const remove = button("quiet", () => this.#remove(work.name), "✕");
    remove.ariaLabel = remove.title = `Delete ${work.name}`;
    row.append(remove);
    return row;
  }

  #remove(name: string) {
    const { workspace } = this.controller;
    if (!confirm(`Delete ${name} from this browser? This cannot be undone.`)) return;
    workspace.store.remove(name);
    if (name === workspace.work.name) workspace.openNew(firstWork(this.catalog));
    this.#list();
  }
}

/** Returns what a newcomer sees. */
export function firstWork({ strategies, first }: Catalog) {
  return newWork("find-path.lua", strategies.find(({ name }) => name === "find-path")?.source ?? "", first);
}

/** Returns a row of a list to choose from. */
export function choice(act: () => unknown, name: string, about: string) {
  return Object.assign(build("li", "", button("choice", act, make("b", "", name), about && make("span", "", about))), {
    title: about,
  });
}
