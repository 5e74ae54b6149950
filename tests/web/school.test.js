// A school's server and a phone, each in a network namespace, with one cable between them.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readlinkSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { IS_LONG } from '../support/long.js';
import { built, scratchFolder } from '../support/paths.js';
import { Program } from '../support/programs.js';
import { until } from '../support/waiting.js';
import { startDevice } from './support/device.js';
import { playRuns } from './support/essentials.js';
import { SITE } from './support/hosts.js';

/** A user namespace of their own lets anyone make the two networks. */
const enter = (pid) => ['nsenter', `--target=${pid}`, '--user', '--net', '--preserve-credentials'];

async function startHost(t, command) {
  const holder = new Program(command[0], [
    ...command.slice(1),
    'sh',
    '-c',
    'echo ready; exec sleep infinity',
  ]);
  t.after(() => holder.stop());
  await holder.until('the namespace', () => holder.output.includes('ready'));
  assert.notEqual(readlinkSync(`/proc/${holder.pid}/ns/net`), readlinkSync('/proc/self/ns/net'));
  const env = { PATH: `${process.env.PATH}:/usr/sbin:/sbin` };
  const ip = (words) =>
    execFileSync('nsenter', [...enter(holder.pid).slice(1), 'ip', ...words.split(' ')], { env });
  return { pid: holder.pid, within: enter(holder.pid), ip };
}

async function makeNetwork(t) {
  const server = await startHost(t, ['unshare', '--map-root-user', '--net']);
  const phone = await startHost(t, [...server.within, 'unshare', '--net']);
  server.ip(`link add eth0 type veth peer name eth0 netns ${phone.pid}`);
  [server, phone].forEach(({ ip }, index) => {
    ip(`address add 192.168.77.${index + 1}/24 dev eth0`);
    // An IPv6 address would arrive a second or two later, and Chromium drops its requests at any such change.
    ip('link set eth0 addrgenmode none');
    ip('link set eth0 up');
    ip('link set lo up');
  });
  await until('the cable', () =>
    [server, phone].every(({ ip }) => ip('link show eth0').includes('state UP')),
  );
  return { server, phone };
}

test('a phone opens the printed address, plays a run, and is on that TOP 5', async (t) => {
  const { server, phone } = await makeNetwork(t);
  const options = [
    '--game',
    SITE,
    '--hide-too-fast',
    'false',
    '--database',
    join(scratchFolder(), 'ranking.db'),
  ];
  const school = new Program('nsenter', [
    ...server.within.slice(1),
    built('pino-ranking'),
    'school',
    ...options,
  ]);
  t.after(() => school.stop());
  const address = await school.until('the address', () => school.output.match(/http:\S+\/jogar\//)?.[0]);
  assert.equal(address, 'http://192.168.77.1:8080/jogar/');

  const tab = await startDevice(t, { within: phone.within, bare: !IS_LONG, spared: false }).open(address);
  assert.equal(await tab.evaluate(() => isSecureContext), false);
  const runs = await playRuns(tab, IS_LONG ? ['hanoi', 'resta1'] : ['resta1']);

  await tab.raw.goto(new URL('..', address).href);
  const text = (await tab.raw.innerText('body')).replaceAll('.', '');
  assert.match(text, /Iara/);
  for (const { points } of runs) assert.match(text, new RegExp(`\\b${points}\\b`));
  await tab.raw.getByRole('link', { name: /jogar/i }).first().tap();
  await tab.raw.waitForURL(address);
  assert.equal(await tab.screen(), 'home');
});
