import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { IS_LONG } from '../support/long.js';
import { topFive } from '../support/player.js';
import { ESSENTIALS, playRuns } from './support/essentials.js';
import { besideTheGame, startSchool } from './support/hosts.js';
import { finishRun, playRun, putFile, saveNearTheEnds, takeBack } from './support/playing.js';
import { WebKit } from './support/webkit.js';

const webkit = new WebKit();
after(() => webkit.kill());

for (const [name, check] of Object.entries(ESSENTIALS)) {
  test(`webkit: ${name}`, { skip: !IS_LONG && name.includes('link') }, (t) => check(t, webkit));
}

test('webkit: after a second tab has come and gone, a run of each game is stored and sent', async (t) => {
  const school = await startSchool(t);
  const tab = await webkit.open(besideTheGame(school.game));
  if (!IS_LONG) await tab.evaluate(putFile, 'save.json', JSON.stringify(saveNearTheEnds()));
  await tab.visit(school.game);
  await (await webkit.open(school.game)).close();
  await takeBack(tab);
  const runs = await playRuns(tab, ['hanoi', 'resta1'], IS_LONG ? playRun : finishRun);

  await tab.visit(besideTheGame(school.game));
  assert.deepEqual((await tab.visit(school.game)).notices, {});
  await tab.act('ranking');
  assert.deepEqual(
    [...(await topFive(tab, 'hanoi', 'device')), ...(await topFive(tab, 'resta1', 'device'))],
    runs,
  );
  assert.equal((await school.runs()).length, 2);
});
