/** @import { FigureView, FreeGame, FreePlayView, GameId, PhaseView } from '../bindings' */
import { h } from '../dom.js';
import { t } from '../texts/index.js';
import { button, control, knob } from '../widgets/buttons.js';
import { choiceGroup } from '../widgets/choices.js';
import { textForm } from '../widgets/forms.js';
import { icon } from '../widgets/icons.js';
import { menuPage, noticeStatus, originTitle } from '../widgets/page.js';
import { picture } from '../widgets/picture.js';
import { codeButton } from '../widgets/share.js';

/** @param {FreePlayView} free */
export function render({ games, figures, canReview, notice }) {
  const words = t.menus.free;
  return menuPage(
    'free-play',
    t.common.pages['free-play'],
    games.some(({ unfinished }) => unfinished) && h('div.actions', null, games.map(continueButton)),
    h(
      'div.shortcuts',
      null,
      button({ type: 'open', page: 'editor' }, words.draw, { icon: 'pencil', look: 'purple' }),
      canReview && button({ type: 'review' }, words.review, { icon: 'eye' }),
      textForm({
        name: 'code',
        label: words.code,
        action: 'play-code',
        submit: words.open,
        notice,
        props: { autocapitalize: 'characters', enterkeyhint: 'go', placeholder: words.codeHelp },
        input: (text) => ({ type: 'play-code', text }),
      }),
    ),
    h('div.columns', null, games.map(gameSection)),
    figures.length > 0 &&
      h(
        'section.panel.stack',
        null,
        h('h2', null, words.figures),
        h('ul.figures', null, figures.map(keptFigure)),
      ),
    h('p.soft.small.colophon', null, words.unranked),
  );
}

/** @param {FreeGame} free */
function continueButton({ game, unfinished }) {
  if (!unfinished) return null;
  const words = t.games[game];
  const detail = h(
    'small',
    null,
    h('bdi', null, originTitle(unfinished.origin)),
    ` · ${words.moves(unfinished.moves)}`,
  );
  return button({ type: 'continue-free', game }, [t.menus.free.carryOn(words.name), ' ', detail], {
    icon: 'play',
    look: 'green',
  });
}

/** @param {FreeGame} free */
function gameSection({ game, phases, choices, board, instead }) {
  const words = t.menus.free;
  /** @param {string} key @param {string} value */
  const pick = (key, value) => /** @type {const} */ ({ type: 'pick', game, key, value });
  const isPickedOnBoard = choices.some(({ picked }) => board.places.some(({ spot }) => spot === picked));
  return h(
    'section.panel.stack',
    { 'data-of': game },
    h('h2', null, t.games[game].name),
    h('h3', null, words.practise),
    h(
      'div.phase-cards',
      null,
      phases.map((phase) => phaseCard(game, phase)),
    ),
    h('h3', null, words.variation),
    choices.map((choice) => choiceGroup(choice, board, pick)),
    !isPickedOnBoard && h('div.preview', null, picture(board)),
    instead &&
      h(
        'div.instead',
        { 'data-notice': 'no-solution' },
        h('p.note.bad', null, icon('warning'), h('span', null, words.instead(instead.values))),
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
    button({ type: 'play-variation', game }, words.playVariation, {
      icon: 'play',
      look: 'green.play-variation',
      props: { disabled: instead !== null },
    }),
  );
}

/**
 * @param {GameId} game
 * @param {PhaseView} phase
 */
function phaseCard(game, { phase, board, pieces }) {
  return control(
    'button.phase-card',
    { type: 'practise', game, phase },
    null,
    picture(board),
    h(
      'span',
      null,
      t.common.origins.run({ phase }),
      ' ',
      h('small', null, t.games[game].phaseName(phase, pieces)),
    ),
  );
}

/**
 * @param {FigureView} figure
 * @param {number} index
 */
function keptFigure({ name, board, code }, index) {
  const words = t.menus.free;
  return h(
    'li.figure',
    null,
    picture(board),
    h('h3', null, h('bdi', null, name)),
    h(
      'div.figure-buttons',
      null,
      knob({ type: 'play-figure', index }, 'play', words.playFigure(name)),
      knob({ type: 'edit-figure', index }, 'pencil', words.editFigure(name)),
      knob({ type: 'delete-figure', index }, 'trash', words.deleteFigure(name)),
    ),
    codeButton(code),
  );
}

/** @param {FreePlayView} free */
export function status(free) {
  const unsolvable = free.games.map(({ instead }) => instead && t.menus.free.instead(instead.values));
  return [noticeStatus(free), ...unsolvable].filter(Boolean).join(' ');
}
