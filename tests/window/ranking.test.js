// The real window with the real ranking server.
import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { test } from 'node:test';
import { byDigits, continueRun, giveNickname, topFive } from '../support/player.js';
import { freePort } from '../support/programs.js';
import { finishedPhases, pointsBefore, readSave, saveAt, writeSave } from '../support/saves.js';
import { startServer } from '../support/server.js';
import { GAMES } from '../support/solutions.js';
import { openApp, windowTest } from '../support/window-test.js';

/** A save with a finished run of Hanoi that waits for its nickname. */
function saveAtNickname() {
  const save = saveAt();
  save.ranking.pending.push({ id: randomUUID(), run: { game: 'hanoi', phases: finishedPhases('hanoi', 6) } });
  return save;
}

const linkOf = (app) => app.evaluate(() => document.querySelector('[data-link]')?.dataset.link);
const untilLink = (app, state) =>
  app.until(`the link to be ${state}`, async () => (await linkOf(app)) === state);
const untilSent = (app) =>
  app.until('the run to be sent', async ({ fields }) => !fields.waiting && (await linkOf(app)) === 'online');

test('a run finished offline arrives once after a kill, with the points that the player saw', async (t) => {
  const port = await freePort();
  const app = await openApp(t, { save: saveAt({ hanoi: 6 }), server: `http://127.0.0.1:${port}` });
  await continueRun(app, 'hanoi');
  const { points } = (await byDigits(app, GAMES.hanoi.solution(6))).fields;
  const run = { name: 'Conceição', points };
  await app.act('next');
  await giveNickname(app, run.name);
  assert.equal((await untilLink(app, 'failed')).fields.waiting, 1);
  await app.kill();
  const offline = readSave(app.folder);

  const server = await startServer(t, port);
  await app.start();
  await app.until('the run to arrive with no touch', async () => (await server.runs()).length > 0);
  await app.act('ranking');
  await untilSent(app);
  assert.deepEqual(await topFive(app, 'hanoi', 'site'), [run]);

  // As if the app had been killed before it noted the server's answer.
  await app.kill();
  writeSave(app.folder, offline);
  await app.start();
  await app.act('ranking');
  await untilSent(app);
  assert.deepEqual(await server.runs(), [run]);

  await server.stop();
  await app.quitAndStart();
  await app.act('ranking');
  assert.ok((await untilLink(app, 'failed')).fields['seen-at']);
  assert.deepEqual(await topFive(app, 'hanoi', 'site'), [run], 'offline, the last one seen');
});

windowTest(
  'an address typed sloppily is tested, kept, and gets the runs from before',
  { save: saveAtNickname() },
  async (app, t) => {
    const server = await startServer(t);
    const setServer = (typed) => app.type('[data-field="server"]', typed).then(() => app.act('set-server'));
    await giveNickname(app, 'Bia');
    await app.act('settings');
    assert.deepEqual((await setServer(`ftp://${server.address}`)).notices, { 'address-scheme': true });

    await setServer(`  ${server.address}/ `);
    await untilSent(app);
    assert.deepEqual(await server.runs(), [{ name: 'Bia', points: pointsBefore('hanoi', 7) }]);

    await app.quitAndStart();
    await app.act('settings');
    const kept = await app.evaluate(() => document.querySelector('[data-field="server"]').value);
    assert.equal(kept, `http://${server.address}`);
  },
);

test('a player who opts out is ranked on the device alone', async (t) => {
  const server = await startServer(t);
  const app = await openApp(t, { save: saveAtNickname(), server: server.address });
  await app.click('[data-field="share"]');
  await giveNickname(app, 'Caio');
  await untilSent(app);
  assert.deepEqual(await topFive(app, 'hanoi', 'device'), [
    { name: 'Caio', points: pointsBefore('hanoi', 7) },
  ]);
  assert.deepEqual(await server.runs(), []);
});
