// Each printed plan, followed step by step by a teacher and three pupils in the browser version.
import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { byClicks, byDigits, followHints, line } from '../support/player.js';
import { towerMoves } from '../support/solutions.js';
import { shareBrowser, sharePhones } from '../web/support/device.js';
import { SITE } from '../web/support/hosts.js';
import { makeClass, startSchool } from './school.js';

const [browser, startPhone] = [shareBrowser(after), sharePhones(after)];

const COMPUTER = { viewport: { width: 1280, height: 720 }, hasTouch: false, isMobile: false };
const RULE = /o dobro/;
const textOf = (pupil) => pupil.raw.innerText('main');
const valueOf = (pupil, field) => pupil.raw.getAttribute(`[data-field="${field}"]`, 'data-value');
const shows = (page, selector, text) => page.locator(selector, { hasText: text }).waitFor();

/** A computer of its own, at the class's door, with a name typed. Only Bia's will lose the network. */
async function arrive(t, link, name) {
  const serviceWorkers = name === 'Bia' ? 'allow' : 'block';
  const pupil = await (await startPhone(t, { ...COMPUTER, serviceWorkers })).open(link);
  await pupil.type('[data-field="name"]', name);
  return pupil;
}

/** What the plan has under "Antes da aula" and "Entrar". */
async function begin(t, lesson, levels) {
  const school = await startSchool(t, '--game', SITE);
  const teacher = await makeClass(t, browser, school.url, '5º ano B');
  const { page } = teacher;
  await page.click('#to-plan');
  await page.click(`#lesson-${lesson}`);
  await page.click(`#lesson-${lesson}[aria-current] ~ #set-lesson`);
  await page.waitForSelector('#is-set');
  const answers = await page.innerText('#answers');
  await page.click('#to-worksheet');
  await page.waitForSelector('[data-view="worksheet"]');
  const figures = await page
    .locator('.figure')
    .evaluateAll((all) => all.map(({ ariaLabel }) => ariaLabel.match(/[a-g][1-7]/g).sort()));
  await page.click('#to-grid');
  const [projector] = await Promise.all([page.context().waitForEvent('page'), page.click('#to-projector')]);

  const pupils = [];
  for (const name of ['Ana', 'Bia', 'Caio']) {
    const pupil = await arrive(t, teacher.link, name);
    await pupil.act('join-class');
    await shows(pupil.raw, '[data-field="task"]', `Tarefa: 0 de ${levels}`);
    pupils.push(pupil);
  }
  await shows(page, '#pupils-title', '3 alunos');
  await page.click('#set-closed');
  await shows(page, '#unfold', 'fechada');
  return { ...teacher, projector, pupils, answers, figures };
}

async function reconnect(pupil) {
  await pupil.raw.context().setOffline(false);
  await pupil.reload();
}

test('the plan on the Tower of Hanoi holds, and the rule shows only when the plan says', async (t) => {
  const { page, projector, pupils } = await begin(t, 'hanoi', 5);
  const [ana, bia, caio] = pupils;
  async function discover(pupil, towers, guesses) {
    for (let discs = 1; discs <= towers; discs++) {
      await pupil.act(discs === 1 ? 'open-task' : 'next');
      await byDigits(pupil, towerMoves(discs));
      const isAsked = await pupil.raw.isVisible('[data-field="guess"]');
      assert.equal(isAsked, discs >= 3, 'the worksheet has room for predictions from 4 discs on');
      if (!isAsked) continue;
      await pupil.type('[data-field="guess"]', `${guesses.shift()}`);
      await pupil.act('predict');
      assert.doesNotMatch(await textOf(pupil), RULE);
    }
  }

  // Descobrir.
  await bia.raw.context().setOffline(true);
  await discover(ana, 5, [15, 31, 63]);
  await discover(bia, 5, [14, 30, 62]);
  await discover(caio, 2, []);
  await shows(page, '[data-field="stuck"]', /Caio.*3 discos/);
  await shows(page, '[data-field="not-begun"]', 'Bia');
  await reconnect(bia);
  await page.waitForSelector('[data-pupil="Bia"] [data-task="done"]');

  // Comparar.
  await shows(projector, '[data-discs="6"]', /62.*63/);
  assert.deepEqual(await projector.locator('.fewest').allInnerTexts(), ['1', '3', '7', '15', '31', '?']);
  assert.match(await ana.raw.innerText('h1'), /Minha tabela/i);
  assert.doesNotMatch((await projector.innerText('main')) + (await textOf(ana)), RULE);

  // Generalizar.
  await projector.click('#reveal');
  await shows(projector, '#rule', RULE);
  await shows(ana.raw, 'main', RULE);
  assert.match(await textOf(ana), /mais de 584(\.\d{3}){3} anos/, 'the plan has over 584 billion');
});

test('the plan on Resta 1 holds, and its homework is done on another device', async (t) => {
  const { page, projector, pupils, answers, figures, link, download } = await begin(t, 'resta1', 10);
  const [ana, bia, caio] = pupils;
  const marblesOf = (pupil) =>
    pupil.raw
      .locator('[data-pieces="1"]')
      .evaluateAll((all) => all.map(({ dataset }) => dataset.spot).sort());
  async function solve(pupil, levels, way = 'next') {
    const jumps = [];
    for (let level = 0; level < levels; level++) {
      await pupil.act(level ? 'next' : way);
      await followHints(pupil);
      jumps.push(await valueOf(pupil, 'moves'));
    }
    return jumps;
  }

  // Contar.
  await bia.raw.context().setOffline(true);
  const jumps = await solve(ana, 4, 'open-task');
  assert.ok(answers.includes(`Questão 1: ${jumps.slice(0, 3).join(', ')} e ${jumps[3]} pulos`));
  await solve(bia, 4, 'open-task');
  await solve(caio, 1, 'open-task');
  await reconnect(bia);

  // Prever, and Pacotes: the worksheet's figures are the game's, and the plan's answers solve them.
  await solve(ana, 1);
  await ana.act('next');
  assert.deepEqual(await marblesOf(ana), figures[0]);
  await byClicks(ana, line(answers.match(/Questão 3: (.*?)\./)[1]));
  await followHints(ana);
  assert.equal(await valueOf(ana, 'moves'), `${figures[0].length - 1}`);
  await solve(ana, 1);
  await ana.act('next');
  assert.deepEqual(await marblesOf(ana), figures[1]);
  await byClicks(ana, line(answers.match(/Questão 4: (.*?);/)[1]));
  await solve(ana, 2);
  await shows(projector, 'tbody', /Primeiros pulos\s*2.*sozinha\s*1.*três\s*1/);
  await shows(page, '[data-field="stuck"]', /Caio.*Primeiros pulos: 3/);

  // Para casa.
  await page.click('#ask-task');
  for (const box of await page.locator('dialog[open] :checked').elementHandles()) await box.uncheck();
  await page.getByLabel('Pacote em L').check();
  await page.fill('[name="due"]', '2999-03-06');
  await page.click('dialog[open] [type="submit"]');
  await shows(page, '#scroll th.task', 'até 06/03');
  await page.click('#to-keys');
  const key = await page.getAttribute('[data-pupil="Bia"][data-key]', 'data-key');
  await page.click('#to-grid');

  const atHome = await arrive(t, link, 'bia');
  await atHome.act('have-key');
  for (const picture of key.split('-')) await atHome.click(`.key-pictures [data-value="${picture}"]`);
  await shows(atHome.raw, '[data-field="task"]', 'Tarefa: 0 de 3');
  await solve(atHome, 1, 'open-task');
  await shows(page, '[data-pupil="Bia"] [data-task="begun"]', 'fez 1 de 3');
  const rows = (await download('#export')).text.split('\r\n').filter((row) => row.endsWith(';sim'));
  assert.equal(rows.length, 1);
  assert.match(rows[0], /^Bia;Resta 1;Pacote em L: 1;.*;fez 1 de 3;sim$/);
});
