// The columns' letters and the rows' numbers. They sit along the drawing's edges, so that showing
// them moves no hole.

import { CHALK, INK } from '../marks.js';
import { svg } from '../svg.js';

const EDGE = 2;

/**
 * @param {import('./tray.js').Measures} measures
 * @param {(import('../types.js').Point & { spot: string })[]} holes
 */
export function coordinates({ label: size, round }, holes) {
  // A round tray has the room to keep them clear of the screen's edge.
  const edge = round ? size + EDGE : EDGE;
  const labels = new Map();
  for (const { spot, x, y } of holes) {
    labels.set(spot[0], { x, y: edge });
    labels.set(spot.slice(1), { x: edge, y });
  }
  return [...labels].map(([name, { x, y }]) =>
    svg(
      'g',
      { class: 'board-coordinate' },
      svg('circle', { cx: x, cy: y, r: size, fill: CHALK, stroke: INK, 'stroke-width': 2.5 }),
      svg('text', { class: 'board-label', x, y: y + size * 0.52, 'font-size': size * 1.6, fill: INK }, name),
    ),
  );
}
