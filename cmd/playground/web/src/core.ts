import type { Requests } from "./protocol.ts";
import type { ToWorker, Progress, FromWorker } from "./worker/messages.ts";

/** A request was stopped before it was answered. */
export class Stopped extends Error {}

/** How long a request may go on, in milliseconds, once a newer one is waiting to replace it. */
const gracePeriod = 1000;

interface Listeners {
  /** Is told of work that is going on, and with null that it is over. */
  progress(progress: Progress | null): void;
  /** Is told that the core has been replaced by one that knows only the snapshot. */
  restart(): void;
  /** Returns the user's files, by name. */
  files(): Map<string, string>;
}

/**
 * The Go core, in a worker. Nothing can interrupt WebAssembly, so to stop a
 * request is to end the worker and start another.
 */
export class Core {
  /** What the next worker is to know of what was done at the prompt. */
  snapshot: object | undefined;
  #worker!: Worker;
  /** Settles once every request so far has. */
  #queue: Promise<unknown> = Promise.resolve();
  #pending: { resolve(text: string): void; reject(error: Error): void } | undefined;
  /** When the request that is being answered began. Starting a worker counts as none. */
  #began: number | undefined;
  #early: ((text: string) => void) | undefined;
  #sent = new Map<string, string>();

  constructor(
    private readonly module: WebAssembly.Module,
    private readonly course: Record<string, string>,
    private readonly listeners: Listeners,
  ) {}

  /** Starts a worker, and returns what it has to offer. */
  start(): Promise<Requests["start"]["reply"]> {
    this.#worker = new Worker("worker.js");
    this.#sent = new Map();
    this.#worker.addEventListener("message", ({ data }) => this.#receive(data));
    this.#worker.addEventListener("error", ({ message }) =>
      this.#receive({ kind: "crash", text: message ?? "the worker did not load" }),
    );
    const started = this.#send({ kind: "load", module: this.module }).then(() => this.#call("start", this.course));
    this.#queue = started.then(() => this.snapshot && this.#call("restore", this.snapshot)).catch(() => {});
    return started;
  }

  /**
   * Sends a request when those before it are answered. A refusal is an Error with
   * a sentence for the user. `early` is given any first draft of the reply.
   */
  ask<M extends keyof Requests>(
    method: M,
    request: Requests[M]["request"],
    early?: (reply: Requests[M]["reply"]) => void,
  ): Promise<Requests[M]["reply"]> {
    const worker = this.#worker;
    const reply = this.#queue.then(async () => {
      if (worker !== this.#worker) throw new Stopped();
      this.#began = performance.now();
      this.#early = (text) => early?.(JSON.parse(text));
      this.listeners.progress({ label: "working", done: 0, total: 0 });
      try {
        return await this.#call(method, request);
      } finally {
        this.#began = undefined;
        this.listeners.progress(null);
      }
    });
    this.#queue = reply.catch(() => {});
    return reply;
  }

  /** Waits until the core is free, and stops it if that takes long. */
  async waitUntilFree() {
    const timer = setInterval(() => {
      if (this.#began !== undefined && performance.now() - this.#began > gracePeriod) this.stop();
    }, 50);
    await this.#queue;
    clearInterval(timer);
  }

  get busy() {
    return this.#began !== undefined;
  }

  /** Ends every request at once. */
  stop(reason: Error = new Stopped()) {
    if (!this.busy) return;
    this.#began = undefined;
    this.#worker.terminate();
    this.#pending?.reject(reason);
    this.start().catch(() => {}); // the next request fails too, and says why
    this.listeners.restart();
  }

  async #call<M extends keyof Requests>(method: M, request: Requests[M]["request"]): Promise<Requests[M]["reply"]> {
    const whole =
      method !== "start" && typeof request === "object" && "work" in request
        ? { ...request, files: this.#newFiles() }
        : request;
    return JSON.parse(await this.#send({ kind: "ask", method, request: JSON.stringify(whole) }));
  }

  #newFiles() {
    const [before, now] = [this.#sent, this.listeners.files()];
    this.#sent = now;
    return Object.fromEntries([...now].filter(([name, text]) => before.get(name) !== text));
  }

  #send(order: ToWorker) {
    return new Promise<string>((resolve, reject) => {
      this.#pending = { resolve, reject };
      this.#worker.postMessage(order);
    });
  }

  #receive(report: FromWorker) {
    if (report.kind === "progress") this.listeners.progress(report);
    else if (report.kind === "reply") this.#pending?.resolve(report.text);
    else if (report.kind === "early") this.#early?.(report.text);
    else if (report.kind === "refusal") this.#pending?.reject(new Error(report.text));
    else this.#crash(report.text);
  }

  #crash(cause: string) {
    if (this.busy)
      this.stop(
        new Error(
          `the browser could not finish this (${cause}). ` +
            `Your work is safe: try a smaller maze, or mazelab in a terminal`,
        ),
      );
    else this.#pending?.reject(new Error(cause));
  }
}

async function download(name: string) {
  const response = await fetch(name);
  if (!response.ok) throw new Error(`${name} could not be loaded: ${response.status} ${response.statusText}`);
  return response;
}

/** Downloads and compiles the core, which is gzipped. */
export async function loadModule() {
  const wasm = (await download("core.bin")).body?.pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compileStreaming(new Response(wasm, { headers: { "Content-Type": "application/wasm" } }));
}

/** Downloads the files of a teacher's course, of which there may be none. */
export const loadCourse = async (): Promise<Record<string, string>> => (await download("course.json")).json();
