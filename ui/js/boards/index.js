// The boards of all games. A new game adds its painter here.

import { assembleBoard } from './board.js';
import { hanoi } from './hanoi/scene.js';
import { paintPicture } from './picture.js';
import { resta1 } from './resta1/scene.js';

/** @type {Record<string, import('./types.js').Painter>} */
const PAINTERS = {
  hanoi,
  resta1,
};

/** @param {string} game */
function painterOf(game) {
  const painter = PAINTERS[game];
  if (!painter) throw new Error(`no board is registered for the game "${game}"`);
  return painter;
}

/**
 * A board that fills its parent's box. `draw` takes every view, with its event only when new.
 * @param {string} game
 * @param {import('./board.js').BoardOptions} options
 */
export function createBoard(game, options) {
  return assembleBoard(game, painterOf(game), options);
}

/**
 * A still picture of a position, which fills its parent's box.
 * @param {import('../bindings.js').BoardView} board
 */
export function createPicture(board) {
  return paintPicture(painterOf(board.game), board);
}
