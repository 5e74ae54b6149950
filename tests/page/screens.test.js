// What must hold on every screen, checked on views recorded from the real engine.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { installAxe } from './axe.js';
import { start } from './driver.js';
import { layoutFaults } from './layout-faults.js';
import { recordScenes, showScene, visitScenes } from './scenes.js';

const scenes = await recordScenes();

const NO_INSETS = { top: 0, right: 0, bottom: 0, left: 0 };
const DISPLAYS = [
  { size: [320, 568] },
  { size: [568, 320] },
  { size: [360, 664], insets: { ...NO_INSETS, top: 24 }, languages: ['pt'] },
  { size: [390, 844], insets: { ...NO_INSETS, top: 47, bottom: 34 } },
  { size: [844, 390], insets: { top: 0, right: 47, bottom: 21, left: 47 } },
  { size: [768, 1024], languages: ['pt'] },
  { size: [930, 520], languages: ['pt'] },
  { size: [1024, 720] },
  { size: [3840, 2160], languages: ['en'] },
  { size: [390, 844], fontSize: 32 },
  { size: [1024, 720], fontSize: 32 },
];
const SPEC_ACTIONS =
  'start undo hint pause resume restart next continue new-run confirm home submit free-play editor'.split(
    ' ',
  );

test('the scenes cover every screen, question and dialog', () => {
  const views = Object.values(scenes);
  assert.equal(new Set(views.map(({ screen }) => screen.name)).size, 12);
  assert.ok(views.some(({ question }) => question));
  assert.ok(views.some(({ screen }) => screen.board === null));
});

for (const { size, insets = NO_INSETS, fontSize, languages = ['pt', 'en'] } of DISPLAYS) {
  const [width, height] = size;
  test(`nothing overflows or overlaps at ${width}×${height}${fontSize ? ' with text at 200%' : ''}`, async (context) => {
    const { page } = await start(context, [], { viewport: { width, height } });
    const devtools = await page.context().newCDPSession(page);
    await devtools.send('Emulation.setSafeAreaInsetsOverride', { insets });
    if (fontSize) {
      await devtools.send('Page.setFontSizes', { fontSizes: { standard: fontSize } });
      await page.waitForFunction((px) => getComputedStyle(document.body).fontSize === `${px}px`, fontSize);
    }
    const large = Boolean(fontSize);
    const faults = [];
    for (const language of languages) {
      const optionsFor = ({ screen }) => ({
        insets,
        large,
        fits: !large && ['play', 'result', 'resume'].includes(screen.name),
      });
      const found = await visitScenes(page, scenes, { language }, layoutFaults, optionsFor);
      faults.push(
        ...Object.entries(found).flatMap(([name, list]) =>
          list.map((fault) => `${language} ${name}: ${fault}`),
        ),
      );
    }
    assert.deepEqual(faults, []);
  });
}

for (const [theme, language] of [
  ['light', 'pt'],
  ['dark', 'en'],
]) {
  test(`axe finds nothing in the ${theme} theme`, async (context) => {
    const { page } = await start(context);
    await installAxe(page);
    const found = await visitScenes(page, scenes, { theme, language }, () => window.axeFindings());
    assert.deepEqual(
      Object.entries(found).filter(([, list]) => list.length),
      [],
    );
  });
}

test('no screen shows a gap in its words, or offers a public action twice', async (context) => {
  const { page } = await start(context);
  for (const language of ['pt', 'en']) {
    const found = await visitScenes(page, scenes, { language }, () => ({
      words: [
        document.body.textContent,
        ...[...document.querySelectorAll('[aria-label]')].map((each) => each.ariaLabel),
      ].join(' '),
      actions: [...document.querySelectorAll('[data-action]:enabled')].map(({ dataset }) => dataset.action),
      games: document.querySelectorAll('[data-game]').length,
      lang: document.documentElement.lang,
    }));
    for (const [name, { words, actions, games, lang }] of Object.entries(found)) {
      const { screen, question } = scenes[name];
      assert.doesNotMatch(words, /undefined|NaN|null|false|\[object/, name);
      assert.ok(lang.startsWith(language), name);
      const offered = actions.filter((action) => SPEC_ACTIONS.includes(action));
      assert.deepEqual(offered, [...new Set(offered)], name);
      assert.equal(games, screen.name === 'home' ? 2 : 0, name);
      if (question) assert.deepEqual(actions, ['confirm', 'cancel'], name);
      else if (screen.name !== 'home' && !(screen.name === 'play' && screen.board))
        assert.ok(offered.includes('home'), name);
    }
  }
});

test('no notice, lesson or reason moves the board', async (context) => {
  for (const viewport of [
    { width: 320, height: 568 },
    { width: 568, height: 320 },
    { width: 1024, height: 720 },
  ]) {
    const { page } = await start(context, [], { viewport });
    for (const names of [
      ['hanoi-lesson', 'hanoi-illegal'],
      ['hanoi', 'hanoi-hint'],
      ['resta1-lesson', 'resta1-stuck', 'resta1-stuck-hint'],
      ['resta1', 'resta1-hint', 'thinking'],
    ]) {
      const boxes = [];
      for (const name of names) {
        await showScene(page, scenes[name]);
        boxes.push(await page.locator('.board-box').boundingBox());
      }
      for (const box of boxes) assert.deepEqual(box, boxes[0], `${names} at ${viewport.width}`);
    }
  }
});
