import { type Sight, Viewer } from "views/viewer.js";
import type { Core } from "./core.ts";
import { build, element, fill, make } from "./dom.ts";
import type { Frame, Place, Scene } from "./protocol.ts";

/**
 * Where to stand in a new scene: playing from its start, at a pin or else the
 * end, at a step, or as in the last scene.
 */
export type Landing = "play" | "Fault" | "Parting" | "stay" | { step: number };

/** The views of a run, which an exported page has too, and the variables of its calls. */
export class Stage {
  readonly viewer: Viewer;
  scene: Scene | undefined;
  #askingForVariables = false;
  /** The place whose variables are shown, as JSON. */
  #listed = "";

  /** `forgotten` is told that the user has moved in a scene which a new core does not know. */
  constructor(
    private readonly core: Core,
    seen: (sight: Sight) => void,
    private readonly forgotten: () => void,
  ) {
    this.viewer = new Viewer((sight) => {
      seen(sight);
      void this.#showVariables();
    });
  }

  /** Where the views stand, as the core knows it. */
  get place(): Place | null {
    const { w, stop } = this.viewer.place;
    return this.scene ? { scene: this.scene.id, walk: w, stop } : null;
  }

  get step() {
    const { w, stop } = this.viewer.place;
    return this.scene?.data.walks[w].stops[stop].step ?? 0;
  }

  show(scene: Scene, landing: Landing) {
    const { viewer } = this;
    const wasWithin =
      this.scene && (viewer.transport.timer !== 0 || (this.step > 0 && !viewer.ended && !viewer.place.pin));
    const plays = landing === "play" || (landing === "stay" && viewer.transport.timer !== 0);
    const step =
      typeof landing === "object"
        ? landing.step
        : landing === "play"
          ? 0
          : landing === "stay" && wasWithin
            ? this.step
            : Infinity;
    const { pins, stops } = scene.data.walks[0];
    const pin = pins.find(({ kind }) => kind === landing);
    this.scene = scene;
    viewer.load(scene.data, {
      w: 0,
      pin,
      stop: pin?.stop ?? stops.findIndex((stop) => stop.step >= Math.min(step, stops[stops.length - 1].step)),
    });
    if (plays && !viewer.ended) viewer.transport.play();
    this.dim(false);
  }

  /** Shows, after a moment, that the picture is not that of the work as it now is. */
  dim(stale: boolean) {
    document.body.classList.toggle("stale", stale);
  }

  goToFault() {
    const pin = this.scene?.data.walks[0].pins.find(({ kind }) => kind === "Fault");
    if (pin) this.viewer.goTo({ w: 0, stop: pin.stop, pin });
  }

  /** Variables cost a second run, so one request is out at a time, and steps that pass meanwhile get none. */
  async #showVariables() {
    const { place } = this;
    const key = JSON.stringify(place);
    if (!place || this.#askingForVariables || key === this.#listed) return;
    this.#listed = "";
    const { timer, speed } = this.viewer.transport;
    const isBlur = timer !== 0 && Number(speed.value) > 10;
    if (isBlur || this.core.busy) this.#list([]);
    if (isBlur) return;
    this.#askingForVariables = true;
    await new Promise(requestAnimationFrame); // the picture comes first
    const frames = await this.core.ask("variables", place).catch(() => []);
    this.#askingForVariables = false;
    const hasMoved = key !== JSON.stringify(this.place);
    this.#list(hasMoved ? [] : (frames ?? []));
    this.#listed = hasMoved ? "" : key;
    if (hasMoved) void this.#showVariables();
    else if (!frames) this.forgotten();
  }

  #list(frames: Frame[]) {
    const own = ({ variables }: Frame) =>
      variables.filter(({ argument }) => !argument).map(({ name, value }) => `${name} = ${value}`);
    this.viewer.stack.annotate(new Map(frames.map((frame) => [frame.depth, own(frame).join(", ")])));
    const chips = (frames[0]?.variables ?? []).map(({ name, value }) =>
      build("span", "", name, " = ", make("b", "", value)),
    );
    fill(element("#variables"), ...chips, frames.length > 1 && chips.length === 0 && make("i", "", "No variables."));
  }
}
