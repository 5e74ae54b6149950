// The one board that moves. It outlives a change of screen, so the last move plays on in the result.

/** @import { BoardView, Move, Place, Screen } from '../bindings' */
/** @import { Extras } from '../boards/types' */
/** @import { Context } from '../types' */
import { createBoard } from '../boards/board.js';
import { h } from '../dom.js';
import { playEvent } from '../sound.js';
import { t } from '../texts/index.js';

/** @returns {{ key: string, board: ReturnType<typeof createBoard> | null }} */
const boardSlot = () => ({ key: '', board: null });

/** @param {Move} step */
export const endsOf = (step) => /** @type {[string, string]} */ (step.split('-'));

/**
 * A spot's accessible name: all that can be seen on it.
 * @param {Place} place
 * @param {BoardView} board
 */
function describe(place, { game, hand, targets, hint }) {
  const words = t.games[game];
  const marks = t.play.marks;
  const [from, to] = hint ? endsOf(hint) : [];
  return [
    words.spot(place),
    hand?.from === place.spot && marks.hand(words.piece(hand.piece)),
    place.goal && marks.goal,
    targets.includes(place.spot) && marks.target,
    from === place.spot && marks.hintFrom,
    to === place.spot && marks.hintTo,
  ]
    .filter(Boolean)
    .join('; ');
}

/** The moves that led to the screen's position, each of which put a marble in the groove. @param {Screen} screen */
function movesShown(screen) {
  if (screen.name === 'review') return screen.step;
  return 'moves' in screen ? screen.moves : undefined;
}

/**
 * @param {BoardView} position
 * @param {Context} context
 * @param {{ mark: Move | null, mistake: boolean }} [review]
 * @param {Extras} [extras]
 */
export function liveBoard(position, { app, view, event }, review, extras) {
  const { game } = position;
  const key = `${game} ${view.language}`;
  const live = app.local(boardSlot);
  // Moving the focus forces a layout, which is free only before the page is patched.
  if (live.key === key) live.board?.follow(position.cursor);

  /**
   * @param {HTMLElement} box
   * @param {boolean} isNew
   */
  function effect(box, isNew) {
    if (!live.board || live.key !== key || (isNew && event?.kind !== 'solved')) {
      const label = t.play.board(t.games[game].name);
      live.key = key;
      live.board = createBoard(game, { send: app.sendAndWait, label, describe });
    }
    const { board } = live;
    if (isNew) board.moveTo(box);
    board.draw(position, event, review, { taken: movesShown(view.screen), ...extras });
    app.focus.setBoard(position.cursor === null ? null : () => board.focus());
    if (event && !view.muted) playEvent(event, game);
  }
  return h('div.board-box', { key, effect });
}
