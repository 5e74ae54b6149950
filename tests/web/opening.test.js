// A first visit while only the opening engine has come.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { IS_LONG } from '../support/long.js';
import { byClicks } from '../support/player.js';
import { GAMES } from '../support/solutions.js';
import { onPlainHttp, sharePhones } from './support/device.js';
import { instantiate, OPENING, Recording, withoutIds } from './support/engines.js';
import { engineFolder, startStaticHost } from './support/hosts.js';

const startPhone = sharePhones(after);
const opening = await instantiate('opening.js', OPENING);
const BUTTONS = ['undo', 'pause', 'resume', 'restart', 'confirm', 'cancel', 'back', 'next', 'continue'];

/** A child's first minutes: most of a solution, with slips, buttons and interruptions in it. */
function playFirstMinutes(engine, seed) {
  let state = seed + 1;
  const pick = (choices) => choices[(state = (state * 16_807) % 2_147_483_647) % choices.length];
  const date = new Date(Date.UTC(2027, 0, seed * 37)).toISOString().slice(0, 10);
  const game = new Recording({ engine, date, server: pick([undefined, 'http://escola.lan:8080/']) });
  const name = pick(Object.keys(GAMES));
  game.input({ type: 'enter', game: name });
  const touches = [1, 2].flatMap((phase) => [...GAMES[name].solution(phase).join('-').split('-'), null]);
  for (const spot of touches.slice(0, seed % touches.length))
    game.input(spot ? { type: 'spot', spot } : { type: 'next' });
  for (let step = 0; step < 60; step++) {
    const { board } = game.view.screen;
    game.wait(pick([0, 300, 2500]));
    if (board && pick([true, true, false]))
      game.input({ type: 'spot', spot: pick(board.targets) ?? pick(board.places).spot });
    else if (pick([true, true, false]))
      game.input(pick([...BUTTONS.map((type) => ({ type })), { type: 'enter', game: name }]));
    else game.tell(pick(['away', 'front', 'blurred', 'closing']));
  }
  game.tell('taken-over');
  return game.answers.map(withoutIds);
}

test('the opening plays first minutes that it did not rehearse, just as the whole engine does', () => {
  for (let seed = 0; seed < (IS_LONG ? 200 : 15); seed++)
    assert.deepEqual(playFirstMinutes(opening, seed), playFirstMinutes(undefined, seed), `seed ${seed}`);
});

/** A first visit whose rest of the engine waits for `release`. */
async function visitHeldBack(t, link = '') {
  const host = await startStaticHost(t);
  let answer;
  const answered = new Promise((resolve) => (answer = resolve));
  host.intercept = (path, response) => path.endsWith('/rest.xz') && answered.then((send) => send(response));
  const tab = await (await startPhone(t)).newTab();
  await tab.raw.goto(onPlainHttp(host.game) + link);
  return {
    tab,
    release: () => answer((response) => response.end(readFileSync(join(engineFolder(), 'rest.xz')))),
    async drop() {
      answer((response) => response.destroy());
      await tab.raw.waitForSelector('[data-notice="not-loaded"]');
      host.intercept = () => false;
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

test('a hint waits for the rest, and the game goes on from where it stood', async (t) => {
  const { tab, release } = await visitHeldBack(t);
  await tab.enter('resta1');
  const [first, ...others] = GAMES.resta1.solution(1);
  await byClicks(tab, [first]);
  await tab.raw.tap('[data-action="hint"]');
  release();
  const { hint } = await tab.until('the hint', ({ hint }) => hint.from);
  assert.equal(`${hint.from}-${hint.to}`, others[0]);
  await byClicks(tab, others);
  assert.equal(await tab.screen(), 'result');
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

test('if the rest does not come, play goes on, another screen says so, and no move is lost', async (t) => {
  const { tab, drop } = await visitHeldBack(t);
  await leaveInPhaseTwo(tab);
  await drop();
  await tab.reload();
  await assertGoesOn(tab);
});

test('a link outlasts a rest that does not come', async (t) => {
  const { code } = new Recording().input({ type: 'open', page: 'daily' }).puzzles[0];
  const { tab, drop } = await visitHeldBack(t, `#${code}`);
  await drop();
  await tab.raw.tap('[data-action="reload"]');
  await tab.raw.waitForSelector('[data-screen="play"]');
});
