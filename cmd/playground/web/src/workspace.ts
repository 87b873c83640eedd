import { download } from "./bytes.ts";
import { element } from "./dom.ts";
import { Store } from "./storage/store.ts";
import { notify } from "./notice.ts";
import { type Board, isNative, type Work } from "./work.ts";

/** What made the current work other than it was. */
export type Cause = "opened" | "typed" | "altered" | "maze" | "prompt" | "progress";

/**
 * The current work. It is stored with its first change and at every one after,
 * so an example or a link that is only looked at leaves nothing behind.
 */
export class Workspace {
  readonly store = new Store({
    changed: (work, known) => this.#adopt(work, known),
    copied: (name) => notify(`Another tab had changed this script too. Its text is kept as ${name}.`),
  });
  work: Work = { name: "", source: "", board: null, breakpoints: [] };
  /** The mazes that the work has had since it was opened, for Undo. */
  readonly #earlier: Pick<Work, "board" | "aside">[] = [];
  readonly #watchers: ((cause: Cause) => void)[] = [];
  #dismissWarning: (() => void) | undefined;

  constructor() {
    addEventListener("beforeunload", (event) => this.store.safe || event.preventDefault());
  }

  watch(watcher: (cause: Cause) => void) {
    this.#watchers.push(watcher);
  }

  /** Opens a work from the store, or a lesson, which has a name of its own. */
  open(work: Work, cause: Cause = "opened") {
    this.work = work;
    this.#earlier.length = 0;
    this.#emit(cause);
  }

  /** Opens a work from elsewhere, under a name that replaces nothing. */
  openNew(work: Work, cause: Cause = "opened") {
    this.open({ ...work, name: this.store.freeName(work.name) }, cause);
  }

  change(change: Partial<Work>, cause: Cause) {
    const edited = change.source !== undefined && change.source !== this.work.source;
    this.work = { ...this.work, ...(edited && { passed: undefined }), ...change };
    if (!isNative(this.work.name)) this.store.save(this.work);
    this.#emit(cause);
  }

  /** Notes where the start and the goal fell, which is no change of the user's. */
  settle(board: Board) {
    const wasOpen = !this.work.board?.start;
    this.work = { ...this.work, board };
    if (wasOpen && this.store.has(this.work.name)) this.store.save(this.work);
  }

  /** Changes the maze. One Undo takes back a whole stroke. */
  setMaze(maze: Pick<Work, "board" | "aside">, sameStroke = false) {
    if (!sameStroke) this.rememberMaze();
    this.change(maze, "maze");
  }

  rememberMaze() {
    this.#earlier.push({ board: this.work.board, aside: this.work.aside });
  }

  get canUndoMaze() {
    return this.#earlier.length > 0;
  }

  undoMaze() {
    const earlier = this.#earlier.pop();
    if (earlier) this.change(earlier, "maze");
  }

  /** Puts the user's maze aside for one that a check found. */
  tryMaze(board: Board) {
    this.setMaze({ board, aside: this.work.aside ?? this.work.board ?? undefined });
  }

  download() {
    download(this.work.name.replace(/(\.lua)?$/, ".lua"), this.work.source);
  }

  /** Follows another tab. If that has taken the name of a work that this one has not stored, this one gives way. */
  #adopt(work: Work, known: boolean) {
    if (work.name !== this.work.name) return;
    const isLesson = work.name.includes("/");
    this.work = known || isLesson ? work : { ...this.work, name: this.store.freeName(work.name) };
    this.#emit("altered");
  }

  #emit(cause: Cause) {
    this.store.last = this.work.name;
    this.#showSafety();
    for (const watcher of this.#watchers) watcher(cause);
  }

  #showSafety() {
    const { safe } = this.store;
    const status = element("#saved");
    status.textContent = !safe ? "Not saved" : this.store.has(this.work.name) ? "Saved in this browser" : "";
    status.classList.toggle("bad", !safe);
    if (safe) {
      this.#dismissWarning?.();
      this.#dismissWarning = undefined;
    } else {
      const warning =
        "Your work cannot be saved: this browser's storage is full or turned off. " +
        "It will be lost when this tab closes.";
      this.#dismissWarning ??= notify(warning, { label: "Download the script", act: () => this.download() });
    }
  }
}
