// The carved board: a maple field with its hollows, in a walnut rim with a groove.

import { line, linear, radial, roundedPolygon, svg } from '../svg.js';
import { BURN, SHEEN, brass, plank, rounded, star, walnut } from '../wood.js';
import { grooveOf } from './groove.js';

const HOLLOW_RADIUS = 31;
/** From the middle to the far side of the outermost hollows, with a little to spare. */
const FIELD_RADIUS = 368;

/** How far along a square tray's field its sides turn off, to leave the corners. */
const FIELD_SIDE = 0.4;
const CORNER_RADIUS = 66;

/**
 * @typedef {object} Measures
 * @property {boolean} round
 * @property {boolean} grained
 * @property {number} radius from the middle to the side
 * @property {number} edge how much of the tray's side shows under it
 * @property {number} label the radius of a column's letter or a row's number
 * @property {number} width
 * @property {number} height
 */

/**
 * @param {Measures} size
 * @param {(import('../types.js').Point & { goal: boolean })[]} holes
 */
export function tray(size, holes) {
  const { round, grained, radius, edge } = size;
  const field = Math.min(FIELD_RADIUS, radius - 6);
  /** @type {(reach: number, drop?: number) => import('../types.js').Area} */
  const square = (reach, drop = 0) => ({
    x: radius - reach,
    y: radius - reach + drop,
    width: 2 * reach,
    height: 2 * reach,
  });
  /** @type {(reach: number, drop?: number) => string} */
  const rim = (reach, drop) => rounded(square(reach, drop), round ? reach : CORNER_RADIUS);
  /** @param {number} reach */
  function inlay(reach) {
    if (round) return rim(reach);
    const side = FIELD_SIDE * reach;
    const corners = [
      [side, -reach],
      [reach, -side],
      [reach, side],
      [side, reach],
    ];
    const points = [...corners, ...corners.map(([x, y]) => [-x, -y])];
    return roundedPolygon(
      points.map(([x, y]) => ({ x: radius + x, y: radius + y })),
      36,
    );
  }
  const raised = linear('raised', [0.7, 1], [0, SHEEN, 0.75], [0.5, SHEEN, 0.1], [1, '#2a1405', 0.5]);
  const sunken = linear('sunken', [0.7, 1], [0, '#2a1405', 0.6], [0.5, '#2a1405', 0.15], [1, SHEEN, 0.6]);
  const bowl = radial(
    'bowl',
    [0.62, 0.7, 0.75],
    [0, '#e3b878'],
    [0.5, '#c08c4e'],
    [0.85, '#87552a'],
    [1, '#6b3f1c'],
  );
  const lip = linear('lip', [0.6, 1], [0, '#a8743c'], [0.5, '#dcb277'], [1, '#fff4d8']);
  const groove = grooveOf(size);

  /** @param {(typeof holes)[number]} hole */
  function hollow({ x, y, goal }) {
    const at = { cx: x, cy: y };
    const nodes = [svg('circle', { ...at, r: HOLLOW_RADIUS, fill: bowl, stroke: lip, 'stroke-width': 4 })];
    if (goal) {
      nodes.push(
        svg('circle', { ...at, r: 45, ...line(BURN, 7, 0.75) }),
        svg('circle', { ...at, r: 45, ...line(brass(), 4.2) }),
        star({ x, y: y + 1 }, 19, { class: 'board-goal', fill: brass(), stroke: BURN, 'stroke-width': 2 }),
      );
    }
    return nodes;
  }

  return [
    ...[0, 1, 2, 3].map((step) =>
      svg('path', {
        d: rim(radius - 6 + step * 2, edge * (1.2 + step * 0.27)),
        fill: '#2a1405',
        'fill-opacity': 0.08,
      }),
    ),
    svg('path', { d: rim(radius - 1, edge), fill: '#4a2a14' }),
    plank(
      rim(radius - 1) + inlay(field - 2),
      walnut(),
      square(radius),
      grained && { lines: 70, strength: 0.28 },
    ),
    svg('path', { d: rim(radius - 3), ...line(raised, 4) }),
    svg('path', {
      d: groove.path,
      ...(round ? line(sunken, groove.width + 5) : line(SHEEN, groove.width + 5, 0.2)),
    }),
    svg('path', { class: 'board-groove', d: groove.path, ...line('#593518', groove.width) }),
    svg('path', { d: groove.path, ...line('#2a1405', groove.width * 0.55, 0.22) }),
    // Without a GPU, a gradient this large is slow to paint.
    svg(
      'g',
      { class: 'board-field' },
      plank(inlay(field), '#eac78e', square(field), grained && { lines: 64, strength: 0.12 }),
    ),
    svg('path', { d: inlay(field + 1), ...line('#3f2210', 2.5, 0.7) }),
    svg('path', { d: inlay(field - 2.5), ...line(raised, 5, 0.7) }),
    ...holes.flatMap(hollow),
  ];
}
