/** @import { Entry, LastRunView, RankingTable, RankingView, RefusedView } from '../bindings' */
import { h } from '../dom.js';
import { t } from '../texts/index.js';
import { button, knob } from '../widgets/buttons.js';
import { icon } from '../widgets/icons.js';
import { linkLine, linkText } from '../widgets/link.js';
import { field, menuPage } from '../widgets/page.js';
import { star } from '../widgets/stars.js';

/** @param {RankingView} ranking */
export function render(ranking) {
  const { last, refused } = ranking;
  // The game just played comes first: on a phone, the other is out of sight.
  const isLast = (/** @type {RankingTable} */ table) => Number(table.game === last?.game);
  const tables = [...ranking.tables].sort((a, b) => isLast(b) - isLast(a));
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
    ranking.hasServer && outbox(ranking),
    h(
      'div.columns',
      null,
      tables.map((table) => gameTables(table, ranking)),
    ),
    !ranking.hasServer && outbox(ranking),
    refused.length > 0 &&
      h(
        'section.panel.stack',
        null,
        h('h2', null, t.menus.ranking.refused),
        h('ul.rows', null, refused.map(refusedRun)),
      ),
  );
}

/** @param {LastRunView} last */
const lastRunText = (last) => t.menus.ranking.lastRun(t.games[last.game].name, last);

/** @param {RankingView} ranking */
function outbox({ hasServer, waiting, link }) {
  const words = t.menus.ranking;
  return h(
    'section.outbox.panel',
    { 'aria-label': words.outbox },
    h(
      'div.stack.tight',
      null,
      hasServer ? linkLine(link) : h('p', null, words.noServer),
      h('p.soft', null, field('waiting', waiting, hasServer || waiting ? t.menus.waiting(waiting) : '')),
    ),
    hasServer
      ? button({ type: 'sync-now' }, words.syncNow, { icon: 'restart', look: 'blue' })
      : button({ type: 'open', page: 'settings' }, t.common.pages.settings, { icon: 'settings' }),
  );
}

/**
 * @param {RankingTable} table
 * @param {RankingView} ranking
 */
function gameTables({ game, device, site, seenAt }, { hasServer, link, last }) {
  const words = t.menus.ranking;
  const own = last?.game === game ? last : null;
  const { name } = t.games[game];
  return h(
    'section.panel.stack',
    { 'data-of': game },
    h('h2', null, name),
    hasServer &&
      h(
        'div.stack.tight',
        { 'data-top': 'site' },
        h('h3.label', null, words.site),
        site ? topFive(site, own?.siteRank) : h('p.vacant', null, words.neverSeen),
        seenAt !== null &&
          link.state !== 'online' &&
          h('p.soft.small', { 'data-field': 'seen-at' }, words.seenAt(seenAt)),
      ),
    h(
      'div.stack.tight',
      { 'data-top': 'device' },
      h('h3.label', null, words.device),
      topFive(device, own?.deviceRank),
    ),
  );
}

/**
 * @param {Entry[]} entries
 * @param {number | null} [ownRank] The place of the last run.
 */
function topFive(entries, ownRank) {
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
    ),
  );
  return h('ol.rows', null, rows);
}

/**
 * @param {RefusedView} run
 * @param {number} index
 */
function refusedRun({ game, name, points, error, message }, index) {
  const words = t.menus.ranking;
  return h(
    'li.refused',
    { 'data-refused': error },
    h(
      'div',
      null,
      h('p', null, h('bdi', null, name), ` · ${t.games[game].name} · ${t.common.points(points)}`),
      h('p.small', null, words.refusal(error)),
      h('p.soft.small', { lang: 'en' }, h('bdi', null, message)),
    ),
    knob({ type: 'forget-refused', index }, 'trash', words.forget(name)),
  );
}

/** @param {RankingView} ranking */
export function status({ last, hasServer, link, waiting }) {
  const sync = hasServer ? [linkText(link), t.menus.waiting(waiting)] : [];
  return [last && lastRunText(last), ...sync].filter(Boolean).join(' ');
}
