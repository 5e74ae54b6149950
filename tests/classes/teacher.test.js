// The teacher's page in Chromium, against the real server.
import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import axe from 'axe-core';
import { shareBrowser } from '../web/support/device.js';
import { guess, makeClass, sheetsOf, startSchool, tower } from './school.js';

const browser = shareBrowser(after);

/** In pixels, between the margins. */
const A4_PRINTED_WIDTH = 688;
const numbered = (prefix, count) => Array.from({ length: count }, (_, index) => `${prefix}-${index + 1}`);
const LEVELS = [
  ...numbered('hanoi-discover', 5),
  ...numbered('hanoi-phase', 6),
  ...numbered('resta1-phase', 7),
  ...numbered('resta1-sweeps', 7),
];

const secretOf = (page) => page.url().match(/#[\da-f]{16}-([\da-f]{32})$/)?.[1];
const says = (page, what) => page.waitForSelector(`#status[data-says="${what}"]`);

async function assertUsable(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run());
  assert.deepEqual(
    violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)),
    [],
  );
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), 'it is too wide');
}

test('the grid fills in by itself, under a teacher who is in the middle of something', async (t) => {
  const school = await startSchool(t);
  const { page, code, cell, answer } = await makeClass(t, browser, school.url, '6º ano B');
  const ana = await school.enrol(code, 'ana', tower(3, { detours: 1 }));
  await cell('ana', 'hanoi-discover-3', 9);

  await page.focus('[data-pupil="ana"] button');
  await ana(tower(3));
  await cell('ana', 'hanoi-discover-3', 7);
  await page.keyboard.press('Enter');
  await page.keyboard.type('Ana Lú');
  await ana(guess(4, 14));
  await cell('ana', 'hanoi-predict-4', 14);
  await page.keyboard.type('cia');
  await page.keyboard.press('Enter');
  await cell('Ana Lúcia', 'hanoi-discover-3', 7);

  await answer('[data-pupil] button', 'x'.repeat(17));
  await page.waitForSelector('dialog[open] .problem:has-text("1 a 16")');
  await answer('dialog[open] [data-ask="remove"]');
  await page.waitForSelector('#pupils .empty');
  assert.equal((await ana(tower(1))).error, 'pupil-removed');

  await page.dblclick('#set-closed');
  await page.waitForSelector('.invitation.closed');
  await answer('#ask-code');
  await page.waitForSelector(`#pupils-link:not(:has-text("${code}"))`);
  assert.ok(await page.isVisible('.invitation.closed'), 'a double click closes once');

  await page.route('**/api/**', (route) => route.abort());
  await says(page, 'offline');
  await page.unroute('**/api/**');
  await page.waitForSelector('#status:empty', { state: 'attached' });
});

test('the secret is in no request’s address, on no projector and on no paper', async (t) => {
  const school = await startSchool(t);
  const { page, code, download } = await makeClass(t, browser, school.url, '6º ano B');
  const [secret, link] = [secretOf(page), page.url()];
  const logged = [];
  page.context().on('request', (request) => logged.push(request.url(), request.headers().referer ?? ''));
  await school.enrol(code, 'Anastácia', tower(3), guess(4, 15));
  await page.click('#unfold');
  assert.ok((await download('#save-secret')).text.includes(link.split('#')[1]));

  const [projector] = await Promise.all([page.context().waitForEvent('page'), page.click('#to-projector')]);
  await projector.waitForSelector('[data-discs="3"] .fewest:text-is("7")');
  await projector.click('#reveal');
  await projector.waitForSelector('text=o dobro');
  await school.enrol(code, 'Bartolomeu', tower(2));
  await projector.waitForSelector('.count:has-text("2 alunos")');
  assert.ok(await projector.isVisible('text=o dobro'), 'the rule stays on show');
  assert.doesNotMatch(
    projector.url() + (await projector.content()),
    new RegExp(`${secret}|Anastácia|Bartolomeu`),
  );

  await page.evaluate(() => addEventListener('beforeprint', () => (window.printedAt = location.href)));
  assert.equal(await sheetsOf(page), 1);
  assert.deepEqual([(await page.evaluate(() => window.printedAt)).includes('#'), page.url()], [false, link]);
  for (const language of ['pt-BR', 'en']) {
    await page.click('#to-plan');
    for (const lesson of ['hanoi', 'resta1']) {
      await page.click(`#lesson-${lesson}`);
      for (const view of ['worksheet', 'plan']) {
        await page.click(`#to-${view}`);
        await page.waitForSelector(
          `[lang="${language}"] [data-view="${view}"] #lesson-${lesson}[aria-current]`,
        );
        assert.ok((await page.innerText('.paper')).includes(code));
        assert.deepEqual([await sheetsOf(page), secretOf(page)], [1, undefined], `${view} in ${language}`);
      }
    }
    await page.click('.languages a');
  }
  await page.click('#to-grid');
  await page.waitForSelector('[data-pupil="Anastácia"]');
  assert.equal(secretOf(page), secret);
  assert.ok(logged.length > 0 && ![...logged, school.program.output].some((text) => text.includes(secret)));
});

test('a replaced link opens nothing, and a lost answer does not lock the teacher out', async (t) => {
  const school = await startSchool(t);
  const { page, answer } = await makeClass(t, browser, school.url, '6º ano B');
  const leaked = page.url();
  const intruder = await page.context().newPage();
  await intruder.goto(`${leaked}).`);
  await intruder.waitForSelector('#pupils');
  const [projector] = await Promise.all([page.context().waitForEvent('page'), page.click('#to-projector')]);
  await projector.waitForSelector('#table');

  await page.route('**/secret', (route) => route.fetch().then(() => route.abort()));
  await answer('#ask-secret');
  await says(page, 'new-secret');
  assert.notEqual(page.url(), leaked);
  assert.equal(await page.locator('dialog[open]').count(), 0);
  await page.reload();
  await page.waitForSelector('#pupils');
  await says(intruder, 'wrong-key');
  assert.equal(await intruder.locator('#pupils').count(), 0);
  await says(projector, 'stopped');
  assert.equal(await projector.isVisible('#welcome'), false, 'the room is not asked to make a class');
});

test('namesakes are told apart in each question, get new keys, and two rows become one', async (t) => {
  const school = await startSchool(t);
  const { page, code, cell, answer } = await makeClass(t, browser, school.url, '6º ano B');
  await school.enrol(code, 'Érica', tower(1));
  await school.enrol(code, 'Érica', tower(2), tower(2), tower(3));
  await cell('Érica', 'hanoi-discover-3', 7);
  await page.click('[data-label="Érica (2)"]');
  await page.click('dialog[open] [data-ask="remove"]');
  assert.match(await page.innerText('dialog[open]'), /Érica \(2\)\s+Resultados que somem: 3/);
  await page.keyboard.press('Escape');

  await page.click('[data-label="Érica (2)"]');
  await page.click('dialog[open] [data-ask="join"]');
  await page.selectOption('dialog[open] select', { label: 'Érica' });
  await page.click('dialog[open] [type="submit"]');
  await page.waitForSelector('[data-label="Érica"][data-results="4"]');

  await page.click('#to-keys');
  const old = await page.getAttribute('[data-key]', 'data-key');
  await answer('[data-ask="key"]');
  const key = await page.getAttribute(`[data-key]:not([data-key="${old}"])`, 'data-key');
  assert.equal(await page.locator('[data-key] svg').count(), 3);
  assert.equal((await school.post('/api/v1/returns', { code, name: 'erica', key })).results.length, 4);
});

test('thirty pupils are in sight on a laptop, and 36 by 25 columns print whole', async (t) => {
  const school = await startSchool(t);
  const viewport = { width: 1366, height: 768 };
  const { page, code } = await makeClass(t, browser, school.url, '6º ano B', { viewport });
  await page.click('#ask-task');
  await page.click('[data-lesson="hanoi"]');
  await page.click('dialog[open] [type="submit"]');
  const towers = [1, 2, 3, 4, 5].map((discs) => tower(discs, { detours: 1, hint: true }));
  for (let pupil = 1; pupil <= 36; pupil++) {
    await school.enrol(code, `Maria Eduarda ${pupil}`, ...towers.slice(0, pupil % 7));
  }
  await page.waitForSelector('[data-pupil="Maria Eduarda 36"]');
  assert.ok((await page.isVisible('[data-field="stuck"]')) && !(await page.isVisible('#pupils-link')));
  const { y, height } = await page.locator('[data-pupil="Maria Eduarda 30"]').boundingBox();
  assert.ok(y + height <= viewport.height, `the thirtieth ends at ${y + height}`);

  const report = await school.enrol(code, 'W'.repeat(16));
  for (const level of LEVELS) {
    const record = { kind: 'record', level, stars: 2, moves: 1000, sweeps: 1000, ms: 999_000, hint: true };
    assert.equal((await report(record)).status, 201, level);
  }
  await page.waitForSelector(`[data-results="${LEVELS.length}"]`);
  await page.setViewportSize({ width: A4_PRINTED_WIDTH, height: 1000 });
  await page.emulateMedia({ media: 'print' });
  const rightEdges = await page
    .locator('.grid:visible tfoot td:not(:empty)')
    .evaluateAll((cells) => cells.map((cell) => cell.getBoundingClientRect().right));
  assert.equal(rightEdges.length, 25);
  assert.ok(Math.max(...rightEdges) <= A4_PRINTED_WIDTH);
  assert.equal(await sheetsOf(page), 3);
  await page.goto(`${school.url}/professor?view=keys`);
  await page.waitForSelector('[data-key]');
  assert.equal(await sheetsOf(page), 3, 'of cards to cut out');
});

test('a browser remembers a class only when asked, follows its changes, and forgets it', async (t) => {
  const school = await startSchool(t);
  const { page, answer } = await makeClass(t, browser, school.url, '6º ano B');
  const stored = () => page.evaluate(() => localStorage.length);
  assert.equal(await stored(), 0);
  await page.check('#remember');
  await answer('#ask-secret');
  await says(page, 'new-secret');
  await answer('#ask-name', '<b>7º A');
  await page.waitForSelector('h1:has-text("7º A")');

  const nextWeek = await page.context().newPage();
  // As a phone's keyboard may type it.
  await nextWeek.goto(`${school.url}/Professor`);
  await assertUsable(nextWeek);
  await nextWeek.click('#remembered a:text-is("<b>7º A")');
  await nextWeek.waitForSelector('#remember:checked');
  await nextWeek.click('#to-classes');
  await nextWeek.click('[data-forget]');
  await page.waitForSelector('#remember:not(:checked)');
  await page.check('#remember');
  await answer('#ask-delete');
  await says(page, 'deleted');
  assert.equal(await stored(), 0);
});

test('a link is copied as a selection, without which WebKit copies nothing', async (t) => {
  const school = await startSchool(t);
  const { page, link } = await makeClass(t, browser, school.url, '6º ano B');
  await page.evaluate(() => addEventListener('copy', () => (window.copied = `${getSelection()}`)));
  await page.click('#copy-link');
  await says(page, 'copied');
  assert.deepEqual(await page.evaluate(() => [window.copied, document.activeElement.id]), [
    link,
    'copy-link',
  ]);
});

for (const [locale, colorScheme] of [
  ['pt-BR', 'light'],
  ['en', 'dark'],
]) {
  test(`every view fits a phone and passes axe, in ${locale} and ${colorScheme}`, async (t) => {
    const school = await startSchool(t);
    const options = { locale, colorScheme, viewport: { width: 360, height: 640 } };
    const { page, code, link, cell } = await makeClass(t, browser, school.url, 'W'.repeat(40), options);
    const towers = [1, 2, 3, 4, 5].map((discs) => tower(discs, { detours: discs % 2, hint: discs > 3 }));
    await school.enrol(code, 'W'.repeat(16), ...towers, tower(1), guess(4, 15), guess(5, 9999));
    await cell('W'.repeat(16), 'hanoi-predict-5', 9999);
    await page.click('#ask-task');
    await page.click('dialog[open] [type="submit"]');
    await page.waitForSelector('dialog[open] .problem:not(:empty)');
    await assertUsable(page);
    await page.click('[data-lesson="resta1"]');
    await page.click('dialog[open] [type="submit"]');
    await page.waitForSelector('[data-task="not-begun"]');
    await page.click('#unfold');
    await assertUsable(page);
    for (const view of ['projector', 'keys', 'worksheet', 'plan']) {
      await page.goto(`${school.url}/professor/?view=${view}`);
      await page.waitForSelector(`[data-view="${view}"]`);
      await assertUsable(page);
    }
    await page.goto(`${school.url}/professor`);
    await assertUsable(page);
    await page.goto(link);
    assert.deepEqual([await page.textContent('#code'), await page.textContent('#link')], [code, link]);
    await assertUsable(page);
    await page.goto(link.replace('jogar', 'JOGAR'));
    assert.equal(await page.textContent('#address'), school.address);
  });
}
