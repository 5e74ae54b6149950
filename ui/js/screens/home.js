/** @import { BoardView, GameCard, HomeInput, HomeView, Page } from '../bindings' */
/** @import { IconName } from '../widgets/icons.js' */
/** @import { Context } from '../types' */
import { h } from '../dom.js';
import { t } from '../texts/index.js';
import { button, control, knob, muteKnob } from '../widgets/buttons.js';
import { icon } from '../widgets/icons.js';
import { originTitle, title } from '../widgets/page.js';
import { picture } from '../widgets/picture.js';
import { playerName, portrait } from '../widgets/portrait.js';
import { phasePath } from '../widgets/stars.js';

const NAME = 'Pino a Pino';
const BLOCKS = ['red', 'yellow', 'green', 'blue', 'purple.bead', 'blue', 'red', 'yellow', 'green'];

/**
 * @param {HomeView} home
 * @param {Context} context
 */
export function render(home, { app, view }) {
  const words = t.common;
  // A task that is not done leads the screen, and nothing else is suggested.
  const task = home.classes.flatMap((each) => each.task ?? []).find(({ next }) => next);
  return h(
    'main.screen.home',
    null,
    h(
      'header.masthead',
      null,
      muteKnob(view.muted),
      title(h('span.unseen', null, NAME), logo()),
      knob({ type: 'open', page: 'settings' }, 'settings', words.pages.settings),
    ),
    home.unnamed > 0 &&
      button({ type: 'open', page: 'finish' }, words.unnamed(home.unnamed), {
        icon: 'flag',
        look: 'yellow.unnamed',
      }),
    task?.next &&
      button({ type: 'open-task', level: task.next }, words.task(task), { icon: 'cap', look: 'yellow' }),
    h('div.game-cards', null, home.games.map(gameCard)),
    h('div.shortcuts', null, !task && suggestion(home), fullBoard(home), leftLast(home)),
    h(
      'nav.tiles',
      { 'aria-label': words.more },
      tile('learn', 'cap', 'green'),
      tile('daily', 'calendar', 'red', words.dailyNote(home.dailiesLeft, home.streak)),
      tile('free-play', 'blocks', 'blue'),
      tile('challenges', 'flag', 'purple'),
      tile('ranking', 'trophy', 'yellow'),
      playerTile(home),
    ),
    classLine(home.classes),
    app.extras?.onHome(),
  );
}

/**
 * @param {HomeInput['type']} type
 * @param {BoardView | null} board
 * @param {string} label
 * @param {string} note
 */
function shortcut(type, board, label, note) {
  return control(
    'shortcut',
    { type },
    null,
    board ? picture(board) : icon('calendar'),
    h('span', null, h('b', null, label), ' ', h('bdi', null, note)),
  );
}

/** @param {HomeView} home */
function suggestion({ suggestion: next, suggestedBoard: board }) {
  if (!next) return null;
  const text = t.common.suggestions[next.kind](
    board ? t.games[board.game].name : '',
    'phase' in next ? next.phase : 0,
  );
  return shortcut('suggested', board, t.common.suggested, text);
}

/** @param {HomeView} home */
function fullBoard({ fullBoard: board }) {
  const marbles = board.places.flatMap(({ pieces }) => pieces).length;
  return shortcut('full-board', board, t.games[board.game].pieces(marbles), t.common.fullBoard);
}

/** @param {HomeView} home */
function leftLast({ leftLast: left }) {
  if (!left) return null;
  return shortcut(
    'resume-last',
    left.board,
    t.common.carryOn,
    left.origin ? originTitle(left.origin, left.board.game) : t.games[left.board.game].name,
  );
}

/** Which classes the player reports to. @param {HomeView['classes']} classes */
function classLine(classes) {
  if (classes.length === 0) return null;
  const names = classes.flatMap((each) => each.class ?? []).join(', ');
  const waiting = classes.reduce((sum, each) => sum + each.waiting, 0);
  const text = t.common.inClass(names || null) + (waiting ? ` · ${t.common.toSend(waiting)}` : '');
  return control(
    'home-class.soft.small',
    { type: 'open', page: 'class' },
    null,
    icon('people'),
    h('span', null, text),
  );
}

/** The name in toy blocks. */
function logo() {
  const blocks = [...NAME.replaceAll(' ', '')].map((letter, index) =>
    h(`span.block.${BLOCKS[index]}`, null, letter),
  );
  return h('span.logo', { 'aria-hidden': 'true' }, blocks);
}

/** @param {GameCard} card */
function gameCard({ run, board, best, bestStars }) {
  const words = t.games[run.game];
  const started = run.stars.length > 0;
  return control(
    bestStars.some(Boolean) ? 'game-card.panel' : 'game-card.panel.is-new',
    { type: 'enter', game: run.game },
    { 'data-game': run.game },
    h('span.game-art', null, picture(board)),
    h(
      'span.game-text',
      null,
      h('span.game-name', null, words.name),
      h(
        'span.game-state.soft',
        null,
        started
          ? [h('span', null, t.common.phaseOf(run)), ' ', h('span', null, t.common.points(run.points))]
          : h('span.tagline', null, words.tagline),
      ),
      best !== null && h('span.game-best', null, icon('trophy'), t.common.best(best)),
    ),
    phasePath(run, bestStars),
    h(
      'span.button.green.game-go',
      null,
      icon('play'),
      h('span', null, started ? t.common.carryOn : t.common.play),
    ),
  );
}

/**
 * @param {Exclude<Page, 'finish' | 'players' | 'discoveries'>} page
 * @param {IconName} name
 * @param {string} paint
 * @param {string} [note]
 */
function tile(page, name, paint, note) {
  return control(
    'tile',
    { type: 'open', page },
    null,
    h(`span.tile-sign.${paint}`, null, icon(name)),
    h('span.tile-label', null, t.common.pages[page], note && ' ', note && h('small.soft', null, note)),
  );
}

/** Who is playing, and the way to the others. @param {HomeView} home */
function playerTile({ player, players }) {
  const words = t.common;
  return control(
    'tile.player-tile',
    { type: 'open', page: 'players' },
    null,
    h('span.tile-sign', null, portrait(player.picture)),
    h(
      'span.tile-label',
      null,
      h('bdi', null, playerName(player)),
      ' ',
      h('small.soft', null, players > 1 ? words.switchPlayer : words.morePlayers),
    ),
  );
}
