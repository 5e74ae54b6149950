// Shows a pupil the link and the code that they came by, which only the browser knows.

const [, code] = location.hash.match(/^#TURMA-([\w-]{8,9})/i) ?? [];
/** @param {string} id @param {string} text */
const fill = (id, text) => document.getElementById(id)?.replaceChildren(text);
fill('link', location.href);
fill('address', location.host + location.pathname.replace(/\/+jogar\/*$/i, ''));
fill('code', code?.toUpperCase() ?? '');
document.getElementById('invited')?.toggleAttribute('hidden', !code);
for (const link of document.querySelectorAll('a[lang]')) {
  link.setAttribute('href', link.getAttribute('href') + location.hash);
}
