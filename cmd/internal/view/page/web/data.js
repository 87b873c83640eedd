// The data that the views draw. It comes from Go, words and all.

/**
 * Cells are numbered in reading order, over the maze and a ring round it; -1 is no cell.
 * @typedef {object} Data
 * @property {number} rows
 * @property {number} cols
 * @property {number} minCell the fewest pixels in which shapes can be made out
 * @property {Look[]} looks
 * @property {Record<"call" | "cross" | "parting", Shape[]>} figures
 * @property {number[]} markers the cells of the start and the goal
 * @property {number} parting the cell where two walks part
 * @property {string} remark where they part, or that they do not
 * @property {Key[]} legend
 * @property {Walk[]} walks
 */

/**
 * @typedef {object} Walk
 * @property {string} name
 * @property {string} ending
 * @property {boolean} failed whether it was stopped, or has a fault
 * @property {string} repeats what the calls that repeat others come to
 * @property {Fault | null} fault
 * @property {Pin[]} pins
 * @property {number} moves
 * @property {number} deepest the most calls open at once
 * @property {string} unreached what to say of a cell that plays no part
 * @property {number} broken the cell that a broken rule is about
 * @property {Shape[][]} walkers for each heading
 * @property {number[]} cells each cell's look at the start
 * @property {number[]} changes pairs of a cell and its next look
 * @property {Label[]} labels
 * @property {Stop[]} stops
 * @property {Call[]} calls in the order in which they begin
 * @property {string[]} output
 */

/**
 * A moment that can be shown: a step, or a pin between two steps. A long walk has only some of its steps.
 * @typedef {object} Stop
 * @property {number} step the number of the latest step
 * @property {number} label which of the walk's labels heads its text
 * @property {string} text
 * @property {number} [line]
 * @property {number} call the innermost, or -1
 * @property {number} cell the walker's, or -1
 * @property {number} [heading] in quarter turns
 * @property {number} moves how many there have been
 * @property {number} changes how much of the walk's changes has happened
 * @property {number} [output] how much of its output
 * @property {boolean} [break] whether a breakpoint stops the run here
 */

/**
 * @typedef {object} Call
 * @property {string} name
 * @property {number} depth from 1
 * @property {number} cell
 * @property {number} [line] of its caller
 * @property {number} from the stop by which it has begun
 * @property {number} [to] the stop by which it has returned, if it does
 * @property {string} [result]
 * @property {boolean} [path] whether it was open when the goal was reached, and did not return false
 * @property {boolean} [minor] whether it is a base case or a helper
 * @property {string} [how] how its result came from those of its calls
 * @property {string} [remark] that it repeats an earlier call, or how often it is worked out
 * @property {boolean} [repeat] whether it repeats one
 */

/** @typedef {{text: string, tone: "plain" | "calling" | "success" | "failure" | "alarm"}} Label */
/** @typedef {{code: string, line: number, message: string, hint: string, cell: number}} Fault */
/** @typedef {{kind: "Fault" | "Circle" | "Goal" | "Exit" | "Parting", stop: number}} Pin */
/** @typedef {{ink: string, outline?: string, letter?: string, size?: number, x?: number, y?: number}} Shape */
/** @typedef {{label: string, shapes: Shape[], swatch: Shape[]}} Key */
/** @typedef {{ground: string, tint: string, shapes?: Shape[]}} Look */

/**
 * Returns, for each of a walk's calls, the nearest listed call that it is inside, or -1.
 * @param {Walk} walk
 */
export function callersOf({ calls }) {
  /** @type {number[]} */
  const callers = [];
  calls.forEach(({ depth, from }, i) => {
    let caller = i - 1;
    while (caller >= 0 && (calls[caller].depth >= depth || (calls[caller].to ?? Infinity) < from))
      caller = callers[caller];
    callers.push(caller);
  });
  return callers;
}

/**
 * Returns the stops at which the walker arrives on a cell or, failing that, a
 * call about it begins or, failing that, it changes.
 * @param {Walk} walk
 * @param {number} cell
 */
export function stopsAt({ stops, calls, changes }, cell) {
  const all = [...stops.keys()];
  /** @param {number} i */
  const changesIt = (i) =>
    i > 0 && changes.slice(stops[i - 1].changes, stops[i].changes).some((c, j) => j % 2 === 0 && c === cell);
  return (
    [
      all.filter((i) => stops[i].cell === cell && stops[i - 1]?.cell !== cell),
      calls.filter((call) => call.cell === cell).map((call) => call.from),
      all.filter(changesIt),
    ].find((found) => found.length > 0) ?? []
  );
}
