import * as v from "valibot";

/** The format of a work as it is stored, and as a link holds it. */
export const format = 1;

const whole = v.pipe(v.number(), v.safeInteger());
const cell = v.nullable(v.strictTuple([whole, whole]));

const boardSchema = v.object({
  name: v.string(),
  rows: v.array(v.string()),
  start: cell,
  goal: cell,
  angle: v.nullable(whole),
  seed: v.pipe(v.string(), v.regex(/^-?\d{1,19}$/)),
  input: v.unknown(),
});

const workSchema = v.object({
  name: v.string(),
  source: v.string(),
  /** Null for the task's own maze. */
  board: v.nullable(boardSchema),
  breakpoints: v.array(v.pipe(whole, v.minValue(1))),
  /** The user's own maze, while the board is one that a check found. */
  aside: v.optional(boardSchema),
  /** Of a lesson: whether this source has passed, and how many hints were given. */
  passed: v.optional(v.boolean()),
  hints: v.optional(whole),
});

/** A maze with its start and goal. Its rows hold only walls and tiles. */
export type Board = v.InferOutput<typeof boardSchema>;
/** A script with its maze. */
export type Work = v.InferOutput<typeof workSchema>;

export const newWork = (name: string, source: string, board: Board | null = null): Work => ({
  name,
  source,
  board,
  breakpoints: [],
});

export const encodeWork = (work: Work) => JSON.stringify({ format, ...work });

/** What a later version of the playground wrote. */
export class NewerFormat extends Error {}

/** Reads what encodeWork wrote, or throws. */
export function decodeWork(text: string): Work {
  const record = v.parse(v.looseObject({ format: whole }), JSON.parse(text));
  if (record.format > format) throw new NewerFormat();
  return v.parse(workSchema, record);
}

export const isTaskFile = (name: string) => name.endsWith(".task.lua");

/** A native search has a name, and no source. */
export const isNative = (name: string) => name.startsWith("go:");

export const baseName = (name: string) => name.slice(name.lastIndexOf("/") + 1);

/** Returns a name that another gave as that of a plain script. */
export function scriptName(name: string) {
  const stem = baseName(name)
    .replace(/(\.lua|\.txt)+$/i, "")
    .replace(/[^\p{L}\p{N}_-]+/gu, "-")
    .replace(/^-+/, "");
  return `${stem.slice(0, 60) || "script"}.lua`;
}
