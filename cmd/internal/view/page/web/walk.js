/** @import { Call, Keyframe, Walk } from "./document.ts" */

/**
 * Returns, for each of a walk's calls, the nearest listed call that it is inside, or -1.
 * @param {Walk} walk
 */
export function callersOf({ calls }) {
  /** @type {number[]} */
  const callers = [];
  calls.forEach(({ depth, from }, i) => {
    let caller = i - 1;
    while (caller >= 0 && (calls[caller].depth >= depth || (calls[caller].to ?? Infinity) < from))
      caller = callers[caller];
    callers.push(caller);
  });
  return callers;
}

/**
 * Returns whether a tail call has taken a call's frame by a keyframe.
 * @param {Call | undefined} call
 * @param {number} keyframe
 */
export const isGone = (call, keyframe) => keyframe >= (call?.gone ?? Infinity);

/**
 * Returns the indexes of the calls that are open at a keyframe, newest first.
 * @param {Keyframe} keyframe
 * @param {number[]} callers as callersOf gives them
 */
export function openAt({ call, resumers }, callers) {
  const open = [];
  for (; call >= 0; call = resumers?.[call] ?? callers[call]) open.push(call);
  return open;
}

/**
 * Returns the keyframes at which the walker arrives on a cell or, failing that, a
 * call about it begins or, failing that, it changes.
 * @param {Walk} walk
 * @param {number} cell
 */
export function keyframesAt({ keyframes, calls, changes }, cell) {
  const all = [...keyframes.keys()];
  /** @param {number} i */
  const changesIt = (i) =>
    i > 0 && changes.slice(keyframes[i - 1].changes, keyframes[i].changes).some((c, j) => j % 2 === 0 && c === cell);
  return (
    [
      all.filter((i) => keyframes[i].cell === cell && keyframes[i - 1]?.cell !== cell),
      calls.filter((call) => call.cell === cell).map((call) => call.from),
      all.filter(changesIt),
    ].find((found) => found.length > 0) ?? []
  );
}
