/** @import { FinishView } from '../bindings' */
/** @import { Context, Shown } from '../types' */
import { h } from '../dom.js';
import { playFanfare } from '../sound.js';
import { t } from '../texts/index.js';
import { homeKnob } from '../widgets/buttons.js';
import { confetti } from '../widgets/confetti.js';
import { offering, textForm } from '../widgets/forms.js';
import { icon } from '../widgets/icons.js';
import { field, noticeStatus, stat, title } from '../widgets/page.js';
import { phasePath } from '../widgets/stars.js';

const CONFETTI = 90;
const CUP = new URL('../../img/cup.svg', import.meta.url).href;

/** @param {Shown<FinishView>} finish */
export function render(finish) {
  const { run, totalStars, ms, maxPoints } = finish;
  const words = t.play.finish;
  return h(
    'main.screen.centred.celebration',
    null,
    confetti(CONFETTI),
    h(
      'section.card.panel.finish',
      null,
      homeKnob(),
      h(
        'header.verdict',
        null,
        h('img.cup', { src: CUP, alt: '' }),
        title(words.title),
        h('p.soft', null, words.allPhases(t.games[run.game].name, run.phases)),
        h('p.grand-total', null, field('points', run.points), ' ', h('small', null, words.outOf(maxPoints))),
      ),
      h(
        'div.finish-details',
        null,
        phasePath(run),
        h(
          'dl.stats',
          null,
          stat(words.stars, field('total-stars', totalStars)),
          stat(t.play.time, field('total-ms', ms, t.common.format.clock(ms))),
        ),
        nameForm(finish),
      ),
    ),
  );
}

/** @param {Shown<FinishView>} finish */
function nameForm({ nickname, hasServer, notice }) {
  const words = t.play.finish;
  return textForm({
    name: 'name',
    label: words.nickname,
    action: 'submit',
    submit: words.submit,
    paint: 'green',
    notice,
    props: offering(nickname),
    input: (name, form) => ({ type: 'submit', name, share: new FormData(form).has('share') }),
    extra: h(
      'label.tick',
      null,
      h('input', { type: 'checkbox', name: 'share', checked: true, 'data-field': 'share' }),
      h('span.tick-box', null, icon('check')),
      h('span', null, hasServer ? words.share : words.shareLater),
    ),
  });
}

export const status = noticeStatus;

/**
 * @param {Shown<FinishView>} finish
 * @param {Context} context
 */
export function news({ run, totalStars }, { previous }) {
  if (previous?.screen.name === 'finish') return '';
  return `${t.play.finish.title} ${t.common.points(run.points)}, ${t.common.stars(totalStars)}.`;
}

/**
 * @param {Shown<FinishView>} finish
 * @param {Context} context
 */
export function sound({ run, totalStars }, { previous }) {
  if (previous?.screen.name === 'result') playFanfare('run', Math.round(totalStars / run.phases));
}
