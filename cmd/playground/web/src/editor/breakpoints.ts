import { type EditorState, MapMode, RangeSet, StateEffect, StateField } from "@codemirror/state";
import { type EditorView, GutterMarker, gutterLineClass, keymap, lineNumbers } from "@codemirror/view";

/** Replaces the lines that have a breakpoint. */
export const setBreakpoints = StateEffect.define<number[]>();

/** The lines that have a breakpoint. Each follows its text through edits, and goes with it. */
const lines = StateField.define<number[]>({
  create: () => [],
  update(old, { changes, effects, startState, newDoc }) {
    const set = effects.findLast((effect) => effect.is(setBreakpoints));
    if (!set && changes.empty) return old;
    const moved = old.flatMap((n) => {
      const { from, to } = startState.doc.line(n);
      const middle = changes.mapPos(Math.ceil((from + to) / 2), -1, MapMode.TrackDel);
      return middle === null && changes.touchesRange(from + 1, to - 1) === "cover"
        ? []
        : newDoc.lineAt(middle ?? changes.mapPos(from, 1)).number;
    });
    return [...new Set<number>(set?.value ?? moved)].filter((n) => n <= newDoc.lines).toSorted((a, b) => a - b);
  },
});

export const breakpointsOf = (state: EditorState) => state.field(lines);

function toggle(view: EditorView, position: number) {
  const [line, old] = [view.state.doc.lineAt(position).number, breakpointsOf(view.state)];
  view.dispatch({ effects: setBreakpoints.of(old.includes(line) ? old.filter((n) => n !== line) : [...old, line]) });
  return true;
}

const marker = new (class extends GutterMarker {
  override elementClass = "cm-breakpoint";
})();

/** The numbers of the lines. A click on one, or F9, sets or clears a breakpoint. */
export const breakpointGutter = [
  lines,
  lineNumbers({ domEventHandlers: { mousedown: (view, line) => toggle(view, line.from) } }),
  gutterLineClass.compute([lines], (state) =>
    RangeSet.of(state.field(lines).map((n) => marker.range(state.doc.line(n).from))),
  ),
  keymap.of([{ key: "F9", run: (view) => toggle(view, view.state.selection.main.head) }]),
];
