// 7 + 1 + 7, filling in as the pupil plays.

/** @import { BlockSum } from '../bindings' */
import { h } from '../dom.js';
import { t } from '../texts/index.js';
import { field } from './page.js';

/**
 * @param {BlockSum} sum
 * @param {number} moves
 */
export function blockSum({ played, part }, moves) {
  const labels = [t.lessons.block, t.lessons.largest, t.lessons.block];
  const terms = labels.flatMap((label, index) => [
    h(
      index === part ? 'span.term.current' : 'span.term',
      null,
      h('small', null, label),
      ' ',
      h('b', null, index > part ? '?' : String(played[index])),
    ),
    h('span.sign', null, index < labels.length - 1 ? ' + ' : ' = '),
  ]);
  const total = [h('small', null, t.lessons.table.moves), ' ', h('b', null, field('moves', moves))];
  return h('p.stats.block-sum', null, terms, h('span.term.total', null, total));
}
