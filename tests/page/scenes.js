// Every screen in its telling states, as views recorded from the real engine.
import { Bridge } from '../support/bridge.js';
import { towerMoves } from '../support/solutions.js';
import {
  DEAD_END,
  enter,
  followHints,
  open,
  playPhases,
  practise,
  settled,
  solve,
  touches,
} from './playing.js';

const HOME = { type: 'home' };
const HINT = { type: 'hint' };
const NEXT = { type: 'next' };
const LONGEST_NAME = 'WWWWWWWWWWWWWWWW';
const pick = (game, key, value) => ({ type: 'pick', game, key, value });
const spot = (name) => ({ type: 'spot', spot: name });

async function rankedHanoi(bridge, go) {
  await go('home-new', HOME);
  await go('hanoi-lesson', enter('hanoi'), spot('A'));
  await go('hanoi-illegal', spot('C'), spot('A'), spot('C'));
  await go('result-perfect', spot('B'), ...touches(towerMoves(3).slice(2)));
  for (const discs of [4, 5, 6, 7]) await bridge.input(NEXT, ...touches(towerMoves(discs)));
  await go('hanoi', NEXT, ...touches(towerMoves(8).slice(0, 108)), spot('A'));
  await go('hanoi-hint', HINT);
  await go('pause', { type: 'pause' });
  await go('question-restart', { type: 'restart' });
  await go('resume', { type: 'cancel' }, HOME, enter('hanoi'));
  await go('question-new-run', { type: 'new-run' });
  await bridge.input({ type: 'cancel' }, HOME);
}

async function rankedResta1(bridge, go) {
  await go('resta1-lesson', enter('resta1'));
  await go('resta1-stuck', ...touches(DEAD_END));
  await go('resta1-stuck-hint', HINT);
  await go('finish', { type: 'restart' }, ...playPhases('resta1', 7));
  await go('finish-refused', { type: 'submit', name: 'a\u202Eb', share: true });
  await go('home-unnamed', HOME);
  await bridge.input(open('finish'));
  for (const name of ['Ana', 'João Pedro', LONGEST_NAME]) {
    await bridge.input(
      { type: 'submit', name, share: true },
      HOME,
      enter('resta1'),
      ...playPhases('resta1', 7),
    );
  }
  await go('ranking', { type: 'submit', name: 'Bia', share: true });
  await bridge.input(HOME, enter('resta1'), ...playPhases('resta1', 5));
  await go('result-hinted', HINT, ...solve('resta1', 6));
  await bridge.input(NEXT);
  await go('resta1', ...touches(['d2-d4', 'f3-d3', 'e1-e3']), spot('e4'));
  await go('resta1-hint', HINT);
}

async function freePlay(bridge, go) {
  await go('editor-empty', HOME, open('free-play'), open('editor'), { type: 'editor-clear' });
  await go('editor', ...['d2', 'c3', 'd3', 'e3', 'd4', 'd5'].map(spot), {
    type: 'keep-figure',
    name: 'Pipa',
  });
  await bridge.input(spot('a4'), { type: 'keep-figure', name: LONGEST_NAME }, open('free-play'));
  await go('question-delete', { type: 'delete-figure', index: 0 });
  await bridge.input({ type: 'cancel' }, practise('hanoi', 1));
  await bridge.input(
    ...touches(['A-B', 'A-C']),
    { type: 'undo' },
    ...touches(['B-C', ...towerMoves(3).slice(1)]),
  );
  await go('result-free');
  await go('review-hanoi', { type: 'review' }, { type: 'seek', line: 0, step: 0 });
  await bridge.input(
    open('free-play'),
    practise('resta1', 1),
    ...touches(DEAD_END),
    { type: 'undo' },
    { type: 'undo' },
  );
  await followHints(bridge);
  await go('review-resta1', { type: 'review' }, { type: 'seek', line: 1, step: 0 });
  await bridge.input(
    open('free-play'),
    pick('hanoi', 'discs', '10'),
    pick('hanoi', 'pegs', '5'),
    pick('hanoi', 'goal', 'any'),
  );
  await go('five-pegs', { type: 'play-variation', game: 'hanoi' }, ...touches(['A-B', 'A-C', 'A-D']));
  await go('pause-free', { type: 'pause' });
  await go('demo', open('free-play'), practise('resta1', 4), { type: 'demo', command: 'step' });
  await bridge.input(open('free-play'), pick('resta1', 'board', 'french'), pick('resta1', 'vacancy', 'd4'));
  await go('free-play', { type: 'play-code', text: 'oi' });
}

async function menus(bridge, go) {
  await bridge.input(open('daily'), { type: 'play-daily', game: 'hanoi' });
  await followHints(bridge);
  await go('result-daily');
  await go('daily', NEXT);
  await go('settings', open('settings'), { type: 'set-server', address: 'ftp://escola' });
  await go('help', open('help'));
  await go('home', HOME);
}

/** States that take a failing disk, a server or a slow search: recorded views with those parts set. */
function staged(scenes) {
  const vary = (name, screen, view) => ({
    ...scenes[name],
    ...view,
    screen: { ...scenes[name].screen, ...screen },
  });
  const seenAt = '2025-06-01T15:30:00Z';
  return {
    'home-alert': vary('home', {}, { alert: 'save-recovered' }),
    'hanoi-alert': vary('hanoi', {}, { alert: 'disk-full' }),
    thinking: vary('resta1', {}, { thinking: true }),
    'editor-searching': vary('editor', { verdict: null }, { thinking: true }),
    'ranking-offline': vary('ranking', {
      hasServer: true,
      link: { state: 'failed', cause: 'not-ranking' },
      tables: scenes.ranking.screen.tables.map((table) => ({ ...table, site: table.device, seenAt })),
      refused: [
        { game: 'hanoi', name: 'Zé', points: 4200, error: 'blocked', message: 'the nickname is blocked' },
      ],
    }),
  };
}

/** Views by the name of their scene. */
export async function recordScenes() {
  const bridge = new Bridge();
  const scenes = {};
  async function go(name, ...inputs) {
    await bridge.input(...inputs);
    scenes[name] = await settled(bridge);
  }
  try {
    await bridge.invoke('connect');
    for (const part of [rankedHanoi, rankedResta1, freePlay, menus]) await part(bridge, go);
  } finally {
    await bridge.close();
  }
  return { ...scenes, ...staged(scenes) };
}

/** Far ahead of the idle engine behind the page. */
let serial = 1e6;

/** Runs in the page: pushes a view as Rust would, and waits if its screen's files are still to come. */
async function pushView(view) {
  window.bridgePush(view);
  const isDrawn = () =>
    document.querySelector(`[data-screen="${view.screen.name}"]`) &&
    document.documentElement.lang.startsWith(view.language) &&
    document.body.hasAttribute('data-busy') === view.thinking;
  while (!isDrawn()) await new Promise((resolve) => setTimeout(resolve, 5));
  await document.fonts.ready;
}

const replayed = (view, changes) => ({ ...view, cue: null, ...changes, serial: ++serial });

/** Shows a recorded view on a page. */
export const showScene = (page, view, changes) => page.evaluate(pushView, replayed(view, changes));

/**
 * Runs `look` in the page on each scene, and returns its findings by scene. It is one call, so that
 * the browser need not paint in between.
 */
export function visitScenes(page, scenes, changes, look, argumentFor = () => null) {
  const stops = Object.entries(scenes).map(([name, view]) => [
    name,
    replayed(view, changes),
    argumentFor(view),
  ]);
  return page.evaluate(`(async () => {
    const found = {};
    for (const [name, view, argument] of ${JSON.stringify(stops)}) {
      await (${pushView})(view);
      found[name] = await (${look})(argument);
    }
    return found;
  })()`);
}
