// Building SVG, and the gradients that all boards share.

const NAMESPACE = 'http://www.w3.org/2000/svg';

/** @typedef {Record<string, string | number>} Attributes */
/** @typedef {[offset: number, colour: string, opacity?: number]} Stop */

/**
 * @param {string} tag
 * @param {Attributes} [attributes]
 * @param {(Node | string)[]} children
 * @returns {SVGElement}
 */
export function svg(tag, attributes = {}, ...children) {
  const node = document.createElementNS(NAMESPACE, tag);
  for (const name in attributes) node.setAttribute(name, String(attributes[name]));
  node.append(...children);
  return node;
}

/**
 * A drawing of `area` that assistive technology skips.
 * @param {string} className
 * @param {import('./types.js').Area} area
 * @param {SVGElement[]} children
 */
export function drawing(className, { x, y, width, height }, children) {
  const viewBox = `${x} ${y} ${width} ${height}`;
  return svg('svg', { class: className, viewBox, 'aria-hidden': 'true' }, ...children);
}

/**
 * A drawing that covers a whole scene.
 * @param {{ width: number, height: number }} scene
 * @param {string} [look] Its other classes.
 * @param {SVGElement[]} [children]
 */
export const layer = ({ width, height }, look = '', children = []) =>
  drawing(`board-layer ${look}`, { x: 0, y: 0, width, height }, children);

/** @param {string} className @param {...Element} children */
export function div(className, ...children) {
  const node = Object.assign(document.createElement('div'), { className });
  node.append(...children);
  return node;
}

const library = svg('svg', { class: 'board-paints', 'aria-hidden': 'true' });
const defined = new Set();

/**
 * Defines a gradient or a clip once for the whole page, and returns the reference to it.
 * @param {string} name
 * @param {string} tag
 * @param {Attributes} attributes
 * @param {() => SVGElement[]} children
 */
export function shared(name, tag, attributes, children) {
  const id = `paint-${name}`;
  if (!library.isConnected) document.body.append(library);
  if (!defined.has(id)) {
    defined.add(id);
    library.append(svg(tag, { id, ...attributes }, ...children()));
  }
  return `url(#${id})`;
}

/** @param {Stop[]} stops */
const stopsOf = (stops) => () =>
  stops.map(([offset, colour, opacity = 1]) =>
    svg('stop', { offset, 'stop-color': colour, 'stop-opacity': opacity }),
  );

/**
 * A gradient from the shape's top left corner to the point (`x2`, `y2`) of its box.
 * @param {string} name
 * @param {[x2: number, y2: number]} towards
 * @param {...Stop} stops
 */
export function linear(name, [x2, y2], ...stops) {
  return shared(name, 'linearGradient', { x2, y2 }, stopsOf(stops));
}

/**
 * @param {string} name
 * @param {[cx: number, cy: number, r: number]} circle
 * @param {...Stop} stops
 */
export function radial(name, [cx, cy, r], ...stops) {
  return shared(name, 'radialGradient', { cx, cy, r }, stopsOf(stops));
}

/**
 * @param {SVGElement} outline
 * @param {SVGElement[]} children
 */
export function clipped(outline, children) {
  const id = `board-clip-${Math.random().toString(36).slice(2)}`;
  return svg(
    'g',
    {},
    svg('clipPath', { id }, outline),
    svg('g', { 'clip-path': `url(#${id})` }, ...children),
  );
}

/**
 * The attributes of an unfilled line.
 * @param {string} colour
 * @param {number} width
 * @param {number} [opacity]
 */
export function line(colour, width, opacity = 1) {
  return {
    fill: 'none',
    stroke: colour,
    'stroke-width': width,
    'stroke-opacity': opacity,
    'stroke-linecap': 'round',
  };
}

/**
 * Path data of a closed shape, whose corners turn off `reach` before their points.
 * @param {import('./types.js').Point[]} points
 * @param {number} reach
 */
export function roundedPolygon(points, reach) {
  const corners = points.map(({ x, y }, index) => {
    const [before, after] = [points.length - 1, 1].map((step) => {
      const other = points[(index + step) % points.length];
      const share = Math.min(0.5, reach / Math.hypot(other.x - x, other.y - y));
      return `${x + (other.x - x) * share} ${y + (other.y - y) * share}`;
    });
    return `${before}Q${x} ${y} ${after}`;
  });
  return `M${corners.join('L')}Z`;
}

/**
 * Writes only a change, so that a view with nothing new costs no style work and no announcement.
 * @param {Element} node
 * @param {string} name
 * @param {string | null} value
 */
export function setAttribute(node, name, value) {
  if (node.getAttribute(name) === value) return;
  if (value === null) node.removeAttribute(name);
  else node.setAttribute(name, value);
}
