import type { Controller } from "./controller.ts";
import { build, button, element, fill, make, terminalText } from "./dom.ts";
import type { Finding, Remark, Scene } from "./protocol.ts";
import { showTab } from "./tabs.ts";
import type { Work } from "./work.ts";

const tones: Record<string, string> = { passed: "good", same: "good", failed: "bad", error: "bad" };

/** A check is fresh until its script is edited. */
type Check = Readonly<{ finding: Finding; work: Work; fresh: boolean; showsRepair?: true }>;

/** The pane that says what the latest run or diff found, and the latest check. */
export class Results {
  /** Returns what else a check that passes offers. */
  afterPass: () => HTMLElement | undefined = () => undefined;
  /** Whether the script is a starter that its reader has yet to touch. Its faults can wait. */
  isUnread = () => false;
  #run: Finding | undefined;
  #check: Check | undefined;
  #drawnCheck: Check | undefined;

  constructor(private readonly controller: Controller) {}

  reveal() {
    showTab("results");
  }

  /** Drops a check of another script, and marks one of an earlier text. Its hint may still be wanted. */
  follow(work: Work) {
    const check = this.#check;
    const fresh = check?.work.source === work.source;
    if (check?.work.name !== work.name) this.#check = undefined;
    else if (check.fresh !== fresh) this.#check = { ...check, fresh };
  }

  showRun({ finding, data, compiles }: Scene) {
    const { controller } = this;
    const isDiff = data.walks.length > 1;
    if (this.isUnread() && !isDiff) return this.#showPreface();
    const faulty = finding.faults !== undefined;
    this.#run = finding;
    if (isDiff) this.#check = undefined;
    const actions = [
      faulty && compiles && button("", () => controller.runView.goToFault(), "Go to the fault"),
      isDiff && button("", () => controller.run({ step: Infinity }), "Close the diff"),
    ];
    const next =
      !faulty && !isDiff && !this.#check && make("p", "dim", "This is one maze. Check tries the script on many.");
    const headline = data.parting >= 0 ? data.remark : faulty && !isDiff ? "" : finding.headline;
    this.#draw(this.#card({ ...finding, headline }, actions, next));
  }

  #showPreface() {
    this.#run = {
      label: "",
      headline:
        "The comment at the top says what to do. " +
        "Play shows what the script does now, and Check says whether it is right.",
    };
    this.#draw(this.#card(this.#run, []));
  }

  /** Shows why there is no result: an error or, with none, that the user stopped it. */
  showFailure(error: string | undefined) {
    this.#run = undefined;
    if (error) this.#check = undefined;
    const finding = error
      ? { label: "error", headline: error }
      : { label: "stopped", headline: "Your script and maze are as you left them." };
    this.#draw(this.#card(finding, [!error && button("", () => this.controller.run("stay"), "Run again")]));
  }

  showCheck(finding: Finding, work: Work) {
    this.#check = { finding, work, fresh: true };
    this.#redraw();
    element("#results").scrollTop = 0;
    element("#check-result").scrollIntoView({ block: "nearest" });
  }

  #draw(run: HTMLElement) {
    fill(element("#run-result"), run);
    this.#redraw();
  }

  #redraw() {
    const check = this.#check;
    element("#run-result").hidden = check?.fresh === true && this.#run !== undefined;
    this.controller.editor.showFinding(check?.fresh ? { ...this.#run, ...check.finding } : (this.#run ?? {}));
    if (check === this.#drawnCheck) return; // so its buttons keep the focus, and it is not read aloud again
    this.#drawnCheck = check;
    element("#check-result").classList.toggle("old", check?.fresh === false);
    fill(
      element("#check-result"),
      check && !check.fresh && make("h3", "", "The last check, before your edit"),
      check && this.#checkCard(check.finding, check.fresh),
    );
  }

  #checkCard(finding: Finding, fresh: boolean) {
    const { controller } = this;
    const { board, cause } = finding;
    const showsRepair = this.#check?.showsRepair;
    if (!fresh)
      return this.#card({ ...finding, full: undefined }, [button("", () => element("#check").click(), "Check again")]);
    const watch = () => {
      controller.startAt = "Fault";
      if (board) controller.workspace.tryMaze(board);
      element("#maze").scrollIntoView({ block: "nearest" });
    };
    const apply = () => controller.workspace.change({ source: cause?.repair }, "altered");
    const reveal = () => {
      this.#check &&= { ...this.#check, showsRepair: true };
      this.#redraw();
      element("#check-result .actions > :last-child").focus();
    };
    const actions = [
      board && button("primary", watch, "Watch it on that maze"),
      cause?.repair !== undefined &&
        (showsRepair ? button("", apply, "Apply the repair") : button("", reveal, "Show the repair")),
      finding.label === "passed" && this.afterPass(),
    ];
    return this.#card(finding, actions, showsRepair && patch(cause?.diff ?? ""));
  }

  #card(finding: Finding, actions: (HTMLElement | false | undefined)[], more?: HTMLElement | false) {
    const { label, headline, faults = [], cause, warnings = [], notes = [], done = [], advice, full } = finding;
    const buttons = build("div", "actions", ...actions);
    return build(
      "div",
      "card",
      ...done.map((part) => build("p", "dim", make("span", "good", "✓ "), part)),
      (label || headline) !== "" &&
        build("p", "headline", label !== "" && make("b", `badge ${tones[label] ?? ""}`, label), headline),
      ...faults.flatMap((fault) => this.#remark(cause ? { ...fault, hint: "" } : fault, make("b", "bad", fault.code))),
      cause &&
        build(
          "div",
          "cause",
          labelled(cause.label, cause.headline),
          ...cause.suspects.flatMap((suspect) => this.#remark(suspect)),
        ),
      ...(faults.length > 0 ? warnings : []).flatMap((warning) =>
        this.#remark(warning, make("b", "caution", "warning")),
      ),
      advice && labelled("Advice", advice),
      ...(finding.forms ? [labelled("Recursion", `${finding.forms}.`)] : []),
      ...notes.map((note) => labelled("Note", note)),
      more,
      full &&
        finding.label !== "passed" &&
        build("details", "", make("summary", "", "As a terminal shows it"), terminalText(full)),
      buttons.hasChildNodes() && buttons,
    );
  }

  #remark({ line, message, hint }: Remark, heading?: HTMLElement) {
    const place = line > 0 && button("link", () => this.controller.editor.focus(line), `line ${line}`);
    return [
      build("p", "finding", heading, heading && " ", place, place && ": ", message),
      hint && labelled("Hint", hint),
    ];
  }
}

const labelled = (label: string, text: string) => build("p", "aside", make("b", "", `${label}: `), text);

/** Returns the lines that a unified diff takes out and puts in. */
function patch(diff: string) {
  const lines = diff
    .split("\n")
    .slice(2)
    .filter((line) => /^[-+]/.test(line));
  return build("pre", "patch", ...lines.map((line) => make(line.startsWith("-") ? "del" : "ins", "", line)));
}
