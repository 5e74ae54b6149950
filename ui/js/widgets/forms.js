/** @import { Input, Notice } from '../bindings' */
/** @import { Child, Props } from '../dom.js' */
import { h } from '../dom.js';
import { isGoodNews, noticeLine } from './page.js';

/** Half of a broken character pair, which JSON cannot carry to Rust. */
const LONE_SURROGATE = /\p{Cs}/gu;

/** @param {string} typed */
export const wellFormed = (typed) => typed.replace(LONE_SURROGATE, '\uFFFD');

/**
 * A field's attributes for a name that is on offer: typing replaces it, until the player has changed it.
 * @param {string} text
 * @returns {Props}
 */
export function offering(text) {
  /** A pointer puts the caret down after the focus has come, so a click selects again. @param {Event} event */
  function select(event) {
    const field = /** @type {HTMLInputElement} */ (event.target);
    if (field.value === text) field.select();
  }
  // On a touch screen the focus would bring up a keyboard over what there is to see.
  const takesFocus = !matchMedia('(pointer: coarse)').matches;
  return {
    value: text,
    onfocus: select,
    onclick: select,
    autocapitalize: 'words',
    'data-autofocus': takesFocus,
  };
}

/**
 * A form's attributes.
 * @param {(typed: (field: string) => string, event: SubmitEvent) => Input} input What submitting sends.
 * @returns {Props}
 */
export const submitting = (input) => ({
  novalidate: true,
  onsubmit(/** @type {SubmitEvent} */ event, app) {
    event.preventDefault();
    const fields = [.../** @type {HTMLFormElement} */ (event.target).querySelectorAll('input')];
    app.inTurn(app.announcer.forgetStatus);
    app.send(
      input((name) => wellFormed(fields.find(({ dataset }) => dataset.field === name)?.value ?? ''), event),
    );
  },
});

/**
 * @param {string} name Its `data-field`, and its id after `field-`.
 * @param {Props} props
 */
export const textInput = (name, props) =>
  h('input.text-field', {
    id: `field-${name}`,
    type: 'text',
    'data-field': name,
    autocomplete: 'off',
    autocorrect: 'off',
    spellcheck: 'false',
    enterkeyhint: 'done',
    ...props,
  });

/** @param {string} action @param {string} paint @param {...Child} label */
export const submitButton = (action, paint, ...label) =>
  h(`button.button.${paint}`, { type: 'submit', 'data-action': action }, h('span', null, label));

/**
 * A form around one text field.
 * @param {object} form
 * @param {string} form.name The field's `data-field`.
 * @param {string} form.label
 * @param {(text: string, form: HTMLFormElement) => Input} form.input What submitting sends.
 * @param {string} form.action The button's `data-action`.
 * @param {string} form.submit The button's label.
 * @param {Notice | null} form.notice
 * @param {boolean} [form.scrollsToNotice]
 * @param {string} [form.help]
 * @param {string} [form.paint]
 * @param {Props} [form.props] The field's other attributes.
 * @param {Child} [form.extra] What stands between the field and the button.
 */
export function textForm({
  name,
  label,
  input,
  action,
  submit,
  notice,
  help,
  paint = 'blue',
  props,
  extra,
  scrollsToNotice,
}) {
  const id = `field-${name}`;
  return h(
    'form.text-form',
    submitting((typed, { target }) => input(typed(name), /** @type {HTMLFormElement} */ (target))),
    h('label.label', { for: id }, label),
    textInput(name, {
      'aria-invalid': notice && !isGoodNews(notice) && 'true',
      'aria-describedby': [notice && `${id}-notice`, help && `${id}-help`].filter(Boolean).join(' ') || null,
      ...props,
    }),
    extra,
    submitButton(action, paint, submit),
    noticeLine(notice, `${id}-notice`, scrollsToNotice),
    help && h('p.soft.small', { id: `${id}-help` }, help),
  );
}

/**
 * @typedef {object} Option
 * @property {string} value
 * @property {Child} label
 * @property {Input} input What choosing it sends.
 * @property {Props} [props] For its label.
 */

/**
 * One of a few, as radio buttons.
 * @param {object} group
 * @param {string} group.name Unique on the screen.
 * @param {string} group.legend
 * @param {string} group.picked
 * @param {Option[]} group.options
 * @param {string} [group.look]
 */
export function radioGroup({ name, legend, picked, options, look = 'segments' }) {
  const radios = options.map(({ value, label, input, props }) =>
    h(
      'label.option',
      props,
      h('input', {
        type: 'radio',
        name,
        checked: value === picked,
        'data-action': input.type,
        'data-choice': name,
        'data-value': value,
        onchange: (_, app) => app.send(input),
      }),
      h('span.option-face', null, label),
    ),
  );
  return h('fieldset', null, h('legend.label', null, legend), h(`div.${look}`, null, radios));
}
