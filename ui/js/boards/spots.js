// The buttons over a board's pegs or holes: their names, their attributes and the focus.

/** @import { BoardView, Place } from '../bindings' */
import { afterFrame } from '../dom.js';
import { isTapping, setPointing } from '../focus.js';
import { IS_LINUX_WINDOW } from '../web-view.js';
import { cover } from './maths.js';
import { div, drawing, setAttribute } from './svg.js';

/**
 * @param {(place: Place, board: BoardView) => string} describe
 * @param {(spot: string) => void} point called when something other than the board moves the focus
 */
export function createSpots(describe, point) {
  const element = div('board-spots');
  // Orca lets the keys through in a toolbar; with WebKitGTK, only on a menu's item.
  element.setAttribute('role', IS_LINUX_WINDOW ? 'menu' : 'toolbar');
  /** @type {Map<string, HTMLButtonElement>} */
  const buttons = new Map();
  /** What each button was last told, so that a tap touches only those that it changes. @type {Map<string, string>} */
  const states = new Map();
  /** @type {string | null} */
  let cursor = null;
  /** The button that Tab stops at, and that wears the keys' cursor. @type {HTMLButtonElement | undefined} */
  let tabStop;
  /** @type {(spot: string) => SVGElement[]} */
  let drawCursor = () => [];
  let focusing = false;

  function focus() {
    const button = buttons.get(cursor ?? '');
    if (!button || button === document.activeElement) return;
    // WebKitGTK reports no change of name, so Orca would say the old one. Put back, it is a new button.
    if (IS_LINUX_WINDOW) element.insertBefore(button, button.nextSibling);
    focusing = true;
    button.focus({ preventScroll: true });
    focusing = false;
  }

  element.addEventListener('focusin', ({ target }) => {
    const spot = target instanceof HTMLElement ? target.dataset.spot : undefined;
    if (focusing || !spot || spot === cursor) return;
    setPointing(false);
    point(spot);
  });

  /**
   * Lays a button over each place. Those that remain keep their node, and so the focus.
   * @param {import('./types.js').Scene} scene
   * @param {BoardView} board
   */
  function arrange(scene, board) {
    const places = board.cursor === null ? [] : board.places;
    states.clear();
    const hadFocus = element.contains(document.activeElement);
    if (places.length !== buttons.size || places.some(({ spot }) => !buttons.has(spot))) {
      buttons.clear();
      for (const { spot } of places) {
        const button = document.createElement('button');
        button.type = 'button';
        button.tabIndex = -1;
        button.className = 'board-spot';
        button.dataset.spot = spot;
        if (IS_LINUX_WINDOW) button.setAttribute('role', 'menuitem');
        buttons.set(spot, button);
      }
      element.replaceChildren(...buttons.values());
    }
    for (const place of places) {
      const button = buttons.get(place.spot);
      button?.replaceChildren();
      Object.assign(button?.style ?? {}, cover(scene.area(place), scene));
    }
    drawCursor = (wanted) =>
      places
        .filter(({ spot }) => spot === wanted)
        .map((place) => drawing('board-layer board-cursor', scene.area(place), scene.cursor(place)));
    cursor = board.cursor;
    moveTabStop(hadFocus);
  }

  function moveTabStop(takesFocus = element.contains(document.activeElement)) {
    const left = tabStop;
    tabStop = buttons.get(cursor ?? '');
    if (takesFocus) focus();
    if (left) left.tabIndex = -1;
    if (!tabStop) return;
    tabStop.tabIndex = 0;
    if (!tabStop.firstChild) tabStop.append(...drawCursor(cursor ?? ''));
  }

  /** @param {BoardView} board */
  function update(board) {
    element.classList.toggle('has-hand', board.hand !== null);
    const [from, to] = board.hint?.split('-') ?? [];
    for (const place of board.places) {
      const { spot } = place;
      const button = buttons.get(spot);
      const pieces = place.pieces.map((piece) => piece.size).join(' ');
      const isTarget = board.targets.includes(spot);
      const hint = spot === from ? 'from' : spot === to ? 'to' : null;
      const state = `${pieces} ${isTarget} ${hint} ${spot === board.hand?.from}`;
      if (!button || states.get(spot) === state) continue;
      states.set(spot, state);
      setAttribute(button, 'data-pieces', pieces);
      setAttribute(button, 'data-target', isTarget ? '' : null);
      setAttribute(button, 'data-hint', hint);
      setAttribute(button, 'aria-label', describe(place, board));
    }
    follow(board.cursor);
  }

  /** Takes the focus along with the cursor, if the board has it. @param {string | null} spot */
  function follow(spot) {
    if (cursor === spot) return;
    cursor = spot;
    // A player who taps sees neither the cursor nor the focus, so the move shows first.
    if (isTapping()) afterFrame(() => moveTabStop());
    else moveTabStop();
  }

  return { element, arrange, update, follow, focus };
}
