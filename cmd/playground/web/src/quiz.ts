import { MazeView } from "views/maze.js";
import type { Controller } from "./controller.ts";
import { build, button, element, fill, make, onClick, one, terminalText } from "./dom.ts";
import { showTab } from "./layout.ts";
import type { Marking, QuizCard } from "./protocol.ts";

const letter = (choice: number) => String.fromCharCode(97 + choice);

/**
 * The tab that draws the workspace's quiz. The other panes would give the answer away, so the
 * style sheet hides them while #case is shown. After a wrong answer they show the step that settles it.
 */
export class Quiz {
  #maze: MazeView | undefined;
  /** The card that is drawn, as JSON. It is left alone while that stands, so its buttons keep the focus. */
  #drawn: string | undefined;

  constructor(private readonly controller: Controller) {
    onClick("#start-quiz", () => this.start());
    controller.watch(({ quiz }) => this.#draw(quiz));
    new ResizeObserver(() => this.#drawMaze()).observe(element("#plan"));
    matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => this.#drawMaze());
  }

  /** Begins a quiz on the current script. If there can be none, a notice and the run's result say why. */
  async start() {
    showTab("quiz");
    await this.#send("quiz");
    if (this.#drawn === undefined) showTab("results");
  }

  #send(method: "quiz" | "endQuiz") {
    const { controller } = this;
    controller.runView.pause();
    return controller.press((request) => controller.core.ask(method, request));
  }

  #proceed() {
    this.controller.runView.pause();
    return this.controller.command(["answer"]);
  }

  #draw(card: QuizCard | undefined) {
    if (JSON.stringify(card) === this.#drawn) return;
    this.#drawn = JSON.stringify(card);
    const [panel, marking] = [element("#quiz"), card?.marking];
    const isSettledElsewhere = !!marking && marking.chosen !== marking.right;
    element("#no-quiz").hidden = !!card;
    element("#question").hidden = !card;
    element("#case").hidden = !card || isSettledElsewhere;
    if (card) this.#drawCase(card);
    fill(element("#question"), ...(card ? this.#question(card) : []));
    panel.scrollTop = 0;
    if (!panel.checkVisibility()) return;
    (marking ? element("#question .primary") : panel).focus({ preventScroll: true });
    element(marking ? "#question .headline" : "#drawer").scrollIntoView({ block: marking ? "center" : "start" });
  }

  #drawCase({ listing, maze }: QuizCard) {
    fill(element("#listing"), terminalText(listing));
    element("#plan").hidden = !maze;
    this.#maze = maze ? new MazeView(maze, maze.walks[0], one("#plan canvas", HTMLCanvasElement)) : undefined;
    this.#drawMaze();
  }

  #drawMaze() {
    if (!element("#plan").checkVisibility()) return;
    this.#maze?.fit();
    this.#maze?.show(0);
  }

  #question({ title, given, text, choices, marking }: QuizCard) {
    const { controller } = this;
    const answer = (choice: number) =>
      controller.press((request) => controller.core.ask("answer", () => ({ ...request(), choice })));
    const options = choices.map((choice, i) => {
      const [tone, sign] = i === marking?.right ? ["right", " ✓"] : i === marking?.chosen ? ["wrong", " ✕"] : ["", ""];
      const option = button(tone, () => answer(i), make("b", "", `${letter(i)})${sign}`), make("code", "", choice));
      return Object.assign(option, { disabled: !!marking });
    });
    const actions = build(
      "div",
      "actions",
      !!marking && !marking.score && button("primary", () => this.#proceed(), "Next question"),
      !!marking?.score && button("primary", () => this.start(), "Another quiz"),
      button("", () => this.#send("endQuiz"), "End the quiz"),
    );
    return [
      make("h3", "", title),
      given !== "" && make("p", "aside", given),
      make("p", "asks", text),
      ...(marking ? verdict(marking) : []),
      build("div", "options", ...options),
      actions,
    ];
  }
}

function verdict({ chosen, right, text, score }: Marking) {
  const words = chosen === right ? [make("b", "badge good", "right")] : [make("b", "badge bad", "wrong"), text];
  return [
    build("p", "headline", ...words),
    chosen !== right && make("p", "dim", "The page now shows the step that settles it. Step back and on from there."),
    !!score && make("b", "", score),
  ];
}
