/** @import { GameHelp, HelpView } from '../bindings' */
/** @import { HelpSection } from '../texts/types' */
import { h } from '../dom.js';
import { t } from '../texts/index.js';
import { menuPage } from '../widgets/page.js';
import { picture } from '../widgets/picture.js';

/** @param {HelpView} help */
export function render({ games }) {
  const chapters = [
    ...games.map((each) => ({
      id: each.game,
      name: t.games[each.game].name,
      sections: t.help.games[each.game](each),
      figures: each,
    })),
    { id: 'general', name: t.help.generalTitle, sections: t.help.general, figures: null },
  ];
  return menuPage(
    'help',
    t.common.pages.help,
    h(
      'nav.chapters',
      { 'aria-label': t.help.chapters },
      chapters.map(({ id, name }) => jumpButton(id, name)),
    ),
    chapters.map(({ id, name, sections, figures }) =>
      h(
        'article.chapter',
        null,
        h('h2', { id: `chapter-${id}`, tabindex: -1 }, name),
        sections.map((each) => section(each, figures)),
      ),
    ),
  );
}

/**
 * @param {string} id
 * @param {string} name
 */
function jumpButton(id, name) {
  function onclick() {
    const heading = document.getElementById(`chapter-${id}`);
    heading?.scrollIntoView();
    heading?.focus({ preventScroll: true });
  }
  return h(
    'button.button',
    { type: 'button', 'data-action': 'chapter', 'data-of': id, onclick },
    h('span', null, name),
  );
}

/**
 * @param {HelpSection} section
 * @param {GameHelp | null} figures
 */
function section({ title, paragraphs = [], list, pictures, keys, phases }, figures) {
  return h(
    'section.panel.stack.selectable',
    null,
    h('h3', null, title),
    paragraphs.map((text) => h('p', null, text)),
    list &&
      h(
        'ul.bullets',
        null,
        list.map((text) => h('li', null, text)),
      ),
    pictures &&
      h(
        'div.plates',
        null,
        pictures.map(({ board, caption }) =>
          h('figure', null, picture(board), h('figcaption.soft.small', null, caption)),
        ),
      ),
    keys &&
      h(
        'dl.keys',
        null,
        keys.map(([caps, does]) =>
          h(
            'div',
            null,
            h(
              'dt',
              null,
              caps.map((cap) => h('kbd', null, cap)),
            ),
            h('dd', null, does),
          ),
        ),
      ),
    phases && figures && phaseList(figures),
  );
}

/** @param {GameHelp} help */
function phaseList({ game, phases }) {
  const words = t.games[game];
  const items = phases.map(({ phase, board, pieces, par, perStar, bonusMs }) =>
    h(
      'li',
      null,
      picture(board),
      h('strong', null, `${phase} · ${words.phaseName(phase, pieces)}`),
      t.help
        .phaseFacts(words.moves(par), perStar, bonusMs / 1000)
        .map((fact) => h('span.soft.small', null, fact)),
    ),
  );
  return h('ol.phase-list', null, items);
}
