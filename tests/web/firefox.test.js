import assert from 'node:assert/strict';
import { after, describe, test } from 'node:test';
import { IS_LONG } from '../support/long.js';
import { ESSENTIALS, playRuns, surviveKills } from './support/essentials.js';
import { Firefox } from './support/firefox.js';
import { startSchool } from './support/hosts.js';
import { isPaused } from './support/playing.js';

// A suite of its own, so that the browser ends with it.
describe('firefox', () => {
  const firefox = new Firefox();
  after(() => firefox.kill());

  for (const [name, check] of Object.entries(ESSENTIALS)) {
    test(name, { skip: !IS_LONG && !name.includes('reload') }, (t) => check(t, firefox));
  }

  test('a tab that goes behind another pauses, and one that opens behind takes nothing', async (t) => {
    const { game } = await startSchool(t);
    const tab = await firefox.open(game);
    await tab.enter('resta1');
    const behind = await firefox.newTab();
    assert.deepEqual((await tab.until('the pause', isPaused)).pieces, {});

    await tab.bringToFront();
    assert.deepEqual((await behind.visit(game)).actions, ['play-here']);
    assert.deepEqual((await tab.page()).notices, {});
    await behind.bringToFront();
    await behind.until('the game', ({ games }) => games.length === 2);
    await tab.until('the cover', ({ actions }) => actions.includes('play-here'));
  });

  test('a whole run of each game reaches the TOP 5', { skip: !IS_LONG }, async (t) => {
    const school = await startSchool(t);
    await playRuns(await firefox.open(school.game));
    assert.equal((await school.runs()).length, 2);
  });

  test('a kill loses neither a phase nor the moves after it', { skip: !IS_LONG }, (t) =>
    surviveKills(t, firefox),
  );
});
