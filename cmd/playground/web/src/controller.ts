import { type Core, Stopped } from "./core.ts";
import type { Cause, Desk } from "./desk.ts";
import { element, one, sentence } from "./dom.ts";
import { Editor } from "./editor/editor.ts";
import { notify } from "./notice.ts";
import type { Change, Desk as Request, Place, State, Topic } from "./protocol.ts";
import { RunView, theEnd, theStart } from "./runview.ts";
import { type Board, given, type Work } from "./work.ts";

/** How long a script that cannot run waits to be shown, in milliseconds. Most only have a line that is half typed. */
const typingPause = 700;

/** Where to stand in a new run: at a place, playing from its start, or at a pin if it has one. */
export type StartAt = Place | "play" | "Fault" | "Parting";

/**
 * Sends what the user does to the core's workspace, and has the views draw the state that comes back.
 * Every request that may change that state goes through `act`.
 */
export class Controller {
  readonly editor: Editor;
  readonly runView: RunView;
  /** Where the next run is to be shown, unless the change that causes it decides. */
  startAt: StartAt | undefined;
  readonly #watchers: ((state: State) => void)[] = [];
  /** Where the user has gone, until the core is told. */
  #to: StartAt | undefined;
  /** Whether a request that will tell it is waiting its turn. */
  #isQueued = false;
  /** Whether the picture is of the work as it is. */
  #isDrawn = false;
  #isHalted = false;
  /** Whether the call tree is to be drawn, once the user has chosen. */
  #wantsDiagram: boolean | undefined;
  #pause = 0;
  #dismissNotice = () => {};

  constructor(
    readonly core: Core,
    readonly desk: Desk,
    topics: Topic[],
  ) {
    this.editor = new Editor(element("#editor"), topics, {
      edited: (source) => desk.change({ source }, "typed"),
      toggled: (line) => this.press((request) => core.ask("toggle", () => ({ ...request(), line }))),
    });
    this.runView = new RunView(this.editor, (place) => this.#sync(place));
    desk.watch((cause) => this.#follow(cause));
    const drawn = one("#drawn", HTMLInputElement);
    drawn.addEventListener("change", () => ((this.#wantsDiagram = drawn.checked), this.#sync(this.#to)));
    core.onRestart((reason) => this.#recover(reason));
  }

  /** Has a watcher told of each state that is drawn. */
  watch(watcher: (state: State) => void) {
    this.#watchers.push(watcher);
  }

  #follow(cause: Cause) {
    if (cause === "progress") return;
    if (cause !== "core") this.#dismissNotice(); // it was about the work as it was
    if (cause === "opened") this.editor.open(this.desk.work);
    else if (cause !== "typed") this.editor.follow(this.desk.work);
    if (cause === "core") return;
    this.run(this.startAt ?? (cause === "opened" ? "play" : cause === "maze" ? theEnd : this.runView.placeAfterEdit));
    this.startAt = undefined;
  }

  /** Shows the work as it now is. That replaces any long work on it as it was. */
  run(startAt: StartAt) {
    this.#isHalted = false;
    this.#setDrawn(false);
    if (typeof startAt === "string") this.runView.pause();
    void this.core.waitUntilFree();
    this.#sync(startAt);
  }

  stop() {
    if (!this.core.busy) return;
    this.#isHalted = !this.#isDrawn;
    this.runView.pause();
    this.core.stop();
  }

  /** Has a new core take up the work where the last one stood. */
  #recover(reason: Error) {
    this.#isQueued = false;
    if (!(reason instanceof Stopped)) {
      notify(sentence(reason));
      if (this.#isHalted) return; // even the bare maze was too much
      this.#isHalted = true;
    }
    this.#setDrawn(false);
    this.#sync(this.#to ?? this.runView.at);
  }

  #sync(to: StartAt | undefined) {
    this.#to = to;
    element("main").ariaBusy = "true";
    if (this.#isQueued) return;
    this.#isQueued = true;
    void this.press((request) => this.core.ask("show", () => ((this.#isQueued = false), request())));
  }

  diff() {
    return this.command(["diff"], "Parting");
  }

  /** Does for a button what a command does at the prompt. */
  command(words: string[], then?: "Parting") {
    return this.press((request) => this.core.ask("command", () => ({ ...request(), words })), then);
  }

  closeDiff() {
    return this.press((request) => this.core.ask("closeDiff", request));
  }

  /** Is `act` for a button, whose reply is a state. An error becomes a notice. */
  async press(ask: (request: () => Request) => Promise<State>, then?: "Parting") {
    try {
      await this.act(ask, (state) => state, then);
    } catch (error) {
      if (!(error instanceof Stopped)) notify(sentence(error));
    }
  }

  /** Makes a request, with the work and the place as they are when its turn comes, and draws the state in its reply. */
  async act<Reply>(ask: (request: () => Request) => Promise<Reply>, stateOf: (reply: Reply) => State, then?: StartAt) {
    let sent = this.desk.work;
    let began = 0;
    element("main").ariaBusy = "true";
    const reply = await ask(() => {
      const to = this.#to;
      [sent, began, this.#to] = [this.desk.work, performance.now(), undefined];
      then ??= to;
      return {
        work: sent,
        halted: this.#isHalted,
        drawn: this.#wantsDiagram,
        to: to === "play" ? theStart : typeof to === "string" ? theEnd : to,
      };
    });
    const state = stateOf(reply);
    const isLatest = isSameRun(sent, this.desk.work);
    this.#adopt(state.change, sent);
    clearTimeout(this.#pause);
    const draw = () => this.#draw(state, isLatest, then, began);
    if (state.scene?.ran === false && this.editor.hasFocus) this.#pause = window.setTimeout(draw, typingPause);
    else draw();
    if (state.notice) {
      this.#dismissNotice();
      this.#dismissNotice = notify(sentence(state.notice));
    }
    return reply;
  }

  /** Takes up what the core has changed in the work, unless the user has changed the same since. */
  #adopt({ name, source, board, breakpoints }: Change, sent: Work) {
    const { desk } = this;
    if (desk.work.name !== sent.name) return;
    if (name !== undefined)
      this.#switchTo({ ...sent, name, source: source ?? sent.source, breakpoints: breakpoints ?? sent.breakpoints });
    else if (source !== undefined && desk.work.source === sent.source) desk.change({ source }, "core");
    if (board && desk.work.board === sent.board) this.#adoptMaze(board);
    if (breakpoints && name === undefined) desk.change({ breakpoints }, "core");
    if (name ?? board) this.#sync(this.#to); // the desk may have renamed either
  }

  /** Follows a command to another script, which keeps the maze. One that is stored brings its breakpoints. */
  #switchTo({ name, source, board, aside, breakpoints }: Work) {
    const { desk } = this;
    const stored = desk.scripts.get(name);
    if (stored?.source === source) {
      desk.keepMaze(stored.board);
      desk.open({ ...stored, board, aside }, "core");
    } else {
      desk.openNew({ name, source, board, aside, breakpoints }, "core");
    }
    this.editor.open(desk.work);
  }

  #adoptMaze(board: Board) {
    const { desk } = this;
    const before = desk.work.board;
    const wasPlaced = before?.name === board.name && String(before.rows) === String(board.rows);
    if (board.name === "counterexample") desk.tryMaze(board, "core");
    else if (wasPlaced && !before.given) desk.editMaze({ ...before, ...board }, false, "core");
    else desk.takeMaze(desk.isBundled(board.name) || wasPlaced ? given(board) : board, "core");
  }

  #draw(state: State, isLatest: boolean, then: StartAt | undefined, began: number) {
    const movedTo = typeof this.#to === "object" ? this.#to : undefined;
    if (isLatest) this.#setDrawn(true);
    if (state.scene?.ran) this.#isHalted = false;
    this.runView.show(state, movedTo, isLatest && typeof then === "string" ? then : undefined);
    if (isLatest) this.editor.showBreakpoints(this.desk.work.breakpoints);
    for (const watcher of this.#watchers) watcher(state);
    if (state.scene && isLatest) performance.measure("run", { start: began });
    void this.#showVariables();
  }

  /** Variables cost a second run, so a place that has been left by then gets none. */
  async #showVariables() {
    const { runView, core } = this;
    const { at } = runView;
    const isStillThere = () => !this.#isQueued && runView.at === at;
    if (runView.isFast) return runView.showVariables([]);
    await new Promise(requestAnimationFrame); // the picture comes first
    const frames = isStillThere() ? await core.ask("variables", () => ({})).catch(() => []) : [];
    if (!isStillThere()) return;
    runView.showVariables(frames);
    if (!core.busy) element("main").ariaBusy = "false";
  }

  #setDrawn(isDrawn: boolean) {
    this.#isDrawn = isDrawn;
    document.body.classList.toggle("stale", !isDrawn);
  }
}

const isSameRun = (a: Work, b: Work) => a.name === b.name && a.source === b.source && a.board === b.board;
