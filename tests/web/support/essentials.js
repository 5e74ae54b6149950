// What every browser must do.
import assert from 'node:assert/strict';
import { byClicks, byDigits, continueRun, line, topFive } from '../../support/player.js';
import { until } from '../../support/waiting.js';
import { besideTheGame, startSchool } from './hosts.js';
import { isPaused, playRun, reachPhaseTwo, solve, takeBack, untilStored } from './playing.js';

/** Plays a run of each game, and sees each reach the TOP 5 of the server that gave the game. */
export async function playRuns(tab, games = ['hanoi', 'resta1'], play = playRun) {
  const runs = [];
  for (const game of games) {
    if (runs.length > 0) await tab.act('home');
    const run = await play(tab, game, 'Iara');
    assert.deepEqual(await topFive(tab, game, 'device'), [run]);
    const site = await until("the site's TOP 5", async () => (await topFive(tab, game, 'site'))[0]);
    assert.deepEqual(site, run);
    runs.push(run);
  }
  return runs;
}

/**
 * Each takes a test and a browser. A server on a port of its own is an origin of its own, so they can
 * all share one browser.
 */
export const ESSENTIALS = {
  async 'a reload in phase 1 keeps the board and the time'(t, browser) {
    const tab = await browser.open((await startSchool(t)).game);
    await tab.enter('hanoi');
    const { pieces } = await byClicks(tab, line('A-C A-B'));
    await untilStored(tab, 'A-C A-B');
    const moved = (await tab.page()).fields.clock;
    const { fields } = await tab.until('some thinking', (page) => page.fields.clock > moved + 300);
    const back = await tab.reload();
    assert.ok(isPaused(back));
    assert.ok(back.fields.clock >= fields.clock, `${back.fields.clock} after ${fields.clock}`);
    assert.equal((await tab.reload()).fields.clock, back.fields.clock);
    assert.deepEqual((await tab.act('resume')).pieces, pieces);
    await tab.close();
  },

  async "a running board is left for the server's page, and is there by JOGAR and by Back"(t, browser) {
    const { game } = await startSchool(t);
    const tab = await browser.open(game);
    await reachPhaseTwo(tab);
    let { pieces } = await byDigits(tab, ['A-C']);
    await tab.visit(besideTheGame(game));
    assert.deepEqual((await tab.visit(game)).notices, {});
    assert.deepEqual((await continueRun(tab, 'hanoi')).pieces, pieces);

    ({ pieces } = await byDigits(tab, ['A-B']));
    await tab.visit(besideTheGame(game));
    assert.deepEqual((await tab.back()).notices, {});
    assert.deepEqual((await tab.act('resume')).pieces, pieces);
    await byDigits(tab, ['C-B']);
    await untilStored(tab, 'A-C A-B C-B');
    await tab.close();
  },

  async 'a tab takes the save back with what another did'(t, browser) {
    const { game } = await startSchool(t);
    const older = await browser.open(game);
    await reachPhaseTwo(older);
    const newer = await browser.open(game);
    await continueRun(newer, 'hanoi');
    await solve(newer, 'hanoi', 2);
    await newer.act('next');
    const { pieces } = await byDigits(newer, ['A-B']);
    await newer.close();

    const { fields, notices } = await takeBack(older);
    assert.deepEqual([fields.phase, notices], [3, {}]);
    assert.deepEqual((await older.act('resume')).pieces, pieces);
    await byDigits(older, ['A-C']);
    await untilStored(older, '"A-B A-C"');
    await older.close();
  },

  async 'a link opens its puzzle, in a new tab and in an open one'(t, browser) {
    const { game } = await startSchool(t);
    const tab = await browser.open(game);
    await tab.act('daily');
    const codes = await tab.evaluate(() =>
      [...document.querySelectorAll('[data-field="share-code"]')].map(({ dataset }) => dataset.value),
    );
    await tab.evaluate((code) => void (location.hash = code), codes[0]);
    await tab.until('the tower', ({ pieces }) => 'A' in pieces);
    await tab.close();

    const friend = await browser.open(`${game}#${codes[1]}`);
    assert.ok('d4' in (await friend.page()).pieces);
    assert.equal(await friend.evaluate(() => location.href), game);
    assert.equal((await friend.act('pause')).fields['share-code'], codes[1]);
    await friend.close();
  },
};

/** For a browser whose profile is on disk. */
export async function surviveKills(t, browser) {
  const { game } = await startSchool(t);
  let tab = await browser.open(game);
  await tab.enter('hanoi');
  const { points } = (await solve(tab, 'hanoi', 1)).fields;
  await browser.kill();

  tab = await browser.open(game);
  const { fields } = await continueRun(tab, 'hanoi');
  assert.deepEqual([fields.phase, fields.points], [2, points]);
  const { pieces } = await byClicks(tab, line('A-C A-B C-A'));
  await untilStored(tab, 'A-C A-B C-A');
  await browser.kill();

  tab = await browser.open(game);
  assert.deepEqual((await continueRun(tab, 'hanoi')).pieces, pieces);
  assert.equal((await tab.act('undo')).fields.moves, 2);
}
