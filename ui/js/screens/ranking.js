/** @import { Entry, GameId, LastRunView, RankingTable, RankingView } from '../bindings' */
/** @import { Child } from '../dom.js' */
/** @import { Context, Shown } from '../types' */
import { h } from '../dom.js';
import { ifStored, t } from '../texts/index.js';
import { button, control } from '../widgets/buttons.js';
import { icon } from '../widgets/icons.js';
import { group, tabs } from '../widgets/menus.js';
import { field, menuPage, note, noticeStatus } from '../widgets/page.js';
import { star } from '../widgets/stars.js';
import { keptBackRuns, refusedRuns } from './ranking-runs.js';

/** A phone shows one game at a time, and first the one just played. */
const pickedTab = () => ({ game: '' });

/**
 * @param {Shown<RankingView>} ranking
 * @param {Context} context
 */
export function render(ranking, context) {
  const { last } = ranking;
  const fate = fateText(ranking);
  const picked = context.app.local(pickedTab);
  const isLast = (/** @type {RankingTable} */ table) => Number(table.game === last?.game);
  const tables = [...ranking.tables].sort((a, b) => isLast(b) - isLast(a));
  if (context.previous?.screen.name !== 'ranking') picked.game = tables[0].game;
  const names = ranking.tables.map(({ game }) => ({ id: game, name: t.games[game].name }));
  return menuPage(
    'ranking',
    t.common.pages.ranking,
    last &&
      h(
        'p.last-run.yellow',
        { 'data-field': 'last-run' },
        icon('trophy'),
        h('span', null, lastRunText(last)),
      ),
    fate && note('good', fate, { 'data-notice': 'kept' }),
    refusedRuns(ranking, context),
    h(
      ranking.hasServer ? 'div.stack.game-tops' : 'div.columns.game-tops',
      null,
      tabs(t.common.pages.ranking, picked.game, names, (game, app) => {
        picked.game = game;
        app.redraw();
      }),
      tables.map((table) => gameTables(table, ranking, table.game === picked.game)),
    ),
    keptBackRuns(ranking),
    outbox(ranking),
  );
}

/** @param {LastRunView} last */
const lastRunText = (last) => t.menus.ranking.lastRun(t.games[last.game].name, last);

/** What has become of runs that are not on the site yet. @param {Shown<RankingView>} ranking */
function fateText({ last, hasServer, waiting, link }) {
  const words = t.menus.ranking;
  if (!hasServer) return '';
  if (last?.state === 'kept-back') return ifStored(words.keptHere);
  if (waiting === 0) return '';
  return ifStored(link.state === 'busy' ? words.sending : words.kept);
}

/** Being offline is normal here: causes and advice are for the settings. @param {Shown<RankingView>} ranking */
const contactText = ({ link }) =>
  link.state === 'failed' ? t.menus.ranking.offline : t.menus.link[link.state];

/** @param {Shown<RankingView>} ranking */
function outbox(ranking) {
  const { hasServer, waiting, link } = ranking;
  const words = t.menus.ranking;
  return h(
    'section.outbox',
    { 'aria-label': words.outbox },
    h(
      'p.soft.small',
      null,
      h(
        'span',
        { 'data-link': hasServer && link.state !== 'idle' && link.state },
        hasServer ? contactText(ranking) : words.noServer,
      ),
      ' ',
      field('waiting', waiting, hasServer || waiting ? t.menus.waiting(waiting) : ''),
    ),
    hasServer
      ? waiting > 0 && button({ type: 'sync-now' }, words.syncNow, { icon: 'restart' })
      : button({ type: 'open', page: 'settings' }, t.common.pages.settings, { icon: 'settings' }),
  );
}

/**
 * @param {RankingTable} table
 * @param {Shown<RankingView>} ranking
 * @param {boolean} isPicked
 */
function gameTables({ game, device, site, week, seenAt }, { hasServer, link, last }, isPicked) {
  const words = t.menus.ranking;
  const own = last?.game === game ? last : null;
  const age =
    seenAt !== null &&
    link.state !== 'online' &&
    h('p.soft.small', { 'data-field': 'seen-at' }, words.seenAt(seenAt));
  /** @type {(top: 'week' | 'site' | 'device', ...children: Child[]) => Child} */
  const table = (top, ...children) =>
    h('div.panel.top', { 'data-top': top }, h('h3', null, words[top]), ...children);
  const tables = [
    hasServer &&
      table('site', site ? topFive(site, own?.siteRow) : h('p.vacant', null, words.neverSeen), age),
    hasServer && week && table('week', topFive(week, own?.weekRank)),
    table('device', topFive(device, own?.deviceRank, game)),
  ];
  return group(
    words.top(t.games[game].name),
    { 'data-of': game, 'data-picked': isPicked },
    h('div.tops', null, tables),
  );
}

/**
 * @param {Entry[]} entries
 * @param {number | null} [ownRank] The place of the last run.
 * @param {GameId} [game] Given for the device's own table, whose rows can be removed.
 */
function topFive(entries, ownRank, game) {
  if (entries.length === 0) return h('p.vacant', null, t.menus.ranking.empty);
  const { number, clock } = t.common.format;
  const rows = entries.map(({ rank, name, points, stars, ms }) =>
    h(
      'li.entry',
      { 'data-rank': rank, 'aria-current': rank === ownRank && 'true' },
      h('span.medal', null, String(rank)),
      h('bdi.entry-name', null, name),
      h('span.entry-points', null, number(points), h('span.unseen', null, ` ${t.menus.ranking.pointsUnit}`)),
      h(
        'span.entry-details.soft',
        null,
        h('span', { role: 'img', 'aria-label': t.common.stars(stars) }, star, String(stars)),
        clock(ms),
      ),
      game && removeKnob(game, rank, name),
    ),
  );
  return h('ol.rows', null, rows);
}

/**
 * @param {GameId} game
 * @param {number} rank
 * @param {string} name
 */
function removeKnob(game, rank, name) {
  const label = t.menus.ranking.remove(name);
  // A row that takes the place of a removed one is another control.
  const props = { 'data-index': rank, 'data-value': name, 'aria-label': label, title: label };
  return control('plain-knob', { type: 'remove-row', game, rank }, props, icon('trash'));
}

/** @param {Shown<RankingView>} ranking */
export function status(ranking) {
  const { last, hasServer, refused } = ranking;
  const sync = fateText(ranking) || (hasServer && contactText(ranking));
  const refusals = refused.map(({ name, error }) => `${name}: ${t.menus.ranking.refusal(error)}`);
  return noticeStatus(ranking) || [last && lastRunText(last), ...refusals, sync].filter(Boolean).join(' ');
}
