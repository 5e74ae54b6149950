/** @import { Link } from '../bindings' */
import { h } from '../dom.js';
import { t } from '../texts/index.js';
import { note } from './page.js';

/** @param {Link} link */
export function linkText(link) {
  return link.state === 'failed' ? t.menus.failures[link.cause] : t.menus.link[link.state];
}

/**
 * How the last contact with the ranking server went.
 * @param {Link} link
 */
export function linkLine(link) {
  if (link.state === 'idle') return null;
  const props = { 'data-link': link.state };
  if (link.state === 'busy')
    return h('p.note.plain', props, h('span.spinner'), h('span', null, linkText(link)));
  return note(link.state === 'online' ? 'good' : 'bad', linkText(link), props);
}
