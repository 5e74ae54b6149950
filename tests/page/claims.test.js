// The words on the screen, held against what the engine and the server know.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Bridge } from '../support/bridge.js';
import { startServer } from '../support/server.js';
import { until } from '../support/waiting.js';
import { pointer } from './boards-support.js';
import { start } from './driver.js';
import { enter, followHints, open, playPhases, practise, settled, solve, touches } from './playing.js';
import { showScene } from './scenes.js';

const HOME = { type: 'home' };
const FREE = open('free-play');
const UNDO = { type: 'undo' };
const REVIEW = { type: 'review' };
const RUN = [HOME, enter('resta1'), ...playPhases('resta1', 7)];
const submit = (name, share = true) => ({ type: 'submit', name, share });
const pick = (key, value) => ({ type: 'pick', game: 'resta1', key, value });
const FRENCH_FROM_C1 = [
  FREE,
  pick('board', 'french'),
  pick('vacancy', 'c1'),
  { type: 'play-variation', game: 'resta1' },
];
const CENTRE = /meio|cent(er|re)/i;
const OFF_CENTRE = ['d3-f3', 'd5-d3', 'c3-e3', 'f3-d3', 'd3-d1'];

const words = ({ page }, selector = 'main') => page.textContent(selector);
const lit = ({ page }, top) =>
  page.locator(`[data-of=resta1] [data-top=${top}] [aria-current] .entry-name`).allTextContents();

/** Plays the hint that the engine gives. */
async function playHint(bridge) {
  await bridge.input({ type: 'hint' });
  await bridge.input(...touches([(await settled(bridge)).screen.board.hint]));
}

test('a jump that ends off the centre is a mistake, and is not said to leave more than one', async (context) => {
  const app = await start(context, [enter('resta1'), ...touches(OFF_CENTRE), REVIEW]);
  await app.click('next-mistake');
  const finding = await words(app, '[data-notice=mistake]');
  assert.match(finding, /de d3 para d1.*terminar no buraco dourado.*Melhor: de d2 para d4/);
  assert.doesNotMatch(finding, /uma só/);
});

test('a jump that loses is said to leave more than one', async (context) => {
  const app = await start(context, [
    enter('resta1'),
    ...touches(['d4-d6']),
    UNDO,
    ...solve('resta1', 1),
    REVIEW,
  ]);
  await app.click('next-mistake');
  assert.match(await words(app, '[data-notice=mistake]'), /de d4 para d6.*não dava mais para deixar uma só/);
});

test('a review says how many older undone lines are gone', async (context) => {
  const app = await start(context, [enter('hanoi'), ...solve('hanoi', 1), REVIEW]);
  assert.equal(await app.page.locator('[data-field=forgotten]').count(), 0);
  const { view } = app.bridge;
  await showScene(app.page, { ...view, screen: { ...view.screen, forgotten: 30 } });
  assert.match(await words(app, '[data-field=forgotten]'), /^30 caminhos .* não ficaram guardados/);
});

for (const language of ['pt_BR', 'en_US']) {
  test(`the French board from c1 never speaks of the centre, in ${language}`, async (context) => {
    const app = await start(context, FRENCH_FROM_C1, { language });
    const said = async () => `${await words(app)} ${await app.announced()}`;
    assert.match(await words(app, '.message'), /dourado|golden/);
    assert.equal(await app.value('stars-in-reach'), '3');
    const everything = [await said()];
    while (app.bridge.view.screen.name === 'play') {
      await app.drive({ type: 'hint' });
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

test('twenty jumps of the French board outlast a kept figure and TENTAR DAQUI', async (context) => {
  const app = await start(context, [
    FREE,
    practise('resta1', 1),
    ...solve('resta1', 1),
    open('editor'),
    ...touches(['b4-c4']),
    { type: 'keep-figure', name: 'Par' },
    ...FRENCH_FROM_C1,
  ]);
  for (let jump = 0; jump < 20; jump++) await playHint(app.bridge);
  const { places } = (await app.drive()).screen.board;
  for (const actions of [['play-figure'], ['review', 'retry']]) {
    await app.drive(FREE);
    for (const action of actions) await app.click(action);
    assert.deepEqual([await app.screen(), await app.value('moves')], ['play', '0']);
    await app.drive(FREE);
    await app.click('continue-free');
    assert.deepEqual([await app.value('moves'), app.bridge.view.screen.board.places], ['20', places]);
  }
});

test('TENTAR DAQUI on the last move of a demonstration is not perfect, shares nothing and leads back', async (context) => {
  const app = await start(context, [FREE, practise('hanoi', 1)]);
  await followHints(app.bridge);
  await app.drive(REVIEW, { type: 'seek', line: 0, step: 6 }, { type: 'retry' }, ...touches(['A-C']));
  assert.deepEqual([await app.value('stars'), await words(app, 'h1')], ['2', 'Muito bem!']);
  assert.equal(await app.page.locator('[data-action^=copy-]').count(), 0);
  await app.click('next');
  assert.deepEqual([await app.screen(), await app.value('step')], ['review', '6']);
});

test('a retry offers the way back to REVER only while that review is there', async (context) => {
  const begun = [
    FREE,
    practise('hanoi', 1),
    ...solve('hanoi', 1),
    REVIEW,
    { type: 'seek', line: 0, step: 6 },
    { type: 'retry' },
  ];
  const meanwhile = [
    FREE,
    practise('resta1', 1),
    ...solve('resta1', 1),
    FREE,
    { type: 'continue-free', game: 'hanoi' },
  ];
  const app = await start(context);
  for (const [detour, label, screen] of [
    [[], 'Voltar ao REVER', 'review'],
    [meanwhile, 'Jogar mais', 'free-play'],
  ]) {
    await app.drive(...begun, ...detour, ...touches(['A-C']));
    assert.equal((await words(app, '[data-action=next]')).trim(), label);
    await app.click('next');
    assert.equal(await app.screen(), screen);
  }
});

test('a marble dropped on one that cannot jump is told that the hole is taken', async (context) => {
  const app = await start(context, [enter('resta1')]);
  await (await pointer(app, 'mouse')).drag('d3', 'd5');
  await app.idle();
  assert.match(await words(app, '[data-notice=spot-taken]'), /buraco está ocupado/);
});

test('ENVIAR DE NOVO and TENTAR AGORA each send a refused run once its block is lifted', async (context) => {
  const server = await startServer(context);
  const app = await start(context, [], { server: server.address });
  for (const [name, label] of [
    ['Zeca', 'Enviar de novo'],
    ['Tuca', 'TENTAR AGORA'],
  ]) {
    await server.operate('block', '--name', name);
    await app.drive(...RUN, submit(name));
    for (const shown of ['[data-refused=blocked]', '[data-link=online]'])
      await app.page.waitForSelector(shown);
    await server.operate('unblock', '--name', name);
    await app.page.getByRole('button', { name: label }).click();
    await until(`${name}'s row to be lit`, async () => (await lit(app, 'site')).includes(name));
    assert.equal(await app.page.locator('[data-refused]').count(), 0);
  }
  assert.deepEqual((await server.runs()).map(({ name }) => name).sort(), ['Tuca', 'Zeca']);
});

test('the place and the lit row follow the site, as a run is overtaken and then blocked', async (context) => {
  const server = await startServer(context);
  const hinted = [HOME, enter('resta1'), { type: 'hint' }, ...playPhases('resta1', 7)];
  const app = await start(context, [...hinted, submit('Ana')], { server: server.address });
  async function standing() {
    await app.click('sync-now');
    await app.page.waitForSelector('[data-link=online]');
    const place = (await words(app, '[data-field=last-run]')).match(/(\d)º lugar (no site|da semana)/);
    return [place?.[1], await lit(app, 'site'), await lit(app, 'week')];
  }
  await app.page.waitForSelector('[data-link=online]');
  assert.deepEqual(await standing(), ['1', ['Ana'], ['Ana']]);

  const other = new Bridge({ server: server.address });
  context.after(() => other.close());
  await other.input(...RUN, submit('Bia'));
  await until('the better run to arrive', async () => (await server.runs()).length === 2);
  assert.deepEqual(await standing(), ['2', ['Ana'], ['Ana']]);

  await server.operate('block', '--name', 'Ana');
  assert.deepEqual(await standing(), [undefined, [], []]);
});

test('the settings say "Conectado" only while that is so', async (context) => {
  const server = await startServer(context);
  const app = await start(context, [open('settings'), { type: 'set-server', address: server.address }]);
  await app.page.waitForSelector('[data-link=online]');
  await app.drive({ type: 'set-server', address: 'ftp://escola' }, { type: 'set-theme', theme: 'dark' });
  assert.ok(await app.page.isVisible('[data-notice=address-scheme]'));
  assert.doesNotMatch(await words(app), /Conectado/);

  await app.drive(HOME);
  await server.stop();
  await app.click('settings');
  assert.doesNotMatch(await words(app), /Conectado/);
  await app.page.waitForSelector('[data-link=failed]');
});

test('sending stays unticked over a refused nickname, and comes ticked for the next run', async (context) => {
  const app = await start(context, RUN);
  const isTicked = () => app.page.isChecked('[data-field=share]');
  await app.page.click('label.tick');
  await app.click('submit');
  assert.deepEqual([await app.page.isVisible('[data-notice=name-empty]'), await isTicked()], [true, false]);
  await app.page.fill('[data-field=name]', 'Ana');
  await app.click('submit');
  assert.deepEqual(app.sent.at(-1), submit('Ana', false));
  await app.drive(...RUN);
  assert.equal(await isTicked(), true);
});

test('a pupil who is offline is told no more by the screen reader than by the screen', async (context) => {
  const app = await start(context, [open('class')]);
  const { view } = app.bridge;
  const membership = {
    state: 'member',
    class: '6º ano B',
    pupil: 'Ana',
    server: 'http://escola.example',
    waiting: 2,
    refused: 0,
    failure: 'unreachable',
    classesOff: false,
  };
  await showScene(app.page, { ...view, screen: { ...view.screen, membership, form: null } });
  const announced = await until('the class to be announced', async () =>
    (await app.announced()).match(/.*6º ano B.*/s),
  );
  for (const text of [await words(app), announced[0]]) {
    assert.match(text, /enviamos tudo assim que der/);
    assert.doesNotMatch(text, /Confira/);
  }
});
