// What the coach says under a lesson's board, and the same for a screen reader.

/** @import { LessonName, LessonView, Notice } from '../bindings' */
/** @import { Context, Shown } from '../types' */
import { HAND } from '../boards/ghost-hand.js';
import { h } from '../dom.js';
import { t } from '../texts/index.js';
import { button } from '../widgets/buttons.js';
import { icon } from '../widgets/icons.js';
import { endsOf } from '../widgets/live-board.js';
import { noticeAttributes, noticeText } from '../widgets/page.js';
import { eventNews, hintOf, thinkingBox, waitsFor } from './play-message.js';
import { redoKnob, warningSwitch } from './play-offers.js';

const pointingHand = h(
  'svg.pointing-hand',
  { viewBox: '0 0 48 48', 'aria-hidden': 'true', 'data-hand': true },
  h('path', { d: HAND }),
);

/** Until the first jump, the task needs the room. @param {Pick<LessonView, 'warning' | 'moves'>} view */
const showsSwitch = ({ warning, moves }) => warning !== null && (warning !== 'off' || moves > 0);

/** The coach's remark, or else the lesson's task. @param {Shown<LessonView>} view */
function teaching({ lesson, coaching: { remark }, odds, demo, stuck, warning, moves }) {
  const words = t.lessons;
  if (demo?.ended && lesson.isBergholts) return words.bergholt;
  if (demo?.active) return demo.ended ? words.demonstrated : words.demonstrating;
  if (remark) return words.remarks[remark.code](/** @type {never} */ (remark), lesson.game);
  if (warning === 'checking' || warning === 'unsure') return t.progress.warning[warning];
  if (lesson.ends && warning === 'lost') return words.classic.lost(endsOf(lesson.ends)[1]);
  if (lesson.ends && stuck) return words.classic.stuck;
  const task = lesson.ends ? words.classic.task(endsOf(lesson.ends)[1]) : words.topics[lesson.topic].task;
  // Beside the switch there is room for the first sentence.
  if (showsSwitch({ warning, moves })) return task.replace(/\. .*/, '.');
  return [task, odds && words.odds(odds)].filter(Boolean).join(' ');
}

/**
 * In a classic, what is lost is the named hole, even where one marble can still be left.
 * @param {Notice} notice
 * @param {LessonName} lesson
 */
function noticeIn(notice, { ends, game }) {
  if (!ends) return noticeText(notice, game);
  const [{ code, value }, words, hole] = [notice, t.lessons.classic, endsOf(ends)[1]];
  if (code === 'wrong-peg') return words.misplaced(hole);
  if (code === 'hint-lost') return words.lost(hole);
  const isWayBack = value && code.startsWith('hint');
  return isWayBack
    ? `${words.lost(hole)} ${words.undo(value, code === 'hint-undo')}`
    : noticeText(notice, game);
}

/** A notice comes first, then a lit hint and its reason, then the coach. @param {Shown<LessonView>} view */
function sentence(view) {
  const { lesson, notice, reason, board, demo } = view;
  if (notice) return noticeIn(notice, lesson);
  if (!board.hint || demo?.active) return teaching(view);
  return hintOf(board) + (reason ? ` ${t.play.reasons[reason.code](/** @type {never} */ (reason))}` : '');
}

/**
 * @param {Shown<LessonView>} view
 * @param {boolean} thinking
 */
export function message(view, thinking) {
  if (waitsFor(view, thinking)) return h('div.message-slot', null, thinkingBox());
  const { notice, board, stuck, demo, coaching } = view;
  const isHint = notice ? notice.code.startsWith('hint') : board.hint !== null && !demo?.active;
  const isLost = view.warning === 'lost' || ['alone', 'lost'].includes(coaching.remark?.code ?? '');
  const tone = isHint ? 'hint' : notice || isLost ? 'warning' : 'lesson';
  const isQuiet = !(notice || board.hint || stuck || demo?.active);
  const offer = offerOf(view) || (isQuiet && showsSwitch(view) && warningSwitch(view));
  const box = h(
    `div.message.${tone}`,
    null,
    !offer && icon(tone === 'lesson' ? 'book' : tone),
    h(
      'div.message-text',
      null,
      stuck && h('strong', { 'data-notice': 'stuck' }, t.play.stuck),
      h('p', notice ? noticeAttributes(notice) : { 'data-remark': coaching.remark?.code }, sentence(view)),
    ),
    offer,
  );
  return h('div.message-slot', null, box);
}

/** The one button that does what the coach speaks of. @param {Shown<LessonView>} view */
function offerOf({ lesson, rewind, canRedo, coaching: { remark, marks } }) {
  const hand = marks.some(({ kind }) => kind === 'way-back') && pointingHand;
  if (rewind)
    return button({ type: 'undo-as-hinted' }, [t.lessons.undo(rewind, lesson.game), hand], { look: 'blue' });
  const canCarry = remark?.code === 'move-block' && remark.canCarry;
  if (canCarry) return button({ type: 'carry-block' }, t.lessons.carry, { look: 'green' });
  return canRedo && redoKnob();
}

/** What is only drawn, in words. @param {Shown<LessonView>} view */
function marksInWords({ lesson, coaching: { remark } }) {
  if (remark?.code === 'show') return t.lessons.handShows(t.games[lesson.game].step(...endsOf(remark.step)));
  return remark?.code === 'package' && !remark.step ? t.lessons.outlined(remark.marbles) : '';
}

/**
 * @param {Shown<LessonView>} view
 * @param {Context} context
 */
export function status(view, context) {
  if (context.view.thinking) return waitsFor(view, true) ? t.play.thinking : '';
  const stuck = view.stuck && `${t.play.stuck}.`;
  const hint = view.notice && hintOf(view.board);
  return [stuck, hint, sentence(view), marksInWords(view)].filter(Boolean).join(' ');
}

/**
 * @param {Shown<LessonView>} view
 * @param {Context} context
 */
export function news(view, { event }) {
  const { lesson, pieces } = view;
  const words = t.games[lesson.game];
  if (event?.kind !== 'set-up') return event ? eventNews(event, view) : '';
  return `${t.lessons.topics[lesson.topic].title}: ${t.lessons.name(lesson)}. ${words.name}, ${words.pieces(pieces)}.`;
}
