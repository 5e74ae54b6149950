// What must hold on every screen, checked on the scenes of scenes/.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { screenNames } from '../support/bindings.js';
import { DESKTOP, SMALL_PHONE } from '../support/browser.js';
import { vary } from '../support/inputs.js';
import { IS_LONG } from '../support/long.js';
import { ROOT } from '../support/paths.js';
import { until } from '../support/waiting.js';
import { installAxe } from './support/axe.js';
import { holdClock, pressEverythingAgain } from './support/double-presses.js';
import { start } from './support/driver.js';
import { layoutFaults } from './support/layout-faults.js';
import { allScenes, scenesWhere, visitScenes } from './support/scenes.js';

const NO_INSETS = { top: 0, right: 0, bottom: 0, left: 0 };
const BOTH = ['pt', 'en'];
/** Each language is seen in a theme of its own. */
const THEMES = { pt: 'light', en: 'dark' };

/**
 * In Portuguese unless it says otherwise. The tightest show `all` the scenes in Portuguese, and the scenes
 * take turns at the rest. The long run shows them all on each display, in both languages.
 */
const DISPLAYS = [
  { size: [320, 568], languages: BOTH, all: true },
  { size: [568, 320], languages: BOTH, all: true },
  { size: [360, 640], isShort: true, all: true },
  { size: [360, 664], insets: { top: 24 } },
  { size: [360, 640], easyToSee: true },
  { size: [740, 360] },
  { size: [390, 844], languages: ['en'], insets: { top: 47, bottom: 34 } },
  { size: [844, 390], insets: { right: 47, bottom: 21, left: 47 } },
  { size: [768, 1024] },
  { size: [930, 520] },
  { size: [1024, 720], languages: BOTH },
  { size: [3840, 2160], languages: ['en'] },
  { size: [390, 844], fontSize: 32 },
  { size: [1024, 720], languages: ['en'], fontSize: 32 },
];

/** Scenes that differ only in what the box under the board says. */
const SAME_BOARD = [
  ['hanoi-lesson', 'hanoi-illegal'],
  ['hanoi', 'hanoi-hint'],
  ['resta1-lesson', 'resta1-stuck', 'resta1-stuck-hint'],
  ['resta1', 'resta1-hint', 'thinking'],
];

/** Sixty players, and several classes with the longest names. */
const AS_LONG_AS_THEIR_LISTS = ['players-full', 'class-behind'];

const PUBLIC_ACTIONS =
  'start undo hint pause resume restart next continue new-run confirm home submit free-play editor'.split(
    ' ',
  );

const isPlay = ({ screen }) => screen.name === 'play' && screen.board;

/** The faults that looks have found, each after its scene's name. */
const listed = (found, label = '') =>
  Object.entries(found).flatMap(([name, faults]) =>
    faults.flat().map((fault) => `${label} ${name}: ${fault}`),
  );

/**
 * At a slow check that is made in several ways, each screen's scenes take turns: one in `every` is due, and
 * at least one. The long run takes them all each time.
 */
const dueAt = (turn, every, scenes) =>
  scenesWhere(scenes, ({ screen }, name) => {
    const kin = Object.keys(scenesWhere(scenes, (view) => view.screen.name === screen.name));
    return IS_LONG || (kin.indexOf(name) - turn) % Math.min(every, kin.length) === 0;
  });

test('every screen of the view has a scene, and so have a question and the pause', async () => {
  const views = Object.values(await allScenes());
  assert.deepEqual([...new Set(views.map(({ screen }) => screen.name))].sort(), screenNames());
  assert.ok(views.some(({ question }) => question));
  assert.ok(views.some(({ screen }) => screen.board === null));
});

test('nothing overflows or overlaps', async (t) => {
  const [scenes, { page }] = await Promise.all([allScenes(), start(t, [], { ownTab: true })]);
  const devtools = await page.context().newCDPSession(page);
  let turn = 0;
  for (const {
    size: [width, height],
    languages = ['pt'],
    fontSize = 16,
    easyToSee = false,
    ...display
  } of DISPLAYS) {
    const [insets, large] = [{ ...NO_INSETS, ...display.insets }, fontSize > 16];
    const text = large ? ' with text at 200%' : easyToSee ? ', easy to see' : '';
    await t.test(`at ${width}×${height}${text}`, async () => {
      await page.setViewportSize({ width, height });
      await devtools.send('Emulation.setSafeAreaInsetsOverride', { insets });
      await devtools.send('Page.setFontSizes', { fontSizes: { standard: fontSize } });
      const isSet = (px) => getComputedStyle(document.body).fontSize === `${px}px`;
      if (large) await until('the size of the text', () => page.evaluate(isSet, fontSize));
      const optionsFor = ({ screen }, name) => ({
        insets,
        large,
        isShort: display.isShort && !AS_LONG_AS_THEIR_LISTS.includes(name),
        fits: !large && ['play', 'result', 'resume'].includes(screen.name),
      });
      const faults = [];
      for (const language of IS_LONG ? BOTH : languages) {
        const due = display.all && language === 'pt' ? scenes : dueAt(turn++, 7, scenes);
        const found = await visitScenes(page, due, { language, easyToSee }, [layoutFaults, optionsFor]);
        faults.push(...listed(found, language));
      }
      assert.deepEqual(faults, []);
    });
  }
});

/** Runs in the page. */
function wordFaults() {
  const labels = [...document.querySelectorAll('[aria-label]')].map((each) => each.ariaLabel);
  return [document.body.textContent, ...labels].join(' ').match(/undefined|NaN|null|false|\[object/g) ?? [];
}

/** Runs in the page. */
const offers = () => ({
  actions: [...document.querySelectorAll('[data-action]:enabled')].map(({ dataset }) => dataset.action),
  games: document.querySelectorAll('[data-game]').length,
});

for (const [turn, [language, theme]] of Object.entries(THEMES).entries()) {
  test(`axe finds nothing, in ${language} and the ${theme} theme`, async (t) => {
    const [scenes, { page }] = await Promise.all([allScenes(), start(t)]);
    await installAxe(page);
    const due = dueAt(turn, 2, scenes);
    assert.deepEqual(
      listed(await visitScenes(page, due, { theme, language }, () => window.axeFindings())),
      [],
    );
  });
}

test('every screen asks for all the words that it needs, and so can be the first to open', async (t) => {
  const scenes = await allScenes();
  for (const name of screenNames()) {
    await t.test(name, async (t) => {
      const { page } = await start(t, [], { reload: true });
      const own = scenesWhere(scenes, ({ screen }) => screen.name === name);
      assert.deepEqual(listed(await visitScenes(page, own, {}, wordFaults)), []);
    });
  }
});

test('a public action is offered once at most, there is always a way home, and English lacks no word', async (t) => {
  const [scenes, { page }] = await Promise.all([allScenes(), start(t)]);
  const found = await visitScenes(page, scenes, { language: 'en' }, offers, wordFaults);
  for (const [name, [{ actions, games }, missing]] of Object.entries(found)) {
    assert.deepEqual(missing, [], name);
    const { screen, question } = scenes[name];
    const offered = actions.filter((each) => PUBLIC_ACTIONS.includes(each));
    assert.deepEqual(offered, [...new Set(offered)], name);
    assert.equal(games, screen.name === 'home' ? 2 : 0, name);
    if (question) assert.deepEqual(actions, ['confirm', 'cancel'], name);
    else if (screen.name !== 'home' && !isPlay({ screen }) && !screen.choosing)
      assert.ok(offered.includes('home'), name);
  }
});

/** Runs in the page. */
const placesOf = (selector) =>
  [...document.querySelectorAll(selector)].map((each) => each.getBoundingClientRect().toJSON());

/** Runs in the page: by how much enlarged words reach past their box, or the box past the screen. */
function cutOff() {
  const box = document.querySelector('.message');
  box.style.fontSize = '150%';
  const { top, bottom } = box.getBoundingClientRect();
  const parts = [...box.children].map((each) => each.getBoundingClientRect());
  const screenTop = document.querySelector('h1').getBoundingClientRect().top;
  box.style.fontSize = '';
  return Math.max(0, screenTop - top, ...parts.flatMap((part) => [top - part.top, part.bottom - bottom]));
}

test('no message moves the board, DESFAZER or DICA, or is cut when a phone enlarges the letters alone', async (t) => {
  const [scenes, { page }] = await Promise.all([allScenes(), start(t)]);
  const plays = scenesWhere(scenes, isPlay);
  const quiet = Object.entries(plays)
    .filter(([, { screen, question }]) => !screen.demo?.active && !question)
    .map(([name, view]) => [
      name,
      vary(view, { stuck: false, deadEnd: null, reason: null }, { notice: null, thinking: false }),
    ]);
  const tools = [placesOf, () => '[data-action=undo], [data-action=hint]'];
  for (const [width, height] of [
    [320, 568],
    [568, 320],
    [740, 360],
    [1024, 720],
  ]) {
    await page.setViewportSize({ width, height });
    const found = await visitScenes(page, plays, {}, tools, [placesOf, () => '.board-box'], cutOff);
    for (const [name, [places]] of Object.entries(
      await visitScenes(page, Object.fromEntries(quiet), {}, tools),
    ))
      assert.deepEqual(found[name][0], places, `the buttons of ${name} at ${width}`);
    for (const [first, ...others] of SAME_BOARD)
      for (const name of others)
        assert.deepEqual(found[name][1], found[first][1], `the board of ${name} at ${width}`);
    for (const [name, [, , cut]] of Object.entries(found)) assert.equal(cut, 0, `${name} is cut at ${width}`);
  }
});

/** Runs in the page: the sheets that each screen asks for, of a loader that has read none yet. */
async function sheetsByScreen(names) {
  const sheets = {};
  for (const name of names) {
    const { loadScreen } = await import(`/js/screens/index.js?${name}`);
    const before = document.head.children.length;
    await loadScreen(name, 'pt');
    sheets[name] = [...document.head.children].slice(before).map(({ href }) => href);
  }
  return sheets;
}

/** Runs in the page: the rules of those sheets that would style something on show, at any size. */
function rulesThatReach(foreign) {
  const selectorsOf = (rule) => rule.selectorText ?? [...(rule.cssRules ?? [])].flatMap(selectorsOf);
  const atRest = (selector) => selector.replace(/::[\w-]+|:(hover|active|focus(-visible)?)\b/g, ':is(*)');
  return foreign.flatMap((href) =>
    selectorsOf([...document.styleSheets].find((sheet) => sheet.href === href))
      .filter((selector) => document.querySelector(atRest(selector)))
      .map((selector) => `${href.split('/').at(-1)}: ${selector}`),
  );
}

// Style sheets are read as screens need them, and stay.
test("no screen is styled by another screen's sheet", async (t) => {
  const [scenes, { page }] = await Promise.all([allScenes(), start(t, [], { ownTab: true })]);
  await page.route(/screens\/index\.js\?/, (route) => {
    const source = readFileSync(join(ROOT, 'ui/js/screens/index.js'), 'utf8');
    const body = source.replace('/sheets.js', `/sheets.js${new URL(route.request().url()).search}`);
    return route.fulfill({ contentType: 'text/javascript', body });
  });
  // The page reads the screens of a run ahead, and those sheets would be counted as another's.
  await page.waitForSelector('link[href$="results.css"]', { state: 'attached' });
  const own = await page.evaluate(sheetsByScreen, screenNames());
  const all = [...new Set(Object.values(own).flat())];
  assert.ok(all.length > 10);
  const foreignTo = ({ screen }) => all.filter((href) => !own[screen.name].includes(href));
  assert.deepEqual(listed(await visitScenes(page, scenes, {}, [rulesThatReach, foreignTo])), []);
});

for (const [turn, display, options, ways] of [
  [0, 'a phone', SMALL_PHONE, ['touch', 'mouse', ' ']],
  [1, 'a desktop', DESKTOP, ['mouse', 'touch', 'Enter']],
]) {
  test(`on ${display}, every button acts once unless it is meant to repeat`, async (t) => {
    const scenes = dueAt(turn, 2, await allScenes());
    const { page } = await start(t, [], options);
    await visitScenes(page, scenes, {});
    await page.evaluate(holdClock);
    const { faults, tried } = await page.evaluate(
      `(${pressEverythingAgain})(${JSON.stringify({ scenes, ways, thorough: IS_LONG })})`,
    );
    t.diagnostic(JSON.stringify(tried));
    assert.deepEqual(faults, []);
    assert.ok(tried.shielded > tried.traps / 2 && tried.questions > 0, 'the second presses met buttons');
  });
}
