import { download } from "./bytes.ts";
import { element } from "./dom.ts";
import { Shelf } from "./keep/shelf.ts";
import { notify } from "./notice.ts";
import { type Board, isNative, type Work } from "./work.ts";

/** What made the work in hand other than it was. */
export type Cause = "opened" | "typed" | "altered" | "maze" | "prompt" | "progress";

/**
 * The work in hand. It is stored with its first change and at every one after,
 * so an example or a link that is only looked at leaves nothing behind.
 */
export class Desk {
  readonly shelf = new Shelf({
    changed: (work, known) => this.#takeUp(work, known),
    copied: (name) => notify(`Another tab had changed this script too. Its text is kept as ${name}.`),
  });
  work: Work = { name: "", source: "", board: null, breakpoints: [] };
  /** The mazes that the work has had since it was opened, for Undo. */
  readonly #earlier: Pick<Work, "board" | "aside">[] = [];
  readonly #watchers: ((cause: Cause) => void)[] = [];
  #dismissWarning: (() => void) | undefined;

  constructor() {
    addEventListener("beforeunload", (event) => this.shelf.safe || event.preventDefault());
  }

  watch(watcher: (cause: Cause) => void) {
    this.#watchers.push(watcher);
  }

  /** Takes up a work from the shelf, or a lesson, which has a name of its own. */
  open(work: Work, cause: Cause = "opened") {
    this.work = work;
    this.#earlier.length = 0;
    this.#tell(cause);
  }

  /** Takes up a work from elsewhere, under a name that replaces nothing. */
  openNew(work: Work, cause: Cause = "opened") {
    this.open({ ...work, name: this.shelf.freeName(work.name) }, cause);
  }

  change(change: Partial<Work>, cause: Cause) {
    const edited = change.source !== undefined && change.source !== this.work.source;
    this.work = { ...this.work, ...(edited && { passed: undefined }), ...change };
    if (!isNative(this.work.name)) this.shelf.save(this.work);
    this.#tell(cause);
  }

  /** Notes where the start and the goal fell, which is no change of the user's. */
  settle(board: Board) {
    const wasOpen = !this.work.board?.start;
    this.work = { ...this.work, board };
    if (wasOpen && this.shelf.has(this.work.name)) this.shelf.save(this.work);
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
  #takeUp(work: Work, known: boolean) {
    if (work.name !== this.work.name) return;
    const isLesson = work.name.includes("/");
    this.work = known || isLesson ? work : { ...this.work, name: this.shelf.freeName(work.name) };
    this.#tell("altered");
  }

  #tell(cause: Cause) {
    this.shelf.last = this.work.name;
    this.#showSafety();
    for (const watcher of this.#watchers) watcher(cause);
  }

  #showSafety() {
    const { safe } = this.shelf;
    const status = element("#saved");
    status.textContent = !safe ? "Not saved" : this.shelf.has(this.work.name) ? "Saved in this browser" : "";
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
