// A lesson's board: the coach's line and marks, with no clock.

/** @import { LessonView } from '../bindings' */
/** @import { Context, Shown } from '../types' */
import { h } from '../dom.js';
import { t } from '../texts/index.js';
import { blockSum } from '../widgets/block-sum.js';
import { homeKnob, knob } from '../widgets/buttons.js';
import { boardMarks, hiddenGoal } from '../widgets/lesson-marks.js';
import { liveBoard } from '../widgets/live-board.js';
import { field, stat, title } from '../widgets/page.js';
import { shapeOf } from '../widgets/picture.js';
import { MOST_STARS, stars } from '../widgets/stars.js';
import { message } from './lesson-message.js';
import { tools } from './play-tools.js';

export { news, status } from './lesson-message.js';

/**
 * @param {Shown<LessonView>} view
 * @param {Context} context
 */
export function render(view, context) {
  const { lesson, board, moves, coaching } = view;
  // A lit hint has an arrow of its own, which the hand would cover.
  const marks = coaching.marks.filter((mark) => mark.kind !== 'hand' || !board.hint || !mark.to);
  const extras = {
    marks: lesson.ends ? hiddenGoal(board) : boardMarks(marks, board),
    coordinates: true,
  };
  return h(
    `main.screen.play.in-lesson.${shapeOf(board)}`,
    { 'data-lesson': lesson.id },
    h(
      'header.play-head',
      null,
      knob({ type: 'leave' }, 'back', t.lessons.back, { 'aria-keyshortcuts': 'Escape' }),
      title(
        h('small', null, t.lessons.topics[lesson.topic].title),
        ' ',
        h('span', null, t.lessons.name(lesson), view.hinted && !view.demo?.active && [' ', cap(view)]),
      ),
      knob({ type: 'restart' }, 'restart', t.lessons.restart, { disabled: moves === 0 || view.demo?.active }),
      homeKnob(),
    ),
    h('div.scoreboard', null, coaching.sum ? blockSum(coaching.sum, moves) : figures(view)),
    liveBoard(board, context, undefined, extras),
    message(view, context.view.thinking),
    tools(view),
  );
}

/** A hint's price outlasts a restart, and so does its sign. @param {LessonView} view */
function cap({ starsWithHint }) {
  if (starsWithHint === MOST_STARS) return null;
  const label = t.lessons.capped(starsWithHint);
  return stars(starsWithHint, label, {
    title: label,
    'data-field': 'stars-in-reach',
    'data-value': starsWithHint,
  });
}

/** @param {Shown<LessonView>} view */
function figures({ lesson, moves, pieces, sweeps }) {
  const { movesLabel, piecesLeftLabel } = t.games[lesson.game];
  return h(
    'dl.stats',
    null,
    stat(movesLabel, field('moves', moves)),
    sweeps
      ? [
          stat(t.lessons.sweepsLabel, field('sweeps', sweeps.made)),
          sweeps.fewest !== null && stat(t.play.par, field('fewest-sweeps', sweeps.fewest)),
          stat(t.lessons.best, sweeps.best === null ? '–' : field('best-sweeps', sweeps.best)),
        ]
      : piecesLeftLabel && stat(piecesLeftLabel, field('pieces', pieces)),
  );
}
