// Where everything of Torre de Hanói goes. Pegs stand 100 units apart.

import { between, clamp, easeInOut, easeOut, hump, mix } from '../maths.js';
import { PEG_RADIUS, TILT, disc } from './disc.js';
import { TOP_DEPTH, base, dowel } from './stand.js';

/** @typedef {import('../../bindings.js').BoardView} BoardView */
/** @typedef {import('../../bindings.js').Place} Place */
/** @typedef {import('../types.js').Fit} Fit */
/** @typedef {import('../types.js').Pose} Pose */

const PITCH = 100;
const MARGIN = 5;
const LARGEST_RADIUS = 45;
/** Room over a disc in hand for its back rim, and between that disc and the pegs. */
const HEADROOM = 11;
const CLEARANCE = 5;
const BARE_TIP = 12;
const FEET = 6;

/**
 * Thicker discs and longer pegs take up whatever height the box offers.
 * @param {BoardView} board
 * @param {Fit | null} fit
 */
function measure(board, fit) {
  const discs = board.places.reduce((sum, place) => sum + place.pieces.length, board.hand ? 1 : 0);
  const width = board.places.length * PITCH + 2 * MARGIN;
  const offered = fit ? Math.floor((width * fit.height) / fit.width) : 128 + discs * 7;
  const front = clamp(Math.round(offered * 0.085), 14, 24);
  const fixed = HEADROOM + CLEARANCE + BARE_TIP + TOP_DEPTH + front + FEET;
  const thickness = clamp((offered - fixed) / (discs + 1), 9.5, Math.min(34, 14 + offered * 0.055));
  const spare = clamp(offered - fixed - thickness * (discs + 1), 0, thickness * 1.5);
  const tip = HEADROOM + thickness + CLEARANCE;
  const floor = tip + BARE_TIP + spare + thickness * discs;
  return { discs, width, height: floor + TOP_DEPTH + front + FEET, front, thickness, tip, floor };
}

/**
 * A disc leaves a peg over its tip, arcs across and slides down the other, to a small bounce.
 * @param {Pose} from
 * @param {Pose} to
 * @param {number} clear the level at which a disc is free of the pegs
 * @returns {import('../types.js').Route}
 */
function flight(from, to, clear) {
  const across = Math.abs(to.x - from.x);
  const onPeg = Math.abs(((from.x - MARGIN) % PITCH) - PITCH / 2) < 0.5;
  // Let go beside a peg, a disc snaps on from where it is instead of climbing to the tip.
  const climbs = across > 0 && onPeg;
  const level = climbs ? Math.min(from.y, clear) : Math.min(from.y, to.y);
  const riseMs = climbs ? Math.sqrt(from.y - level) * 9 : 0;
  const crossMs = Math.max(Math.sqrt(across) * 12, climbs ? 0 : Math.sqrt(from.y - level) * 13);
  const fallMs = Math.sqrt(to.y - level) * 11;
  const bounceMs = to.lift === 0 && fallMs > 0 ? 90 : 0;
  const ms = Math.max(1, riseMs + crossMs + fallMs + bounceMs);
  const arc = Math.min(7, across * 0.05);

  /** @param {number} time */
  function point(time) {
    if (time < riseMs) return { x: from.x, y: mix(from.y, level, time / riseMs) };
    const crossed = (time - riseMs) / crossMs;
    if (crossed < 1) {
      const y = climbs ? level : mix(from.y, level, easeOut(crossed));
      return { x: mix(from.x, to.x, easeInOut(crossed)), y: y - arc * hump(crossed) };
    }
    const fallen = (time - riseMs - crossMs) / fallMs;
    if (fallen < 1) return { x: to.x, y: mix(level, to.y, fallen * (0.4 + 0.6 * fallen)) };
    return { x: to.x, y: to.y - (bounceMs && 1.8 * hump(1 - (ms - time) / bounceMs)) };
  }

  return {
    ms,
    at: (progress) => ({ ...between(from, to, Math.min(1, progress * 3)), ...point(progress * ms) }),
  };
}

/** @type {import('../types.js').Painter} */
export const hanoi = {
  variant(board, fit) {
    const { discs, height, thickness } = measure(board, fit);
    return `${discs} ${height} ${thickness}`;
  },

  scene(board, fit) {
    const size = measure(board, fit);
    const { discs, width, height, thickness, tip, floor } = size;
    /** @param {Place} place */
    const xOf = (place) => MARGIN + (place.column + 0.5) * PITCH;
    const pegs = board.places.map((place) => ({ x: xOf(place), letter: place.spot, goal: place.goal }));
    const smallest = Math.max(PEG_RADIUS + 9.5, LARGEST_RADIUS - (discs - 1) * 10);

    return {
      width,
      height,
      backdrop: () => base(size, pegs),
      middle: () => pegs.map((peg) => dowel(peg, tip, floor)),
      sprite: (piece) =>
        disc(piece.size, mix(smallest, LARGEST_RADIUS, (piece.size - 1) / Math.max(1, discs - 1)), thickness),
      area: (place) => ({ x: xOf(place) - PITCH / 2, y: 0, width: PITCH, height }),
      ring: (place) => ({ x: xOf(place), y: floor + 0.5, rx: 47.3, ry: 47.3 * TILT + 1.2, width: 3 }),
      arrow(from, to, lane) {
        const way = Math.sign(to.column - from.column);
        const y = tip - 3 + lane * 22;
        const inset = way * (4 + lane * 7);
        return {
          from: { x: xOf(from) + inset, y },
          via: { x: (xOf(from) + xOf(to)) / 2, y: y - Math.min(2 * tip - 16, 52) * (lane ? 0.6 : 1) },
          to: { x: xOf(to) - inset, y: y + 1 },
          width: 3.8,
        };
      },
      rest: (place, level) => ({ x: xOf(place), y: floor - (level + 1) * thickness, lift: 0, fade: 0 }),
      hover: (_from, cursor) => cursor,
      held: (place) => ({ x: xOf(place), y: HEADROOM, lift: 1, fade: 0 }),
      dragged: ({ x, y }) => ({
        x: clamp(x, PITCH / 2, width - PITCH / 2),
        y: clamp(y - thickness, HEADROOM, floor - thickness),
        lift: 1,
        fade: 0,
      }),
      above: (pose) => ({ ...pose, y: HEADROOM, fade: 1 }),
      away: (pose) => ({ ...pose, y: HEADROOM, fade: 1 }),
      route: (from, to) => flight(from, to, HEADROOM),
      looks({ x, y, fade }) {
        const look = { x, y, scale: 1, opacity: 1 - fade };
        return [look, look];
      },
    };
  },
};
