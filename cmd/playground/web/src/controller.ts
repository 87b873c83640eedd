import { type Core, Stopped } from "./core.ts";
import type { Cause, Workspace } from "./workspace.ts";
import { sentence } from "./dom.ts";
import { Editor } from "./editor/editor.ts";
import { Painter } from "./maze/painter.ts";
import type { Catalog, Finding, Scene } from "./protocol.ts";
import { Results } from "./results.ts";
import { type StartAt, RunView } from "./runview.ts";

/** How long a syntax error waits to be shown, in milliseconds. Most are only a line that is half typed. */
const typingPause = 700;

/** Keeps the editor, the picture and the results true to the current work. */
export class Controller {
  readonly editor: Editor;
  readonly runView: RunView;
  readonly painter: Painter;
  readonly results: Results;
  /** Where the next run is to be shown, unless the change that causes it decides. */
  startAt: StartAt | undefined;
  /** Is told of each scene. */
  onScene = () => {};
  /** Counts requests, so that the reply to any but the latest is dropped. It numbers the scenes too. */
  #requests = 0;
  /** Whether the picture is of the work as it is. */
  #drawn = false;
  #running = Promise.resolve();
  /** How often the user has pressed Stop. */
  #stops = 0;

  constructor(
    readonly core: Core,
    readonly workspace: Workspace,
    catalog: Catalog,
    parent: HTMLElement,
  ) {
    this.editor = new Editor(parent, catalog.help, (edit) => workspace.change(edit, "typed"));
    this.runView = new RunView(
      core,
      ({ w, line, waiting }) => {
        const isInEditor = (n = 0) => w === 0 && n <= (this.runView.scene?.lines ?? 0);
        const running = isInEditor(line) ? line : undefined;
        this.editor.showRunning(running, new Set([...waiting].filter(isInEditor)), w === 0 && !this.editor.hasFocus);
      },
      () => this.#drawn && this.run("stay"),
    );
    this.painter = new Painter(
      () => workspace.work.board,
      (board, sameStroke) => workspace.setMaze({ board }, sameStroke),
    );
    this.results = new Results(this);
    workspace.watch((cause) => this.#follow(cause));
  }

  #follow(cause: Cause) {
    if (cause === "progress") return;
    if (cause === "opened") this.editor.open(this.workspace.work);
    else if (cause !== "typed") this.editor.follow(this.workspace.work);
    this.results.follow(this.workspace.work);
    if (cause !== "prompt")
      void this.run(
        this.startAt ?? (cause === "opened" ? "play" : cause === "maze" ? { step: Infinity } : "stay"),
        cause === "typed",
      );
    this.startAt = undefined;
  }

  /** Returns the current work, for a request that supersedes all before it. */
  request() {
    return { scene: ++this.#requests, work: this.workspace.work };
  }

  isLatest(request: { scene: number }) {
    return request.scene === this.#requests;
  }

  /** Makes a request once the core is free. Returns nothing if it is superseded, or fails, which the results show. */
  async #ask<Reply>(ask: (request: ReturnType<Controller["request"]>) => Promise<Reply>) {
    const request = this.request();
    try {
      await this.core.waitUntilFree();
      const reply = this.isLatest(request) ? await ask(request) : undefined;
      return this.isLatest(request) ? reply : undefined;
    } catch (error) {
      if (!(error instanceof Stopped) && this.editor.hasFocus) await pause(typingPause);
      if (this.isLatest(request)) this.#fail(error);
      return undefined;
    }
  }

  #fail(error: unknown) {
    this.results.showFailure(error instanceof Stopped ? undefined : sentence(error));
    this.runView.viewer.playback.pause();
  }

  run(startAt: StartAt, typing = false) {
    this.#drawn = false;
    this.runView.dim(true);
    return (this.#running = this.#run(startAt, typing));
  }

  async #run(startAt: StartAt, typing: boolean) {
    const began = performance.now();
    const scene = await this.#ask((request) => this.core.ask("run", request));
    if (scene && !scene.compiles && typing) await pause(typingPause);
    if (!scene || !this.isLatest({ scene: scene.id })) return;
    this.show(scene, startAt);
    performance.measure("run", { start: began });
  }

  stop() {
    this.#stops++;
    this.runView.viewer.playback.pause();
    this.core.stop();
  }

  /** Waits for any run that is under way, and reports whether it was let finish. */
  async settle() {
    const [stops, requests] = [this.#stops, this.#requests];
    await this.#running;
    return stops === this.#stops && requests === this.#requests;
  }

  show(scene: Scene, startAt: StartAt) {
    this.#drawn = true;
    this.workspace.settle(scene.board);
    this.runView.show(scene, startAt);
    this.painter.cover(this.runView.viewer.views[0], scene.board);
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
    this.results.showCheck(finding, this.workspace.work);
    performance.measure("check", { start: began });
    return finding;
  }
}

const pause = (milliseconds: number) => new Promise((done) => setTimeout(done, milliseconds));
