// The ways out that the box under the board offers, beside what it says.

/** @import { Notice, PlayView } from '../bindings' */
/** @import { Shown } from '../types' */
/** @import { IconName } from '../widgets/icons.js' */
import { h } from '../dom.js';
import { t } from '../texts/index.js';
import { button, knob } from '../widgets/buttons.js';

/** @param {Notice | null} notice */
export const asksToUndo = (notice) => notice?.code === 'hint-undo' || notice?.code === 'hint-undo-at-most';

export const redoKnob = () => knob({ type: 'redo' }, 'redo', t.progress.redo, { 'aria-keyshortcuts': 'Y' });

/**
 * It costs what a hint does, and says so.
 * @param {Shown<PlayView>} play
 * @param {IconName} [icon]
 */
export const whereWrongButton = ({ starsWithHint }, icon) =>
  button(
    { type: 'review' },
    [t.progress.whereWrong, ' ', h('small', null, t.play.hintPrice(starsWithHint))],
    {
      icon,
      look: 'yellow',
    },
  );

/**
 * It too costs what a hint does.
 * @param {Pick<PlayView, 'warning' | 'starsWithHint'>} play
 * @param {import('../dom.js').Props} [props]
 */
export const warningSwitch = ({ warning, starsWithHint }, props) =>
  warning !== null &&
  button(
    { type: 'set-warning', on: warning === 'off' },
    [t.progress.warning.name, h('i.lever'), ' ', h('small', null, t.play.hintPrice(starsWithHint))],
    { props: { role: 'switch', 'aria-checked': String(warning !== 'off'), ...props } },
  );

/**
 * @param {Shown<PlayView>} play
 * @param {boolean} isQuiet Whether the box has no hint, notice or dead end to tell of.
 */
export function offers(play, isQuiet) {
  const { stuck, impossible, notice, canReview, canRedo, demo } = play;
  if (demo?.active) return [];
  const undoAll =
    asksToUndo(notice) &&
    button({ type: 'undo-as-hinted' }, t.progress.undoJumps(notice?.value ?? 0), { look: 'blue' });
  // Any other notice needs the room for its words.
  const hasRoom = stuck && (!notice || notice.code === 'stuck');
  const whereWrong = hasRoom && canReview && whereWrongButton(play);
  const restart = stuck && button({ type: 'restart' }, t.play.restart);
  const { packages, packagesLabel } = t.progress;
  const learn =
    hasRoom &&
    !impossible &&
    button({ type: 'learn-packages' }, packages, {
      icon: 'cap',
      props: { 'aria-label': packagesLabel, title: packagesLabel },
    });
  const redo = canRedo && isQuiet && redoKnob();
  // A first phase's lines need the room, and the pause has the switch too.
  const showsSwitch = isQuiet && !(play.lesson && play.warning === 'off');
  return [undoAll || whereWrong, restart, learn, redo, showsSwitch && warningSwitch(play)].filter(
    (each) => each !== false,
  );
}
