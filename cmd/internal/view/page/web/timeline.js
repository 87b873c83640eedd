/** @import { Walk } from "./document.ts" */

/** Time for one walk or two, in moments. Two walks wait for each other to move. */
export class Timeline {
  /** @param {Walk[]} walks */
  constructor(walks) {
    this.walks = walks;
    /** For each moment, the keyframe of each walk. */
    this.moments = [walks.map(() => 0)];
    for (;;) {
      const now = this.moments[this.moments.length - 1];
      const moves = walks.map((walk, w) => walk.keyframes[now[w] + 1]?.moves ?? Infinity);
      const fewest = Math.min(...moves);
      if (fewest === Infinity) break;
      this.moments.push(now.map((keyframe, w) => (moves[w] === fewest ? keyframe + 1 : keyframe)));
    }
    this.last = this.moments.length - 1;
  }

  /**
   * @param {number} w a walk
   * @param {number} keyframe
   */
  momentOf(w, keyframe) {
    return this.moments.findIndex((keyframes) => keyframes[w] === keyframe);
  }

  /**
   * @param {number} w a walk
   * @param {number} moment
   */
  depthAt(w, moment) {
    const { calls, keyframes } = this.walks[w];
    const keyframe = keyframes[this.moments[moment][w]];
    return keyframe.depth ?? calls[keyframe.call]?.depth ?? 0;
  }

  /**
   * Returns how many of the open calls have a frame.
   * @param {number} w a walk
   * @param {number} moment
   */
  framesAt(w, moment) {
    return this.depthAt(w, moment) - (this.walks[w].keyframes[this.moments[moment][w]].gone ?? 0);
  }

  /**
   * Returns SVG path data, in the unit square, for a walk's depth or frames over time. All walks share one scale.
   * @param {number} w
   * @param {"depthAt" | "framesAt"} measure
   */
  line(w, measure) {
    const top = Math.max(1, ...this.walks.map((walk) => walk.deepest));
    const stride = Math.ceil(this.last / 2000);
    let path = "M0 1";
    for (let m = 0; m <= this.last; m += stride) {
      let depth = 0;
      for (let i = m; i < m + stride && i <= this.last; i++) depth = Math.max(depth, this[measure](w, i));
      path += `V${1 - depth / top}H${Math.min(1, (m + stride - 0.5) / this.last)}`;
    }
    return path;
  }
}
