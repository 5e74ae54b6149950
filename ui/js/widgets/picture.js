/** @import { BoardView } from '../bindings' */
import { createPicture } from '../boards/picture.js';
import { h } from '../dom.js';

/**
 * Whether a board is one row of spots, which wants a wide box, or a grid, which wants a square.
 * @param {BoardView} board
 */
export const shapeOf = (board) => (board.places.some(({ row }) => row > 0) ? 'square' : 'wide');

/**
 * A still picture of a position, painted again only when the position changes.
 * @param {BoardView} board
 */
export function picture(board) {
  return h(`span.picture.${shapeOf(board)}`, {
    key: JSON.stringify(board),
    effect: (/** @type {Element} */ box, /** @type {boolean} */ isNew) =>
      isNew && box.append(createPicture(board)),
  });
}
