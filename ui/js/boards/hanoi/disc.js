// A turned and lacquered disc. Its origin is the middle of its top face.

import { halo } from '../marks.js';
import { line, linear, shared, svg } from '../svg.js';

export const PEG_RADIUS = 5.2;

/** Light, body and shade of each size. Neighbours differ in lightness as well as hue. */
const LACQUERS = /** @type {const} */ ([
  ['#ff8f76', '#e8402c', '#961c16'],
  ['#ffec94', '#ffc522', '#b8740a'],
  ['#7fe6d8', '#12ab9f', '#07635f'],
  ['#7fb0ff', '#2c66dc', '#17358a'],
  ['#ffc4de', '#f97fb3', '#ad3a70'],
  ['#b794f0', '#7a48cc', '#44217f'],
  ['#ffc582', '#fb8a1e', '#a9490a'],
  ['#84d478', '#379a3c', '#185a22'],
  ['#d3f1ff', '#7ccdf5', '#33799f'],
  ['#d9708b', '#9c2449', '#560f27'],
]);

/**
 * Everything but the strip where the peg comes out of the hole and hides the back rim.
 * @param {number} tilt
 */
function besidePeg(tilt) {
  const r = PEG_RADIUS;
  const d = `M-99-99H${-r}V0A${r} ${r * tilt} 0 0 0 ${r} 0V-99H99V99H-99Z`;
  return shared(`beside-peg-${Math.round(tilt * 100)}`, 'clipPath', {}, () => [svg('path', { d })]);
}

/**
 * @param {number} size
 * @param {number} radius
 * @param {import('./scene.js').Measures} measures
 * @returns {import('../types.js').Sprite}
 */
export function disc(size, radius, { thickness, tilt, numberSize: fontSize }) {
  const [light, body, shade] = LACQUERS[(size - 1) % LACQUERS.length] ?? LACQUERS[0];
  const bevel = Math.min(thickness * 0.34, radius * 0.3, 7);
  const face = radius - bevel;
  const depth = face * tilt;
  const curve = `A${radius} ${depth + bevel} 0 0 1`;
  const waist = thickness - bevel;
  const outline = `M${-radius} ${bevel}${curve} ${radius} ${bevel}V${waist}${curve} ${-radius} ${waist}Z`;
  const side = linear(
    `disc-side-${size}`,
    [1, 0],
    [0, shade],
    [0.07, body],
    [0.2, light],
    [0.36, body],
    [0.72, body],
    [1, shade],
  );
  const top = linear(`disc-top-${size}`, [0.8, 1], [0, light], [0.45, light], [1, body]);
  const gleam = linear(
    'disc-gleam',
    [1, 0],
    [0, '#fff', 0.1],
    [0.2, '#fff', 0.9],
    [0.55, '#fff', 0.3],
    [1, '#fff', 0.05],
  );

  /** @type {(rx: number, attributes: import('../svg.js').Attributes) => SVGElement} */
  const circle = (rx, attributes) => svg('ellipse', { rx, ry: rx * tilt, ...attributes });
  const blank = () => [
    svg('path', { d: outline, ...line(shade, 0.35), fill: side }),
    circle(face, { fill: top }),
    circle((face + PEG_RADIUS) * 0.58, line(shade, 0.3, 0.3)),
    circle(PEG_RADIUS + 1.3, { fill: '#3d1f0c', stroke: shade, 'stroke-width': 0.4 }),
  ];
  const underside = `M${radius} ${waist}${curve} ${-radius} ${waist}A${radius} ${depth + bevel * 0.25} 0 0 0 ${radius} ${waist}Z`;
  const shoulder = `M${-face} 0A${face} ${depth + bevel * 0.42} 0 0 0 ${face} 0A${face} ${depth} 0 0 1 ${-face} 0Z`;
  const number = {
    class: 'board-number',
    y: depth + thickness * 0.52 + fontSize * 0.35,
    'font-size': fontSize,
    stroke: shade,
    'stroke-width': fontSize * 0.22,
  };

  const haloWidth = 0.3 + tilt * 5;
  const margin = 7;
  // The back only has to fill the slot that the front leaves for the peg.
  const slot = {
    x: -PEG_RADIUS - 2,
    y: -depth - margin,
    width: 2 * PEG_RADIUS + 4,
    height: depth + margin + 4,
  };
  return {
    area: {
      x: -radius - margin,
      y: -depth - margin,
      width: 2 * (radius + margin),
      height: thickness + 2 * (depth + margin),
    },
    order: 20 - size,
    back: [
      svg('svg', { ...slot, viewBox: Object.values(slot).join(' ') }, halo(outline, haloWidth), ...blank()),
    ],
    front: [
      svg(
        'g',
        { 'clip-path': besidePeg(tilt) },
        circle(face + bevel * 0.8, {
          class: 'board-contact',
          cy: thickness + 0.4,
          fill: '#2a1405',
          'fill-opacity': 0.28,
        }),
        halo(outline, haloWidth),
        ...blank(),
        svg('path', { d: underside, fill: shade, 'fill-opacity': 0.45 }),
        svg('path', { d: shoulder, fill: gleam }),
        fontSize ? svg('text', number, String(size)) : '',
      ),
    ],
  };
}
