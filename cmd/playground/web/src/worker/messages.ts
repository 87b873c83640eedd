/** What the page sends its worker: the compiled core first, and then requests, one at a time. */
export type ToWorker = { kind: "load"; module: WebAssembly.Module } | { kind: "ask"; method: string; request: string };

/** How far some work has got. A total of 0 is unknown. */
export interface Progress {
  label: string;
  done: number;
  total: number;
}

/**
 * What the worker sends back. Each order gets one reply or refusal, unless the core crashes.
 * A first draft of the reply may come early.
 */
export type FromWorker =
  { kind: "reply" | "early" | "refusal" | "crash"; text: string } | ({ kind: "progress" } & Progress);
