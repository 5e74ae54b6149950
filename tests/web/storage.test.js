// The save in Chromium: kills, and storage that fails.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { IS_LONG } from '../support/long.js';
import { ROOT } from '../support/paths.js';
import { byDigits, continueRun } from '../support/player.js';
import { GAMES } from '../support/solutions.js';
import { until } from '../support/waiting.js';
import { onPlainHttp, sharePhones, startDevice } from './support/device.js';
import { surviveKills } from './support/essentials.js';
import { startStaticHost } from './support/hosts.js';
import { putFile, reachPhaseTwo, solve, storedFiles } from './support/playing.js';

const startPhone = sharePhones(after);

test('a kill loses neither a phase that was shown nor the moves after it', (t) =>
  surviveKills(t, startDevice(t, { bare: !IS_LONG })));

async function openAtPhaseTwo(t, device) {
  const address = onPlainHttp((await startStaticHost(t)).game);
  device ??= await startPhone(t);
  const tab = await device.open(address);
  await reachPhaseTwo(tab);
  return { device, tab, address, origin: new URL(address).origin };
}

/** The phase that IndexedDB holds, whatever else the browser has kept. */
async function storedPhase(tab, address) {
  await tab.raw.goto(`${address}ranking.json`);
  await tab.evaluate(() => localStorage.clear());
  await tab.visit(address);
  return (await continueRun(tab, 'hanoi')).fields.phase;
}

test(
  'with storage full, play goes on under a notice, and is saved once there is room',
  { skip: !IS_LONG },
  async (t) => {
    const { device, address, origin } = await openAtPhaseTwo(t, startDevice(t));
    // Chromium remembers for a while that there was room.
    await device.quit();
    const tab = await device.newTab();
    await tab.devTools('Storage.overrideQuotaForOrigin', { origin, quotaSize: 1 });
    await tab.visit(address);
    await continueRun(tab, 'hanoi');
    const result = await solve(tab, 'hanoi', 2);
    assert.deepEqual([result.fields.stars, 'disk-full' in result.notices], [3, true]);

    await tab.devTools('Storage.overrideQuotaForOrigin', { origin });
    await tab.until('the notice to go', ({ notices }) => !('disk-full' in notices));
    assert.equal(await storedPhase(tab, address), 3);
  },
);

test('with storage refused, play goes on under a notice, and no reload is offered', async (t) => {
  const host = await startStaticHost(t);
  const preferences = { profile: { default_content_setting_values: { cookies: 2 } } };
  const tab = await startDevice(t, { preferences }).open(host.game);
  assert.deepEqual(Object.keys((await tab.page()).notices), ['save-unreadable']);
  await tab.enter('hanoi');
  const { fields, actions } = await solve(tab, 'hanoi', 1);
  assert.deepEqual([fields.stars, actions.includes('reload')], [3, false]);
  assert.equal((await tab.act('next')).fields.phase, 2);
});

/** Runs in the page: as in Safari, when it has lost its storage process. */
function loseIndexedDb() {
  IDBFactory.prototype.open = IDBDatabase.prototype.transaction = () => {
    throw new DOMException('Connection to Indexed Database server lost', 'UnknownError');
  };
}

async function pressReload(tab) {
  await tab.idle();
  await Promise.all([tab.raw.waitForEvent('load'), tab.raw.tap('[data-action="reload"]')]);
  return tab.page();
}

test('what is played after IndexedDB is lost outlives the reload that mends it', async (t) => {
  const { tab, address } = await openAtPhaseTwo(t);
  await tab.evaluate(loseIndexedDb);
  const { notices, fields } = await solve(tab, 'hanoi', 2);
  assert.deepEqual(notices, { 'save-failed': true });
  const back = await pressReload(tab);
  assert.deepEqual([back.notices, back.fields], [{}, fields]);
  await until('the phase', async () => (await tab.evaluate(() => localStorage.length)) === 1);
  assert.equal(await storedPhase(tab, address), 3);
});

test('an IndexedDB that stops answering holds up no result for long, and loses none', async (t) => {
  const { tab } = await openAtPhaseTwo(t);
  await tab.evaluate(() => {
    IDBDatabase.prototype.transaction = () => ({ objectStore: () => ({ get: () => ({}) }) });
  });
  const { notices, fields } = await solve(tab, 'hanoi', 2);
  assert.deepEqual([notices, (await tab.reload()).fields], [{}, fields]);
});

test('what is played while IndexedDB cannot be opened joins the save at a later start', async (t) => {
  const { tab, address } = await openAtPhaseTwo(t);
  await tab.raw.addInitScript(`if (sessionStorage.isLost) (${loseIndexedDb})()`);
  await tab.evaluate(() => (sessionStorage.isLost = true));
  assert.deepEqual((await tab.reload()).notices, { 'save-unreadable': true });
  await tab.enter('resta1');
  await solve(tab, 'resta1', 1);
  assert.deepEqual((await tab.reload()).notices, { 'save-unreadable': true });

  await tab.evaluate(() => delete sessionStorage.isLost);
  assert.deepEqual((await pressReload(tab)).notices, {});
  await until('the notes to go', async () => (await tab.evaluate(() => localStorage.length)) === 1);
  assert.equal(await storedPhase(tab, address), 2);
  await tab.act('pause', 'home');
  assert.equal((await continueRun(tab, 'resta1')).fields.phase, 2);
});

test('if the site is cleared in mid-play, the whole save is written again', { skip: !IS_LONG }, async (t) => {
  const { tab, address, origin } = await openAtPhaseTwo(t);
  await tab.devTools('Storage.clearDataForOrigin', { origin, storageTypes: 'indexeddb,local_storage' });
  await solve(tab, 'hanoi', 2);
  await tab.until('no notice', ({ notices }) => Object.keys(notices).length === 0);
  assert.equal(await storedPhase(tab, address), 3);
});

test('a damaged save is set aside for the previous copy, and one of a newer release is left alone', async (t) => {
  const { tab, address } = await openAtPhaseTwo(t);
  async function startOn(text) {
    await tab.raw.goto(`${address}ranking.json`);
    await tab.evaluate(() => localStorage.clear());
    await tab.evaluate(putFile, 'save.json', text);
    const before = await storedFiles(tab);
    return { before, ...(await tab.visit(address)) };
  }
  assert.ok('save-recovered' in (await startOn('{"half')).notices);
  assert.equal((await continueRun(tab, 'hanoi')).fields.phase, 2);
  await until('the damaged copy', async () => (await storedFiles(tab))['save.json.damaged-1'] === '{"half');

  const newer = { ...JSON.parse(readFileSync(join(ROOT, 'tests/saves/v1.json'), 'utf8')), version: 999 };
  const { before, notices } = await startOn(JSON.stringify(newer));
  assert.ok('save-newer' in notices);
  await tab.enter('resta1');
  await solve(tab, 'resta1', 1);
  assert.deepEqual(await storedFiles(tab), before);
});

test('the browser is asked to keep the save after the first finished phase, unless it would ask', async (t) => {
  const { game } = await startStaticHost(t);
  const firefox = { userAgent: 'Mozilla/5.0 (Android 14; Mobile; rv:140.0) Gecko/140.0 Firefox/140.0' };
  for (const [options, asked] of [
    [{}, 1],
    [firefox, 0],
  ]) {
    const tab = await (await startPhone(t, { ...options, serviceWorkers: 'block' })).newTab();
    await tab.raw.addInitScript(() => {
      window.asked = 0;
      navigator.storage.persist = async () => (window.asked += 1);
    });
    await tab.visit(game);
    await tab.enter('hanoi');
    const moves = GAMES.hanoi.solution(1);
    await byDigits(tab, moves.slice(0, -1));
    assert.equal(await tab.evaluate(() => window.asked), 0);
    await byDigits(tab, moves.slice(-1));
    assert.equal(await tab.evaluate(() => window.asked), asked);
  }
});
