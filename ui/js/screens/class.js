/** @import { ClassView, JoinForm, MembershipView, Notice } from '../bindings' */
/** @import { Props } from '../dom.js' */
/** @import { App } from '../types' */
import { h } from '../dom.js';
import { t } from '../texts/index.js';
import { button } from '../widgets/buttons.js';
import { offering, wellFormed } from '../widgets/forms.js';
import { icon } from '../widgets/icons.js';
import { field, menuPage, noticeLine, noticeStatus } from '../widgets/page.js';

/** @param {ClassView} screen */
export function render({ membership, form, notice }) {
  return menuPage(
    'narrow',
    t.common.pages.class,
    form ? joinPanel(form, membership, notice) : membership && memberPanel(membership, notice),
  );
}

const sign = () => h('span.class-sign', null, icon('people'));

/** How the last class ended, or what joining does to the present one. @param {MembershipView | null} membership */
function history(membership) {
  if (!membership || membership.state === 'joining') return '';
  const { state, class: name } = membership;
  if (state === 'member') return t.class.switching(name ?? '');
  return state === 'left' && name === null ? '' : t.class.ended[state];
}

/** The field that a notice is about. @param {Notice | null} notice */
function fieldOf(notice) {
  if (!notice) return null;
  return notice.code.includes('address') ? 'address' : notice.code.startsWith('name') ? 'name' : 'class-code';
}

/** @param {SubmitEvent} event @param {App} app */
function onsubmit(event, app) {
  event.preventDefault();
  const typed = new FormData(/** @type {HTMLFormElement} */ (event.target));
  const [code, name, address] = ['class-code', 'name', 'address'].map((key) =>
    wellFormed(`${typed.get(key)}`),
  );
  app.inTurn(app.announcer.forgetStatus);
  app.send({ type: 'join-class', code, name, address });
}

/**
 * @param {JoinForm} form
 * @param {MembershipView | null} membership
 * @param {Notice | null} notice
 */
function joinPanel(form, membership, notice) {
  const words = t.class;
  const wrong = fieldOf(notice);
  /** @param {string} name @param {string} text @param {Props} props */
  const textField = (name, text, props) => [
    h('input.text-field', {
      id: `field-${name}`,
      name,
      type: 'text',
      'data-field': name,
      autocomplete: 'off',
      autocorrect: 'off',
      spellcheck: 'false',
      enterkeyhint: 'go',
      'aria-invalid': wrong === name && 'true',
      'aria-describedby': wrong === name && 'class-notice',
      ...offering(text),
      ...props,
    }),
    wrong === name && noticeLine(notice, 'class-notice'),
  ];
  const before = history(membership);
  const isQuiet = membership?.state === 'left' || membership?.state === 'member';
  return h(
    'form.panel.stack.class-form',
    { key: `form ${form.code}`, onsubmit, novalidate: true },
    h('h2.class-heading', null, sign(), words.join),
    before &&
      h(
        isQuiet ? 'p.note.plain' : 'p.note.bad',
        { 'data-class': membership?.state },
        icon(isQuiet ? 'people' : 'warning'),
        h('span', null, before),
      ),
    h(
      'div.class-field',
      null,
      h('label.label', { for: 'field-class-code' }, words.code),
      textField('class-code', form.code, { autocapitalize: 'characters' }),
    ),
    h(
      'div.class-field',
      null,
      h('label.label', { for: 'field-name' }, words.name),
      textField('name', form.pupil, { autocapitalize: 'words' }),
    ),
    h(
      'div.class-field',
      { hidden: !form.asksAddress && wrong !== 'address' },
      h('label.label', { for: 'field-address' }, words.address),
      textField('address', form.address, { inputmode: 'url', autocapitalize: 'none' }),
    ),
    h('button.button.green', { type: 'submit', 'data-action': 'join-class' }, h('span', null, words.submit)),
    h('p.soft.small', null, words.why, form.address && ` ${words.at(bare(form.address))}.`),
  );
}

/** @param {string} address */
const bare = (address) => address.replace(/^https?:\/\//, '');

/** Why nothing is arriving, if so. @param {MembershipView} membership */
function trouble({ classesOff, failure }) {
  if (classesOff) return t.class.ended['no-classes'];
  return failure ? t.menus.failures[failure] : '';
}

/**
 * One who is joining may have mistyped the address; for a member, being offline is normal.
 * @param {MembershipView} membership
 */
const isJustOffline = ({ state, classesOff, failure }) =>
  state === 'member' && !classesOff && Boolean(failure);

/**
 * @param {MembershipView} membership
 * @param {Notice | null} notice
 */
function memberPanel(membership, notice) {
  const { state, class: name, pupil, server, waiting, refused } = membership;
  const words = t.class;
  const isMember = state === 'member';
  const problem = trouble(membership);
  return h(
    'section.panel.stack.class-card',
    { 'data-class': state },
    noticeLine(notice),
    sign(),
    h(
      'h2',
      null,
      isMember
        ? [h('small.soft', null, words.youAreIn), ' ', h('bdi', { 'data-field': 'class-name' }, name)]
        : words.joining,
      ' ',
      h('small.soft', null, words.as(pupil)),
    ),
    problem &&
      (isJustOffline(membership)
        ? h('p.note.plain', null, words.playMeanwhile)
        : h('p.note.bad', null, icon('warning'), h('span', null, problem, ' ', words.playMeanwhile))),
    (waiting > 0 || (isMember && !problem)) &&
      h(
        waiting ? 'p.note.plain' : 'p.note.good',
        null,
        !waiting && icon('check'),
        field('waiting', waiting, waiting ? words.waiting(waiting) : words.allSent),
      ),
    refused > 0 && h('p.note.bad', null, icon('warning'), h('span', null, words.refused(refused))),
    button({ type: 'leave' }, words.play, {
      icon: 'play',
      look: 'green',
      props: { 'data-action': 'class-play' },
    }),
    h(
      'div.actions',
      null,
      problem && button({ type: 'sync-now' }, words.tryNow),
      isMember && button({ type: 'join-as-another' }, words.someoneElse(pupil)),
      button({ type: 'leave-class' }, isMember ? words.leave : words.giveUp),
    ),
    h('p.soft.small', null, words.at(bare(server))),
  );
}

/** @param {ClassView} screen */
export function status(screen) {
  const { membership, form } = screen;
  if (screen.notice || !membership) return noticeStatus(screen);
  if (form) return history(membership);
  const where = membership.class === null ? t.class.joining : `${t.class.youAreIn} ${membership.class}.`;
  return `${where} ${isJustOffline(membership) ? t.class.playMeanwhile : trouble(membership)}`.trim();
}
