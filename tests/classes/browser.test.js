// Pupils in the browser version, as on a school's shared computer with plain HTTP.
import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { IS_LONG } from '../support/long.js';
import { byClicks } from '../support/player.js';
import { towerMoves } from '../support/solutions.js';
import { INSECURE_HOST, shareBrowser, sharePhones, startDevice } from '../web/support/device.js';
import { SITE, startStaticHost } from '../web/support/hosts.js';
import { makeClass, startSchool } from './school.js';
import { comeBackAnywhere } from './story.js';

const [browser, startPhone] = [shareBrowser(after), sharePhones(after)];

async function join(tab, name) {
  await tab.type('[data-field="name"]', name);
  await tab.act('join-class');
  await tab.raw.waitForSelector('[data-class="member"]');
  await tab.act('class-play');
}

test('two pupils join from the link on one computer, and what was played with the server down arrives', async (t) => {
  const [school, device] = [await startSchool(t, '--game', SITE), startDevice(t, { bare: !IS_LONG })];
  const teacher = await makeClass(t, browser, school.url, '6º ano B');
  const link = teacher.link.replace('127.0.0.1', INSECURE_HOST);
  let tab = await device.open(link);
  await join(tab, 'Ana');
  await tab.enter('hanoi');
  await byClicks(tab, ['A-B', 'B-A', ...towerMoves(3)]);
  await teacher.cell('Ana', 'hanoi-phase-1', 9);

  await tab.close();
  tab = await device.open(link);
  await tab.act('someone-else');
  await join(tab, 'Bia');
  await tab.enter('hanoi');
  await school.stop();
  await byClicks(tab, towerMoves(3));
  await device.kill();

  await school.start();
  await device.open(link.split('#')[0]);
  await teacher.cell('Bia', 'hanoi-phase-1', 7);
  const rows = (await teacher.download('#export')).text.trim().split('\r\n').slice(1);
  assert.deepEqual(
    rows.map((row) => row.split(';').slice(0, 4).join(', ')),
    ['Ana, Torre de Hanói, Fases: 3 discos, 9', 'Bia, Torre de Hanói, Fases: 3 discos, 7'],
  );
});

test('a copy of the game on another host joins with the pasted link', async (t) => {
  const [school, host] = [await startSchool(t), await startStaticHost(t)];
  const teacher = await makeClass(t, browser, school.url, '6º ano B');
  const tab = await (await startPhone(t)).open(host.game);
  await tab.act('settings', 'class');
  await tab.type('[data-field="class-code"]', `Entrem aqui: ${teacher.link}`);
  await tab.act('open-door');
  await join(tab, 'Caio');
  await teacher.page.waitForSelector('[data-pupil="Caio"]');
});

test('two children keep their classes apart, and one comes back on another phone', async (t) => {
  const school = await startSchool(t, '--game', SITE);
  const game = `${school.url.replace('127.0.0.1', INSECURE_HOST)}/jogar/`;
  await comeBackAnywhere(t, {
    browser,
    school,
    newDevice: async () => (await startPhone(t)).open(game),
    async knock(tab, link) {
      await tab.visit(link.replace('127.0.0.1', INSECURE_HOST));
      await tab.until('the door', ({ actions }) => actions.includes('have-key'));
    },
    async reopen(tab, meanwhile) {
      await tab.raw.goto('about:blank');
      await meanwhile();
      await tab.visit(game);
    },
  });
});
