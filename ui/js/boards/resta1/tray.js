// The carved board: a maple field with its hollows, in a walnut rim with a groove.

import { line, linear, radial, svg } from '../svg.js';
import { BURN, SHEEN, brass, plank, rounded, star, walnut } from '../wood.js';

const HOLLOW_RADIUS = 31;
/** From the middle to the far side of the outermost hollows, with a little to spare. */
const FIELD_RADIUS = 368;

/**
 * @param {{ radius: number, edge: number }} size `edge` is how much of the board's side shows under it
 * @param {(import('../types.js').Point & { goal: boolean })[]} holes
 */
export function tray({ radius, edge }, holes) {
  // A board too narrow to be round without cutting its holes has its sides flattened.
  const flat = Math.max(0, 378 - radius) * 3.4;
  const field = Math.min(FIELD_RADIUS, radius - 7);
  const rim = radius - field;
  /** @type {(reach: number, drop?: number) => import('../types.js').Area} */
  const square = (reach, drop = 0) => ({
    x: radius - reach,
    y: radius - reach + drop,
    width: 2 * reach,
    height: 2 * reach,
  });
  /** @type {(reach: number, drop?: number) => string} */
  const round = (reach, drop) => rounded(square(reach, drop), reach - flat);
  const raised = linear(
    'raised',
    [0.7, 1],
    [
      [0, SHEEN, 0.75],
      [0.5, SHEEN, 0.1],
      [1, '#2a1405', 0.5],
    ],
  );
  const sunken = linear(
    'sunken',
    [0.7, 1],
    [
      [0, '#2a1405', 0.6],
      [0.5, '#2a1405', 0.15],
      [1, SHEEN, 0.6],
    ],
  );
  const bowl = radial(
    'bowl',
    [0.62, 0.7, 0.75],
    [
      [0, '#e3b878'],
      [0.5, '#c08c4e'],
      [0.85, '#87552a'],
      [1, '#6b3f1c'],
    ],
  );
  const lip = linear(
    'lip',
    [0.6, 1],
    [
      [0, '#a8743c'],
      [0.5, '#dcb277'],
      [1, '#fff4d8'],
    ],
  );
  const groove = field + rim * 0.48;

  /** @param {(typeof holes)[number]} hole */
  function hollow({ x, y, goal }) {
    const at = { cx: x, cy: y };
    const nodes = [svg('circle', { ...at, r: HOLLOW_RADIUS, fill: bowl, stroke: lip, 'stroke-width': 4 })];
    if (goal) {
      nodes.push(
        svg('circle', { ...at, r: 45, ...line(BURN, 7, 0.75) }),
        svg('circle', { ...at, r: 45, ...line(brass(), 4.2) }),
        star({ x, y: y + 1 }, 19, { fill: brass(), stroke: BURN, 'stroke-width': 2 }),
      );
    }
    return nodes;
  }

  return [
    ...[0, 1, 2, 3].map((step) =>
      svg('path', {
        d: round(radius - 6 + step * 2, edge * (1.2 + step * 0.27)),
        fill: '#2a1405',
        'fill-opacity': 0.08,
      }),
    ),
    svg('path', { d: round(radius - 1, edge), fill: '#4a2a14' }),
    plank(round(radius - 1) + round(field - 2), walnut(), square(radius), { lines: 70, strength: 0.28 }),
    svg('path', { d: round(radius - 3), ...line(raised, 4) }),
    svg('path', { d: round(groove), ...line('#2a1405', rim * 0.5, 0.3) }),
    svg('path', { d: round(groove), ...line('#2a1405', rim * 0.26, 0.14) }),
    svg('path', { d: round(groove + rim * 0.22), ...line(sunken, rim * 0.09) }),
    svg('path', { d: round(groove - rim * 0.24), ...line(raised, rim * 0.06, 0.7) }),
    // Without a GPU, a gradient this large is slow to paint.
    plank(round(field), '#eac78e', square(field), { lines: 64, strength: 0.12 }),
    svg('path', { d: round(field + 1), ...line('#3f2210', 2.5, 0.7) }),
    svg('path', { d: round(field - 2.5), ...line(raised, 5, 0.7) }),
    ...holes.flatMap(hollow),
  ];
}
