// Time counts only while the board is in sight. Every bound here comes from the test's own
// stopwatch, so a slow machine widens the bounds and fails nothing.
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { byDigits, continueRun } from '../support/player.js';
import { saveAt } from '../support/saves.js';
import { GAMES } from '../support/solutions.js';
import { openApp, windowTest } from '../support/window-test.js';

/** Short of the gap that the app takes for the machine's sleep, which it would drop anyway. */
const AWAY_MS = 2000;
const save = saveAt({ hanoi: 2 });
const isPaused = ({ actions }) => actions.includes('resume');

/** Stays away between `leave` and `comeBack`, and checks the phase's time against the time in play. */
async function assertNoTimeAway(app, leave, comeBack) {
  const started = performance.now();
  await continueRun(app, 'hanoi');
  await leave();
  const left = performance.now();
  await sleep(AWAY_MS);
  const resume = await comeBack();
  const returned = performance.now();
  await app.act(resume);
  const { ms } = (await byDigits(app, GAMES.hanoi.solution(2))).fields;
  const inPlay = performance.now() - returned + (left - started);
  assert.ok(ms > 0 && ms <= inPlay, `${ms} ms counted in ${inPlay} ms of play`);
}

async function untilPaused(app) {
  assert.deepEqual((await app.until('the pause', isPaused)).pieces, {});
}

async function bringBack(app) {
  await app.desktop.xdotool('windowactivate', '--sync', app.window);
  assert.ok(isPaused(await app.page()), 'the game waits for the player');
  return 'resume';
}

windowTest('a pause adds no time', { save }, (app) =>
  assertNoTimeAway(
    app,
    () => app.act('pause'),
    () => 'resume',
  ),
);

windowTest('a minimised window pauses and adds no time', { save }, (app) => {
  const minimise = () =>
    app.desktop.xdotool('windowminimize', '--sync', app.window).then(() => untilPaused(app));
  return assertNoTimeAway(app, minimise, () => bringBack(app));
});

windowTest('a window that loses the focus pauses and adds no time', { save }, async (app, t) => {
  const other = await openApp(t);
  const activate = ({ window }) => app.desktop.xdotool('windowactivate', '--sync', window);
  await activate(app);
  await assertNoTimeAway(
    app,
    () => activate(other).then(() => untilPaused(app)),
    () => bringBack(app),
  );
});

windowTest('a closed app adds no time', { save }, (app) => {
  const reopen = () =>
    app
      .start()
      .then(() => app.enter('hanoi'))
      .then(() => 'continue');
  return assertNoTimeAway(app, () => app.quit(), reopen);
});

windowTest('the clock runs again after many quick pauses, and the bonus drains', async (app) => {
  await app.enter('hanoi');
  const resumed = await app.press(...Array(60).fill('p'));
  assert.ok(!isPaused(resumed));
  const { fields } = await app.until(
    'two ticks',
    ({ fields }) => fields.clock >= resumed.fields.clock + 1500,
  );
  assert.ok(fields['bonus-left'] < 100);
  assert.ok((await byDigits(app, GAMES.hanoi.solution(1))).fields.ms >= fields.clock);
});
