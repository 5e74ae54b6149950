/** @import { LessonResultView } from '../bindings' */
/** @import { Context } from '../types' */
import { h } from '../dom.js';
import { t } from '../texts/index.js';
import { blockSum } from '../widgets/block-sum.js';
import { confetti } from '../widgets/confetti.js';
import {
  discoveryTable,
  leavingButton,
  openPrediction,
  predictionForm,
  tableStatus,
} from '../widgets/discovery-table.js';
import { liveBoard } from '../widgets/live-board.js';
import { field, phrases, title } from '../widgets/page.js';
import { MOST_STARS, stars } from '../widgets/stars.js';

export { sound } from './result.js';

const CONFETTI_PER_STAR = 16;

/** @param {LessonResultView['lesson']} lesson */
const isChallenge = ({ topic }) => ['endgames', 'fewest-sweeps', 'classics'].includes(topic);

/**
 * @param {LessonResultView} result
 * @param {Context} context
 */
export function render(result, context) {
  const { lesson, moves, sum, table, badGuess } = result;
  const moral = moralOf(lesson);
  const noted = table && openPrediction(table);
  return h(
    'main.screen.result.lesson-result',
    null,
    confetti(result.stars * CONFETTI_PER_STAR),
    h('div.result-board', { 'aria-hidden': 'true' }, liveBoard(result.board, context)),
    h(
      'section.card.panel',
      null,
      h(
        'header.verdict',
        null,
        stars(result.stars, undefined, { 'data-field': 'stars', 'data-value': result.stars }),
        title(t.play.result.praise[result.stars - 1]),
        h('p.soft', null, phrases(...facts(result))),
        result.sweeps && h('p.soft.small', null, phrases(...sweepFacts(result.sweeps))),
        h('p.advice.small', null, advice(result)),
      ),
      h(
        'div.stack.takeaway',
        null,
        sum && blockSum(sum, moves),
        moral && h('p.note', null, moral),
        table && discoveryTable(table),
        table && predictionForm(table, badGuess),
        noted && h('p.note.good', null, noted),
      ),
      actions(result),
    ),
  );
}

/** @param {LessonResultView['lesson']} lesson */
const moralOf = ({ topic, isBergholts }) =>
  isBergholts ? t.lessons.bergholt : t.lessons.topics[topic].moral;

/** @param {LessonResultView} result */
function facts({ lesson, moves, sum }) {
  const made = t.games[lesson.game].moves(moves);
  return [t.lessons.name(lesson), sum ? made : field('moves', moves, made)];
}

/** @param {NonNullable<LessonResultView['sweeps']>} sweeps */
function sweepFacts({ made, fewest, best }) {
  const words = t.lessons;
  const all = [field('sweeps', made, words.sweeps(made))];
  if (fewest) all.push(field('fewest-sweeps', fewest, words.result.fewestSweeps(fewest)));
  if (best)
    all.push(
      field('best-sweeps', best, `${best > made ? t.progress.result.best(false) : words.best}: ${best}`),
    );
  return all;
}

/** @param {LessonResultView} result */
function actions({ lesson, next }) {
  const words = t.lessons;
  const [another, list] = isChallenge(lesson)
    ? [words.nextChallenge, t.common.pages.challenges]
    : [words.next, words.lessons];
  const onward = {
    lesson: lesson.serial === null ? another : words.nextEndgame,
    table: words.table.title,
    courses: list,
    task: t.common.onWithTask,
  };
  return h(
    'div.actions',
    null,
    leavingButton({ type: 'next' }, onward[next], {
      icon: 'next',
      look: 'green.wide',
      props: { 'data-autofocus': true },
    }),
    leavingButton({ type: 'restart' }, words.again, { icon: 'restart' }),
    leavingButton({ type: 'leave' }, list, { icon: 'book', props: { 'data-action': 'learn' } }),
    leavingButton({ type: 'home' }, t.common.home, { icon: 'home' }),
  );
}

/** Every cause of a missing star, or else what is worth knowing. @param {LessonResultView} result */
function advice({ lesson, stars: won, hinted, fellShort, otherWay, sweeps, table }) {
  const words = t.lessons.result;
  if (won === MOST_STARS && lesson.ends)
    return sweeps?.made === sweeps?.fewest ? words.fewest : words.canBeFewerSweeps;
  if (won === MOST_STARS) return otherWay ? words.otherWay : table ? words.fewest : '';
  const ofResta = () =>
    lesson.topic === 'fewest-sweeps' && sweeps?.fewest
      ? words.sweepsAdvice(sweeps.fewest)
      : t.games[lesson.game].advice(0);
  return [
    fellShort && (sweeps ? ofResta() : words.canBeFewer),
    hinted && t.play.result[isChallenge(lesson) ? 'hintedOrWarned' : 'hinted'],
  ]
    .filter(Boolean)
    .join(' ');
}

/** @param {LessonResultView} result */
export function status(result) {
  const { lesson, moves, table, badGuess } = result;
  const aboutTable = table ? tableStatus(table, badGuess) : '';
  if (badGuess) return aboutTable;
  const score = `${t.common.stars(result.stars)}, ${t.games[lesson.game].moves(moves)}.`;
  const solved = t.play.result.solved(t.lessons.name(lesson));
  return [solved, score, advice(result), moralOf(lesson), aboutTable].filter(Boolean).join(' ');
}
