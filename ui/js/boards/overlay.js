// What a screen lays over a live board: its still marks, and the hand that shows a move.

/** @import { BoardView, Place } from '../bindings' */
/** @import { Extras, Scene } from './types' */
import { ghostHand } from './ghost-hand.js';
import { placeAt } from './marks.js';
import { stillMarks } from './still-marks.js';
import { drawing } from './svg.js';

/**
 * The layers of a live board. Each is drawn again only when its marks change.
 * @param {Scene} scene
 */
export function createOverlay(scene) {
  const whole = { x: 0, y: 0, width: scene.width, height: scene.height };
  const under = drawing('board-layer', whole, []);
  const over = drawing('board-layer board-over', whole, []);
  const hands = document.createElement('div');
  hands.className = 'board-layer board-hands';
  let stillShown = '';
  let handsShown = '';

  /** The top piece of a place, or where the next would lie. @param {Place} place */
  function touchPoint(place) {
    const { x, y, width, height } = scene.bounds(place, Math.max(0, place.pieces.length - 1), 1);
    return { x: x + width / 2, y: y + height / 2 };
  }

  /**
   * @param {BoardView} board
   * @param {Extras} extras
   */
  function update(board, { coordinates = false, marks = [] }) {
    const still = marks.filter(({ kind }) => kind !== 'hand');
    // A block takes its width from the discs in it.
    const stillWanted = JSON.stringify([coordinates, still, still.length > 0 && board.places]);
    if (stillWanted !== stillShown) {
      const layers = stillMarks(scene, board, { coordinates, marks: still });
      under.replaceChildren(...layers.under);
      over.replaceChildren(...layers.over);
    }
    stillShown = stillWanted;

    const ghosts = marks.flatMap((mark) => {
      if (mark.kind !== 'hand') return [];
      const [from, to] = [mark.from, mark.to].map((spot) => placeAt(board, spot));
      return from ? [{ from: touchPoint(from), to: to && touchPoint(to), drags: Boolean(mark.drag) }] : [];
    });
    const handsWanted = JSON.stringify(ghosts);
    if (handsWanted !== handsShown)
      hands.replaceChildren(...ghosts.map(({ from, to, drags }) => ghostHand(scene, from, to, drags)));
    handsShown = handsWanted;
  }

  return { under, over, hands, update };
}
