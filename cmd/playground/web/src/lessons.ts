import type { Controller } from "./controller.ts";
import { Dialog } from "./dialog.ts";
import { build, button, element, fill, make, onClick } from "./dom.ts";
import { choice } from "./library.ts";
import type { Finding, LessonEntry } from "./protocol.ts";
import { newWork } from "./work.ts";

/** The course: its list, and the bar over the editor while the current work is a lesson. */
export class Lessons {
  readonly #dialog = new Dialog("lessons", () => this.#list());

  constructor(
    private readonly controller: Controller,
    private readonly lessons: LessonEntry[],
  ) {
    const { workspace, results } = controller;
    element("#lessons-button").hidden = lessons.length === 0;
    onClick("#hint", () => workspace.change({ hints: (workspace.work.hints ?? 0) + 1 }, "progress"));
    onClick(
      "#restart",
      () =>
        confirm("Put the lesson's starter back in place of your text?") &&
        workspace.change({ source: this.#current?.source, hints: 0 }, "altered"),
    );
    workspace.watch(() => this.#show());
    results.isUnread = () => this.#current?.source === workspace.work.source;
    results.afterPass = () => this.#offerNext();
  }

  get #current() {
    return this.lessons.find(({ name }) => name === this.controller.workspace.work.name);
  }

  #hasPassed({ name }: LessonEntry) {
    return this.controller.workspace.store.get(name)?.passed === true;
  }

  /** Opens the lesson of a file's name, and reports whether there is one. */
  open(name: string) {
    const { workspace } = this.controller;
    const lesson = this.lessons.find((l) => l.name === name);
    if (!lesson) return false;
    this.controller.startAt = { step: 0 }; // or the editor would follow the run away from what is to be read
    workspace.open(workspace.store.get(name) ?? newWork(name, lesson.source, lesson.board));
    return true;
  }

  /** Keeps what a check found, if the current work is a lesson. */
  record({ label }: Finding) {
    if (this.#current) this.controller.workspace.change({ passed: label === "passed" }, "progress");
  }

  #offerNext() {
    const current = this.#current;
    if (!current) return undefined;
    const at = this.lessons.indexOf(current);
    const next = [...this.lessons.slice(at + 1), ...this.lessons.slice(0, at)].find(
      (lesson) => !this.#hasPassed(lesson),
    );
    return next
      ? button("primary", () => this.open(next.name), `Next: ${next.about}`)
      : make("b", "good", "Every lesson passes. Well done!");
  }

  #list() {
    const rows = this.lessons.map((lesson, i) => {
      const stored = this.controller.workspace.store.get(lesson.name);
      const status = stored?.passed ? "passed" : stored && stored.source !== lesson.source ? "begun" : "";
      const row = choice(() => this.#dialog.finish(() => this.open(lesson.name)), lesson.about, status);
      row.firstElementChild?.prepend(make("i", `number ${status}`, stored?.passed ? "✓" : String(i + 1)));
      return row;
    });
    fill(element("#lessons"), ...rows);
  }

  #show() {
    const passed = this.lessons.filter((lesson) => this.#hasPassed(lesson)).length;
    element("#tally").textContent = passed > 0 ? `${passed}/${this.lessons.length}` : "";
    const lesson = this.#current;
    element("#lesson").hidden = !lesson;
    if (!lesson) return;
    const hints = lesson.hints ?? [];
    const given = Math.min(this.controller.workspace.work.hints ?? 0, hints.length);
    element("#lesson h2").textContent = `Lesson ${this.lessons.indexOf(lesson) + 1}: ${lesson.about}`;
    Object.assign(element("#hint"), {
      hidden: given === hints.length,
      textContent: given === 0 ? "Hint" : "Another hint",
    });
    const list = element("#hints");
    if (list.dataset.shown === `${lesson.name} ${given}`) return;
    list.dataset.shown = `${lesson.name} ${given}`;
    fill(
      list,
      ...hints
        .slice(0, given)
        .map((hint, i) => build("p", "", make("b", "", `Hint ${i + 1} of ${hints.length}: `), hint)),
    );
    list.scrollTop = list.scrollHeight;
  }
}
