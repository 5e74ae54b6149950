// The boards of all games. A new game adds its painter here.

import { hanoi } from './hanoi/scene.js';
import { resta1 } from './resta1/scene.js';

/** @type {Record<string, import('./types.js').Painter>} */
const PAINTERS = {
  hanoi,
  resta1,
};

/** @param {string} game */
export function painterOf(game) {
  const painter = PAINTERS[game];
  if (!painter) throw new Error(`no board is registered for the game "${game}"`);
  return painter;
}
