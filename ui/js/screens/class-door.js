// The steps through a class's door: its code, who is there, their name, their key, and whose player it is.

/** @import { ClassView, ComebackFault, Notice } from '../bindings' */
/** @import { Child, Props } from '../dom.js' */
/** @import { Shown } from '../types' */
/**
 * @template Name
 * @typedef {Shown<Extract<ClassView, { step: Name }>>} Step
 */
import { h } from '../dom.js';
import { t } from '../texts/index.js';
import { button, control, knob } from '../widgets/buttons.js';
import { submitButton, submitting, textInput } from '../widgets/forms.js';
import { icon } from '../widgets/icons.js';
import { note, noticeLine } from '../widgets/page.js';
import { keyPicture, pictureKey } from '../widgets/picture-key.js';
import { playerCard, roster } from '../widgets/portrait.js';

/** @param {string} text */
const heading = (text) => h('h2.class-heading', null, h('span.class-sign', null, icon('people')), text);

/** @param {string | null} name */
const className = (name) => name !== null && h('p.soft', null, t.common.inClass(name));

/** @param {string} address */
export const destination = (address) => t.class.at(address.replace(/^https?:\/\//, ''));

/**
 * @param {string} name
 * @param {string} label
 * @param {Notice | null} notice If it is about this field.
 * @param {Props} props
 */
const textField = (name, label, notice, props) =>
  h(
    'div.stack.tight',
    { key: name },
    h('label.label', { for: `field-${name}` }, label),
    textInput(name, {
      enterkeyhint: 'go',
      'aria-invalid': notice && 'true',
      'aria-describedby': notice && 'class-notice',
      ...props,
    }),
    noticeLine(notice, 'class-notice'),
  );

/** @param {Step<'code'>} step */
export function codeStep({ address, asksAddress, ended, notice }) {
  const words = t.class;
  const aboutAddress = notice?.code.includes('address') ? notice : null;
  return h(
    'form.panel.stack.class-form',
    submitting((typed) => ({ type: 'open-door', code: typed('class-code'), address: typed('address') })),
    heading(words.join),
    (ended === 'left' || ended === 'removed') && note('plain', words.ended[ended], { 'data-class': ended }),
    textField('class-code', words.code, aboutAddress ? null : notice, {
      autocapitalize: 'characters',
      'data-autofocus': true,
    }),
    (asksAddress || aboutAddress) &&
      textField('address', words.address, aboutAddress, {
        value: address,
        inputmode: 'url',
        autocapitalize: 'none',
      }),
    submitButton('open-door', 'green', words.go),
  );
}

/**
 * @param {Child[]} question
 * @param {Child[]} cards
 * @param {string} otherwise
 * @param {Notice | null} notice
 */
const choice = (question, cards, otherwise, notice) =>
  h(
    'section.stack.class-choice',
    null,
    question,
    roster(cards),
    noticeLine(notice),
    button({ type: 'someone-else' }, otherwise, { icon: 'plus', look: 'blue' }),
  );

/** @param {Step<'who'>} step */
export const whoStep = ({ class: name, pupils, notice }) =>
  choice(
    [h('h2', null, t.class.who), className(name)],
    pupils.map((player) => playerCard(player, 'choose-player', null)),
    t.class.someoneElse,
    notice,
  );

/** @param {Step<'whose'>} step */
export const whoseStep = ({ pupil, players, notice }) =>
  choice(
    [h('h2', null, t.class.whose(pupil)), h('p.soft', null, t.class.whoseHelp)],
    players.map(({ player, results }) =>
      playerCard(
        player,
        'choose-player',
        null,
        results > 0 && h('small.soft', null, t.class.results(results)),
      ),
    ),
    t.class.nobody,
    notice,
  );

/** @param {Step<'name'>} step */
export function nameStep({ class: name, server, notice }) {
  const words = t.class;
  /** Enter must not choose for a child who has a key. @param {KeyboardEvent} event */
  function onkeydown(event) {
    if (event.key !== 'Enter') return;
    event.preventDefault();
    /** @type {HTMLInputElement} */ (event.target).form?.querySelector('button')?.focus();
  }
  return h(
    'form.panel.stack.class-form',
    submitting((typed, { submitter }) => ({
      type: submitter?.dataset.action === 'have-key' ? 'have-key' : 'join-class',
      name: typed('name'),
    })),
    heading(words.join),
    className(name),
    textField('name', words.name, notice, {
      autocapitalize: 'words',
      enterkeyhint: 'done',
      'data-autofocus': true,
      onkeydown,
    }),
    submitButton('join-class', 'green', words.firstTime),
    submitButton(
      'have-key',
      'blue',
      h('span.key-sample', { 'aria-hidden': 'true' }, ['sun', 'fish', 'boat'].map(keyPicture)),
      words.haveKey,
    ),
    h('p.soft.small', null, words.keyIs),
    h('p.soft.small', null, `${words.why} ${destination(server)}.`),
  );
}

/** @param {ComebackFault} fault */
export const faultText = (fault) =>
  fault.kind === 'failed' ? t.menus.failures[fault.cause] : t.class.faults[fault.kind];

/** @param {Step<'key'>} step */
export function keyStep({ pupil, pictures, picked, length, fault, notice }) {
  const words = t.class;
  const isAsking = picked.length === length;
  /** @param {string} picture */
  const key = (picture) =>
    control(
      'button',
      { type: 'key-picture', picture },
      { 'data-value': picture, 'aria-pressed': String(picked.includes(picture)) },
      keyPicture(picture),
    );
  return h(
    'section.panel.stack.key-pad',
    null,
    h('h2', null, words.keyOf(pupil)),
    h(
      'div.key-line',
      null,
      pictureKey(picked, length),
      knob({ type: 'undo' }, 'undo', words.erase, { disabled: isAsking || picked.length === 0 }),
    ),
    h('div.key-pictures', null, pictures.map(key)),
    noticeLine(notice) ??
      (fault
        ? note('bad', faultText(fault), { 'data-notice': fault.kind })
        : h('p.soft.small', null, isAsking ? words.checking : words.forgot)),
  );
}
