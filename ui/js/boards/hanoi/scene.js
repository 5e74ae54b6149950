// Where everything of Torre de Hanói goes. Pegs stand 100 units apart.

/** @import { BoardView, Place } from '../../bindings' */
/** @import { Fit, Painter, Pose, Route } from '../types' */
import { SMALLEST_TEXT_PX } from '../marks.js';
import { between, clamp, easeInOut, easeOut, hump, mix } from '../maths.js';
import { PEG_RADIUS, disc } from './disc.js';
import { base, dowel, pegCursor } from './stand.js';

const PITCH = 100;
const MARGIN = 5;
const LARGEST_RADIUS = 46;
/** Between a disc in hand and the pegs. */
const CLEARANCE = 5;
const BARE_TIP = 12;
const FEET = 6;

/**
 * @typedef {object} Measures
 * @property {number} discs
 * @property {boolean} grained
 * @property {number} width
 * @property {number} height
 * @property {number} thickness of a disc
 * @property {number} tilt how flat a circle looks from where the player sits
 * @property {number} hand the level of the top of a disc in hand
 * @property {number} tip the level of the pegs' tips
 * @property {number} floor the level of their feet
 * @property {number} topDepth from the feet to the front edge of the base
 * @property {number} front the height of the base's front
 * @property {number} numberSize of the discs' numbers, 0 where they have no room
 * @property {number} letterSize of the pegs' letters, likewise
 */

/**
 * A taller box gets thicker discs, longer pegs and a view from higher up. The fewer the discs,
 * the thicker they may be, so that a small tower fills a phone's screen too.
 * @param {BoardView} board
 * @param {Fit | null} fit
 * @returns {Measures}
 */
function measure(board, fit) {
  const discs = board.places.reduce((sum, place) => sum + place.pieces.length, board.hand ? 1 : 0);
  const width = board.places.length * PITCH + 2 * MARGIN;
  const offered = fit ? Math.floor((width * fit.height) / fit.width) : 196 + discs * 6;
  const tilt = clamp(Math.round(10 + offered * 0.065), 18, 41) / 100;
  const hand = LARGEST_RADIUS * tilt + 2;
  const topDepth = LARGEST_RADIUS * tilt + 6.5;
  const front = clamp(Math.round(offered * 0.085), 15, 28);
  const fixed = hand + CLEARANCE + BARE_TIP + topDepth + front + FEET;
  const thickest = clamp(offered * 0.14, 21, clamp(56 - discs * 5, 30, 41));
  const thickness = clamp((offered - fixed) / (discs + 1), 9.5, thickest);
  const spare = clamp(
    offered - fixed - thickness * (discs + 1),
    0,
    thickness * Math.max(2, 4.4 - discs * 0.7),
  );
  const tip = hand + thickness + CLEARANCE;
  const floor = tip + BARE_TIP + spare + thickness * discs;
  const height = floor + topDepth + front + FEET;
  const least = fit
    ? Math.ceil(2 * SMALLEST_TEXT_PX * Math.max(width / fit.width, height / fit.height)) / 2
    : Infinity;
  /** @type {(usual: number, room: number) => number} */
  const legible = (usual, room) => (least > room ? 0 : Math.max(usual, least));
  return {
    discs,
    grained: fit !== null,
    width,
    height,
    thickness,
    tilt,
    hand,
    tip,
    floor,
    topDepth,
    front,
    numberSize: legible(Math.min(thickness * 0.72, Math.max(17, thickness * 0.52)), thickness * 1.1),
    letterSize: legible((front - 2) * 0.76, front),
  };
}

/**
 * A disc leaves a peg over its tip, arcs across and slides down the other, to a small bounce.
 * @param {Pose} from
 * @param {Pose} to
 * @param {number} clear the level at which a disc is free of the pegs
 * @returns {Route}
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

/** @type {Painter} */
export const hanoi = {
  variant(board, fit) {
    return Object.values(measure(board, fit)).join();
  },

  scene(board, fit) {
    const size = measure(board, fit);
    const { discs, width, height, thickness, tilt, hand, tip, floor } = size;
    /** @param {Place} place */
    const xOf = (place) => MARGIN + (place.column + 0.5) * PITCH;
    const pegs = board.places.map((place) => ({ x: xOf(place), letter: place.spot, goal: place.goal }));
    const smallest = Math.max(PEG_RADIUS + 7 + thickness * 0.2, LARGEST_RADIUS - (discs - 1) * 9);
    /** @param {number} size */
    const radiusOf = (size) => mix(smallest, LARGEST_RADIUS, (size - 1) / Math.max(1, discs - 1));

    return {
      width,
      height,
      backdrop: () => base(size, pegs),
      middle: () => pegs.map((peg) => dowel(peg, size)),
      sprite: (piece) => disc(piece.size, radiusOf(piece.size), size),
      area: (place) => ({ x: xOf(place) - PITCH / 2, y: 0, width: PITCH, height }),
      ring(place) {
        const line = 1.2 + tilt * 8;
        const rx = PITCH / 2 - line * 0.85;
        return { x: xOf(place), y: floor + 0.5, rx, ry: rx * tilt + 1.8, width: line };
      },
      cursor: (place) => pegCursor(xOf(place), size),
      arrow(from, to, lane) {
        const way = Math.sign(to.column - from.column);
        const y = tip - 3 + lane * 22;
        const inset = way * (4 + lane * 7);
        return {
          from: { x: xOf(from) + inset, y },
          via: { x: (xOf(from) + xOf(to)) / 2, y: y - Math.min(2 * tip - 18, 60) * (lane ? 0.6 : 1) },
          to: { x: xOf(to) - inset, y: y + 1 },
          width: 1 + tilt * 12,
        };
      },
      rest: (place, level) => ({ x: xOf(place), y: floor - (level + 1) * thickness, lift: 0, fade: 0 }),
      raised: (pose) => ({ ...pose, y: pose.y - 4 - (floor - pose.y) * 0.06 }),
      hover: (_from, cursor) => cursor,
      held: (place) => ({ x: xOf(place), y: hand, lift: 1, fade: 0 }),
      dragged: ({ x, y }) => ({
        x: clamp(x, PITCH / 2, width - PITCH / 2),
        y: clamp(y - thickness, hand, floor - thickness),
        lift: 1,
        fade: 0,
      }),
      above: (pose) => ({ ...pose, y: hand, fade: 1 }),
      bounds(place, level, count) {
        const radius = radiusOf(place.pieces[level]?.size ?? discs);
        const top =
          floor - (level + count) * thickness - radiusOf(place.pieces[level + count - 1]?.size ?? 1) * tilt;
        const bottom = floor - level * thickness + radius * tilt;
        return { x: xOf(place) - radius, y: top, width: 2 * radius, height: bottom - top };
      },
      route: (from, to) => flight(from, to, hand),
      looks({ x, y, fade }) {
        const look = { x, y, scale: 1, opacity: 1 - fade };
        return [look, look];
      },
    };
  },
};
