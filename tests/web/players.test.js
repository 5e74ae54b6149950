// Two children on one phone, and a player's file between the app and the browser.
import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { openApp } from '../support/browser.js';
import { IS_LONG } from '../support/long.js';
import { scratchFolder } from '../support/paths.js';
import { byClicks, continueRun, giveNickname, line } from '../support/player.js';
import { until } from '../support/waiting.js';
import { onPlainHttp, shareBrowser, sharePhones } from './support/device.js';
import { startStaticHost } from './support/hosts.js';
import { reachPhaseTwo } from './support/playing.js';
import { Tab } from './support/tab.js';

const [browser, startPhone] = [shareBrowser(after), sharePhones(after)];

const player = (name) => `[data-player="${name}"]`;

/** From the home screen and back to it: a new player, some moves into the tower's second phase. */
async function addPlayer(tab, name, moves) {
  await tab.act('players', 'add-player');
  await giveNickname(tab, name);
  await reachPhaseTwo(tab);
  const { pieces } = await byClicks(tab, line(moves));
  await tab.act('pause', 'home');
  return pieces;
}

async function openFile(tab, path, name) {
  await tab.raw.setInputFiles('[data-field="player-file"]', path);
  await tab.until(
    'the player',
    ({ notices, actions }) => notices['player-imported'] || actions.includes('confirm'),
  );
  if ((await tab.page()).actions.includes('confirm')) await tab.act('confirm');
  if ((await tab.screen()) === 'players') await tab.click(player(name));
}

async function saveFile(tab, name) {
  // With one player there is nobody to pick.
  const isAlone = (await tab.act('players')).actions.includes('edit-player');
  await tab.act(isAlone ? 'edit-player' : 'edit-players');
  if (!isAlone) await tab.click(player(name));
  await tab.act('export-player');
  await tab.until('the file', ({ notices }) => notices['file-saved']);
}

test(
  'two players keep their own runs through new visits and reloads, and a link waits for one',
  { skip: !IS_LONG },
  async (t) => {
    const [phone, address] = [await startPhone(t), onPlainHttp((await startStaticHost(t)).game)];
    let tab = await phone.open(address);
    const boards = {
      Ana: await addPlayer(tab, 'Ana', 'A-C A-B C-A'),
      Léo: await addPlayer(tab, 'Léo', 'A-B B-C C-B'),
    };
    for (const name of ['Léo', 'Ana']) {
      await tab.close();
      tab = await phone.open(address);
      await tab.click(player(name));
      assert.deepEqual((await continueRun(tab, 'hanoi')).pieces, boards[name], name);
    }
    await tab.reload();
    assert.deepEqual((await tab.act('resume')).pieces, boards.Ana);

    const { fields } = await tab.act('pause', 'home', 'daily');
    tab = await phone.open(`${address}#${fields['share-code']}`);
    await tab.reload();
    await tab.click(player('Léo'));
    assert.equal((await tab.act('pause')).fields['share-code'], fields['share-code']);
  },
);

test("a player's file goes from the app to the browser, and back", async (t) => {
  const { page, bridge, close } = await openApp(browser, { reducedMotion: 'reduce' });
  t.after(close);
  const app = new Tab(page, false);
  const inApp = await addPlayer(app, 'Ana', 'A-C A-B');
  await saveFile(app, 'Ana');
  const exported = await until('the file', () =>
    readdirSync(bridge.folder).find((name) => /^exported-/.test(name)),
  );

  const tab = await (await startPhone(t)).open(onPlainHttp((await startStaticHost(t)).game));
  await tab.act('players');
  await openFile(tab, join(bridge.folder, exported), 'Ana');
  assert.deepEqual((await continueRun(tab, 'hanoi')).pieces, inApp);
  const { pieces } = await byClicks(tab, ['C-B']);
  await tab.act('pause', 'home');
  const [download] = await Promise.all([tab.raw.waitForEvent('download'), saveFile(tab, 'Ana')]);
  assert.equal(`exported-${download.suggestedFilename()}`, exported);
  const downloaded = join(scratchFolder(), download.suggestedFilename());
  await download.saveAs(downloaded);

  await app.act('leave');
  await openFile(app, downloaded, 'Ana');
  assert.deepEqual((await continueRun(app, 'hanoi')).pieces, pieces);
});
