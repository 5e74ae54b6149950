// A sample of the reference cases, played in the window. The engine's tests take all of them.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../support/paths.js';
import { byClicks, byDigits, drawFigure, line, practise } from '../support/player.js';
import { ENGLISH } from '../support/solutions.js';
import { windowTest } from '../support/window-test.js';

/** The first case of each kind that `kindOf` tells apart. */
function sample(file, kindOf) {
  const cases = readFileSync(join(ROOT, 'tests/cases', file), 'utf8')
    .trim()
    .split('\n')
    .map((text) => JSON.parse(text));
  return [...new Map(cases.toReversed().map((each) => [kindOf(each), each])).values()];
}

function assertHints({ hint }, good) {
  assert.ok(line(good).includes(`${hint.from}-${hint.to}`), `${JSON.stringify(hint)} is not among "${good}"`);
}

/** Practice asks before it replaces a long attempt. */
async function startPhase(app, game, phase) {
  const { actions } = await practise(app, game, phase);
  if (actions.includes('confirm')) await app.act('confirm');
}

windowTest("Hanoi's hint, in each phase", async (app) => {
  const cases = sample('hanoi-hints.jsonl', ({ phase }) => phase);
  assert.equal(cases.length, 6);
  for (const { phase, moves, good } of cases) {
    await startPhase(app, 'hanoi', phase);
    await byDigits(app, line(moves));
    assertHints(await app.press('h'), good);
    await app.act('pause', 'home');
  }
});

windowTest(
  "Resta 1's hint and dead end: open, lost and stuck, on a small figure and the full board",
  async (app) => {
    const kindOf = ({ phase, verdict, stuck }) => [phase === 7, verdict, stuck].join();
    const cases = sample('resta1-hints.jsonl', kindOf);
    assert.equal(cases.length, 6);
    for (const { phase, moves, verdict, good, undos, stuck } of cases) {
      await startPhase(app, 'resta1', phase);
      assert.equal('stuck' in (await byClicks(app, line(moves))).notices, stuck, moves);
      const page = await app.press('h');
      if (verdict === 'lost') assert.deepEqual([page.notices['hint-undo'], page.hint], [undos, {}], moves);
      else assertHints(page, good);
      await app.act('pause', 'home');
    }
  },
);

windowTest('drawn figures: to the centre, elsewhere with the warning, and impossible', async (app) => {
  const notices = { centre: [], elsewhere: ['hint-elsewhere'], lost: ['hint-impossible'] };
  const cases = sample('resta1-figures.jsonl', ({ verdict }) => verdict);
  assert.equal(cases.length, 3);
  for (const { holes, verdict, good } of cases) {
    await app.act('free-play', 'editor');
    await drawFigure(
      app,
      ENGLISH.filter((_, index) => holes[index] === 'x'),
    );
    const page = await app.act('start', 'hint');
    assert.deepEqual(Object.keys(page.notices), notices[verdict], holes);
    if (verdict === 'lost') assert.deepEqual(page.hint, {});
    else assertHints(page, good);
    await app.act('pause', 'home');
  }
});
