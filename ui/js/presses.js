// A press that repeats the last one, by its key or its place, must not act on a control that has
// only just come to lie there. Every control passes through here, so no screen has to think of it.
//
// The controls that a repeat would wrongly meet are shielded. Only those are ever held back, and
// `data-busy` is on while there are any.

const REPEAT_MS = 700;
/** How far apart two presses can be and still be at the same place. */
const REACH_PX = { mouse: 12, finger: 32 };
/** A board in play is never held up. The editor's is one control, which is meant to repeat. */
const CONTROLS = 'button:not([data-spot]), input, select, summary, [data-screen="editor"] .board-box';
const REPEATING = '[data-repeats], input:not([type="file"]), select, .board-box';
/** What tells a control from the others of its screen. Its element does not: a redraw reuses those. */
const NAMING = ['action', 'of', 'game', 'index', 'choice', 'field', 'value', 'player', 'level', 'date'];

/** @typedef {{ x: number, y: number, reach: number }} Place */

/**
 * @typedef {object} Press
 * @property {number} at When it was last made or repeated.
 * @property {string} [key]
 * @property {Place} [place]
 * @property {string | null} met The control that it met.
 * @property {boolean} repeats Whether that control is meant to be pressed again and again.
 * @property {string[]} neighbours The other controls that were within reach, and where.
 * @property {boolean} isRepeat Whether it was struck soon after the one before, at the same place.
 * @property {boolean} [isHeld] Whether it came down on a shield. It then stands for the one before.
 */

/** @param {EventTarget | null} target */
const controlOf = (target) =>
  /** @type {HTMLElement | null} */ (target instanceof Element ? target.closest(CONTROLS) : null);

/**
 * @param {Place} place
 * @param {{ left: number, top: number, right: number, bottom: number }} box
 */
const distance = ({ x, y }, { left, top, right, bottom }) =>
  Math.hypot(Math.max(left - x, 0, x - right), Math.max(top - y, 0, y - bottom));

/** @param {PointerEvent} event */
const placeOf = ({ clientX, clientY, pointerType }) => ({
  x: clientX,
  y: clientY,
  reach: pointerType === 'mouse' ? REACH_PX.mouse : REACH_PX.finger,
});

/**
 * @param {HTMLElement} root
 * @param {() => void} onChange Called whenever `isShielding` may have changed.
 * @param {AbortSignal} signal
 */
export function createPresses(root, onChange, signal) {
  /** @type {Press | null} */
  let last = null;
  let hasShield = false;
  /** @type {DOMRect | null} */
  let lastBox = null;
  /** The control of the press before, if the system may count two presses as a double click where we do not. */
  let slowFirst = /** @type {string | null} */ (null);
  let stage = '';
  /** Kept until a draw changes them: the search would go through every piece of a board. @type {HTMLElement[] | null} */
  let controls = null;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;

  /** @param {HTMLElement} control */
  const nameOf = ({ dataset }) => [stage, ...NAMING.map((name) => dataset[name])].join('|');
  /** @param {number} at */
  const isSoon = (at) => last !== null && at - last.at < REPEAT_MS;
  const isShielding = () => hasShield && isSoon(performance.now());
  /** @param {HTMLElement | null} control */
  const isShielded = (control) => last !== null && control !== null && findShielded(last).includes(control);

  /** @param {Place} place */
  function controlsAround(place) {
    controls ??= /** @type {HTMLElement[]} */ ([...root.querySelectorAll(CONTROLS)]);
    return controls.flatMap((control) => {
      if (control.matches(':disabled')) return [];
      const box = control.getBoundingClientRect();
      if (box.width === 0 || distance(place, box) > place.reach) return [];
      return [{ control, stand: `${nameOf(control)} ${Math.round(box.x)} ${Math.round(box.y)}` }];
    });
  }

  /**
   * What a repeat of this press would wrongly meet. It goes by no clock: a press can reach a slow page
   * long after it was struck.
   * @param {Press} press
   */
  function findShielded({ place, met, repeats, neighbours }) {
    /** @param {HTMLElement} control */
    const isWrong = (control) => nameOf(control) !== met || !repeats;
    if (!place) {
      const focused = controlOf(document.activeElement);
      return focused && isWrong(focused) ? [focused] : [];
    }
    return controlsAround(place)
      .filter(({ control, stand }) => !neighbours.includes(stand) && isWrong(control))
      .map(({ control }) => control);
  }

  function refresh(mayShield = true) {
    hasShield = mayShield && last !== null && isSoon(performance.now()) && findShielded(last).length > 0;
    tell();
  }

  function tell() {
    clearTimeout(timer);
    if (last && isShielding()) timer = setTimeout(tell, last.at + REPEAT_MS - performance.now() + 1);
    onChange();
  }

  /**
   * @param {HTMLElement | null} control
   * @param {{ at: number, isRepeat: boolean, key?: string, place?: Place }} how
   */
  function begin(control, how) {
    // In a text field, Enter stands for the form's button.
    const submits = how.key === 'Enter' && control instanceof HTMLInputElement;
    const around = how.place ? controlsAround(how.place) : [];
    last = {
      ...how,
      met: control && nameOf(control),
      repeats: !submits && Boolean(control?.matches(REPEATING)),
      neighbours: around.filter((each) => each.control !== control).map(({ stand }) => stand),
    };
    lastBox = control?.getBoundingClientRect() ?? null;
  }

  /** @param {Event} event */
  function holdBack(event) {
    event.preventDefault();
    event.stopPropagation();
  }

  /** A tap's click goes to what lies there when the finger lifts, which may be new. @param {Event} event */
  function meetsShield({ target }) {
    const control = controlOf(target);
    if (!control || !last?.place || !last.isRepeat) return false;
    return (last.isHeld || nameOf(control) !== last.met) && isShielded(control);
  }

  /** @param {PointerEvent} event */
  function onPointerDown(event) {
    if (event.button !== 0) return;
    const place = placeOf(event);
    const control = controlOf(event.target);
    const isNear = last?.place && Math.hypot(place.x - last.place.x, place.y - last.place.y) <= place.reach;
    const isRepeat = Boolean(isNear) && isSoon(event.timeStamp);
    slowFirst = !isRepeat && event.pointerType === 'mouse' ? (last?.met ?? null) : null;
    if (last && isRepeat && isShielded(control)) {
      Object.assign(last, { at: event.timeStamp, place, isRepeat, isHeld: true });
      event.stopPropagation();
    } else {
      begin(control, { at: event.timeStamp, isRepeat, place });
    }
    // A press on no control has met nothing yet that a repeat must spare.
    refresh(control !== null);
  }

  /** A long press or a drag counts from where and when it ends. @param {PointerEvent} event */
  function onPointerUp(event) {
    if (!last?.place || event.button !== 0) return;
    const place = placeOf(event);
    const isTap = isSoon(performance.now()) && place.x === last.place.x && place.y === last.place.y;
    Object.assign(last, { at: event.timeStamp, place });
    // A tap lifts where its shields were found.
    if (isTap) tell();
    else refresh();
  }

  /** @param {MouseEvent} event */
  function onClick(event) {
    // A click by key or by a screen reader has no `detail`.
    if (event.detail === 0) return;
    const isSlowDouble = event.detail > 1 && slowFirst !== null && slowFirst !== last?.met;
    if (meetsShield(event) || (isSlowDouble && controlOf(event.target))) holdBack(event);
  }

  function forget() {
    last = null;
    refresh();
  }

  const first = { capture: true, signal };
  root.addEventListener('pointerdown', onPointerDown, first);
  root.addEventListener('pointerup', onPointerUp, first);
  root.addEventListener('pointercancel', forget, first);
  root.addEventListener('mousedown', (event) => meetsShield(event) && holdBack(event), first);
  root.addEventListener('click', onClick, first);
  signal.addEventListener('abort', () => clearTimeout(timer));

  return {
    isShielding,
    /** Where the control of the last press lay when it was pressed. */
    lastBox: () => lastBox,
    /**
     * @param {string} drawn The screen and dialog that are now in the DOM.
     * @param {boolean} changedControls
     */
    afterDraw(drawn, changedControls) {
      if (changedControls || drawn !== stage) controls = null;
      stage = drawn;
      // Measuring forces a layout, which a move that brings no new control need not wait for.
      if (!controls || last?.met !== null) refresh();
    },
    /**
     * Takes note of a key, and says whether it may act on what has the focus.
     * @param {KeyboardEvent} event
     */
    admitsKey({ key, timeStamp }) {
      if (key !== 'Enter' && key !== ' ') {
        if (last) forget();
        return true;
      }
      const control = controlOf(document.activeElement);
      const isRepeat = last?.key === key && isSoon(timeStamp);
      const isHeld = isRepeat && isShielded(control);
      if (last && isHeld) last.at = timeStamp;
      else begin(control, { at: timeStamp, isRepeat, key });
      refresh();
      return !isHeld;
    },
  };
}
