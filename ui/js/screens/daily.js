/** @import { DailyPuzzle, DailyView, DayView, GameId } from '../bindings' */
import { h } from '../dom.js';
import { t } from '../texts/index.js';
import { button, knob } from '../widgets/buttons.js';
import { icon } from '../widgets/icons.js';
import { field, menuPage, stat } from '../widgets/page.js';
import { picture } from '../widgets/picture.js';
import { codeButton, shareButton } from '../widgets/share.js';
import { stars } from '../widgets/stars.js';

const WEEK = [0, 1, 2, 3, 4, 5, 6];
/** The first seven days of this month run from Sunday to Saturday. */
const MONTH_FROM_SUNDAY = '2023-01';

/** @param {DailyView} daily */
export function render(daily) {
  const { today, difficulty, puzzles } = daily;
  const words = t.menus.daily;
  const pips = WEEK.map((nth) => h(nth < difficulty ? 'i.lit' : 'i'));
  return menuPage(
    'daily',
    t.common.pages.daily,
    h(
      'div.today',
      null,
      h('h2', null, t.common.format.day(today, { weekday: 'long', day: 'numeric', month: 'long' })),
      h('p.difficulty.soft', null, words.difficulty(difficulty, WEEK.length), h('span.pips', null, pips)),
    ),
    h(
      'div.daily-cards',
      null,
      puzzles.map((puzzle) => puzzleCard(puzzle, today)),
      calendar(daily),
    ),
  );
}

/**
 * @param {DailyPuzzle} puzzle
 * @param {string} date
 */
function puzzleCard({ board, par, code, started, score }, date) {
  const { game } = board;
  const { name, moves } = t.games[game];
  const words = t.menus.daily;
  const label = started ? t.common.carryOn : score ? words.again : t.common.play;
  return h(
    'section.panel.stack.daily-card',
    { 'data-of': game, 'data-solved': score !== null },
    h('h3', null, name),
    picture(board),
    score
      ? h(
          'p.daily-score',
          null,
          stars(score.stars),
          `${moves(score.moves)} · ${t.common.format.clock(score.ms)}`,
        )
      : h('p.daily-score.soft', null, words.par(moves(par))),
    button({ type: 'play-daily', game }, [label, h('span.unseen', null, `: ${name}`)], {
      icon: 'play',
      look: score && !started ? undefined : 'green',
    }),
    score ? shareButton({ ...score, game, code, origin: { kind: 'daily', date } }) : null,
    codeButton(code),
  );
}

/** @param {DayView[]} month */
const monthName = (month) => t.common.format.day(month[0].date, { month: 'long', year: 'numeric' });

/** @param {DailyView} daily */
function calendar({ today, month, puzzles, streak, bestStreak }) {
  const words = t.menus.daily;
  const games = puzzles.map(({ board }) => board.game);
  const cells = [...Array(new Date(month[0].date).getUTCDay()).fill(null), ...month];
  const weeks = Array.from({ length: Math.ceil(cells.length / WEEK.length) }, (_, week) =>
    h(
      'tr',
      null,
      WEEK.map((weekday) => dayCell(cells[week * WEEK.length + weekday], today, games)),
    ),
  );
  return h(
    'section.panel.stack.calendar',
    null,
    h(
      'dl.stats',
      null,
      stat(words.streak, icon('flame'), field('streak', streak)),
      stat(words.bestStreak, field('best-streak', bestStreak)),
    ),
    h(
      'div.month-bar',
      null,
      knob({ type: 'turn-calendar', months: -1 }, 'left', words.previousMonth, {
        'data-action': 'previous-month',
      }),
      h('h3', { id: 'month' }, monthName(month)),
      knob({ type: 'turn-calendar', months: 1 }, 'right', words.nextMonth, { 'data-action': 'next-month' }),
    ),
    h(
      'table',
      { 'aria-labelledby': 'month' },
      h('thead', null, h('tr', null, WEEK.map(weekdayHead))),
      h('tbody', null, weeks),
    ),
    h(
      'ul.legend.soft.small',
      null,
      games.map((game, index) => h('li', null, token(index), t.games[game].name)),
    ),
  );
}

/** @param {number} weekday */
function weekdayHead(weekday) {
  const name = (/** @type {'long' | 'narrow'} */ length) =>
    t.common.format.day(`${MONTH_FROM_SUNDAY}-0${weekday + 1}`, { weekday: length });
  return h(
    'th',
    { scope: 'col' },
    h('span', { 'aria-hidden': 'true' }, name('narrow')),
    h('span.unseen', null, name('long')),
  );
}

/** Each game's mark has a shape of its own, as well as a colour. @param {number} index */
const token = (index) => h(index % 2 ? 'i.token.round' : 'i.token');

/**
 * @param {DayView | null | undefined} day
 * @param {string} today
 * @param {GameId[]} games
 */
function dayCell(day, today, games) {
  if (!day) return h('td');
  const { date, solved } = day;
  return h(
    solved.length > 0 ? 'td.day.solved' : 'td.day',
    { 'data-date': date, 'aria-current': date === today && 'date' },
    String(new Date(date).getUTCDate()),
    h(
      'span.tokens',
      null,
      solved.map((game) => token(games.indexOf(game))),
    ),
    solved.length > 0 &&
      h('span.unseen', null, t.menus.daily.solved(solved.map((game) => t.games[game].name))),
  );
}

/** @param {DailyView} daily */
export const status = ({ month }) => monthName(month);
