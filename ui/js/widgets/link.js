/** @import { Link } from '../bindings' */
import { h } from '../dom.js';
import { t } from '../texts/index.js';
import { icon } from './icons.js';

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
  const { look, sign } = {
    busy: { look: 'plain', sign: h('span.spinner') },
    online: { look: 'good', sign: icon('check') },
    failed: { look: 'bad', sign: icon('warning') },
  }[link.state];
  return h(`p.note.${look}`, { 'data-link': link.state }, sign, h('span', null, linkText(link)));
}
