// A first visit while only the opening engine has come.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { enter, HOME, open, playPhases, touches } from '../support/inputs.js';
import { IS_LONG } from '../support/long.js';
import { byClicks } from '../support/player.js';
import { seeded } from '../support/seeded.js';
import { GAMES } from '../support/solutions.js';
import { until } from '../support/waiting.js';
import { onPlainHttp, sharePhones } from './support/device.js';
import { instantiate, OPENING, Recording, withoutIds } from './support/engines.js';
import { engineFolder, startStaticHost } from './support/hosts.js';
import { untilOfflineReady } from './support/playing.js';

const startPhone = sharePhones(after);
const opening = await instantiate('opening.js', OPENING);
const BUTTONS = ['undo', 'pause', 'resume', 'restart', 'confirm', 'cancel', 'back', 'home'];
const DEAD_END = ['d3-d1', 'd5-d3', 'd3-b3'];

/** A child's first minutes: phases of either game, each won after slips, buttons and interruptions. */
function playFirstMinutes(engine, seed) {
  const { pick } = seeded(seed + 1);
  const date = new Date(Date.UTC(2027, 0, seed * 37)).toISOString().slice(0, 10);
  const game = new Recording({ engine, date, server: pick([undefined, 'http://escola.lan:8080/']) });
  const press = (...types) => game.input(...types.map((type) => ({ type })));
  function goTo(name) {
    press('cancel', 'home', 'confirm');
    game.input(enter(name));
    return press('continue', 'resume');
  }
  function slip() {
    const { board } = game.view.screen;
    game.wait(pick([0, 300, 2500]));
    if (board && pick([true, false]))
      game.input({ type: 'spot', spot: pick(board.targets) ?? pick(board.places).spot });
    else if (pick([true, true, false])) press(pick(BUTTONS));
    else game.tell(pick(['away', 'front', 'blurred', 'closing']));
  }
  for (let turn = 0; turn < 3; turn++) {
    const name = pick(Object.keys(GAMES));
    const { run } = goTo(name);
    if (name === 'resta1' && run.phase === 1) game.input(...touches(pick([DEAD_END, []])));
    for (let slips = pick([0, 4, 20]); slips > 0; slips--) slip();
    goTo(name);
    const { phase } = press('cancel', 'restart', 'confirm').run;
    assert.equal(game.input(...touches(GAMES[name].solution(phase))).name, 'result', `seed ${seed}`);
  }
  game.tell('taken-over');
  return game.answers.map(withoutIds);
}

test('the opening plays first minutes that it did not rehearse, just as the whole engine does', () => {
  for (let seed = 0; seed < (IS_LONG ? 200 : 15); seed++)
    assert.deepEqual(playFirstMinutes(opening, seed), playFirstMinutes(undefined, seed), `seed ${seed}`);
});

test('the opening plays both runs to their last move, so that no win waits for a download', () => {
  for (const server of [null, 'http://escola.lan:8080/']) {
    const game = new Recording({ engine: opening, server });
    for (const [name, { phases }] of Object.entries(GAMES)) {
      assert.equal(game.input(enter(name), ...playPhases(name, phases)).name, 'finish');
      game.input(HOME, { type: 'confirm' });
    }
  }
});

const rest = () => readFileSync(join(engineFolder(), 'rest.xz'));

/** A first visit whose rest of the engine waits for `release`. */
async function visitHeldBack(t, { addressOf = onPlainHttp, skipsTime = false } = {}) {
  const host = await startStaticHost(t);
  let answer;
  const answered = new Promise((resolve) => (answer = resolve));
  host.intercept = (path, response) => path.endsWith('/rest.xz') && answered.then((send) => send(response));
  const tab = await (await startPhone(t)).newTab();
  if (skipsTime) await tab.raw.clock.install();
  await tab.raw.goto(addressOf(host.game));
  return {
    tab,
    host,
    release: () => answer((response) => response.end(rest())),
    stall: () => answer((response) => response.write(rest().subarray(0, 100_000))),
    /** Returns the way to mend the line. */
    async drop() {
      answer((response) => response.destroy());
      await tab.raw.waitForSelector('[data-notice="not-loaded"]');
      return () => (host.intercept = () => false);
    },
  };
}

/** A run is kept from its second phase on. */
async function leaveInPhaseTwo(tab) {
  await tab.enter('hanoi');
  await byClicks(tab, GAMES.hanoi.solution(1));
  await tab.act('next');
  await byClicks(tab, ['A-C', 'A-B']);
  await tab.act('pause', 'home');
  await tab.raw.tap('[data-action="learn"]');
  await tab.raw.waitForSelector('#loading progress');
}

async function assertGoesOn(tab) {
  await tab.enter('hanoi');
  const { fields } = await tab.act('continue');
  assert.deepEqual([fields.phase, fields.moves], [2, 2]);
}

test('a hint waits for the rest with the clock stopped, and after long the game stands paused where it was', async (t) => {
  const { tab, release } = await visitHeldBack(t);
  await tab.enter('resta1');
  const [first, ...others] = GAMES.resta1.solution(1);
  await byClicks(tab, [first]);
  await tab.raw.tap('[data-action="hint"]');
  await tab.raw.waitForSelector('[data-action="give-up"]');
  await tab.evaluate(async () => {
    // Ten minutes go by, in steps too short to be taken for sleep.
    const now = performance.now.bind(performance);
    for (let ahead = 1000; ahead <= 600_000; ahead += 1000) {
      performance.now = () => now() + ahead;
      dispatchEvent(new Event('storage'));
    }
  });
  release();
  await tab.raw.waitForSelector('[data-action="resume"]');
  await tab.act('resume');
  const { hint } = await tab.until('the hint', ({ hint }) => hint.from);
  assert.equal(`${hint.from}-${hint.to}`, others[0]);
  await byClicks(tab, others);
  assert.ok((await tab.page()).fields.ms < 600_000);
  await tab.act('home', 'learn');
  assert.equal(await tab.screen(), 'learn');
});

test('another screen waits under the bar, and what was played before is there after it', async (t) => {
  const { tab, release } = await visitHeldBack(t);
  await leaveInPhaseTwo(tab);
  release();
  await tab.raw.waitForSelector('[data-screen="learn"]');
  await tab.act('home');
  await assertGoesOn(tab);
});

test('if the rest does not come, a child goes back and plays on, and it comes when the line is mended', async (t) => {
  const { tab, drop } = await visitHeldBack(t);
  await leaveInPhaseTwo(tab);
  const mend = await drop();
  await tab.raw.tap('[data-action="give-up"]');
  await assertGoesOn(tab);
  await tab.act('pause', 'home');
  await tab.raw.tap('[data-action="learn"]');
  await tab.raw.waitForSelector('[data-notice="not-loaded"]');
  mend();
  await tab.raw.waitForSelector('[data-screen="learn"]');
});

test('a download that falls silent is reported and begun again, with no reload on offer', async (t) => {
  const { tab, host, stall } = await visitHeldBack(t, { skipsTime: true });
  stall();
  await leaveInPhaseTwo(tab);
  await until('the silence to be noticed', async () => {
    await tab.raw.clock.fastForward(21_000);
    return tab.raw.isVisible('[data-notice="not-loaded"]');
  });
  assert.deepEqual(await tab.raw.locator('#loading button').allTextContents(), ['VOLTAR']);
  host.intercept = () => false;
  await tab.raw.clock.fastForward(21_000);
  await tab.raw.waitForSelector('[data-screen="learn"]');
});

test('the offline copy is made all the same, once a dropped line is mended', async (t) => {
  const { tab, host, drop } = await visitHeldBack(t, { addressOf: (secure) => secure });
  await leaveInPhaseTwo(tab);
  (await drop())();
  await tab.raw.waitForSelector('[data-screen="learn"]');
  await untilOfflineReady(tab);
  host.stop();
  await tab.raw.reload();
  await tab.raw.waitForSelector('[data-screen="learn"]');
});

test("the browser's Back and Esc give the wait up, and leave the board as it was", async (t) => {
  const { tab } = await visitHeldBack(t);
  const { pieces } = await tab.enter('resta1');
  for (const goBack of [() => tab.evaluate(() => history.back()), () => tab.raw.keyboard.press('Escape')]) {
    await tab.raw.tap('[data-action="hint"]');
    await tab.raw.waitForSelector('[data-action="give-up"]');
    await goBack();
    await tab.raw.waitForSelector('#loading', { state: 'detached' });
    assert.deepEqual((await tab.page()).pieces, pieces);
  }
});

const { code } = new Recording().input(open('daily')).puzzles[0];
const byLink = (game) => `${onPlainHttp(game)}#${code}`;

test('a link outlasts a reload while the rest has not come', async (t) => {
  const { tab, drop } = await visitHeldBack(t, { addressOf: byLink });
  await drop();
  await tab.raw.reload();
  (await drop())();
  await tab.raw.waitForSelector('[data-screen="play"]');
});

test("a link's board that was long in coming stands paused", async (t) => {
  const { tab, drop } = await visitHeldBack(t, { addressOf: byLink, skipsTime: true });
  const mend = await drop();
  await tab.raw.clock.fastForward(11_000);
  mend();
  await tab.raw.waitForSelector('[data-action="resume"]');
});
