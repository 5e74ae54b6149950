// Style sheets are read as screens need them, and stay. No screen may look different for that.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { start } from './driver.js';
import { visitScenes } from './scenes.js';
import { recordAllScenes } from './tours.js';

const scenes = await recordAllScenes();

/** Runs in the page: the sheets that each screen asks for when it is the first to be opened. */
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

test("no screen is styled by another screen's sheet", async (context) => {
  const { page } = await start(context);
  // The page reads the screens of a run ahead, and those sheets would be counted as another's.
  await page.waitForSelector('link[href$="results.css"]', { state: 'attached' });
  const names = [...new Set(Object.values(scenes).map(({ screen }) => screen.name))];
  const own = await page.evaluate(sheetsByScreen, names);
  const all = [...new Set(Object.values(own).flat())];
  assert.ok(all.length > 10);
  const foreignTo = ({ screen }) => all.filter((href) => !own[screen.name].includes(href));
  const found = await visitScenes(page, scenes, {}, rulesThatReach, foreignTo);
  const faults = Object.entries(found).flatMap(([name, rules]) =>
    rules.map((rule) => `${scenes[name].screen.name} by ${rule}`),
  );
  assert.deepEqual([...new Set(faults)], []);
});
