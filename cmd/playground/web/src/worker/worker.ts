// The worker: it runs the Go core, away from the page's thread.

import "go-runtime";
import type { ToWorker, FromWorker } from "./messages.ts";

declare const Go: new () => { importObject: WebAssembly.Imports; run(instance: WebAssembly.Instance): Promise<void> };

const report = (message: FromWorker) => postMessage(message);
const crash = (cause: unknown) => report({ kind: "crash", text: String(cause) });

let ask: (method: string, request: string) => void;
let lastProgress = { label: "", time: 0 };

/** What ../../../worker/main.go calls. */
const host = {
  ready(answer: typeof ask) {
    ask = answer;
    report({ kind: "reply", text: "null" });
  },
  reply: (text: string) => report({ kind: "reply", text }),
  early: (text: string) => report({ kind: "early", text }),
  refuse: (text: string) => report({ kind: "refusal", text }),
  progress(label: string, done: number, total: number) {
    const time = performance.now();
    if (label === lastProgress.label && time - lastProgress.time < 50) return;
    lastProgress = { label, time };
    report({ kind: "progress", label, done, total });
  },
};

async function load(module: WebAssembly.Module) {
  Object.assign(globalThis, { host });
  const go = new Go();
  await go.run(await WebAssembly.instantiate(module, go.importObject));
  throw new Error("the core has ended");
}

addEventListener("message", ({ data }: MessageEvent<ToWorker>) => {
  if (data.kind === "load") load(data.module).catch(crash);
  else ask(data.method, data.request);
});
