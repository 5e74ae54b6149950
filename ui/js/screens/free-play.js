/** @import { FigureView, FreeGame, FreePlayView, GameId, PhaseView } from '../bindings' */
/** @import { Context, Shown } from '../types' */
import { h } from '../dom.js';
import { t } from '../texts/index.js';
import { button, control, knob } from '../widgets/buttons.js';
import { choiceGroup } from '../widgets/choices.js';
import { textForm } from '../widgets/forms.js';
import { fold, group } from '../widgets/menus.js';
import { menuPage, note, noticeStatus } from '../widgets/page.js';
import { picture } from '../widgets/picture.js';
import { shareKnob } from '../widgets/share.js';
import { noSolution, recordLine } from '../widgets/record.js';
import { unfinishedPuzzles } from './free-play-unfinished.js';

/**
 * @param {Shown<FreePlayView>} free
 * @param {Context} context
 */
export function render({ games, figures, unfinished, canReview, notice }, context) {
  const words = t.menus.free;
  return menuPage(
    'free-play',
    t.common.pages['free-play'],
    unfinishedPuzzles(unfinished, context),
    games.map(({ game, phases }) =>
      group(
        t.games[game].name,
        { 'data-of': game },
        h(
          'div.phases',
          null,
          phases.map((phase) => phaseCard(game, phase)),
        ),
      ),
    ),
    group(
      words.more,
      null,
      h(
        'div.more',
        null,
        h(
          'div.actions',
          null,
          button({ type: 'draw-figure' }, words.draw, { icon: 'pencil', props: { 'data-action': 'editor' } }),
          canReview && button({ type: 'review' }, words.review, { icon: 'eye' }),
        ),
        games.map(variation),
        figures.length > 0 &&
          fold(
            {
              name: 'figures',
              title: words.figures(figures.length),
              opens: context.previous?.screen.name === 'editor',
            },
            h('div.figures', null, figures.map(keptFigure)),
          ),
        fold(
          { name: 'code', title: words.code, opens: Boolean(notice) },
          textForm({
            name: 'code',
            label: words.codeHelp,
            action: 'play-code',
            submit: words.open,
            notice,
            props: { autocapitalize: 'characters', enterkeyhint: 'go' },
            input: (text) => ({ type: 'play-code', text }),
          }),
        ),
      ),
    ),
    h('p.soft.small.colophon', null, words.unranked),
  );
}

/** @param {FreeGame} free */
function variation({ game, choices, board, instead, best }) {
  const words = t.menus.free;
  const { name } = t.games[game];
  /** @param {string} key @param {string} value */
  const pick = (key, value) => /** @type {const} */ ({ type: 'pick', game, key, value });
  const isPickedOnBoard = choices.some(({ picked }) => board.places.some(({ spot }) => spot === picked));
  return fold(
    { name: game, title: words.variation(name) },
    recordLine(best, game),
    !isPickedOnBoard && h('div.preview', null, picture(board)),
    h(
      'div.variation',
      { 'data-of': game },
      choices.map((choice) => choiceGroup(choice, board, pick)),
    ),
    instead &&
      h(
        'div.instead',
        { 'data-notice': 'no-solution' },
        note('bad', words.instead(instead.values)),
        h(
          'div.instead-picks',
          null,
          instead.values.map((value) =>
            button(pick(instead.key, value), value, {
              props: { 'data-action': 'pick-instead', 'data-value': value },
            }),
          ),
        ),
      ),
    button({ type: 'play-variation', game }, t.common.play, {
      icon: 'play',
      look: 'green',
      props: { disabled: instead !== null, 'aria-label': words.playVariation(name) },
    }),
  );
}

/**
 * @param {GameId} game
 * @param {PhaseView} phase
 */
function phaseCard(game, { phase, board, pieces, best }) {
  return control(
    'button.pick-card',
    { type: 'practise', game, phase },
    null,
    picture(board),
    h(
      'span',
      null,
      h('span.unseen', null, `${t.common.origins.run({ phase })}: `),
      t.games[game].phaseName(phase, pieces),
    ),
    recordLine(best, game),
  );
}

/**
 * @param {FigureView} figure
 * @param {number} index
 */
function keptFigure({ name, board, code, best, impossible }, index) {
  const words = t.menus.free;
  return h(
    'div.figure',
    null,
    picture(board),
    h(
      'div',
      null,
      h('h3', null, h('bdi', null, name)),
      impossible ? noSolution() : recordLine(best, board.game),
    ),
    h(
      'div.figure-buttons',
      null,
      knob({ type: 'play-figure', index }, 'play', words.playFigure(name)),
      knob({ type: 'edit-figure', index }, 'pencil', words.editFigure(name)),
      shareKnob(code),
      knob({ type: 'delete-figure', index }, 'trash', words.deleteFigure(name)),
    ),
  );
}

/** @param {Shown<FreePlayView>} free */
export function status(free) {
  const unsolvable = free.games.map(({ instead }) => instead && t.menus.free.instead(instead.values));
  return [noticeStatus(free), ...unsolvable].filter(Boolean).join(' ');
}
