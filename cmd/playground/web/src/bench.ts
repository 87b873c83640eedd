import { type Core, Stopped } from "./core.ts";
import type { Cause, Desk } from "./desk.ts";
import { sentence } from "./dom.ts";
import { Editor } from "./editor/editor.ts";
import { Painter } from "./maze/painter.ts";
import type { Catalog, Finding, Scene } from "./protocol.ts";
import { Results } from "./results.ts";
import { type Landing, Stage } from "./stage.ts";

/** How long a syntax error waits to be shown, in milliseconds. Most are only a line that is half typed. */
const typingPause = 700;

/** Keeps the editor, the picture and the results true to the work in hand. */
export class Bench {
  readonly editor: Editor;
  readonly stage: Stage;
  readonly painter: Painter;
  readonly results: Results;
  /** Where the next run is to be shown, unless the change that causes it decides. */
  landing: Landing | undefined;
  /** Is told of each scene. */
  onScene = () => {};
  /** Counts requests, so that the reply to any but the latest is dropped. It numbers the scenes too. */
  #turn = 0;
  /** Whether the picture is of the work as it is. */
  #drawn = false;
  #running = Promise.resolve();
  /** How often the user has pressed Stop. */
  #stops = 0;

  constructor(
    readonly core: Core,
    readonly desk: Desk,
    catalog: Catalog,
    parent: HTMLElement,
  ) {
    this.editor = new Editor(parent, catalog.help, (edit) => desk.change(edit, "typed"));
    this.stage = new Stage(
      core,
      ({ w, line, waiting }) =>
        w === 0
          ? this.editor.showRunning(line, waiting, !this.editor.hasFocus)
          : this.editor.showRunning(undefined, new Set(), false),
      () => this.#drawn && this.run("stay"),
    );
    this.painter = new Painter(
      () => desk.work.board,
      (board, sameStroke) => desk.setMaze({ board }, sameStroke),
    );
    this.results = new Results(this);
    desk.watch((cause) => this.#follow(cause));
  }

  #follow(cause: Cause) {
    if (cause === "progress") return;
    if (cause === "opened") this.editor.open(this.desk.work);
    else if (cause !== "typed") this.editor.follow(this.desk.work);
    this.results.follow(this.desk.work);
    if (cause !== "prompt")
      void this.run(
        this.landing ?? (cause === "opened" ? "play" : cause === "maze" ? { step: Infinity } : "stay"),
        cause === "typed",
      );
    this.landing = undefined;
  }

  /** Returns the work in hand, for a request that supersedes all before it. */
  request() {
    return { scene: ++this.#turn, work: this.desk.work };
  }

  isLatest(request: { scene: number }) {
    return request.scene === this.#turn;
  }

  /** Makes a request once the core is free. Returns nothing if it is superseded, or fails, which the results show. */
  async #ask<Reply>(ask: (request: ReturnType<Bench["request"]>) => Promise<Reply>) {
    const request = this.request();
    try {
      await this.core.vacate();
      const reply = this.isLatest(request) ? await ask(request) : undefined;
      return this.isLatest(request) ? reply : undefined;
    } catch (error) {
      if (!(error instanceof Stopped) && this.editor.hasFocus) await pause(typingPause);
      if (this.isLatest(request)) this.#fail(error);
      return undefined;
    }
  }

  #fail(error: unknown) {
    this.results.showTrouble(error instanceof Stopped ? undefined : sentence(error));
    this.stage.viewer.transport.pause();
  }

  run(landing: Landing, typing = false) {
    this.#drawn = false;
    this.stage.dim(true);
    return (this.#running = this.#run(landing, typing));
  }

  async #run(landing: Landing, typing: boolean) {
    const began = performance.now();
    const scene = await this.#ask((request) => this.core.ask("run", request));
    if (scene && !scene.compiles && typing) await pause(typingPause);
    if (!scene || !this.isLatest({ scene: scene.id })) return;
    this.show(scene, landing);
    performance.measure("run", { start: began });
  }

  stop() {
    this.#stops++;
    this.stage.viewer.transport.pause();
    this.core.stop();
  }

  /** Waits for any run that is under way, and reports whether it was let finish. */
  async settle() {
    const [stops, turn] = [this.#stops, this.#turn];
    await this.#running;
    return stops === this.#stops && turn === this.#turn;
  }

  show(scene: Scene, landing: Landing) {
    this.#drawn = true;
    this.desk.settle(scene.board);
    this.stage.show(scene, landing);
    this.painter.cover(this.stage.viewer.views[0], scene.board);
    this.results.showRun(scene);
    this.onScene();
  }

  async diff() {
    this.results.reveal();
    const scene = await this.#ask((request) => this.core.ask("diff", request));
    if (scene) this.show(scene, "Parting");
  }

  /** Checks the script, and returns the finding if it came to one. */
  async check(): Promise<Finding | undefined> {
    this.results.reveal();
    if (!(await this.settle())) return undefined;
    const began = performance.now();
    const finding = await this.#ask((request) =>
      this.core.ask("check", request, (early) => this.isLatest(request) && this.results.showCheck(early, request.work)),
    );
    if (!finding) return undefined;
    this.results.showCheck(finding, this.desk.work);
    performance.measure("check", { start: began });
    return finding;
  }
}

const pause = (milliseconds: number) => new Promise((done) => setTimeout(done, milliseconds));
