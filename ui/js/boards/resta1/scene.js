// Where everything of Resta 1 goes. Holes lie 100 units apart, on a grid of seven by seven.

/** @import { Place } from '../../bindings' */
/** @import { Fit, Painter, Point, Pose, Route } from '../types' */
import { CHALK, INK, SMALLEST_TEXT_PX } from '../marks.js';
import { between, clamp, easeInOut, easeOut, hump, mix } from '../maths.js';
import { line, svg } from '../svg.js';
import { LETTER_SHARE, coordinates } from './coordinates.js';
import { grooveOf } from './groove.js';
import { marble, marbleAuras } from './marble.js';
import { tray } from './tray.js';

const PITCH = 100;
const MIDDLE = 3;
const FINGER_PX = 44;
/** From the middle to the edge: of the holes alone, of a square tray, and of a round one. */
const BARE = 350;
const SQUARE = 386;
const ROUND = 424;
/** Under this pitch on the screen, a round rim takes room that the holes need. */
const ROOMY_PX = 60;
/** A board this small that is only looked at is round too. */
const EMBLEM_PX = 230;
const ROLL_MS = 380;

/**
 * A roomy box gets the round tray. A small one gets a square tray with its groove in the corners,
 * and as wide a margin as leaves each hole a finger's width.
 * @param {Fit | null} fit
 * @returns {import('./tray.js').Measures}
 */
function measure(fit) {
  const side = fit ? Math.min(fit.width, fit.height) : 0;
  const roomy = (side * PITCH) / (2 * ROUND) >= ROOMY_PX;
  const isEmblem = !fit?.playable && side < EMBLEM_PX;
  const round = roomy || isEmblem;
  const forFingers = Math.floor((side * PITCH) / (FINGER_PX + 0.1) / 2);
  const radius = round ? ROUND : fit?.playable ? clamp(forFingers - 5, BARE, SQUARE) : SQUARE;
  const edge = round ? 12 : Math.min(5, radius - BARE);
  const legible = Math.ceil((2 * (radius + edge) * SMALLEST_TEXT_PX) / LETTER_SHARE / side);
  return {
    round,
    grained: fit !== null,
    radius,
    edge,
    label: fit ? Math.max(19, legible) : 33,
    width: 2 * radius,
    height: 2 * (radius + edge),
  };
}

/**
 * @param {Pose} from
 * @param {Pose} to
 * @returns {Route}
 */
function hop(from, to) {
  const distance = Math.hypot(to.x - from.x, to.y - from.y);
  if (distance < PITCH * 0.75) return { ms: 150, at: (progress) => between(from, to, easeOut(progress)) };
  const landing = to.lift === 0 && !to.sunk ? 0.8 : 1;
  return {
    ms: 260 + Math.min(distance, 3 * PITCH) * 0.45,
    at(progress) {
      if (progress > landing) return { ...to, lift: 0.16 * hump((progress - landing) / (1 - landing)) };
      const flown = progress / landing;
      const pose = between(from, to, easeInOut(flown));
      return { ...pose, lift: pose.lift + 1.3 * hump(flown) };
    },
  };
}

/**
 * A captured marble hops into the groove, and rolls up to those that lie there.
 * @param {Pose} from
 * @param {(rolled: number) => Pose} way along the groove, from 0 to 1
 * @returns {Route}
 */
function roll(from, way) {
  const entry = hop(from, way(0));
  const ms = entry.ms + ROLL_MS;
  return {
    ms,
    at(progress) {
      const time = progress * ms;
      return time < entry.ms ? entry.at(time / entry.ms) : way(easeOut((time - entry.ms) / ROLL_MS));
    },
  };
}

/** @type {Painter} */
export const resta1 = {
  keepsShape: true,
  variant: (_board, fit) => Object.values(measure(fit)).join(),

  scene(board, fit) {
    const size = measure(fit);
    const { radius, width, height } = size;
    /** @param {Place} place */
    const centre = ({ column, row }) => ({
      x: radius + (column - MIDDLE) * PITCH,
      y: radius + (row - MIDDLE) * PITCH,
    });
    /** @param {Place} place */
    function area(place) {
      const { x, y } = centre(place);
      return { x: x - PITCH / 2, y: y - PITCH / 2, width: PITCH, height: PITCH };
    }
    const groove = grooveOf(size);
    /** @type {(slot: number, rolled: number) => Pose} */
    const inGroove = (slot, rolled) => ({ ...groove.at(slot, rolled), lift: 0, fade: 0, sunk: 1, slot });

    return {
      width,
      height,
      backdrop: () =>
        tray(
          size,
          board.places.map((place) => ({ ...centre(place), goal: place.goal })),
        ),
      middle: () => [],
      sprite: (piece) => marble(piece.id),
      auras: marbleAuras(),
      area,
      ring: (place) => ({ ...centre(place), rx: 38, ry: 38, width: 9 }),
      cursor(place) {
        const { x, y } = centre(place);
        // Four corners, which no ring can be taken for.
        const d = `M${x - 46} ${y - 20}v-8q0-18 18-18h8m40 0h8q18 0 18 18v8m0 40v8q0 18-18 18h-8m-40 0h-8q-18 0-18-18v-8`;
        return [svg('path', { d, ...line(INK, 12) }), svg('path', { d, ...line(CHALK, 4) })];
      },
      arrow(from, to, lane) {
        const start = centre(from);
        const end = centre(to);
        const length = Math.hypot(end.x - start.x, end.y - start.y) || 1;
        const along = { x: (end.x - start.x) / length, y: (end.y - start.y) / length };
        const bow = (along.x < 0 ? -1 : 1) * (lane ? -1 : 1);
        /** @type {(point: Point, ahead: number, aside: number) => Point} */
        const off = ({ x, y }, ahead, aside) => ({
          x: x + along.x * ahead + along.y * aside * bow,
          y: y + along.y * ahead - along.x * aside * bow,
        });
        return {
          from: off(start, 22, 16),
          via: off(start, length / 2, 72),
          to: off(end, -14, 12),
          width: 13,
        };
      },
      rest: (place) => ({ ...centre(place), lift: 0, fade: 0 }),
      raised: (pose) => ({ ...pose, lift: pose.lift + 1 }),
      hover: (from) => from,
      held: (place) => ({ ...centre(place), lift: 1, fade: 0 }),
      dragged: ({ x, y }) => ({
        x: clamp(x, 50, width - 50),
        y: clamp(y, 50, width - 50),
        lift: 1.3,
        fade: 0,
      }),
      above: (pose) => ({ ...pose, lift: 1.6, fade: 1 }),
      groove: (slot) => inGroove(slot, 1),
      coordinates: () =>
        coordinates(
          size,
          board.places.map((place) => ({ ...centre(place), spot: place.spot })),
        ),
      bounds: area,
      route(from, to) {
        const { slot } = to;
        return slot === undefined || from.sunk === 1
          ? hop(from, to)
          : roll(from, (rolled) => inGroove(slot, rolled));
      },
      looks({ x, y, lift, fade, sunk = 0 }) {
        const scale = mix(1, groove.scale, sunk);
        return [
          { x: x + lift * 5, y: y + lift * 5, scale, opacity: (1 - fade) * Math.max(0.3, 1 - lift * 0.25) },
          { x, y: y - lift * 19, scale: scale * (1 + lift * 0.17) * (1 - fade * 0.3), opacity: 1 - fade },
        ];
      },
    };
  },
};
