// Where the focus goes as screens and dialogs come and go.

/** Menus that the player comes back to, and goes on from where they were. */
const HUBS = new Set(['home', 'free-play', 'daily']);

/**
 * The control that last had the focus on each stage. Its element may have been rebuilt since.
 * @type {Map<string, string>}
 */
const lastControl = new Map();
/** @type {(() => void) | null} */
let boardFocuser = null;
let currentStage = '';

/** The focus ring and the keys' cursor are hidden while the player points. @param {boolean} pointing */
export const setPointing = (pointing) => document.documentElement.classList.toggle('uses-pointer', pointing);
addEventListener('pointerdown', () => setPointing(true), true);
addEventListener('keydown', () => setPointing(false), true);

/** @param {(() => void) | null} focuser `null` when no board takes input. */
export function setBoardFocuser(focuser) {
  boardFocuser = focuser;
}

/** Says whether there was a board to take the focus. */
export function focusBoard() {
  if (!boardFocuser || !document.querySelector('.board-box') || document.querySelector('dialog'))
    return false;
  boardFocuser();
  return true;
}

/** Takes the focus to the screen's title, out of any control. */
export function focusTitle() {
  document.querySelector('h1')?.focus({ preventScroll: true });
}

/**
 * Runs `redraw`, and then sees that the focus is somewhere useful.
 * @param {HTMLElement} root
 * @param {string} stage The screen's name, and after a slash that of the dialog over it.
 * @param {boolean} toBoard Whether play starts anew.
 * @param {() => void} redraw
 */
export function keepFocus(root, stage, toBoard, redraw) {
  const left = currentStage;
  currentStage = stage;
  if (stage !== left) lastControl.set(left, signature(document.activeElement));
  redraw();

  if (stage === left) {
    if (toBoard || isLost(document.activeElement)) focusFirst(root);
    return;
  }
  const wasCovered = left.endsWith('/question') && left.split('/')[0] === stage.split('/')[0];
  const comesBack = (wasCovered && !toBoard) || HUBS.has(stage);
  const control = comesBack && findControl(root, lastControl.get(stage));
  if (control) control.focus();
  else focusFirst(root);
}

/** @param {HTMLElement} root */
function focusFirst(root) {
  const scope = root.querySelector('dialog') ?? root;
  const preferred = scope.querySelector('[data-autofocus]');
  if (preferred instanceof HTMLElement) preferred.focus({ preventScroll: true });
  else if (!focusBoard()) focusTitle();
}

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
