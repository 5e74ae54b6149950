// One player: their name and toy, their file, and the sum that stands before deleting them.

/** @import { Notice, PlayersView, PlayerView } from '../bindings' */
/** @import { Child } from '../dom.js' */
/** @import { App, Shown } from '../types' */
import { h } from '../dom.js';
import { t } from '../texts/index.js';
import { button } from '../widgets/buttons.js';
import { offering, textForm } from '../widgets/forms.js';
import { menuPage, noticeLine } from '../widgets/page.js';
import { PAINTS, partsOf, playerName, portrait, TOY_NAMES } from '../widgets/portrait.js';

/** @typedef {NonNullable<PlayersView['form']>} Form */

const PICTURES = Array.from({ length: TOY_NAMES.length * PAINTS.length }, (_, picture) => picture);

/** The picture picked in the open form, which goes to the engine with the name. @returns {{ picture: number | null }} */
export const formDraft = () => ({ picture: null });

/**
 * @param {Shown<PlayersView>} screen
 * @param {Form} form
 * @param {App} app
 */
export function playerForm({ notice }, form, app) {
  const { player, challenge } = form;
  if (player && challenge) return challengeForm(player, challenge, notice);
  const words = t.players;
  const picture = app.local(formDraft).picture ?? form.picture;
  const isAboutFile = notice?.code.startsWith('file');
  return menuPage(
    'narrow.player-form',
    player ? words.editTitle : words.add,
    h(
      'section.panel.stack',
      null,
      h(
        'div.naming',
        null,
        portrait(picture),
        textForm({
          name: 'name',
          label: words.name,
          action: 'submit',
          submit: player ? words.keep : words.create,
          paint: 'green',
          notice: isAboutFile ? null : notice,
          props: offering(player ? playerName(player) : ''),
          input: (name) => ({ type: 'name-player', name, picture }),
        }),
      ),
      pickers(picture, form.taken),
    ),
    player &&
      h(
        'section.panel.stack',
        null,
        h('p.soft.small', null, words.fileHelp),
        h(
          'div.actions',
          null,
          button({ type: 'export-player' }, words.saveFile, { icon: 'save-file' }),
          button({ type: 'delete-player' }, words.remove, { icon: 'trash' }),
        ),
        isAboutFile && noticeLine(notice),
      ),
  );
}

/**
 * A row of toys and a row of paints. No two players can have the same toy in the same paint.
 * @param {number} picked
 * @param {number[]} taken
 */
function pickers(picked, taken) {
  const words = t.players;
  const now = partsOf(picked);
  const free = PICTURES.filter((picture) => picture === picked || !taken.includes(picture));
  const toys = TOY_NAMES.map((toy, index) => {
    const ofToy = free.filter((picture) => partsOf(picture).toy === toy);
    const picture = ofToy.find((each) => partsOf(each).paint === now.paint) ?? ofToy.at(0);
    return option('toy', toy, words.toys[toy], picture, picked, portrait(picture ?? index));
  });
  const paints = PAINTS.map((paint) => {
    const picture = free.find((each) => partsOf(each).toy === now.toy && partsOf(each).paint === paint);
    return option('paint', paint, words.paints[paint], picture, picked, h(`span.swatch.${paint}`));
  });
  return [
    h('fieldset', null, h('legend.label', null, words.toy), h('div.toy-picker', null, toys)),
    h('fieldset', null, h('legend.label', null, words.paint), h('div.toy-picker.paints', null, paints)),
  ];
}

/**
 * @param {string} group
 * @param {string} value
 * @param {string} label
 * @param {number | undefined} picture What choosing it gives, unless all that it could give is taken.
 * @param {number} picked
 * @param {Child} face
 */
function option(group, value, label, picture, picked, face) {
  return h(
    'label.option',
    null,
    h('input', {
      type: 'radio',
      name: group,
      checked: picture === picked,
      disabled: picture === undefined,
      'aria-label': label,
      'data-choice': group,
      'data-value': value,
      onchange(_, app) {
        app.local(formDraft).picture = picture ?? null;
        app.redraw();
      },
    }),
    h('span.option-face', null, face),
  );
}

/**
 * @param {PlayerView} player
 * @param {[number, number]} factors
 * @param {Notice | null} notice
 */
function challengeForm(player, factors, notice) {
  const words = t.players;
  return menuPage(
    'narrow.player-form',
    words.remove,
    h(
      'section.panel.stack',
      { key: 'challenge' },
      h('div.naming', null, portrait(player.picture), h('h2', null, words.removeTitle(playerName(player)))),
      h('p', null, words.removeText),
      textForm({
        name: 'answer',
        label: words.challenge(...factors),
        action: 'answer',
        submit: words.removeYes,
        paint: 'red',
        notice,
        props: { inputmode: 'numeric' },
        input: (text) => ({ type: 'answer', text }),
      }),
      button({ type: 'leave' }, words.removeNo, { look: 'green', props: { 'data-action': 'keep-player' } }),
    ),
  );
}
