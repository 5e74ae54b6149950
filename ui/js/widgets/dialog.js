/** @import { Question } from '../bindings' */
/** @import { Child, Sketch } from '../dom.js' */
import { h } from '../dom.js';
import { t } from '../texts/index.js';
import { button } from './buttons.js';

const CONTROLS = new Set(['button', 'input', 'select']);

/** @param {HTMLDialogElement} element */
function keepOpen(element) {
  if (element.isConnected && !element.open) element.showModal();
}

/**
 * The browser would let Tab leave for the window's own frame, which an app does not have.
 * @param {KeyboardEvent} event
 */
function wrapTab(event) {
  if (event.key !== 'Tab') return;
  const buttons = [.../** @type {HTMLElement} */ (event.currentTarget).querySelectorAll('button')];
  if (event.shiftKey) buttons.reverse();
  if (document.activeElement !== buttons.at(-1)) return;
  event.preventDefault();
  buttons[0].focus();
}

/**
 * A modal dialog, which stays open for as long as the view has it.
 * @param {string} key
 * @param {string} title
 * @param {string} text
 * @param {...Child} children
 */
export function dialog(key, title, text, ...children) {
  return h(
    'dialog.panel',
    {
      key,
      'data-dialog': key,
      'aria-labelledby': 'dialog-title',
      'aria-describedby': 'dialog-text',
      effect: keepOpen,
      oncancel: (/** @type {Event} */ event) => event.preventDefault(),
      onclose: (/** @type {Event} */ event) => keepOpen(/** @type {HTMLDialogElement} */ (event.target)),
      onkeydown: wrapTab,
    },
    h('h2', { id: 'dialog-title' }, title),
    h('p.soft', { id: 'dialog-text' }, text),
    h('div.dialog-buttons', null, children),
  );
}

/** @param {Question} question */
export function questionDialog(question) {
  const { title, text, yes } = t.common.questions[question.code](/** @type {never} */ (question));
  return dialog(
    'question',
    title,
    text,
    button({ type: 'confirm' }, yes, { look: 'red' }),
    button({ type: 'cancel' }, t.common.cancel, { props: { 'data-autofocus': true } }),
  );
}

/**
 * The same elements with every control disabled, for a screen that lies under a dialog.
 * @param {Sketch} sketch
 * @returns {Sketch}
 */
export function disarm(sketch) {
  if (typeof sketch === 'string') return sketch;
  const props = CONTROLS.has(sketch.tag) ? { ...sketch.props, disabled: true } : sketch.props;
  return { ...sketch, props, children: sketch.children.map(disarm) };
}
