// What both boards are made of. The grain is plain paths: a noise filter would be computed
// again at every repaint, which software renderers cannot afford.

import { clipped, linear, radial, svg } from './svg.js';

export const BURN = '#5a3418';
export const SHEEN = '#fff6df';

export const maple = () => linear('maple', [0.6, 1], [0, '#f6dcab'], [0.55, '#ecc88d'], [1, '#dfb273']);
export const walnut = () => linear('walnut', [0.25, 1], [0, '#ab7444'], [0.5, '#8a5730'], [1, '#704425']);
export const softShadow = () =>
  radial('shadow', [0.5, 0.5, 0.5], [0.55, '#3d1a02', 0.5], [0.8, '#3d1a02', 0.2], [1, '#3d1a02', 0]);

/** The grain's thousands of points are whole hundredths, which are quicker to write than decimals. */
const GRAIN_SCALE = 100;

/** The same board always gets the same grain. @param {number} seed */
function randomFrom(seed) {
  let state = seed;
  return () => (state = (state * 48271) % 2147483647) / 2147483647;
}

/**
 * Tapered streaks that run along `area` and flow around one swell.
 * @param {import('./types.js').Area} area
 * @param {{ count: number, thickness: number, seed: number }} streaks
 */
function streaksPath({ x, y, width, height }, { count, thickness, seed }) {
  const random = randomFrom(seed * 7919 + 104729);
  const steps = 12;
  let path = '';
  for (let index = 0; index < count; index++) {
    const level = (index + random()) / count;
    const length = 0.35 + random() * 0.65;
    const start = random() * (1.3 - length) - 0.15;
    const girth = thickness * (0.35 + random());
    const upper = [];
    const lower = [];
    for (let step = 0; step <= steps; step++) {
      const along = start + (length * step) / steps;
      const swell = Math.exp(-(((along - 0.36) * 3.4) ** 2)) * Math.tanh((level - 0.58) * 7) * 0.045;
      const wave = Math.sin(along * 5.2 + level * 4) * 0.014;
      const across = y + (level + swell + wave) * height;
      const half = (girth / 2) * Math.sin((Math.PI * step) / steps);
      const left = Math.round((x + along * width) * GRAIN_SCALE);
      upper.push(`${left} ${Math.round((across - half) * GRAIN_SCALE)}`);
      lower.unshift(`${left} ${Math.round((across + half) * GRAIN_SCALE)}`);
    }
    path += `M${upper.join(' ')} ${lower.join(' ')}Z`;
  }
  return path;
}

/**
 * A shape cut from a plank.
 * @param {string} outline path data; a shape inside another is a hole
 * @param {string} fill
 * @param {import('./types.js').Area} area the shape's bounds
 * @param {{ lines: number, strength: number } | false} grain A picture has none: it would hardly show, and is slow to draw.
 */
export function plank(outline, fill, area, grain) {
  const shape = svg('path', { d: outline, fill, 'fill-rule': 'evenodd' });
  if (!grain) return shape;
  const { lines, strength } = grain;
  const gap = area.height / lines;
  /** @type {(colour: string, opacity: number, count: number, thickness: number, seed: number) => SVGElement} */
  const streaks = (colour, opacity, count, thickness, seed) =>
    svg('path', {
      d: streaksPath(area, { count, thickness, seed }),
      fill: colour,
      'fill-opacity': opacity,
      transform: `scale(${1 / GRAIN_SCALE})`,
    });
  return svg(
    'g',
    {},
    shape,
    clipped(svg('path', { d: outline }), [
      streaks('#6b3408', strength * 0.35, Math.ceil(lines / 4), gap * 1.8, 1),
      streaks(SHEEN, 0.1, Math.ceil(lines / 3), gap * 0.7, 2),
      streaks('#4f2404', strength, lines, gap * 0.17, 3),
    ]),
  );
}

/**
 * Path data of a rectangle with elliptical corners.
 * @param {import('./types.js').Area} area
 * @param {number} rx
 * @param {number} [ry]
 */
export function rounded({ x, y, width, height }, rx, ry = rx) {
  const corner = `a${rx} ${ry} 0 0 1`;
  const across = width - 2 * rx;
  const down = height - 2 * ry;
  return (
    `M${x + rx} ${y}h${across}${corner} ${rx} ${ry}v${down}${corner} ${-rx} ${ry}` +
    `h${-across}${corner} ${-rx} ${-ry}v${-down}${corner} ${rx} ${-ry}Z`
  );
}

/**
 * The five-pointed star that marks a goal.
 * @param {import('./types.js').Point} centre
 * @param {number} radius
 * @param {import('./svg.js').Attributes} attributes
 */
export function star({ x, y }, radius, attributes) {
  const points = Array.from({ length: 10 }, (_, index) => {
    const reach = index % 2 ? radius * 0.5 : radius;
    const angle = (index * Math.PI) / 5;
    return `${x + reach * Math.sin(angle)},${y - reach * Math.cos(angle)}`;
  });
  return svg('polygon', { points: points.join(' '), 'stroke-linejoin': 'round', ...attributes });
}

export const brass = () => linear('brass', [0.4, 1], [0, '#fff0a8'], [0.5, '#ffc933'], [1, '#e09412']);
