// The editor, the daily puzzles and the codes that carry them to a friend.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { byClicks, drawFigure, followHints, line } from '../support/player.js';
import { untilSaved } from '../support/saves.js';
import { until } from '../support/waiting.js';
import { action } from '../support/window.js';
import { openApp, windowTest } from '../support/window-test.js';

const HOOK = ['b4', 'c4', 'd3', 'c5'];
const CODE = '[data-field="code"]';
const verdict = (app) => app.evaluate(() => document.querySelector('[data-verdict]').dataset.verdict);
const filled = ({ pieces }) =>
  Object.keys(pieces)
    .filter((hole) => pieces[hole])
    .sort();

/** Clicks a copy button, then pastes in another user's app and returns that app and what arrived. */
async function copyToFriend(t, app, selector) {
  await app.click(selector);
  await until('the copy', () => app.evaluate(() => Boolean(document.querySelector('[data-outcome]'))));
  const friend = await openApp(t);
  await friend.act('free-play');
  await friend.click(CODE);
  await friend.press('Control+v');
  const pasted = await until('the paste', () =>
    friend.evaluate((field) => document.querySelector(field).value, CODE),
  );
  return { friend, pasted };
}

windowTest('a figure is drawn, judged, named, kept, played and deleted', async (app) => {
  await app.act('free-play', 'editor');
  await drawFigure(app, ['a3']);
  assert.ok((await app.act('start')).notices['figure-too-small']);
  await drawFigure(app, ['a3', 'g5']);
  assert.equal(await verdict(app), 'impossible');
  await drawFigure(app, ['b4', 'c4']);
  assert.equal(await verdict(app), 'solvable');

  await app.type('[data-field="figure-name"]', 'Dupla <i>');
  assert.deepEqual(filled(await app.page()), ['b4', 'c4'], 'typing does not draw');
  assert.ok((await app.act('keep-figure')).notices['figure-kept']);
  await app.killAndStart();
  assert.match((await app.act('free-play')).text, /Dupla <i>/);
  assert.deepEqual(filled(await app.act('play-figure')), ['b4', 'c4']);
  assert.equal((await byClicks(app, line('b4-d4'))).fields.stars, 3);

  assert.ok((await app.act('next', 'delete-figure', 'cancel')).actions.includes('play-figure'));
  await app.act('delete-figure', 'confirm');
  await app.quitAndStart();
  assert.ok(!(await app.act('free-play')).actions.includes('play-figure'));
});

windowTest(
  "a drawing's code reaches the clipboard, and forgives all but a wrong character",
  async (app, t) => {
    await app.act('free-play', 'editor');
    const drawn = await drawFigure(app, HOOK);
    const code = drawn.fields['share-code'];
    const { friend, pasted } = await copyToFriend(t, app, action('copy-code'));
    assert.equal(pasted, code);

    await friend.type(CODE, code.slice(0, -1) + (code.endsWith('2') ? '3' : '2'));
    assert.deepEqual((await friend.act('play-code')).notices, { 'code-mistyped': true });
    await friend.type(CODE, `olha: ${code.toLowerCase().replaceAll('-', ' ')} !`);
    assert.deepEqual((await friend.press('Enter')).pieces, drawn.pieces);
  },
);

/** A time zone in which it is about noon, so that the date cannot change under the test. */
function zoneAtNoon() {
  const hoursAhead = 12 - new Date().getUTCHours();
  return `NOON${hoursAhead > 0 ? '-' : '+'}${Math.abs(hoursAhead)}`;
}

test("the day's puzzles are played across a kill, start a streak, and are the same for a friend", async (t) => {
  const app = await openApp(t, { env: { TZ: zoneAtNoon() } });
  const card = (game, name) => `[data-of="${game}"] ${action(name)}`;
  assert.equal((await app.act('daily')).fields.streak, 0);
  const figure = await app.click(card('resta1', 'play-daily'));
  const { moves, pieces } = await followHints(app, 2);
  await untilSaved(app.folder, moves);

  await app.killAndStart();
  await app.act('daily');
  assert.deepEqual((await app.click(card('resta1', 'play-daily'))).pieces, pieces);
  await followHints(app);
  await app.act('next');
  const { par } = (await app.click(card('hanoi', 'play-daily'))).fields;
  assert.equal((await followHints(app)).moves.length, par);

  await app.killAndStart();
  assert.equal((await app.act('daily')).fields.streak, 1);
  await app.find(`.solved[data-date="${new Date().toISOString().slice(0, 10)}"]`);
  const { friend, pasted } = await copyToFriend(t, app, card('resta1', 'copy-result'));
  assert.match(pasted, /★★☆/);
  assert.doesNotMatch(pasted, /[a-g]\d-[a-g]\d/, 'the result gives no move away');
  assert.deepEqual((await friend.act('play-code')).pieces, figure.pieces);
});
