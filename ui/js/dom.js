// Screens describe their elements with `h`, and `patch` changes only what differs from the last
// description, so a redraw keeps nodes, focus, typed text and scroll. Strings are always text.

/**
 * Attributes by name (`true` sets one; `false` and `null` leave it out), and besides them:
 * `on…` handlers; `key`, whose change replaces the element; `vars`, custom CSS properties; and
 * `effect(element, isNew)`, which runs after each patch.
 * @typedef {Record<string, any>} Props
 * @typedef {{ tag: string, classes: string, props: Props, children: Sketch[] }} Tag
 * @typedef {Tag | string} Sketch
 * @typedef {Sketch | null | undefined | false} Child
 */

const SVG_TAGS = new Set(['svg', 'path', 'rect', 'circle']);
/** Set only when the description changes, so that what the player typed or ticked stays. */
const LIVE_PROPERTIES = new Set(['value', 'checked']);
/** @type {Props} */
const NO_PROPS = {};

/** @type {(() => void)[]} */
const effects = [];
/** @type {Map<string, { tag: string, classes: string }>} */
const selectors = new Map();

/**
 * @param {string} selector A tag name and its classes, as in `p.note.small`.
 * @param {Props | null} [props]
 * @param {...(Child | Child[])} children An absent child keeps its place, so its siblings stay.
 * @returns {Tag}
 */
export function h(selector, props, ...children) {
  const { tag, classes } = selectors.get(selector) ?? parse(selector);
  /** @type {Sketch[]} */
  const sketches = [];
  // This runs for each element at each key, and `flat` is several times slower than a loop.
  for (const child of children) {
    if (Array.isArray(child)) for (const each of child) sketches.push(each || '');
    else sketches.push(child || '');
  }
  return { tag, classes, props: props ?? NO_PROPS, children: sketches };
}

/** @param {string} selector */
function parse(selector) {
  const [tag, ...classes] = selector.split('.');
  const parsed = { tag, classes: classes.join(' ') };
  selectors.set(selector, parsed);
  return parsed;
}

/**
 * Brings the children of `parent` from one description to the next.
 * @param {Element} parent
 * @param {Sketch[]} before
 * @param {Sketch[]} after
 */
export function patch(parent, before, after) {
  patchChildren(parent, before, after);
  for (const effect of effects.splice(0)) effect();
}

/**
 * @param {Element} parent
 * @param {Sketch[]} before
 * @param {Sketch[]} after
 */
function patchChildren(parent, before, after) {
  let node = parent.firstChild;
  for (let index = 0; index < before.length && node; index++) {
    const next = node.nextSibling;
    if (index < after.length) patchNode(node, before[index], after[index]);
    else node.remove();
    node = next;
  }
  for (let index = before.length; index < after.length; index++) parent.append(create(after[index]));
}

/**
 * @param {ChildNode} node
 * @param {Sketch} before
 * @param {Sketch} after
 */
function patchNode(node, before, after) {
  if (before === after) return;
  if (typeof before === 'string' || typeof after === 'string') {
    if (typeof before === 'string' && typeof after === 'string') node.nodeValue = after;
    else node.replaceWith(create(after));
  } else if (before.tag === after.tag && before.props.key === after.props.key) {
    update(/** @type {HTMLElement} */ (node), before, after);
  } else {
    node.replaceWith(create(after));
  }
}

/** @param {Sketch} sketch */
function create(sketch) {
  if (typeof sketch === 'string') return document.createTextNode(sketch);
  const element = SVG_TAGS.has(sketch.tag)
    ? document.createElementNS('http://www.w3.org/2000/svg', sketch.tag)
    : document.createElement(sketch.tag);
  update(element, null, sketch);
  return element;
}

/**
 * @param {HTMLElement | SVGElement} element
 * @param {Tag | null} before
 * @param {Tag} after
 */
function update(element, before, { classes, props, children }) {
  const old = before?.props ?? NO_PROPS;
  if (classes !== (before?.classes ?? '')) element.setAttribute('class', classes);
  patchChildren(element, before?.children ?? [], children);
  for (const name in old) if (!(name in props)) setProp(element, name, null, old[name]);
  for (const name in props) if (props[name] !== old[name]) setProp(element, name, props[name], old[name]);
  if (props.effect) effects.push(() => props.effect(element, !before));
}

/**
 * @param {HTMLElement | SVGElement} element
 * @param {string} name
 * @param {any} value
 * @param {any} old
 */
function setProp(element, name, value, old) {
  if (name === 'key' || name === 'effect') return;
  if (name === 'vars') {
    for (const key in { ...old, ...value }) {
      if (value?.[key] !== old?.[key]) element.style.setProperty(`--${key}`, value?.[key] ?? '');
    }
  } else if (name.startsWith('on') || LIVE_PROPERTIES.has(name)) {
    Reflect.set(element, name, value);
  } else if (value === false || value === null || value === undefined) {
    element.removeAttribute(name);
  } else {
    element.setAttribute(name, value === true ? '' : value);
  }
}
