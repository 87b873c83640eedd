/** @import { Call } from "./document.ts" */
import { make, rem, reveal } from "./dom.js";
import { isGone } from "./walk.js";

const rowHeight = () => Math.round(rem() * 1.5);

/** A list of calls, of which only the rows in sight are in the document. */
export class CallList {
  /**
   * @param {HTMLElement} box that scrolls
   * @param {boolean} nested whether calls are indented by depth
   * @param {(call: Call) => void} pick is told of a click on a call
   */
  constructor(box, nested, pick) {
    this.box = box;
    this.nested = nested;
    this.content = box.appendChild(make("div", ""));
    /** @type {Call[]} */
    this.rows = [];
    this.first = 0; // the first row in sight
    this.keyframe = 0;
    this.current = -1;
    /** @type {Call[]} those that have begun, and have neither returned nor been suspended */
    this.running = [];
    /** @type {Map<number, string>} words to follow the calls at some depths */
    this.notes = new Map();
    this.held = false; // while a row of a tree is clicked, which must stay under the pointer for a second click
    box.addEventListener("scroll", () => this.draw());
    box.addEventListener("click", ({ target }) => {
      if (!(target instanceof HTMLButtonElement)) return;
      this.held = nested;
      pick(this.rows[this.first + [...this.content.children].indexOf(target)]);
      this.held = false;
    });
  }

  /**
   * @param {Call[]} rows
   * @param {number} keyframe
   * @param {number} current the row to bring into sight, or -1
   * @param {Call[]} running
   */
  show(rows, keyframe, current, running) {
    Object.assign(this, { rows, keyframe, current, running });
    this.box.classList.toggle("empty", rows.length === 0);
    this.content.style.height = `${rows.length * rowHeight()}px`;
    if (current >= 0 && !this.held) reveal(this.box, current * rowHeight(), rowHeight());
    if (keyframe === 0) this.box.scrollTop = 0;
    this.draw();
  }

  /** @param {Map<number, string>} notes */
  annotate(notes) {
    this.notes = notes;
    this.draw();
  }

  draw() {
    const height = rowHeight();
    this.first = Math.floor(this.box.scrollTop / height);
    const rows = this.rows.slice(this.first, this.first + Math.ceil(this.box.clientHeight / height) + 1);
    // Only the depths in sight take up width, so a tree of any depth fits.
    const levels = [...new Set(rows.map((call) => call.depth))].sort((a, b) => a - b);
    this.content.style.setProperty("--levels", String(levels.length));
    // Buttons are reused, so that one that is being pressed survives a step.
    const buttons = this.content.children;
    while (buttons.length > rows.length) buttons[rows.length].remove();
    while (buttons.length < rows.length) this.content.append(make("button", ""));
    rows.forEach((call, i) => {
      const button = /** @type {HTMLElement} */ (buttons[i]);
      const level = this.nested ? levels.indexOf(call.depth) : 0;
      button.style.cssText = `top:${(this.first + i) * height}px;height:${height}px;--level:${level}`;
      this.fill(button, call);
      button.classList.toggle("current", this.first + i === this.current);
    });
  }

  /** @param {Call} call one that has begun and not returned */
  stateOf(call) {
    if (isGone(call, this.keyframe)) return "gone";
    return this.running.includes(call) ? undefined : "suspended";
  }

  /**
   * @param {HTMLElement} button
   * @param {Call} call
   */
  fill(button, call) {
    const returned = this.keyframe >= (call.to ?? Infinity);
    const result = returned ? `→ ${call.result}` : "";
    button.className = returned ? (call.path ? "path" : "returned") : this.keyframe >= call.from ? "open" : "future";
    const state = button.className === "open" ? this.stateOf(call) : undefined;
    if (state) button.classList.add(state);
    const [how, remark] = this.nested
      ? [returned ? (call.how ?? "") : "", call.remark ?? ""]
      : [this.notes.get(call.depth) ?? "", ""];
    button.title = [call.name, result, how, remark && `(${remark})`].filter(Boolean).join(" ");
    button.replaceChildren(
      make("span", "depth", String(call.depth)),
      make("span", "indent"),
      make("span", "call", call.name),
      make("span", how && result.length > 14 ? "result long" : "result", result),
    );
    if (how) button.append(make("span", "how", how));
    if (state) button.append(make("span", "state", state === "gone" && !this.nested ? "frame gone" : state));
    if (remark) button.append(make("span", call.repeat ? "remark repeat" : "remark", remark));
  }
}
