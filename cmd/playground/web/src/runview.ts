import { type ShownPlace, Viewer } from "views/viewer.js";
import type { Core } from "./core.ts";
import { build, element, fill, make } from "./dom.ts";
import type { Frame, Place, Scene } from "./protocol.ts";

/**
 * Where to stand in a new scene: playing from its start, at a pin or else the
 * end, at a step, or as in the last scene.
 */
export type StartAt = "play" | "Fault" | "Parting" | "stay" | { step: number };

/** The views of a run, which an exported page has too, and the variables of its calls. */
export class RunView {
  readonly viewer: Viewer;
  scene: Scene | undefined;
  #askingForVariables = false;
  /** The place whose variables are shown, as JSON. */
  #listed = "";

  /** `forgotten` is told that the user has moved in a scene which a new core does not know. */
  constructor(
    private readonly core: Core,
    onShow: (shown: ShownPlace) => void,
    private readonly forgotten: () => void,
  ) {
    this.viewer = new Viewer((shown) => {
      onShow(shown);
      void this.#showVariables();
    });
  }

  /** Where the views stand, as the core knows it. */
  get place(): Place | null {
    const { w, keyframe } = this.viewer.place;
    return this.scene ? { scene: this.scene.id, walk: w, stop: keyframe } : null;
  }

  get step() {
    const { w, keyframe } = this.viewer.place;
    return this.scene?.data.walks[w].keyframes[keyframe].step ?? 0;
  }

  show(scene: Scene, startAt: StartAt) {
    const { viewer } = this;
    const wasWithin =
      this.scene && (viewer.playback.timer !== 0 || (this.step > 0 && !viewer.ended && !viewer.place.pin));
    const plays = startAt === "play" || (startAt === "stay" && viewer.playback.timer !== 0);
    const step =
      typeof startAt === "object"
        ? startAt.step
        : startAt === "play"
          ? 0
          : startAt === "stay" && wasWithin
            ? this.step
            : Infinity;
    const { pins, keyframes } = scene.data.walks[0];
    const pin = pins.find(({ kind }) => kind === startAt);
    this.scene = scene;
    viewer.load(scene.data, {
      w: 0,
      pin,
      keyframe:
        pin?.keyframe ?? keyframes.findIndex((k) => k.step >= Math.min(step, keyframes[keyframes.length - 1].step)),
    });
    if (plays && !viewer.ended) viewer.playback.play();
    this.dim(false);
  }

  /** Shows, after a moment, that the picture is not that of the work as it now is. */
  dim(stale: boolean) {
    document.body.classList.toggle("stale", stale);
  }

  goToFault() {
    const pin = this.scene?.data.walks[0].pins.find(({ kind }) => kind === "Fault");
    if (pin) this.viewer.goTo({ w: 0, keyframe: pin.keyframe, pin });
  }

  /** Variables cost a second run, so one request is out at a time, and steps that pass meanwhile get none. */
  async #showVariables() {
    const { place } = this;
    const key = JSON.stringify(place);
    if (!place || this.#askingForVariables || key === this.#listed) return;
    this.#listed = "";
    const { timer, speed } = this.viewer.playback;
    const isFast = timer !== 0 && Number(speed.value) > 10;
    if (isFast || this.core.busy) this.#list([]);
    if (isFast) return;
    this.#askingForVariables = true;
    await new Promise(requestAnimationFrame); // the picture comes first
    // The reply is null if the core does not know the scene.
    const frames: Frame[] | null = await this.core.ask("variables", place).catch(() => []);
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
