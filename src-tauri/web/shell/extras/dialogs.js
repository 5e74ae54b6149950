// The steps to install on an iPhone, and the save's way through the clipboard to other storage.

/** @import { Host } from '../host.js' */
import { h } from '../../js/dom.js';
import { dialog } from '../../js/widgets/dialog.js';
import { icon } from '../../js/widgets/icons.js';
import { copy } from '../../js/widgets/share.js';

/**
 * @typedef {'install' | 'no-install' | 'no-downloads' | 'carry' | 'bring'} Kind
 * @typedef {'copied' | 'not-copied' | 'not-a-save'} Outcome
 * @typedef {{ kind: Kind, outcome?: Outcome, place?: string }} State
 */

/** @type {import('../../js/widgets/icons.js').IconName[]} */
const STEP_SIGNS = ['copy', 'share', 'plus', 'home'];

/**
 * @param {State} state
 * @param {typeof import('./words.js').default.pt} words
 * @param {{ host: Host, show: (state: State | null) => void, onBrought: () => void }} around
 */
export function drawDialog(state, words, { host, show, onBrought }) {
  const { kind, outcome } = state;
  const close = () => show(null);

  async function copySave() {
    show({ ...state, outcome: (await copy(await host.carry())) ? 'copied' : 'not-copied' });
  }

  function finish() {
    onBrought();
    close();
  }

  /** @param {Event} event */
  async function takePaste({ target }) {
    const field = /** @type {HTMLInputElement} */ (target);
    const text = field.value;
    field.value = '';
    const isSave = await host.bring(text);
    if (isSave) finish();
    else if (isSave === false) show({ ...state, outcome: 'not-a-save' });
  }

  /**
   * @param {string} look
   * @param {string} action
   * @param {string} label
   * @param {() => unknown} onclick
   */
  const button = (look, action, label, onclick) =>
    h(`button.${look}`, { type: 'button', 'data-action': action, onclick }, label);

  const steps = words.steps.map((step, at) => h('li', null, icon(STEP_SIGNS[at]), h('span', null, step)));
  const field = { type: 'text', 'data-field': 'save', autocomplete: 'off', oninput: takePaste };
  const sketch = dialog(
    kind,
    ...words.dialogs[kind],
    kind === 'install' && h('ol.install-steps', null, steps),
    kind !== 'bring' && button('button.blue.wide', 'copy-save', words.copy, copySave),
    (kind === 'bring' || kind === 'carry') &&
      h('label.paste-save', null, h('span.label', null, words.paste), h('input.text-field', field)),
    outcome &&
      h(
        outcome === 'copied' ? 'p.note.good' : 'p.note.bad',
        { key: outcome, role: 'status', 'data-notice': outcome },
        words.outcomes[outcome],
      ),
    kind === 'bring' && button('button', 'nothing-to-bring', words.nothingToBring, finish),
    h(
      'button.button',
      { type: 'button', 'data-action': 'close', 'data-autofocus': true, onclick: close },
      words.close,
    ),
  );
  const { onkeydown } = sketch.props;
  // The engine does not know of this dialog, so its Escape must not get there.
  sketch.props.onkeydown = (/** @type {KeyboardEvent} */ event, app) => {
    if (event.key !== 'Escape') return onkeydown(/** @type {never} */ (event), app);
    event.preventDefault();
    event.stopPropagation();
    close();
  };
  return sketch;
}
