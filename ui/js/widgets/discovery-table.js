// The pupil's table of discs and moves, and the form that asks for its next row.

/** @import { Discovery, DiscoveryRow } from '../bindings' */
/** @import { App } from '../types' */
import { h } from '../dom.js';
import { t } from '../texts/index.js';
import { button } from './buttons.js';
import { submitButton, submitting, textInput, wellFormed } from './forms.js';
import { icon } from './icons.js';
import { field } from './page.js';

/** @param {Discovery} table */
export function discoveryTable({ rows }) {
  const words = t.lessons.table;
  const guesses = rows.some(({ prediction }) => prediction);
  /** @param {string} label @param {(row: DiscoveryRow) => import('../dom.js').Tag} cell */
  const line = (label, cell) => h('tr', null, h('th', { scope: 'row' }, label), rows.map(cell));
  return h(
    'table.discoveries',
    { 'aria-label': words.title },
    h(
      'tbody',
      null,
      line(words.discs, ({ discs }) => h('th', { scope: 'col' }, String(discs))),
      line(words.moves, movesCell),
      guesses && line(words.guess, guessCell),
    ),
  );
}

/** @param {DiscoveryRow} row */
function movesCell({ discs, moves, canBeFewer }) {
  const words = t.lessons.table;
  if (moves === null) return h('td.soft', null, h('span', { role: 'img', 'aria-label': words.notYet }, '?'));
  const mark = canBeFewer && h('span.fewer', { role: 'img', 'aria-label': words.canBeFewer }, '↓');
  return h('td', null, field(`table-${discs}`, moves), mark);
}

/** @param {DiscoveryRow} row */
function guessCell({ discs, prediction }) {
  if (!prediction) return h('td');
  const { guess, right } = prediction;
  const words = t.lessons.table;
  return h(
    right === false ? 'td.guess.missed' : 'td.guess',
    null,
    field(`guess-${discs}`, guess, String(guess)),
    right && icon('check'),
    right !== null && h('span.unseen', null, `, ${right ? words.right : words.wrong}`),
  );
}

/**
 * @param {Discovery} table
 * @param {boolean} badGuess
 */
export function predictionForm({ asks, maxGuess }, badGuess) {
  if (asks === null) return null;
  const words = t.lessons.table;
  return h(
    'form.prediction',
    { key: asks, ...submitting((typed) => ({ type: 'predict', text: typed('guess') })) },
    h('label', { for: 'guess' }, words.ask(asks)),
    textInput('guess', {
      id: 'guess',
      inputmode: 'numeric',
      'aria-invalid': badGuess && 'true',
      'aria-describedby': badGuess && 'guess-notice',
    }),
    submitButton('predict', 'blue', words.predict),
    badGuess && h('p.note.bad', { id: 'guess-notice', 'data-notice': 'bad-guess' }, words.badGuess(maxGuess)),
  );
}

/**
 * A button that leaves a screen with the form. A guess that was typed goes first, and `next` waits if
 * that brings something to read.
 * @type {typeof button}
 */
export function leavingButton(input, label, options) {
  /** @param {MouseEvent} click @param {App} app */
  function onclick({ currentTarget }, app) {
    const main = /** @type {Element} */ (currentTarget).closest('main');
    const text = /** @type {HTMLInputElement | null | undefined} */ (main?.querySelector('#guess'))?.value;
    if (!text?.trim()) return app.send(input);
    app.send({ type: 'predict', text: wellFormed(text) });
    app.inTurn(() => {
      const screen = app.view()?.screen;
      const hasNews =
        screen &&
        'badGuess' in screen &&
        (screen.badGuess || screen.table?.rule.length || screen.table?.awaitsTeacher);
      if (input.type !== 'next' || !hasNews) app.send(input);
    });
  }
  return button(input, label, { ...options, props: { ...options?.props, onclick } });
}

/**
 * What the table asks or has just been told.
 * @param {Discovery} table
 * @param {boolean} badGuess
 */
export function tableStatus(table, badGuess) {
  const words = t.lessons.table;
  if (badGuess) return words.badGuess(table.maxGuess);
  return table.asks === null ? openPrediction(table) : words.ask(table.asks);
}

/** A prediction whose tower is still to be played, in words. @param {Discovery} table */
export function openPrediction({ rows, awaitsTeacher }) {
  if (awaitsTeacher) return t.lessons.table.awaitsTeacher;
  const row = rows.find(
    ({ level, moves, prediction }) => level && moves === null && prediction?.right === null,
  );
  return row?.prediction ? t.lessons.table.noted(row.discs, row.prediction.guess) : '';
}
