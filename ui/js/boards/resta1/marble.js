// A glass marble with a twist of colour inside. Its origin is its middle.

import { CHALK, INK, halo } from '../marks.js';
import { line, linear, radial, svg } from '../svg.js';
import { softShadow } from '../wood.js';

const MARBLE_RADIUS = 40;

/** Glow, body, depth and ribbon. */
const GLASSES = /** @type {const} */ ([
  ['#8fdcff', '#1f74e0', '#0c2a78', '#eaf8ff'],
  ['#fff3a0', '#ffae12', '#a34a04', '#e8431f'],
  ['#e6b8ff', '#8a45dc', '#371672', '#ffdcf4'],
  ['#ffab8a', '#e5322b', '#730c18', '#ffe9b8'],
  ['#f2ffff', '#8cc9e8', '#2c6288', '#1d4fd0'],
  ['#ffd9a0', '#f9731a', '#8a2a06', '#fff6e0'],
  ['#b4fff0', '#10b0ac', '#054e5e', '#f2fffb'],
  ['#ffd3e6', '#f2579f', '#86154f', '#fff4f8'],
  ['#d6ff9a', '#3fae37', '#0f521e', '#fffbc4'],
]);

const RIBBON = 'M-33,9C-22,-26 -2,-12 6,-3S24,6 33,-9C24,25 4,14 -5,5S-23,-7 -33,9Z';
const THREAD = 'M-30,15C-16,-2 -8,14 4,20S24,14 30,2C24,24 10,28 0,23S-16,6 -30,15Z';
const WISP = 'M-29,-8C-22,-28 -4,-25 6,-17S22,-9 29,-15C22,-3 12,-9 3,-15S-20,-23 -29,-8Z';
/** Where the light comes from, in degrees from the top. */
const LIGHT = -32;

/**
 * Turns each `x,y` of path data about the origin. A `transform` would give the browser one more
 * thing to sort into layers at every tap, for each marble.
 * @param {string} path
 * @param {number} degrees
 */
function turned(path, degrees) {
  const [cos, sin] = [Math.cos, Math.sin].map((ratio) => ratio((degrees * Math.PI) / 180));
  return path.replace(
    /([-\d.]+),([-\d.]+)/g,
    (_, x, y) => `${(x * cos - y * sin).toFixed(1)},${(x * sin + y * cos).toFixed(1)}`,
  );
}

/** An ellipse that faces the light, `y` away from it. @type {(y: number, rx: number, ry: number) => string} */
const oval = (y, rx, ry) =>
  turned(`M${-rx},${y}A${rx} ${ry} ${LIGHT} 0 1 ${rx},${y}A${rx} ${ry} ${LIGHT} 0 1 ${-rx},${y}`, LIGHT);

/**
 * @param {number} id
 * @returns {import('../types.js').Sprite}
 */
export function marble(id) {
  // Numbers start in rows of eight; this step keeps like colours apart in rows, columns and diagonals.
  const kind = (id + Math.floor(id / 8) * 4) % GLASSES.length;
  const [glow, body, depth, ribbon] = GLASSES[kind] ?? GLASSES[0];
  const r = MARBLE_RADIUS;
  // Light comes in at the top left and gathers on the far side, as it does in glass.
  const glass = radial(`glass-${kind}`, [0.62, 0.72, 0.78], [0, glow], [0.45, body], [1, depth]);
  const edge = radial(
    `glass-edge-${kind}`,
    [0.5, 0.5, 0.5],
    [0.62, depth, 0],
    [0.9, depth, 0.3],
    [1, depth, 0.8],
  );
  const caustic = radial(
    `caustic-${kind}`,
    [0.5, 0.5, 0.5],
    [0, '#fffbe8', 0.95],
    [0.35, glow, 0.85],
    [1, body, 0],
  );
  const twist = linear(`ribbon-${kind}`, [1, 0.3], [0, ribbon, 0.25], [0.4, ribbon, 0.92], [1, ribbon, 0.35]);
  const sky = linear('glass-sky', [0.3, 1], [0, '#fff', 0.6], [1, '#fff', 0]);
  const turn = id * 137;

  return {
    area: { x: -56, y: -56, width: 112, height: 112 },
    order: 0,
    back: [
      svg('ellipse', { cx: 7, cy: 11, rx: 44, ry: 43, fill: softShadow() }),
      svg('path', { class: 'board-shine', d: oval(40, 21, 11), fill: caustic }),
    ],
    front: [
      svg('circle', { r, fill: glass }),
      svg('path', { d: turned(THREAD, turn), fill: depth, 'fill-opacity': 0.35 }),
      svg('path', { d: turned(RIBBON, turn), fill: twist }),
      svg('path', { d: turned(WISP, turn), fill: glow, 'fill-opacity': 0.55 }),
      svg('circle', { class: 'board-glaze', r, fill: edge }),
      svg('path', { class: 'board-shine', d: oval(-18, 24, 16), fill: sky }),
      svg('path', { d: oval(-24, 9, 5.2), fill: '#fff' }),
      svg('path', { d: 'M30 13A33 33 0 0 1 6 32', ...line('#fff', 2.4, 0.55) }),
    ],
  };
}

/** One marble at a time is in hand, and one is lit, so all share these. */
export function marbleAuras() {
  const r = MARBLE_RADIUS;
  const rims = [line(INK, 11, 0.55), line(CHALK, 8)].map((rim) => svg('circle', { r, ...rim }));
  return {
    'is-held': svg('g', { class: 'board-grip' }, ...rims),
    'is-lit': halo(`M${-r} 0a${r} ${r} 0 0 1 ${2 * r} 0a${r} ${r} 0 0 1 ${-2 * r} 0Z`, 7.5),
  };
}
