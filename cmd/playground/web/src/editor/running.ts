import { StateEffect, StateField } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView } from "@codemirror/view";

/** Sets the line that is running, and those on which open calls wait. */
export const showRunning = StateEffect.define<{ line: number | undefined; waiting: Set<number | undefined> }>();

const [current, waits] = [Decoration.line({ class: "cm-running" }), Decoration.line({ class: "cm-waiting" })];

export const runningLines = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(old, { changes, effects, newDoc }) {
    const shown = effects.find((effect) => effect.is(showRunning));
    if (!shown) return old.map(changes);
    const { line, waiting } = shown.value;
    const mark = (n: number | undefined) =>
      n && n <= newDoc.lines ? (n === line ? current : waits).range(newDoc.line(n).from) : [];
    return Decoration.set([...new Set([line, ...waiting])].flatMap(mark), true);
  },
  provide: (field) => EditorView.decorations.from(field),
});
