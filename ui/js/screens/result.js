/** @import { ResultView, RunView, Tally } from '../bindings' */
/** @import { Child } from '../dom.js' */
/** @import { Context } from '../types' */
import { h } from '../dom.js';
import { playFanfare } from '../sound.js';
import { t } from '../texts/index.js';
import { button, homeKnob, knob } from '../widgets/buttons.js';
import { confetti } from '../widgets/confetti.js';
import { icon } from '../widgets/icons.js';
import { liveBoard } from '../widgets/live-board.js';
import { field, originTitle, phrases, title, unrankedClock } from '../widgets/page.js';
import { shareKnob } from '../widgets/share.js';
import { MOST_STARS, phasePath, stars } from '../widgets/stars.js';
import { recordBanner, recordNews, yardstick } from './result-records.js';

const CONFETTI_PER_STAR = 24;

/**
 * @param {ResultView} result
 * @param {Context} context
 */
export function render(result, context) {
  const { game, origin, run, tally, ms, streak } = result;
  const clock = run ? t.common.format.clock(ms) : unrankedClock(ms);
  const words = t.play.result;
  return h(
    'main.screen.result',
    null,
    confetti(result.stars * CONFETTI_PER_STAR),
    h('div.result-board', { 'aria-hidden': 'true' }, liveBoard(result.board, context)),
    h(
      run ? 'section.card.panel' : 'section.card.panel.unranked',
      null,
      h(
        'header.verdict',
        null,
        stars(result.stars, undefined, { 'data-field': 'stars', 'data-value': result.stars }),
        title(words.praise[result.stars - 1]),
        recordBanner(result),
        streak !== null && streak > 0 && h('p.streak', null, icon('flame'), t.common.streak(streak)),
        h(
          'p.soft.facts',
          null,
          phrases(
            originTitle(origin, game),
            t.games[game].moves(result.moves),
            clock && field('ms', ms, clock),
          ),
        ),
        yardstick(result),
        h('p.advice.small', null, advice(result)),
      ),
      run && tally && sum(result.stars, tally, run),
      run && phasePath(run),
      actions(result),
    ),
  );
}

/** The next step comes first, and has the focus. @param {ResultView} result */
function actions(result) {
  const { game, nextStep, canAgain, code } = result;
  const words = t.progress.result;
  const first = { look: 'green.wide', props: { 'data-autofocus': true } };
  const step =
    nextStep === 'again'
      ? button({ type: 'again' }, words.again, { icon: 'restart', ...first })
      : nextStep === 'onward' &&
        button({ type: 'onward' }, words.onward[game] ?? t.play.result.nextPhase, { icon: 'next', ...first });
  return h(
    'div.actions',
    null,
    step || button({ type: 'next' }, nextLabel(result), { icon: 'next', ...first }),
    step && button({ type: 'next' }, words.others),
    button({ type: 'review' }, t.play.result.review, { icon: step ? undefined : 'eye' }),
    canAgain && nextStep !== 'again' && knob({ type: 'again' }, 'restart', words.again),
    code !== null && shareKnob(code, result),
    step || canAgain || code ? homeKnob() : button({ type: 'home' }, t.common.home, { icon: 'home' }),
  );
}

/** @param {ResultView} result */
function nextLabel({ run, origin, reviewIsGone, nextStep }) {
  const words = t.play.result;
  if (nextStep === 'task') return t.common.onWithTask;
  if (!run) return origin.kind === 'retry' && !reviewIsGone ? t.progress.result.backToReview : words.onward;
  return run.stars.length < run.phases ? words.nextPhase : words.finish;
}

/** Every cause of a missing star. @param {ResultView} result */
function advice({ game, stars: won, starsUnaided, hinted, par, run, sweeps }) {
  if (won === MOST_STARS) return '';
  const mayBeWarned = !run && sweeps !== null;
  if (starsUnaided === MOST_STARS) return t.play.result[mayBeWarned ? 'hintedOrWarned' : 'hinted'];
  const onMoves = t.games[game].advice(par);
  return hinted ? t.progress.result.bothCauses(onMoves) : onMoves;
}

/**
 * The run's points, which unfold into how the phase added to them.
 * @param {number} won
 * @param {Tally} tally
 * @param {RunView} run
 */
function sum(won, { perStar, forStars, bonus, total }, run) {
  const words = t.play.result;
  /** @param {string} label @param {Child} value */
  const line = (label, value) => h('div', null, h('dt', null, label), h('dd', null, value));
  return h(
    'details.sum',
    null,
    h(
      'summary',
      { title: words.showSum, 'data-action': 'show-sum' },
      h('span', null, h('b', null, field('points', run.points)), ` ${t.play.points.toLowerCase()}`),
      ' ',
      h('small.soft', null, `${t.play.speed} `, field('bonus', bonus, `+${bonus}`)),
      icon('right'),
    ),
    h(
      'dl',
      null,
      line(words.forStars(won, perStar), field('for-stars', forStars)),
      line(words.bonus, `+ ${bonus}`),
      line(words.phaseTotal, field('phase-points', total)),
    ),
  );
}

/** @param {ResultView} result */
export function status(result) {
  const words = t.play.result;
  const facts = [t.common.stars(result.stars), t.games[result.game].moves(result.moves)];
  if (result.tally) facts.push(t.common.points(result.tally.total));
  const solved = `${words.solved(originTitle(result.origin, result.game))} ${facts.join(', ')}.`;
  return [solved, recordNews(result), advice(result)].filter(Boolean).join(' ');
}

/**
 * @param {{ stars: number }} result
 * @param {Context} context
 */
export function sound(result, { event }) {
  if (event?.kind === 'solved') playFanfare('phase', result.stars);
}
