// Practice, variations and the demonstration, with their records and what is left unfinished.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { action, onOffer } from '../support/attributes.js';
import { SMALL_PHONE } from '../support/browser.js';
import {
  DEAD_END,
  DETOUR,
  FREE,
  HINT,
  open,
  playHints,
  practice,
  REVIEW,
  settled,
  solve,
  touches,
  variation,
} from '../support/inputs.js';
import { IS_LONG } from '../support/long.js';
import {
  byArrows,
  byClicks,
  byDigits,
  choose,
  continueFree,
  followHints,
  line,
  practise,
} from '../support/player.js';
import { pointsBefore, saveAt, untilSaved } from '../support/saves.js';
import { GAMES } from '../support/solutions.js';
import { start } from './support/driver.js';

const { hanoi } = GAMES;
const of = (game, name) => `${action(name)}[data-of="${game}"]`;
const FRENCH_FROM_C1 = variation('resta1', { board: 'french', vacancy: 'c1' });
const CENTRE = /meio|cent(er|re)/i;

/** Kills the app once `moves` are saved, and checks that free play comes back to the same board. */
async function restartAndContinue(app, game, moves) {
  const { pieces } = await app.read();
  await untilSaved(app.folder, moves);
  await app.killAndStart();
  await app.act('free-play');
  const page = await continueFree(app, game);
  assert.deepEqual([page.pieces, page.fields.moves], [pieces, moves.length]);
}

async function chooseAll(app, game, choices) {
  let page = await app.act(`fold-${game}`);
  for (const [key, value] of Object.entries(choices)) page = await choose(app, `${game}-${key}`, value);
  return page;
}

test('free play shows phases of both games at once', async (t) => {
  const app = await start(t, [FREE], SMALL_PHONE);
  for (const game of ['hanoi', 'resta1']) {
    const { y, height } = await app.page
      .locator(`[data-action=practise][data-of=${game}]`)
      .first()
      .boundingBox();
    assert.ok(y + height < SMALL_PHONE.viewport.height, game);
  }
  await app.page.tap('[data-action=practise][data-of=resta1][data-index="7"]');
  await app.idle();
  assert.equal(await app.value('pieces'), '32');
});

test('practice touches neither the run nor the ranking', async (t) => {
  const app = await start(t, [], { save: saveAt({ hanoi: 2 }) });
  assert.deepEqual((await practise(app, 'hanoi', 6)).pieces, hanoi.start(6));
  const moves = hanoi.solution(6);
  await byDigits(app, moves.slice(0, 5));
  await restartAndContinue(app, 'hanoi', moves.slice(0, 5));
  const { fields } = await app.drive(...touches(moves.slice(5))).then(app.read);
  assert.deepEqual([fields.stars, fields.points], [3, undefined]);

  assert.ok(!(await app.killAndStart()).actions.includes('finish'));
  assert.deepEqual((await app.enter('hanoi')).fields, { phase: 2, points: pointsBefore('hanoi', 2) });
  assert.equal((await app.drive(open('ranking'))).screen.waiting, 0);
});

test('a result offers the next step first, and says what it beat', async (t) => {
  const app = await start(t, [...practice('hanoi', 1), ...touches(DETOUR), ...solve('hanoi', 1)]);
  assert.deepEqual([await app.focused(), await app.value('best-moves')], ['again', '9']);
  await app.press('Enter');
  await app.drive(...solve('hanoi', 1));
  assert.deepEqual([await app.focused(), await app.value('best-moves')], ['onward', '7']);
  assert.match(await app.words('[data-notice=new-record]'), /9 jogadas/);
  assert.match(await app.announced(), /Novo recorde/);
  await app.press('Enter');
  assert.equal(await app.page.getAttribute('[data-spot=A]', 'data-pieces'), '4 3 2 1');
});

test('a card shows its record, or how close the player has come', async (t) => {
  const app = await start(t, [
    ...practice('hanoi', 1),
    ...solve('hanoi', 1),
    ...practice('resta1', 1),
    ...touches(DEAD_END),
    FREE,
  ]);
  const record = (game, phase) =>
    app.page.locator(`[data-action=practise][data-of=${game}][data-index="${phase}"] [data-record]`);
  assert.match(await record('hanoi', 1).ariaSnapshot(), /3 estrelas.*7 jogadas \d+:\d\d/s);
  assert.match(await record('resta1', 1).textContent(), /sobraram 4/);
  assert.equal(await record('hanoi', 2).count(), 0);
});

test('each unfinished puzzle can be continued or discarded, and the latest of each game is always on offer', async (t) => {
  const towers = [1, 2, 3, 4, 5, 6].flatMap((phase) => [...practice('hanoi', phase), ...touches(['A-B'])]);
  const fivePegs = [...variation('hanoi', { pegs: '5' }), ...touches(['A-B'])];
  const app = await start(t, [...practice('resta1', 1), ...touches(['d3-f3']), ...towers, ...fivePegs, FREE]);
  const count = (action) => app.page.locator(`[data-action=${action}]`).count();
  assert.deepEqual([await count('continue-free'), await count('continue-unfinished')], [2, 0]);
  await app.act('more-unfinished', 'more-unfinished');
  await app.click('[data-action=continue-unfinished] >> nth=-1');
  assert.equal(await app.page.getAttribute('[data-spot=A]', 'data-pieces'), '3 2');
  await app.drive(FREE);
  await app.click('[data-action=forget-unfinished][data-of=resta1]');
  await app.act('confirm');
  assert.equal(await count('continue-free'), 1);
});

test('four discs on five pegs, by digits and arrows', async (t) => {
  const app = await start(t);
  await app.act('free-play');
  await chooseAll(app, 'hanoi', { discs: 4, pegs: 5 });
  const { pieces, fields } = await app.click(of('hanoi', 'play-variation'));
  assert.deepEqual([pieces, fields.par], [{ A: '4 3 2 1', B: '', C: '', D: '', E: '' }, 7]);
  const opening = line('A-B A-C A-D A-E');
  await byDigits(app, opening);
  await restartAndContinue(app, 'hanoi', opening);
  assert.equal((await byArrows(app, line('D-E C-E B-E'))).fields.stars, 3);
});

test('the French board refuses its centre, offers three starts, and its hints finish one', async (t) => {
  const app = await start(t, [FREE]);
  assert.ok((await chooseAll(app, 'resta1', { board: 'french', vacancy: 'd4' })).notices['no-solution']);
  assert.deepEqual(await app.evaluate(onOffer, of('resta1', 'play-variation')), []);
  assert.deepEqual(await app.page.locator(action('pick-instead')).allTextContents(), ['c1', 'd2', 'd3']);

  await app.click(`${action('pick-instead')}[data-value="d2"]`);
  const { pieces, fields } = await app.click(of('resta1', 'play-variation'));
  assert.deepEqual([Object.keys(pieces).length, pieces.d2, fields.pieces], [37, '', 36]);
  await restartAndContinue(app, 'resta1', (await followHints(app, 3)).moves);
  assert.equal((await playHints(app.bridge)).length, 32);
});

for (const language of IS_LONG ? ['pt_BR', 'en_US'] : ['pt_BR']) {
  test(`the French board from c1 never speaks of the centre, in ${language}`, async (t) => {
    const app = await start(t, FRENCH_FROM_C1, { language });
    const said = async () => `${await app.words()} ${await app.announced()}`;
    assert.match(await app.words('.message'), /dourado|golden/);
    assert.equal(await app.value('stars-in-reach'), '3');
    const everything = [await said()];
    while (app.bridge.view.screen.name === 'play') {
      await app.drive(HINT);
      const { hint } = (await settled(app.bridge)).screen.board;
      everything.push(await app.drive().then(said));
      await app.drive(...touches([hint]));
    }
    everything.push(await said());
    assert.equal(app.bridge.view.screen.starsUnaided, 3);
    await app.drive(REVIEW);
    everything.push(await said());
    assert.deepEqual(
      everything.filter((text) => CENTRE.test(text)),
      [],
    );
  });
}

test('twenty jumps of the French board outlast a kept figure and TENTAR DAQUI', async (t) => {
  const app = await start(t, [
    ...practice('resta1', 1),
    ...solve('resta1', 1),
    open('editor'),
    ...touches(['b4-c4']),
    { type: 'keep-figure', name: 'Par' },
    ...FRENCH_FROM_C1,
  ]);
  await playHints(app.bridge, 20);
  const { places } = (await app.drive()).screen.board;
  for (const actions of [
    ['fold-figures', 'play-figure'],
    ['review', 'retry'],
  ]) {
    await app.drive(FREE);
    await app.act(...actions);
    assert.deepEqual([await app.screen(), await app.value('moves')], ['play', '0']);
    await app.drive(FREE);
    await continueFree(app, 'resta1');
    assert.deepEqual([await app.value('moves'), app.bridge.view.screen.board.places], ['20', places]);
  }
});

test('diagonal jumps count where they are chosen', async (t) => {
  const app = await start(t);
  await app.act('free-play');
  await chooseAll(app, 'resta1', { board: 'french', jumps: 'diagonal', vacancy: 'd4' });
  await app.click(of('resta1', 'play-variation'));
  const { pieces } = await byClicks(app, ['b2-d4']);
  assert.deepEqual([pieces.b2, pieces.c3, pieces.d4], ['', '', '1']);
  await restartAndContinue(app, 'resta1', ['b2-d4']);
  assert.deepEqual((await app.touch('e5')).targets, ['c3']);
});

test('the demonstration starts from any position, pauses, steps, speeds up and hands the board back', async (t) => {
  const app = await start(t);
  await app.drive(...practice('hanoi', 1), ...touches(['A-B']));
  const paused = (await app.act('demo-play', 'demo-pause')).fields;
  const later = await app.until('time to pass', ({ fields }) => fields.clock > paused.clock + 1200);
  assert.equal(later.fields.moves, paused.moves);
  assert.equal((await app.act('demo-step')).fields.moves, paused.moves + 1);

  await app.act('demo-speed', 'demo-speed', 'demo-speed', 'demo-play');
  const end = await app.until('the end', ({ pieces }) => pieces.C === '3 2 1');
  assert.equal(end.fields.moves, 8, 'one wrong move of the smallest disc costs one more');
  assert.equal((await app.act('demo-stop')).fields.moves, 1);
  assert.ok(await app.page.isEnabled('[data-action=undo]'));
  await restartAndContinue(app, 'hanoi', ['A-B']);
});
