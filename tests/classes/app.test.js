// A lesson from start to end: the teacher in Chromium, and a pupil in the app's page on the real shell.
import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { openApp } from '../support/browser.js';
import { towerMoves } from '../support/solutions.js';
import { SPARE } from '../support/sparing.js';
import { shareBrowser } from '../web/support/device.js';
import { makeClass, sheetsOf, startSchool } from './school.js';

const browser = shareBrowser(after);

test('a teacher makes a class, a pupil joins and plays, and the teacher reads, prints, exports and deletes', async (t) => {
  const school = await startSchool(t);
  const teacher = await makeClass(t, browser, school.url, '6º ano B');
  const app = await openApp(browser, { reducedMotion: 'reduce' });
  t.after(() => app.close());
  const { page } = app;
  await page.evaluate(`(${SPARE})()`);
  const click = (selector) =>
    app
      .idle()
      .then(() => page.click(selector))
      .then(app.idle);
  async function solve(discs) {
    for (const peg of towerMoves(discs).flatMap((move) => move.split('-')))
      await click(`[data-spot="${peg}"]`);
  }

  await click('[data-action="settings"]');
  await click('[data-action="class"]');
  await page.fill('[data-field="class-code"]', teacher.code.toLowerCase().replace('-', ' '));
  await click('[data-action="open-door"]');
  await page.waitForSelector('[data-notice="class-address-missing"]');
  await page.fill('[data-field="address"]', school.url.replace('http://', ''));
  await page.keyboard.press('Enter');
  await page.fill('[data-field="name"]', 'Conceição');
  await click('[data-action="join-class"]');
  await page.waitForSelector('[data-class="member"]:has-text("6º ano B")');
  await click('[data-action="class-play"]');
  assert.match(await page.textContent('[data-action="class"]'), /6º ano B/);

  await click('[data-game="hanoi"]');
  await solve(3);
  await teacher.cell('Conceição', 'hanoi-phase-1', 7);
  await app.drive({ type: 'home' });
  await click('[data-action="learn"]');
  await click('[data-level="hanoi-discover-3"]');
  await solve(3);
  await page.fill('[data-field="guess"]', '14');
  await click('[data-action="predict"]');
  await teacher.cell('Conceição', 'hanoi-discover-3', 7);
  await teacher.cell('Conceição', 'hanoi-predict-4', 14);

  assert.equal(await sheetsOf(teacher.page), 1);
  const { name, text } = await teacher.download('#export');
  assert.equal(name, '6º-ano-B-Pino-a-Pino.csv');
  assert.match(text, /^\uFEFFNome;.*\r\nConceição;Torre de Hanói;Fases: 3 discos;7;7;3;não;/);

  const secretLink = teacher.page.url();
  await teacher.answer('#ask-delete');
  await teacher.page.waitForSelector('#status[data-says="deleted"]');
  await teacher.page.goto(secretLink);
  await teacher.page.waitForSelector('#status[data-says="wrong-key"]');
  await app.drive({ type: 'home' });
  await click('[data-action="class"]');
  await page.waitForSelector('[data-class="removed"], [data-notice="no-such-class"]');
  assert.deepEqual(app.errors, []);
});
