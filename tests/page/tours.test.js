// What screens.test.js holds of the first scenes, held of every tour's.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { installAxe } from './axe.js';
import { start } from './driver.js';
import { layoutFaults } from './layout-faults.js';
import { visitScenes } from './scenes.js';
import { recordTours } from './tours.js';

const scenes = await recordTours();

const NO_INSETS = { top: 0, right: 0, bottom: 0, left: 0 };
const DISPLAYS = [
  { size: [320, 568] },
  { size: [568, 320] },
  { size: [360, 640], languages: ['pt'] },
  { size: [740, 360], languages: ['pt'] },
  { size: [390, 844], insets: { ...NO_INSETS, top: 47, bottom: 34 }, languages: ['en'] },
  { size: [1024, 720] },
  { size: [390, 844], fontSize: 32, languages: ['pt'] },
  { size: [1024, 720], fontSize: 32, languages: ['pt'] },
];

const listed = (found, label = '') =>
  Object.entries(found).flatMap(([name, faults]) => faults.map((fault) => `${label} ${name}: ${fault}`));

test('nothing overflows or overlaps, at any size of screen or text', async (context) => {
  const { page } = await start(context);
  const devtools = await page.context().newCDPSession(page);
  const faults = [];
  for (const { size, insets = NO_INSETS, fontSize = 16, languages = ['pt', 'en'] } of DISPLAYS) {
    await page.setViewportSize({ width: size[0], height: size[1] });
    await devtools.send('Emulation.setSafeAreaInsetsOverride', { insets });
    await devtools.send('Page.setFontSizes', { fontSizes: { standard: fontSize } });
    await page.waitForFunction((px) => getComputedStyle(document.body).fontSize === `${px}px`, fontSize);
    const large = fontSize > 16;
    const optionsFor = ({ screen }) => ({
      insets,
      large,
      fits: !large && ['play', 'result', 'resume'].includes(screen.name),
    });
    for (const language of languages) {
      const found = await visitScenes(page, scenes, { language }, layoutFaults, optionsFor);
      faults.push(...listed(found, `${size.join('×')} ${fontSize}px ${language}`));
    }
  }
  assert.deepEqual(faults, []);
});

for (const [theme, language] of [
  ['light', 'pt'],
  ['dark', 'en'],
]) {
  test(`axe finds nothing and no words are missing, in ${language} and the ${theme} theme`, async (context) => {
    const { page } = await start(context);
    await installAxe(page);
    const found = await visitScenes(page, scenes, { theme, language }, async () => {
      const labels = [...document.querySelectorAll('[aria-label]')].map((each) => each.ariaLabel);
      return [
        ...(await window.axeFindings()),
        ...([document.body.textContent, ...labels].join(' ').match(/undefined|NaN|null|false|\[object/g) ??
          []),
      ];
    });
    assert.deepEqual(listed(found), []);
  });
}
