/** @import { GameCard } from '../bindings' */
import { h } from '../dom.js';
import { t } from '../texts/index.js';
import { button, homeKnob } from '../widgets/buttons.js';
import { field, stat, title } from '../widgets/page.js';
import { picture } from '../widgets/picture.js';
import { phasePath } from '../widgets/stars.js';

/** @param {GameCard} card */
export function render({ run, board }) {
  const words = t.play;
  return h(
    'main.screen.centred',
    null,
    h(
      'section.card.panel',
      null,
      h(
        'header.card-head',
        null,
        homeKnob(),
        h('div', null, title(t.games[run.game].name), h('p.soft', null, words.resume.saved)),
      ),
      h('div.game-art.resume-art', null, picture(board)),
      phasePath(run),
      h(
        'dl.stats',
        null,
        stat(words.phase, field('phase', run.phase), h('small', null, ` / ${run.phases}`)),
        stat(words.points, field('points', run.points)),
      ),
      h(
        'div.actions',
        null,
        button({ type: 'continue' }, words.resume.carryOn, {
          icon: 'play',
          look: 'green.wide',
          props: { 'data-autofocus': true },
        }),
        button({ type: 'new-run' }, words.resume.newRun, { icon: 'restart', look: 'wide' }),
      ),
    ),
  );
}

/** @param {GameCard} card */
export const status = ({ run }) =>
  `${t.games[run.game].name}. ${t.common.phaseOf(run)}, ${t.common.points(run.points)}.`;
