/** @type {(value: number, low: number, high: number) => number} */
export const clamp = (value, low, high) => Math.min(high, Math.max(low, value));

/** @type {(from: number, to: number, share: number) => number} */
export const mix = (from, to, share) => from + (to - from) * share;

/** @type {(progress: number) => number} */
export const easeOut = (progress) => 1 - (1 - progress) ** 2;

/** @type {(progress: number) => number} */
export const easeInOut = (progress) => progress * progress * (3 - 2 * progress);

/** A hump that is 0 at both ends and 1 in the middle. @type {(progress: number) => number} */
export const hump = (progress) => 4 * progress * (1 - progress);

/**
 * @param {import('./types.js').Pose} from
 * @param {import('./types.js').Pose} to
 * @param {number} share
 * @returns {import('./types.js').Pose}
 */
export function between(from, to, share) {
  return {
    x: mix(from.x, to.x, share),
    y: mix(from.y, to.y, share),
    lift: mix(from.lift, to.lift, share),
    fade: mix(from.fade, to.fade, share),
    sunk: mix(from.sunk ?? 0, to.sunk ?? 0, share),
  };
}

/**
 * The styles that lay an element over an area of a scene, at any size of the board.
 * @param {import('./types.js').Area} area
 * @param {{ width: number, height: number }} scene
 */
export const cover = (area, { width, height }) => ({
  left: percent(area.x / width),
  top: percent(area.y / height),
  width: percent(area.width / width),
  height: percent(area.height / height),
});

/** A share as a CSS percentage. @param {number} share */
export const percent = (share) => `${Math.round(share * 1e5) / 1e3}%`;
