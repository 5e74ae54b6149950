// The DOM's side of pointing: one pointer at a time, and no input counted twice.

/** How long after a pointer is lifted its click may still arrive. */
const CLICK_MS = 1000;
/** Some screen readers fake a pointer, and send a click that counts no presses right after it. */
const FAKED_CLICK_MS = 50;

/** @param {Event} event */
const buttonSpot = ({ target }) => (target instanceof HTMLElement && target.dataset.spot) || null;

const RIGHT_BUTTON = 2;

/**
 * @typedef {object} Board
 * @property {() => ReturnType<typeof import('./gestures.js').createGestures>} gestures
 * @property {() => boolean} playable
 * @property {() => boolean} scrolls whether a swipe belongs to the page
 * @property {() => void} begin
 * @property {(pointer: PointerEvent) => string | null} spotAt
 */

/**
 * @param {HTMLElement} element
 * @param {Board} board
 */
export function listenToPointers(element, board) {
  /** @type {{ id: number, spot: string, isFinger: boolean, cancelled?: boolean } | null} */
  let pressed = null;
  /** @type {{ spot: string, at: number } | null} */
  let released = null;

  /** @param {PointerEvent} event */
  function follow(event) {
    if (event.pointerId !== pressed?.id) return;
    if (event.type !== 'pointermove') end(event.type === 'pointerup' ? event : null);
    // A second button of the same mouse comes as a move.
    else if (event.button === RIGHT_BUTTON) cancel(event);
    else board.gestures().move(event);
  }

  /** A right click calls a drag off. A finger that rests asks for the menu too, and means no such thing. @param {Event} event */
  function cancel(event) {
    event.preventDefault();
    if (!pressed || pressed.isFinger) return;
    pressed.cancelled = true;
    board.gestures().release(null);
  }

  /** @param {PointerEvent | null} event */
  function end(event) {
    released = pressed && event && { spot: pressed.spot, at: event.timeStamp };
    pressed = null;
    listen(removeEventListener);
    board.gestures().release(event);
  }

  const abandon = () => end(null);

  /**
   * The window is listened to, since the board may leave the page in mid-drag.
   * @param {typeof addEventListener} change
   */
  function listen(change) {
    change('pointermove', follow);
    change('pointerup', follow);
    change('pointercancel', follow);
    change('contextmenu', cancel);
    change('blur', abandon);
    // A phone that is turned puts another spot under the finger.
    change('resize', abandon);
  }

  element.addEventListener('pointerdown', (event) => {
    if (!board.playable() || event.button !== 0) return;
    // The same pointer going down twice means that its release never reached the page.
    if (pressed?.id === event.pointerId) abandon();
    board.begin();
    const spot = buttonSpot(event) ?? board.spotAt(event);
    if (!spot || !board.gestures().giveWay()) return;
    pressed = { id: event.pointerId, spot, isFinger: event.pointerType === 'touch' };
    listen(addEventListener);
    board.gestures().press(spot, event);
  });

  element.addEventListener('click', (event) => {
    const spot = buttonSpot(event);
    const since = released ? event.timeStamp - released.at : Infinity;
    const pointed =
      event.detail > 0
        ? since < CLICK_MS
        : since < FAKED_CLICK_MS && event.isTrusted && spot === released?.spot;
    released = null;
    if (spot && !pointed && !pressed?.cancelled) board.gestures().tap(spot);
  });

  // No focus by mouse, no long-press menu or magnifier, and no late click on the next screen.
  for (const type of ['mousedown', 'touchstart', 'touchend']) {
    element.addEventListener(
      type,
      (event) => {
        const mayScroll = type === 'touchstart' && board.scrolls();
        if (board.playable() && event.cancelable && !mayScroll) event.preventDefault();
      },
      { passive: false },
    );
  }
  element.addEventListener('contextmenu', (event) => event.preventDefault());
}
