// A scene on the page: its layers, from the wood at the bottom to the arrows on top.

/** @import { BoardView, Happening, Piece, Place } from '../bindings' */
import { percent } from './maths.js';
import { arrows, placeAt, rings } from './marks.js';
import { createOverlay } from './overlay.js';
import { createPieces } from './pieces.js';
import { div, layer } from './svg.js';

/** @param {import('./types.js').Scene} scene */
export function createStage(scene) {
  const [ringLayer, arrowLayer] = [layer(scene), layer(scene, 'board-arrows')];
  const overlay = createOverlay(scene);
  const refusal = div('board-refusal');
  const element = div(
    'board-art',
    layer(scene, 'board-backdrop', scene.backdrop()),
    overlay.under,
    ringLayer,
    layer(scene, 'board-middle', scene.middle()),
    overlay.over,
    arrowLayer,
    overlay.hands,
    refusal,
  );
  element.setAttribute('aria-hidden', 'true');
  const ringsMade = new Map();
  let ringsShown = '';
  let arrowsShown = '';

  /**
   * A cross on the spot says "no" where there is no piece to shake, or no motion is wanted.
   * @param {Place} place
   */
  function refuse(place) {
    const { x, y, width, height } = scene.area(place);
    refusal.style.left = percent((x + width / 2) / scene.width);
    refusal.style.top = percent((y + height / 2) / scene.height);
    refusal.getAnimations().forEach((animation) => animation.cancel());
    refusal.animate({ visibility: ['visible', 'visible'], opacity: [1, 1, 1, 0] }, 700);
  }

  /**
   * @param {BoardView} board
   * @param {Happening | null} event
   * @param {import('./types.js').Review | undefined} review
   * @param {import('./types.js').Extras} extras
   * @param {boolean} isFresh Whether the stage has just come on show.
   */
  function mark(board, event, review, extras, isFresh) {
    overlay.update(board, extras, isFresh || event !== null);
    const ringsWanted = `${board.targets} ${board.hint}`;
    if (ringsWanted !== ringsShown) ringLayer.replaceChildren(...rings(scene, board, ringsMade));
    ringsShown = ringsWanted;
    const arrowsWanted = `${board.hint} ${review?.mark} ${review?.mistake}`;
    if (arrowsWanted !== arrowsShown) arrowLayer.replaceChildren(...arrows(scene, board, review));
    arrowsShown = arrowsWanted;
    const refused = event?.kind === 'refused' && placeAt(board, event.spot);
    if (refused) refuse(refused);
  }

  /** What the groove last held. @type {Piece[]} */
  const captured = [];
  return { scene, element, mark, captured, pieces: createPieces(scene, element) };
}
