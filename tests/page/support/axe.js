import axe from 'axe-core';
import { IS_LONG } from '../../support/long.js';

/**
 * Gives the page `axeFindings()`: a line for each fault that axe-core finds in what is on show. Only the
 * long run takes it through the shapes of the drawings, which are most of a page's elements.
 */
export async function installAxe(page) {
  await page.evaluate(axe.source);
  await page.evaluate((isLong) => {
    // A page that paints nothing has no contrast to judge.
    document.adoptedStyleSheets = [];
    // axe cannot judge contrast over a picture, and the grain is too faint to matter.
    document.documentElement.style.setProperty('--grain', 'none');
    window.axeFindings = async () => {
      const drawings = isLong
        ? []
        : [...document.querySelectorAll('#app svg:not(svg svg, :has(text, title))')];
      const shapes = drawings.map((drawing) => [...drawing.childNodes]);
      for (const drawing of drawings) drawing.replaceChildren();
      const { violations } = await window.axe.run({
        resultTypes: ['violations'],
        rules: { 'target-size': { enabled: true } },
      });
      for (const [index, drawing] of drawings.entries()) drawing.append(...shapes[index]);
      return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 120)}`));
    };
  }, IS_LONG);
}
