import type { Controller } from "./controller.ts";
import { Dialog } from "./dialog.ts";
import { element, onClick, one, sentence } from "./dom.ts";
import { readLink, writeLink } from "./storage/link.ts";
import { notify } from "./notice.ts";

/** Makes links, and opens them. */
export class Sharing {
  readonly #dialog = new Dialog("share", () => this.#offer());
  readonly #address = one("#address", HTMLInputElement);

  constructor(private readonly controller: Controller) {
    onClick("#copy", () => this.#copy());
    addEventListener("hashchange", () => this.openLink());
    // The address keeps a link only while the current work is what it holds.
    controller.workspace.watch(
      () => location.hash !== "" && history.replaceState(null, "", location.pathname + location.search),
    );
  }

  /** Opens the link in the address, if there is one, and reports whether it did. */
  async openLink() {
    const { controller } = this;
    const fragment = location.hash;
    if (fragment === "") return false;
    try {
      const { work, step } = await readLink(fragment);
      controller.startAt = { step };
      controller.workspace.openNew(work);
      history.replaceState(null, "", fragment);
      return true;
    } catch (error) {
      notify(`${sentence(error)} Your own work is untouched.`);
      return false;
    }
  }

  async #offer() {
    const { workspace, runView } = this.controller;
    runView.viewer.playback.pause();
    element("#copy").textContent = "Copy";
    element("#link").hidden = false;
    this.#address.value = "";
    try {
      this.#address.value = await writeLink({ work: workspace.work, step: runView.step });
      this.#address.select();
    } catch (error) {
      element("#link").hidden = true;
      this.#dialog.complain(sentence(error));
    }
  }

  async #copy() {
    this.#address.select();
    try {
      await navigator.clipboard.writeText(this.#address.value);
      element("#copy").textContent = "Copied";
    } catch {
      this.#dialog.complain("This browser does not let the page copy. The link is selected: press Ctrl-C.");
    }
  }
}
