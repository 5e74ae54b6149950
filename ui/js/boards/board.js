// The board that is played on: it fits a game's scene to its box and keeps it in step with the view.

/** @import { BoardView, Happening, Input, Piece, Place } from '../bindings' */
/** @import { Pointer } from './gestures.js' */
/** @import { Extras, Fit, Review } from './types' */
import { keepRecent } from '../recent.js';
import { capturedAfter } from './captured.js';
import { createGestures } from './gestures.js';
import { painterOf } from './index.js';
import { placeAt } from './marks.js';
import { listenToPointers } from './pointer.js';
import { createSpots } from './spots.js';
import { createStage } from './stage.js';
import { div, setAttribute } from './svg.js';
import { createTaps } from './taps.js';

/** @typedef {{ board: BoardView, review?: Review, extras: Extras, captured: Piece[] }} Shown */

/** A box that changes this soon after an event changed because of it, as when a result opens. */
const REPLAY_MS = 250;

/**
 * @typedef {object} BoardOptions
 * @property {(input: Input) => unknown} send its promise ends when the answer is drawn
 * @property {string} label
 * @property {(place: Place, board: BoardView) => string} describe
 */

/**
 * Enough for every phase in play, result and review.
 * @type {ReturnType<typeof keepRecent<ReturnType<typeof createStage>>>}
 */
const stages = keepRecent(48);

/**
 * A board that fills its parent's box. `draw` takes every view, with its event only when new.
 * @param {string} game
 * @param {BoardOptions} options
 */
export function createBoard(game, { send, label, describe }) {
  const painter = painterOf(game);
  const spots = createSpots(describe, (spot) => send({ type: 'point', spot }));
  const frame = div('board-frame', spots.element);
  const element = div(`board board-${game}`, frame);
  element.setAttribute('aria-label', label);

  /** @type {Shown | null} */
  let shown = null;
  /** @type {ReturnType<typeof createStage> | null} */
  let stage = null;
  /** @type {{ width: number, height: number } | null} */
  let box = null;
  /** @type {Fit | null} */
  let fit = null;
  /** What the stage was built for. */
  let shape = '';
  /** The latest event, to be played again if its stage is replaced at once. @type {{ event: Happening, before: Shown | null, at: number } | null} */
  let latest = null;
  /** Read when a gesture begins or the box changes, so that following a pointer asks for no layout. */
  let bounds = { element: new DOMRect(), frame: new DOMRect() };

  function readBounds() {
    bounds = { element: element.getBoundingClientRect(), frame: frame.getBoundingClientRect() };
  }

  function fitFrame() {
    if (!box || !stage) return;
    const { width, height } = stage.scene;
    const scale = Math.min(box.width / width, box.height / height);
    frame.style.width = `${width * scale}px`;
    frame.style.height = `${height * scale}px`;
    frame.style.setProperty('--unit', `${scale}px`);
  }

  /**
   * Builds another stage if this board, or the box, needs one.
   * @param {BoardView} board
   */
  function stageFor(board) {
    const playable = board.cursor !== null;
    // The board that was won shrinks as it is, if its shape allows.
    if (playable || !painter.keepsShape || !fit?.playable) fit = box && { ...box, playable };
    const places = board.places.map(({ spot, goal }) => (goal ? `${spot}*` : spot));
    const wanted = `${game} ${places} ${painter.variant(board, fit)}`;
    if (stage && `${playable} ${wanted}` === shape) return { stage, fresh: false };
    shape = `${playable} ${wanted}`;
    stage?.element.remove();
    stage = stages(wanted, () => createStage(painter.scene(board, fit)));
    frame.prepend(stage.element);
    fitFrame();
    // In anything but an application, a screen reader keeps the letters and digits for itself.
    setAttribute(element, 'role', playable ? 'application' : 'img');
    element.classList.toggle('is-playable', playable);
    spots.arrange(stage.scene, board);
    return { stage, fresh: true };
  }

  /**
   * @param {BoardView} board
   * @param {Happening | null} event
   * @param {Review} [review]
   * @param {Extras} [extras]
   */
  function draw(board, event, review, extras = {}) {
    if (event) latest = { event, before: shown, at: performance.now() };
    else if (shown && board !== shown.board) latest = null;
    const { stage, fresh } = stageFor(board);
    const taken = extras.editing || !stage.scene.groove ? 0 : extras.taken;
    const remembered = { board, captured: taken ? stage.captured : [] };
    const captured = capturedAfter((event?.kind !== 'set-up' && shown) || remembered, board, taken);
    stage.captured = captured;
    shown = { board, review, extras, captured };
    const replay = fresh && latest && performance.now() - latest.at < REPLAY_MS ? latest : null;
    const cue = replay?.event ?? event;
    if (cue?.kind === 'set-up') {
      stage.pieces.setUp(board, captured, cue);
    } else {
      const from = replay?.before ?? shown;
      if (fresh) stage.pieces.setUp(from.board, from.captured, null);
      stage.pieces.update(board, captured, cue);
    }
    stage.mark(board, cue, review, extras, fresh);
    element.classList.toggle('is-editing', Boolean(extras.editing));
    spots.update(board);
  }

  function measure() {
    const { clientWidth: width, clientHeight: height } = element;
    return width && height ? { width, height } : null;
  }

  function resize() {
    const size = measure();
    if (!size || (size.width === box?.width && size.height === box.height)) return;
    box = size;
    fitFrame();
    if (shown) draw(shown.board, null, shown.review, shown.extras);
    readBounds();
  }

  /** Measures the new box first, so that only the stage that fits it is built. @param {HTMLElement} parent */
  function moveTo(parent) {
    stage?.element.remove();
    shape = '';
    parent.append(element);
    box = measure() ?? box;
  }

  new ResizeObserver(resize).observe(element);

  /** @param {Pointer} pointer */
  function inScene({ clientX, clientY }) {
    const scale = (stage?.scene.width ?? 0) / bounds.frame.width;
    return { x: (clientX - bounds.frame.left) * scale, y: (clientY - bounds.frame.top) * scale };
  }

  /** @param {Pointer} pointer */
  function spotAt(pointer) {
    const scene = stage?.scene;
    if (!scene || pointer.clientY < bounds.element.top || pointer.clientY > bounds.element.bottom)
      return null;
    const { x, y } = inScene(pointer);
    const place = shown?.board.places.find((candidate) => {
      const area = scene.area(candidate);
      // A spot as tall as the scene also owns the spare room over and under it.
      const inRow = area.height === scene.height || (y >= area.y && y < area.y + area.height);
      return inRow && x >= area.x && x < area.x + area.width;
    });
    return place?.spot ?? null;
  }

  /** @param {string} spot */
  function offersAnother(spot) {
    if (!shown || !stage) return false;
    const { board } = shown;
    const place = placeAt(board, spot);
    const from = placeAt(board, board.hand?.from);
    if (!place || !from || place === from || place.pieces.length === 0) return false;
    return place !== stage.scene.hover(from, placeAt(board, board.cursor) ?? from);
  }

  /** A drag may end after its screen has gone; it must not play on the next one. @param {string} spot */
  const touch = (spot) => element.isConnected && send({ type: 'spot', spot });
  const taps = createTaps(touch);
  const gestures = createGestures({
    touch,
    hand: () => shown?.board.hand?.from ?? null,
    carry: (pointer) => element.isConnected && stage?.pieces.drag(pointer && inScene(pointer)),
    offersAnother,
    spotAt,
  });
  listenToPointers(element, {
    gestures: () => (shown?.extras.editing ? taps : gestures),
    scrolls: () => Boolean(shown?.extras.editing),
    playable: () => Boolean(shown?.board.cursor),
    begin() {
      readBounds();
      spots.focus();
    },
    spotAt,
  });

  return { moveTo, draw, follow: spots.follow, focus: spots.focus };
}
