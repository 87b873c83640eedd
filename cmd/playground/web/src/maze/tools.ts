import type { Controller } from "../controller.ts";
import { download, upload } from "../bytes.ts";
import { Dialog } from "../dialog.ts";
import { button, element, fill, onClick, one, onFile } from "../dom.ts";
import { notify } from "../notice.ts";
import type { Catalog, Upload } from "../protocol.ts";
import type { Board } from "../work.ts";
import { clear, resize, sizeOf } from "./board.ts";

const field = (id: string) => one(`#${id}`, HTMLInputElement);

/** The ways to change the maze: the bar over it, the tools for drawing, and the dialog of other mazes. */
export class MazeTools {
  readonly #dialog = new Dialog("mazes");
  #drawing = false;

  constructor(
    private readonly controller: Controller,
    private readonly catalog: Catalog,
  ) {
    const { workspace } = controller;
    onClick("#draw", () => this.setDrawing(!this.#drawing));
    onClick("#undo", () => workspace.undoMaze());
    onClick("#clear", () => this.#edit(clear));
    onClick("#own-maze", () => workspace.setMaze({ board: workspace.work.aside ?? null, aside: undefined }));
    for (const id of ["rows", "cols"]) field(id).addEventListener("change", () => this.#resize());
    element("#overlay").addEventListener("keydown", (event) => {
      if (event.key === "Escape") this.setDrawing(false);
      if (event.key === "z" && (event.ctrlKey || event.metaKey)) workspace.undoMaze();
    });
    workspace.watch(() => this.show());
    this.#offerMazes();
  }

  #offerMazes() {
    const { core, workspace } = this.controller;
    const algorithm = one("#algorithm", HTMLSelectElement);
    const pasted = one("#pasted", HTMLTextAreaElement);
    const onSubmit = (form: string, act: () => unknown) =>
      element(form).addEventListener("submit", (event) => (event.preventDefault(), act()));
    const own = button("", () => this.#dialog.finish(() => this.#take(null)), "the task's own");
    fill(
      element("#bundled"),
      own,
      ...this.catalog.mazes.map((name) => button("", () => this.#dialog.finish(() => this.#read({ name })), name)),
    );
    fill(algorithm, ...this.catalog.algorithms.map((name) => new Option(name)));
    for (const id of ["rows", "cols", "new-rows", "new-cols"]) field(id).max = String(this.catalog.maxSide);
    onSubmit("#generate", () =>
      this.#dialog.finish(async () => {
        const [rows, cols, loops] = ["new-rows", "new-cols", "loops"].map((id) => field(id).valueAsNumber);
        const chosen = this.catalog.algorithms[algorithm.selectedIndex];
        await core.waitUntilFree();
        this.#take(await core.ask("generate", { rows, cols, loops, algorithm: chosen }));
      }),
    );
    onSubmit("#paste", () => this.openFile(new File([pasted.value], "pasted"), "That maze"));
    onFile("#open-maze", (file) => this.openFile(file));
    onClick("#download-maze", () =>
      this.#dialog.finish(async () => {
        const { board } = workspace.work;
        if (board) download(`${board.name.replace(/\.\w+$/, "")}.txt`, await core.ask("writeMaze", board));
      }),
    );
  }

  openFile(file: File, called = file.name) {
    return this.#dialog.finish(async () => this.#read(await upload(file)), called);
  }

  async #read(file: Upload) {
    await this.controller.core.waitUntilFree();
    const { board, warnings = [] } = await this.controller.core.ask("readMaze", file);
    this.#take(board);
    for (const warning of warnings) notify(`${file.name}: ${warning}`);
  }

  #take(board: Board | null) {
    if (!this.#drawing) this.controller.startAt = "play";
    this.controller.workspace.setMaze({ board, aside: undefined });
  }

  #edit(edit: (board: Board) => Board) {
    const { workspace } = this.controller;
    if (workspace.work.board) workspace.setMaze({ board: edit(workspace.work.board) });
  }

  #resize() {
    const [rows, cols] = [field("rows").valueAsNumber, field("cols").valueAsNumber];
    const { maxSide } = this.catalog;
    if ([rows, cols].every((n) => Number.isInteger(n) && n >= 3 && n <= maxSide))
      this.#edit((board) => resize(board, [rows, cols]));
    else notify(`A maze that is drawn here has from 3 to ${maxSide} rows and columns.`);
  }

  setDrawing(drawing: boolean) {
    const { runView, painter } = this.controller;
    if (drawing === this.#drawing) return;
    this.#drawing = drawing;
    document.body.classList.toggle("drawing", drawing);
    Object.assign(element("#draw"), { textContent: drawing ? "Done" : "Draw", className: drawing ? "primary" : "" });
    element("#overlay").hidden = element("#drawing").hidden = !drawing;
    element(drawing ? "#overlay" : "#draw").focus({ preventScroll: true });
    if (drawing && runView.viewer.views.length > 1) void this.controller.run({ step: Infinity });
    else if (drawing && runView.scene) runView.viewer.playback.jump(Infinity);
    painter.draw();
  }

  show() {
    const { work, canUndoMaze } = this.controller.workspace;
    element("#undo").hidden = !canUndoMaze || work.aside !== undefined;
    element("#own-maze").hidden = !work.aside;
    if (!work.board) return;
    const [rows, cols] = sizeOf(work.board);
    element("#maze-name").textContent = work.board.name;
    element("#maze-size").textContent = `${rows}×${cols}`;
    [field("rows").value, field("cols").value] = [String(rows), String(cols)];
  }
}
