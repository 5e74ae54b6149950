// Plays the installed app for scripts/check-package.sh: `play` before it installs again, `resume` after.
import assert from 'node:assert/strict';
import { homedir } from 'node:os';
import { Desktop } from '../support/desktop.js';
import { App } from '../support/window.js';

const spots = (moves) => moves.split(/[ -]/);

const stages = {
  async play(app) {
    await app.enter('hanoi');
    const result = await app.touch(...spots('A-C A-B C-B A-C B-A B-C A-C'));
    assert.equal(result.fields.stars, 3);
    if ((await app.act('next')).actions.includes('start')) await app.act('start');
    const board = await app.touch(...spots('A-B A-C'));
    assert.deepEqual(board.pieces, { A: '4 3', B: '1', C: '2' });
  },

  async resume(app) {
    await app.enter('hanoi');
    let board = await app.act('continue');
    if (board.actions.includes('resume')) board = await app.act('resume');
    assert.deepEqual(board.pieces, { A: '4 3', B: '1', C: '2' });
    assert.equal(board.fields.phase, 2);
    assert.ok(board.fields.points > 0, "the first phase's points are kept");
    assert.deepEqual((await app.act('undo', 'undo')).pieces, { A: '4 3 2 1', B: '', C: '' });
  },
};

assert.notEqual(process.getuid(), 0, 'the player is an ordinary user');
const desktop = await Desktop.start();
try {
  const app = await new App(desktop, { binary: '/usr/bin/pino-a-pino', home: homedir() }).start();
  await stages[process.argv[2]](app);
  await app.quit();
} finally {
  await desktop.stop();
}
