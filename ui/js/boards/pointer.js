// The DOM's side of pointing: one pointer at a time, and no input counted twice.

/** How long after a pointer is lifted its click may still arrive. */
const CLICK_MS = 1000;
/** Some screen readers fake a pointer, and send a click that counts no presses right after it. */
const FAKED_CLICK_MS = 50;

/** @param {Event} event */
const buttonSpot = ({ target }) => (target instanceof HTMLElement && target.dataset.spot) || null;

/**
 * @param {HTMLElement} element
 * @param {ReturnType<typeof import('./gestures.js').createGestures>} gestures
 * @param {{ playable(): boolean, begin(): void, spotAt(pointer: PointerEvent): string | null }} board
 */
export function listenToPointers(element, gestures, board) {
  /** @type {{ id: number, spot: string } | null} */
  let pressed = null;
  /** @type {{ spot: string, at: number } | null} */
  let released = null;

  /** @param {PointerEvent} event */
  function follow(event) {
    if (event.pointerId !== pressed?.id) return;
    if (event.type === 'pointermove') gestures.move(event);
    else end(event.type === 'pointerup' ? event : null);
  }

  /** @param {PointerEvent | null} event */
  function end(event) {
    released = pressed && event && { spot: pressed.spot, at: event.timeStamp };
    pressed = null;
    listen(removeEventListener);
    gestures.release(event);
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
    change('blur', abandon);
  }

  element.addEventListener('pointerdown', (event) => {
    if (!board.playable() || event.button !== 0) return;
    // The same pointer going down twice means that its release never reached the page.
    if (pressed?.id === event.pointerId) abandon();
    board.begin();
    const spot = buttonSpot(event) ?? board.spotAt(event);
    if (!spot || !gestures.giveWay()) return;
    pressed = { id: event.pointerId, spot };
    listen(addEventListener);
    gestures.press(spot, event);
  });

  element.addEventListener('click', (event) => {
    const spot = buttonSpot(event);
    const since = released ? event.timeStamp - released.at : Infinity;
    const pointed =
      event.detail > 0
        ? since < CLICK_MS
        : since < FAKED_CLICK_MS && event.isTrusted && spot === released?.spot;
    released = null;
    if (spot && !pointed) gestures.tap(spot);
  });

  // No focus by mouse, no long-press menu or magnifier, and no late click on the next screen.
  for (const type of ['mousedown', 'touchstart', 'touchend']) {
    element.addEventListener(
      type,
      (event) => board.playable() && event.cancelable && event.preventDefault(),
      { passive: false },
    );
  }
  element.addEventListener('contextmenu', (event) => event.preventDefault());
}
