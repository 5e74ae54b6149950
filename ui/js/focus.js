// Where the focus goes as screens and dialogs come and go.

/** Menus that the player comes back to, and goes on from where they were. */
const HUBS = new Set(['home', 'free-play', 'daily', 'learn']);
const TAB_STOPS =
  ':is(button, input, select, summary, a[href]):not(:disabled, [tabindex="-1"], [type="radio"]:not(:checked))';

/**
 * @param {HTMLElement} root
 * @param {AbortSignal} signal
 */
export function createFocus(root, signal) {
  /**
   * The control that last had the focus on each stage. Its element may have been rebuilt since.
   * @type {Map<string, string>}
   */
  const lastControl = new Map();
  /** @type {(() => void) | null} */
  let boardFocuser = null;
  let currentStage = '';

  addEventListener('pointerdown', () => setPointing(true), { capture: true, signal });
  addEventListener('keydown', () => setPointing(false), { capture: true, signal });

  /** Says whether there was a board to take the focus. */
  function toBoard() {
    if (!boardFocuser || !root.querySelector('.board-box') || root.querySelector('dialog')) return false;
    boardFocuser();
    return true;
  }

  /** Takes the focus to the screen's title, out of any control. */
  function toTitle() {
    root.querySelector('h1')?.focus({ preventScroll: true });
  }

  function toFirst() {
    const scope = root.querySelector('dialog') ?? root;
    const preferred = scope.querySelector('[data-autofocus]');
    if (preferred instanceof HTMLElement) preferred.focus({ preventScroll: true });
    else if (!toBoard()) toTitle();
  }

  /** Does what Tab would, and goes round at the ends. @param {1 | -1} way */
  function step(way) {
    const scope = root.querySelector('dialog') ?? root;
    const stops = /** @type {HTMLElement[]} */ ([...scope.querySelectorAll(TAB_STOPS)]).filter(
      (each) => each.getClientRects().length > 0,
    );
    if (way < 0) stops.reverse();
    const side = way > 0 ? Node.DOCUMENT_POSITION_FOLLOWING : Node.DOCUMENT_POSITION_PRECEDING;
    const next = stops.find((each) => (document.activeElement?.compareDocumentPosition(each) ?? 0) & side);
    (next ?? stops[0])?.focus();
  }

  /**
   * Runs `redraw`, and then sees that the focus is somewhere useful.
   * @param {string} stage The screen's name, and after a slash that of the dialog over it.
   * @param {boolean} startsAnew Whether play starts anew.
   * @param {() => void} redraw
   */
  function keep(stage, startsAnew, redraw) {
    const left = currentStage;
    currentStage = stage;
    if (stage !== left) lastControl.set(left, signature(document.activeElement));
    redraw();

    if (stage === left) {
      if (startsAnew || isLost(document.activeElement)) toFirst();
      return;
    }
    const wasCovered = left.endsWith('/question') && left.split('/')[0] === stage.split('/')[0];
    const comesBack = (wasCovered && !startsAnew) || HUBS.has(stage);
    const control = comesBack && findControl(root, lastControl.get(stage));
    if (control) control.focus();
    else toFirst();
  }

  return {
    keep,
    step,
    toBoard,
    toTitle,
    /** @param {(() => void) | null} focuser `null` when no board takes input. */
    setBoard(focuser) {
      boardFocuser = focuser;
    },
  };
}

/** The focus ring and the keys' cursor are hidden while the player points. @param {boolean} pointing */
export const setPointing = (pointing) => document.documentElement.classList.toggle('uses-pointer', pointing);

const touchScreen = matchMedia('(pointer: coarse)');

export const isTapping = () =>
  touchScreen.matches && document.documentElement.classList.contains('uses-pointer');

/** @param {Element | null} element */
const isLost = (element) => !element || element === document.body || element.hasAttribute('disabled');

/** @param {Element | null} element */
const signature = (element) => (element instanceof HTMLButtonElement ? JSON.stringify(element.dataset) : '');

/**
 * @param {HTMLElement} root
 * @param {string | undefined} wanted
 */
function findControl(root, wanted) {
  return [...root.querySelectorAll('button')].find((each) => !each.disabled && signature(each) === wanted);
}
