// Saves that cannot be read, or written.
import assert from 'node:assert/strict';
import { mkdirSync, rmdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { byDigits } from '../support/player.js';
import { saveAt, saveFiles } from '../support/saves.js';
import { GAMES } from '../support/solutions.js';
import { windowTest } from '../support/window-test.js';

const DAMAGES = {
  empty: () => '',
  zeroed: (text) => '\0'.repeat(text.length),
  cut: (text) => text.slice(0, text.length / 2),
};

/** Returns the run's points. */
async function finishFirstPhase(app) {
  assert.equal((await app.enter('hanoi')).fields.phase, 1);
  return (await byDigits(app, GAMES.hanoi.solution(1))).fields.points;
}

function damage(app, name, spoil) {
  const spoilt = spoil(saveFiles(app.folder)[name]);
  writeFileSync(join(app.folder, name), spoilt, 'latin1');
  return spoilt;
}

const assertKept = (app, contents) =>
  assert.ok(Object.values(saveFiles(app.folder)).includes(contents), 'the bad file is kept');

for (const [kind, spoil] of Object.entries(DAMAGES)) {
  windowTest(`a save that is ${kind} is set aside, and the last good one is used`, async (app) => {
    const points = await finishFirstPhase(app);
    await app.kill();
    const spoilt = damage(app, 'save.json', spoil);

    await app.start();
    assert.deepEqual((await app.page()).notices, { 'save-recovered': true });
    assert.deepEqual((await app.act('dismiss-alert')).notices, {});
    assert.deepEqual((await app.enter('hanoi')).fields, { phase: 2, points });
    await app.act('continue');
    await app.quit();
    assertKept(app, spoilt);
  });
}

windowTest('with every copy bad a new game starts and saves, and the bad files are kept', async (app) => {
  await finishFirstPhase(app);
  await app.kill();
  const spoilt = Object.keys(saveFiles(app.folder)).map((name) => damage(app, name, (text) => name + text));

  await app.start();
  assert.deepEqual((await app.page()).notices, { 'save-lost': true });
  const points = await finishFirstPhase(app);
  await app.quitAndStart();
  const { fields, notices } = await app.enter('hanoi');
  assert.deepEqual([fields, notices], [{ phase: 2, points }, {}]);
  for (const contents of spoilt) assertKept(app, contents);
});

const newer = { ...saveAt({ hanoi: 4 }), version: 99, puzzles: ['a third one'] };

windowTest(
  'a save of a newer format is left untouched, through play and quitting',
  { save: newer },
  async (app) => {
    assert.deepEqual((await app.page()).notices, { 'save-newer': true });
    assert.ok((await finishFirstPhase(app)) >= 300);
    await app.quit();
    assert.deepEqual(saveFiles(app.folder), { 'save.json': JSON.stringify(newer) });
  },
);

windowTest(
  'while the save cannot be written play goes on under a notice, and saving resumes',
  async (app) => {
    // A folder in the way stops even an administrator's write.
    const obstacle = join(app.folder, 'save.staging.json');
    mkdirSync(obstacle);
    const points = await finishFirstPhase(app);
    assert.deepEqual((await app.page()).notices, { 'save-failed': true });

    rmdirSync(obstacle);
    await app.until('the notice to go', ({ notices }) => !notices['save-failed']);
    await app.killAndStart();
    assert.deepEqual((await app.enter('hanoi')).fields, { phase: 2, points });
  },
);
