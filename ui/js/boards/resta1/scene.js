// Where everything of Resta 1 goes. Holes lie 100 units apart, on a grid of seven by seven.

import { CHALK, INK } from '../marks.js';
import { between, clamp, easeInOut, easeOut, hump } from '../maths.js';
import { line, svg } from '../svg.js';
import { marble } from './marble.js';
import { tray } from './tray.js';

/** @typedef {import('../../bindings.js').Place} Place */
/** @typedef {import('../types.js').Pose} Pose */

const PITCH = 100;
const MIDDLE = 3;
const FINGER_PX = 44;
const NARROWEST = 350;
const WIDEST = 424;

/**
 * In a small box the rim gives way, so that the holes stay as large as a finger.
 * @param {import('../types.js').Fit | null} fit
 */
function measure(fit) {
  /** @param {number} radius */
  const sized = (radius) => {
    const edge = (radius - NARROWEST) * 0.16;
    return { radius, edge, width: 2 * radius, height: 2 * (radius + edge) };
  };
  if (!fit?.playable) return sized(WIDEST);
  const unitsPerPixel = PITCH / (FINGER_PX + 0.1);
  const byWidth = (fit.width * unitsPerPixel) / 2;
  const byHeight = ((fit.height * unitsPerPixel) / 2 + NARROWEST * 0.16) / 1.16;
  return sized(clamp(Math.floor(Math.min(byWidth, byHeight)), NARROWEST, WIDEST));
}

/**
 * @param {Pose} from
 * @param {Pose} to
 * @returns {import('../types.js').Route}
 */
function hop(from, to) {
  const distance = Math.hypot(to.x - from.x, to.y - from.y);
  if (distance < PITCH * 0.75) return { ms: 150, at: (progress) => between(from, to, easeOut(progress)) };
  const leaves = to.fade > from.fade;
  const landing = to.lift === 0 && !leaves ? 0.8 : 1;
  return {
    ms: 260 + distance * 0.45,
    at(progress) {
      if (progress > landing) return { ...to, lift: 0.16 * hump((progress - landing) / (1 - landing)) };
      const flown = progress / landing;
      const pose = between(from, to, easeInOut(flown));
      // A marble stays solid for most of its way to or from the groove.
      return { ...pose, lift: pose.lift + 1.3 * hump(flown), fade: pose.fade ** 5 };
    },
  };
}

/** @type {import('../types.js').Painter} */
export const resta1 = {
  variant: (_board, fit) => String(measure(fit).radius),

  scene(board, fit) {
    const size = measure(fit);
    const { radius, width, height } = size;
    /** @param {Place} place */
    const centre = ({ column, row }) => ({
      x: radius + (column - MIDDLE) * PITCH,
      y: radius + (row - MIDDLE) * PITCH,
    });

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
      area(place) {
        const { x, y } = centre(place);
        return { x: x - PITCH / 2, y: y - PITCH / 2, width: PITCH, height: PITCH };
      },
      ring: (place) => ({ ...centre(place), rx: 38, ry: 38, width: 9 }),
      cursor(place) {
        const { x, y } = centre(place);
        // Four corners, which no ring can be taken for.
        const corner = (/** @type {number} */ turn) => ({
          d: 'M-46-20v-8a18 18 0 0 1 18-18h8',
          transform: `translate(${x} ${y}) rotate(${turn})`,
        });
        return [0, 90, 180, 270].flatMap((turn) => [
          svg('path', { ...corner(turn), ...line(INK, 12) }),
          svg('path', { ...corner(turn), ...line(CHALK, 4) }),
        ]);
      },
      arrow(from, to, lane) {
        const start = centre(from);
        const end = centre(to);
        const length = Math.hypot(end.x - start.x, end.y - start.y) || 1;
        const along = { x: (end.x - start.x) / length, y: (end.y - start.y) / length };
        const bow = (along.x < 0 ? -1 : 1) * (lane ? -1 : 1);
        /** @type {(point: import('../types.js').Point, ahead: number, aside: number) => import('../types.js').Point} */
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
      away({ x, y }) {
        const angle = x === radius && y === radius ? Math.PI / 4 : Math.atan2(y - radius, x - radius);
        const reach = radius - 34;
        return { x: radius + Math.cos(angle) * reach, y: radius + Math.sin(angle) * reach, lift: 0, fade: 1 };
      },
      route: hop,
      looks: ({ x, y, lift, fade }) => [
        { x: x + lift * 5, y: y + lift * 5, scale: 1, opacity: (1 - fade) * Math.max(0.3, 1 - lift * 0.25) },
        { x, y: y - lift * 19, scale: (1 + lift * 0.17) * (1 - fade * 0.3), opacity: 1 - fade },
      ],
    };
  },
};
