// Screens describe their elements with `h`, and `patch` changes only what differs from the last
// description, so a redraw keeps nodes, focus, typed text and scroll. Strings are always text.

/** @import { App } from './types' */

/**
 * @typedef {object} SpecialProps
 * @property {string | number} [key] A change of it replaces the element.
 * @property {Record<string, string | number>} [vars] Custom CSS properties.
 * @property {(element: never, isNew: boolean, app: App) => unknown} [effect] Runs after each patch.
 */

/**
 * Attributes by name (`true` sets one; `false` and `null` leave it out), the special props, and
 * `on…` handlers, which are given the event and the app.
 * @typedef {SpecialProps & { [handler: `on${string}`]: (event: never, app: App) => unknown } & Record<string, unknown>} Props
 * @typedef {{ tag: string, classes: string, props: Props, children: Sketch[] }} Tag
 * @typedef {Tag | string} Sketch
 * @typedef {Sketch | null | undefined | false} Child
 */

/** What one patch carries down the tree. @typedef {{ app: App, effects: (() => void)[], changedControls: boolean }} Pass */

const SVG_TAGS = new Set(['svg', 'path', 'g', 'rect', 'circle', 'ellipse']);
const CONTROL_TAGS = new Set(['button', 'input', 'select', 'summary']);
/** Set only when the description changes, so that what the player typed or ticked stays. */
const LIVE_PROPERTIES = new Set(['value', 'checked']);
/** @type {Props} */
const NO_PROPS = {};

/** @type {Map<string, { tag: string, classes: string }>} */
const selectors = new Map();
/**
 * The node made for each child of an element. The DOM cannot say: a browser that translates the page
 * wraps, replaces and reorders them.
 * @type {WeakMap<Element, ChildNode[]>}
 */
const ownNodes = new WeakMap();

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
 * Runs `task` once the next frame is painted, for what must not keep a tap from showing.
 * @param {(value?: unknown) => void} task
 */
export const afterFrame = (task) => requestAnimationFrame(() => setTimeout(task, 1));

/**
 * Brings the children of `parent` from one description to the next, and says whether a control came or changed.
 * @param {Element} parent
 * @param {Sketch[]} before
 * @param {Sketch[]} after
 * @param {App} app
 */
export function patch(parent, before, after, app) {
  /** @type {Pass} */
  const pass = { app, effects: [], changedControls: false };
  patchChildren(parent, before, after, pass);
  for (const effect of pass.effects) effect();
  return pass.changedControls;
}

/**
 * @param {Element} parent
 * @param {Sketch[]} before
 * @param {Sketch[]} after
 * @param {Pass} pass
 */
function patchChildren(parent, before, after, pass) {
  if (before.length + after.length === 0) return;
  if (before.length === 0) ownNodes.set(parent, []);
  const nodes = ownNodes.get(parent) ?? [];
  const stays = before.length === after.length && before.every((old, index) => isAlike(old, after[index]));
  /** A text that stays as it is keeps its translation. @param {ChildNode} node */
  const isAstray = (node) =>
    node.parentNode !== parent && (!stays || (node instanceof Element && !parent.contains(node)));
  if (nodes.some(isAstray)) reclaim(parent, nodes);

  for (const node of nodes.splice(after.length)) node.remove();
  after.forEach((sketch, index) => {
    const [node, old] = [nodes[index], before[index]];
    if (!node) parent.append((nodes[index] = create(sketch, pass)));
    else if (old === sketch) return;
    else if (typeof old === 'string' && typeof sketch === 'string') node.nodeValue = sketch;
    else if (!isAlike(old, sketch)) node.replaceWith((nodes[index] = create(sketch, pass)));
    else
      update(/** @type {HTMLElement} */ (node), /** @type {Tag} */ (old), /** @type {Tag} */ (sketch), pass);
  });
}

/**
 * Whether both are the same text, or describe the same element.
 * @param {Sketch} before
 * @param {Sketch} after
 */
function isAlike(before, after) {
  if (typeof before === 'string' || typeof after === 'string') return before === after;
  return before.tag === after.tag && before.props.key === after.props.key;
}

/**
 * Undoes a translator's work on one element, which it will translate again. An element that is still in
 * its place is not moved, and so keeps the focus.
 * @param {Element} parent
 * @param {ChildNode[]} nodes
 */
function reclaim(parent, nodes) {
  for (const node of [...parent.childNodes]) if (!nodes.includes(node)) node.remove();
  nodes.forEach((node, index) => {
    if (parent.childNodes[index] !== node) parent.insertBefore(node, parent.childNodes[index] ?? null);
  });
}

/**
 * @param {Sketch} sketch
 * @param {Pass} pass
 */
function create(sketch, pass) {
  if (typeof sketch === 'string') return document.createTextNode(sketch);
  const element = SVG_TAGS.has(sketch.tag)
    ? document.createElementNS('http://www.w3.org/2000/svg', sketch.tag)
    : document.createElement(sketch.tag);
  update(element, null, sketch, pass);
  return element;
}

/**
 * @param {HTMLElement | SVGElement} element
 * @param {Tag | null} before
 * @param {Tag} after
 * @param {Pass} pass
 */
function update(element, before, { classes, props, children }, pass) {
  const old = before?.props ?? NO_PROPS;
  if (classes !== (before?.classes ?? '')) element.setAttribute('class', classes);
  patchChildren(element, before?.children ?? [], children, pass);
  for (const name in old) if (!(name in props)) setProp(element, name, null, pass);
  for (const name in props) if (props[name] !== old[name]) setProp(element, name, props[name], pass);
  if (props.vars !== old.vars) setVars(element, props.vars, old.vars);
  const { effect } = props;
  if (effect) pass.effects.push(() => effect(/** @type {never} */ (element), !before, pass.app));
}

/**
 * @param {HTMLElement | SVGElement} element
 * @param {Props['vars']} vars
 * @param {Props['vars']} old
 */
function setVars(element, vars, old) {
  for (const key in { ...old, ...vars }) {
    if (vars?.[key] !== old?.[key]) element.style.setProperty(`--${key}`, String(vars?.[key] ?? ''));
  }
}

/**
 * @param {HTMLElement | SVGElement} element
 * @param {string} name
 * @param {unknown} value
 * @param {Pass} pass
 */
function setProp(element, name, value, pass) {
  if (name === 'key' || name === 'effect' || name === 'vars') return;
  if (name.startsWith('on')) {
    const { app } = pass;
    // What a handler returns is dropped: to the browser, `false` would cancel the event.
    const handler =
      typeof value === 'function' ? (/** @type {Event} */ event) => void value(event, app) : null;
    Reflect.set(element, name, handler);
  } else if (LIVE_PROPERTIES.has(name)) {
    Reflect.set(element, name, value);
  } else {
    pass.changedControls ||= CONTROL_TAGS.has(element.localName);
    if (value === false || value === null || value === undefined) element.removeAttribute(name);
    else element.setAttribute(name, value === true ? '' : String(value));
  }
}
