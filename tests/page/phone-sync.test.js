// A phone and a school's real server, on plain HTTP.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Bridge } from '../support/bridge.js';
import { freePort } from '../support/programs.js';
import { startServer } from '../support/server.js';
import { until } from '../support/waiting.js';
import { enter, open, playPhases } from './playing.js';

async function openRanking(t, address) {
  const phone = new Bridge();
  t.after(() => phone.close());
  await phone.invoke('connect');
  await phone.input(open('settings'), { type: 'set-server', address }, open('ranking'));
  return phone;
}

const untilLink = (phone, state) =>
  until(`the link to be ${state}`, () => phone.view.screen.link.state === state);
const siteNames = (phone) =>
  phone.view.screen.tables.find(({ game }) => game === 'hanoi').site?.map(({ name }) => name);

async function playRun(phone, name) {
  await phone.input({ type: 'home' }, enter('hanoi'), ...playPhases('hanoi', 6));
  await phone.input({ type: 'submit', name, share: true });
}

test('a run played out of reach arrives on return, at an address typed without http://', async (t) => {
  const port = await freePort();
  const phone = await openRanking(t, `127.0.0.1:${port}`);
  await playRun(phone, 'Ana');
  await untilLink(phone, 'failed');
  await phone.signal('away');

  const server = await startServer(t, port);
  await phone.signal('front');
  await until('the run to be on the site', () => siteNames(phone)?.includes('Ana'));
  assert.equal((await server.runs()).length, 1);
});

// With no run waiting there is no retry, so only the return can bring the news.
test('coming back to the front fetches what classmates sent meanwhile', async (t) => {
  const { address } = await startServer(t);
  const phone = await openRanking(t, address);
  await untilLink(phone, 'online');
  await phone.signal('away');

  const classmate = await openRanking(t, address);
  await playRun(classmate, 'Bia');
  await until('the run to be on the site', () => siteNames(classmate)?.includes('Bia'));
  assert.deepEqual(siteNames(phone), []);

  await phone.signal('front');
  await until('the new TOP 5', () => siteNames(phone).includes('Bia'));
});

test('https:// typed for a plain server is named as the cause', async (t) => {
  const { address } = await startServer(t);
  const phone = await openRanking(t, `https://${address.replace('http://', '')}`);
  await untilLink(phone, 'failed');
  assert.equal(phone.view.screen.link.cause, 'tls');
});
