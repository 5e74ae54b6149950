// A player who sees nothing: these tests press keys, and read only the focus's name and what is announced.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { ENGLISH, marbleJumps } from '../support/solutions.js';
import { start } from './support/driver.js';

async function listener(t, options) {
  const { page, press, announced } = await start(t, [], options);
  const name = () =>
    page
      .locator(':focus')
      .ariaSnapshot()
      .then((text) => /"(.*?)"/.exec(text)[1]);
  async function tabTo(wanted) {
    for (let count = 0; count < 12; count++) {
      await press('Tab');
      if (wanted.test(await name())) return;
    }
    assert.fail(`Tab never reaches ${wanted}`);
  }
  return { press, announced, name, tabTo };
}

test('a tower is finished by following spoken hints', async (t) => {
  const { press, announced, name, tabTo } = await listener(t);
  await tabTo(/Torre de Hanói/);
  await press('Enter');
  assert.match(await announced(), /Fase 1\. 3 discos\. Leve a torre inteira para o pino C/);
  assert.equal(await name(), 'Pino A: de baixo para cima, discos 3, 2, 1');

  await press('2');
  assert.match(await announced(), /vazio/);

  for (let move = 1; move <= 7; move++) {
    await press('h');
    const [, from, to] = /Dica: do pino (.) para o (.)\./.exec(await announced());
    for (const [peg, mark, outcome] of [
      [from, /dica: pegue aqui/, /na mão.*Pode ir para/],
      [
        to,
        /anel verde; dica: solte aqui/,
        move < 7 ? new RegExp(`para o ${to}\\. ${move} jogada`) : /resolveu! 2 estrelas, 7 jogadas/,
      ],
    ]) {
      await press('a', 'a', ...Array('ABC'.indexOf(peg)).fill('d'));
      assert.match(await name(), mark);
      await press('Enter');
      assert.match(await announced(), outcome);
    }
  }
  assert.equal(await name(), 'Próxima fase');
});

test('a figure is read hole by hole and solved, in English', async (t) => {
  const { press, announced, name, tabTo } = await listener(t, { language: 'en_US' });
  await tabTo(/Peg Solitaire/);
  await press('Enter');

  /** By way of the middle column, which every row has. */
  async function walkTo(hole) {
    const here = await name();
    const steps = (by, back, forth) => Array(Math.abs(by)).fill(by < 0 ? back : forth);
    const across = (from, to) => steps(to.charCodeAt(0) - from.charCodeAt(0), 'ArrowLeft', 'ArrowRight');
    const down = steps(hole[1] - here[1], 'ArrowUp', 'ArrowDown');
    await press(
      ...(down.length ? [...across(here, 'd'), ...down, ...across('d', hole)] : across(here, hole)),
    );
    const heard = await name();
    assert.ok(heard.startsWith(`${hole}: `), heard);
    return heard;
  }

  const pieces = {};
  for (const hole of ENGLISH) pieces[hole] = (await walkTo(hole)).includes('marble');
  for (const jump of marbleJumps(pieces)) {
    const [from, to] = jump.split('-');
    await walkTo(from);
    await press('Space');
    assert.match(await announced(), new RegExp(`Marble from ${from} in hand. It can go to .*${to}`));
    assert.match(await walkTo(to), /green ring/);
    await press('Space');
  }
  assert.match(await announced(), /Level 1: solved! 3 stars, 5 jumps/);
});

test('a shell that speaks gets the new title and the latest sentence, and the live region is silent', async (t) => {
  const { page } = await start(t);
  const heard = await page.evaluate(async () => {
    const { createAnnouncer } = await import('/js/announcer.js');
    const root = document.body.appendChild(document.createElement('div'));
    const title = root.appendChild(Object.assign(document.createElement('h1'), { tabIndex: -1 }));
    title.append(
      'Ajustes',
      Object.assign(document.createElement('span'), { ariaHidden: 'true', textContent: '*' }),
    );
    const text = await new Promise((resolve) => {
      const { say } = createAnnouncer(root, new AbortController().signal, resolve);
      title.focus();
      say('Pensando…');
      say('Conectado.');
    });
    return [text, root.nextElementSibling.querySelector('[role=status]').ariaLive];
  });
  assert.deepEqual(heard, ['Ajustes. Conectado.', 'off']);
});
