// The tower's stand: a maple top on a walnut block, and its pegs.

import { CHALK, INK } from '../marks.js';
import { line, linear, svg } from '../svg.js';
import { BURN, SHEEN, brass, maple, plank, rounded, softShadow, star, walnut } from '../wood.js';
import { PEG_RADIUS } from './disc.js';

/** @typedef {{ x: number, letter: string, goal: boolean }} Peg */

/**
 * @param {import('./scene.js').Measures} measures
 * @param {Peg[]} pegs
 */
export function base({ width, floor, front, tilt, topDepth, grained, letterSize }, pegs) {
  const top = { x: 0.5, y: floor - topDepth, width: width - 1, height: 2 * topDepth };
  const veneer = { ...top, y: top.y + 2 };
  const block = { ...top, y: floor, height: topDepth + front };
  const bottom = block.y + block.height;
  const fontSize = letterSize || front * 0.7;
  const middle = floor + topDepth + 1 + front / 2;
  /** @param {import('../types.js').Area} area */
  const slab = (area) => rounded(area, 14, topDepth / 2);
  /** @param {number} x */
  const foot = (x) =>
    svg('path', { d: rounded({ x: x - 13, y: bottom - 4, width: 26, height: 7 }, 5, 3), fill: '#4a2a14' });

  /** @param {Peg} peg */
  function fittings({ x, letter, goal }) {
    const nodes = [
      svg('ellipse', {
        cx: x,
        cy: floor,
        rx: 40,
        ry: 40 * tilt,
        fill: BURN,
        'fill-opacity': 0.07,
        stroke: BURN,
        'stroke-opacity': 0.2,
        'stroke-width': 0.4,
      }),
      svg('ellipse', { cx: x + 3, cy: floor + 0.3, rx: 13, ry: 3, fill: softShadow() }),
    ];
    if (letterSize)
      nodes.push(
        svg('text', { class: 'board-letter', x, y: middle + fontSize * 0.35, 'font-size': fontSize }, letter),
      );
    const badge = { fill: brass(), stroke: '#4a2a14', 'stroke-width': 0.4 };
    if (goal)
      nodes.push(
        ...[-1, 1].map((side) => star({ x: x + side * fontSize * 1.15, y: middle }, fontSize * 0.42, badge)),
      );
    return nodes;
  }

  return [
    svg('ellipse', { cx: width / 2, cy: bottom + 1, rx: width / 2, ry: 5, fill: softShadow() }),
    foot(32),
    foot(width - 32),
    plank(slab(block), walnut(), block, grained && { lines: 18, strength: 0.3 }),
    svg('path', { d: slab(block), ...line('#3f2210', 0.5, 0.7) }),
    svg('path', { d: slab(veneer), fill: '#c9975a' }),
    plank(slab(top), maple(), top, grained && { lines: 20, strength: 0.15 }),
    svg('path', { d: slab(top), ...line('#b9854a', 0.5) }),
    svg('path', { d: `M14 ${floor + topDepth - 0.2}H${width - 14}`, ...line(SHEEN, 0.7, 0.85) }),
    ...pegs.flatMap(fittings),
  ];
}

/**
 * @param {Peg} peg
 * @param {import('./scene.js').Measures} measures
 */
export function dowel({ x, goal }, { tip, floor, tilt }) {
  const r = PEG_RADIUS;
  /** @param {number} end */
  const down = (end) =>
    `M${x - r} ${tip + r}a${r} ${r} 0 0 1 ${2 * r} 0V${end}a${r} ${r * tilt} 0 0 1 ${-2 * r} 0Z`;
  const wood = linear('dowel', [1, 0], [0, '#b9803f'], [0.28, '#f7dfb0'], [0.6, '#dba968'], [1, '#8f5a28']);
  const metal = linear(
    'dowel-cap',
    [1, 0],
    [0, '#d08a10'],
    [0.28, '#fff6c0'],
    [0.55, '#ffc933'],
    [1, '#a8640a'],
  );
  const height = floor - tip;
  const grain = `M${x + 1} ${tip + height * 0.16}q.8 ${height * 0.2} 0 ${height * 0.45}M${x - 2.4} ${tip + height * 0.5}q-.5 ${height * 0.2} .3 ${height * 0.42}`;
  const node = svg(
    'g',
    {},
    svg('path', { d: down(floor), ...line('#80501f', 0.45, 0.9), fill: wood }),
    svg('path', { d: grain, ...line(BURN, 0.3, 0.2) }),
  );
  if (goal) node.append(svg('path', { d: down(tip + 7), ...line('#8a5208', 0.35), fill: metal }));
  return node;
}

/**
 * The keys' cursor: a frame around the peg's letter, and a pointer over its tip.
 * @param {number} x
 * @param {import('./scene.js').Measures} measures
 */
export function pegCursor(x, { tip, floor, front, topDepth }) {
  const height = front - 4.5;
  const frame = rounded({ x: x - 40, y: floor + topDepth + 3.2, width: 80, height }, height / 2);
  const arm = front * 0.42;
  const pointer = `M${x - arm} ${tip - 4 - arm * 1.2}h${2 * arm}L${x} ${tip - 4}Z`;
  return [
    svg('path', { d: frame, ...line(INK, front * 0.17) }),
    svg('path', { d: frame, ...line(CHALK, front * 0.09) }),
    svg('path', {
      class: 'board-pointer',
      d: pointer,
      ...line(INK, front * 0.08),
      fill: CHALK,
      'stroke-linejoin': 'round',
    }),
  ];
}
