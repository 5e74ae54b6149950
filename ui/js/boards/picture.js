// A position as one still drawing.

import { painterOf } from './index.js';
import { arrows, litPiece, placeAt, rings } from './marks.js';
import { stillMarks } from './still-marks.js';
import { layer, svg } from './svg.js';

/**
 * Every piece of a board with the pose in which it waits.
 * @param {import('./types.js').Scene} scene
 * @param {import('../bindings.js').BoardView} board
 */
export function posesOf(scene, board) {
  const poses = board.places.flatMap((place) =>
    place.pieces.map((piece, level) => ({ piece, pose: scene.rest(place, level) })),
  );
  const from = placeAt(board, board.hand?.from);
  if (board.hand && from) {
    const over = scene.hover(from, placeAt(board, board.cursor) ?? from);
    poses.push({ piece: board.hand.piece, pose: scene.held(over) });
  }
  return poses;
}

/**
 * A still picture of a position, which fills its parent's box.
 * @param {import('../bindings.js').BoardView} board
 * @param {import('./types.js').Extras} [extras]
 */
export function createPicture(board, extras = {}) {
  const scene = painterOf(board.game).scene(board, null);
  const { under, over } = stillMarks(scene, board, extras);
  const lit = litPiece(board);
  const sprites = posesOf(scene, board)
    .map(({ piece, pose }) => ({ ...scene.sprite(piece), looks: scene.looks(pose), piece }))
    .sort((one, other) => one.order - other.order);
  /** @param {0 | 1} side */
  const pieces = (side) =>
    sprites.map(({ back, front, looks, piece }) => {
      const { x, y, scale, opacity } = looks[side];
      const node = svg(
        'g',
        { transform: `translate(${x} ${y}) scale(${scale})`, opacity },
        ...(side ? front : back),
      );
      const states = [piece === lit && 'is-lit', piece === board.hand?.piece && 'is-held'];
      for (const state of states.filter((each) => each !== false)) {
        node.classList.add(state);
        if (side && scene.auras) node.prepend(scene.auras[state]);
      }
      return node;
    });

  const element = document.createElement('span');
  element.className = 'board-picture';
  element.setAttribute('aria-hidden', 'true');
  element.append(
    layer(scene, '', [
      ...scene.backdrop(),
      ...under,
      ...rings(scene, board),
      ...pieces(0),
      ...scene.middle(),
      ...pieces(1),
      ...over,
      ...arrows(scene, board),
    ]),
  );
  return element;
}
