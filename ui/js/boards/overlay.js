// What a screen lays over a live board: its still marks, and the hand that shows a move.

/** @import { BoardView } from '../bindings' */
/** @import { Extras, Scene } from './types' */
import { ghostHand } from './ghost-hand.js';
import { placeAt } from './marks.js';
import { stillMarks } from './still-marks.js';
import { div, layer } from './svg.js';

const IDLE_MS = 4000;

/**
 * The layers of a live board. Each is drawn again only when its marks change.
 * @param {Scene} scene
 */
export function createOverlay(scene) {
  const [under, over] = [layer(scene), layer(scene, 'board-over')];
  const hands = div('board-layer board-hands');
  let stillShown = '';
  let handShown = '';
  let idleTimer = 0;

  /**
   * @param {BoardView} board
   * @param {Extras} extras
   * @param {boolean} isActive Whether the player has just done something.
   */
  function update(board, { coordinates = false, marks = [] }, isActive) {
    const still = marks.filter(({ kind }) => kind !== 'hand');
    // A block takes its width from the discs in it.
    const stillWanted = JSON.stringify([
      coordinates,
      still,
      still.some(({ kind }) => kind === 'block') && board.places,
    ]);
    if (stillWanted !== stillShown) {
      const layers = stillMarks(scene, board, { coordinates, marks: still });
      under.replaceChildren(...layers.under);
      over.replaceChildren(...layers.over);
    }
    stillShown = stillWanted;

    const hand = marks.find((mark) => mark.kind === 'hand');
    const places = hand?.spots.flatMap((spot) => placeAt(board, spot) ?? []) ?? [];
    const handWanted = JSON.stringify([hand, places, hand?.late && board.cursor]);
    if (handWanted === handShown && !(hand?.late && isActive)) return;
    handShown = handWanted;
    clearTimeout(idleTimer);
    hands.replaceChildren();
    if (!hand || places.length === 0) return;
    const show = () => hands.replaceChildren(...ghostHand(scene, places, hand));
    if (hand.late) idleTimer = setTimeout(show, IDLE_MS);
    else show();
  }

  return { under, over, hands, update };
}
