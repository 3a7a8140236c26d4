// The document as it is rendered: through slots and shadow roots, closed ones included once Java has found them.

// Globals are slow to look up in a walk over every node.
const getComputedStyle = window.getComputedStyle.bind(window);
const { ELEMENT_NODE: ELEMENT, TEXT_NODE: TEXT } = Node;

/** @type {WeakMap<Element, ShadowRoot>} */
const closedRoots = new WeakMap();
/** @type {WeakSet<Node>} Elements with a listener for clicks. */
const listening = new WeakSet();
/** @type {WeakMap<Element, string>} */
const frameIds = new WeakMap();
/** @type {Map<string, WeakRef<Element>>} */
const frameOwners = new Map();
/** @type {Set<Element>} Elements that may hold a closed shadow root, for Java to examine. */
const suspects = new Set();
/** @type {WeakSet<Element>} */
const examined = new WeakSet();

/** A little more than Chrome's parser allows. Scripts can nest deeper, which would overflow the stack. */
const DEEPEST_NESTING = 600;
let nesting = 0;

const PLAIN_HOSTS = new Set(['div', 'span', 'section', 'article', 'aside', 'header', 'footer', 'main', 'nav', 'p']);
/** Their shadow roots are Chrome's own, and no part of the page. */
const BUILT_IN_HOSTS = 'audio, video, input, select, textarea, details, img, object, embed, use';

/** @param {Element} element @returns {ShadowRoot | undefined} */
const shadowOf = (element) => element.shadowRoot ?? closedRoots.get(element);

/**
 * Asking Chrome about every element would cost more than a whole snapshot. So only custom elements are examined,
 * and plain ones that take up room with nothing in them.
 * @param {Element} element one without a known shadow root
 * @param {string} tag
 */
function suspectClosedRoot(element, tag) {
  const likely = tag.includes('-')
    ? element.matches(':defined')
    : PLAIN_HOSTS.has(tag) && !element.firstElementChild && isBlank(element.firstChild)
      && element.offsetWidth > 0 && element.offsetHeight > 0;
  if (likely && !examined.has(element)) suspects.add(element);
}

/** @param {Node | null} node */
const isBlank = (node) => !node || !node.nodeValue.trim();

/**
 * Most elements hold text alone, which one call reads without making an object for its node.
 * @param {Element} element one without a known shadow root
 * @param {string} tag
 * @returns {string} empty if it takes `eachChild` to read the element
 */
function onlyText(element, tag) {
  const text = element.firstElementChild || tag === 'details' || tag.includes('-') ? '' : element.textContent;
  // Highlighted code is full of spans that hold one space; any other blank element may hide a closed root.
  return (tag === 'span' && text === ' ') || text.trim() ? text : '';
}

/** @param {Element} element @param {string} tag @param {(child: Node) => void} visit */
function eachChild(element, tag, visit) {
  if (nesting >= DEEPEST_NESTING) return;
  nesting++;
  try {
    visitChildren(element, tag, visit);
  } finally {
    nesting--;
  }
}

/** @param {Element} element @param {string} tag @param {(child: Node) => void} visit */
function visitChildren(element, tag, visit) {
  if (tag === 'slot' && element.assignedNodes?.().length) return element.assignedNodes().forEach(visit);
  if (tag === 'details' && !element.open) {
    return element.querySelectorAll(':scope > summary:first-of-type').forEach(visit);
  }
  const root = shadowOf(element);
  if (!root) suspectClosedRoot(element, tag);
  for (let child = (root ?? element).firstChild; child; child = child.nextSibling) visit(child);
}

/** @param {Node} node @returns {Element | null} */
function parentOf(node) {
  const parent = node.parentElement;
  // A slot in a closed root does not show from outside.
  const slots = parent && closedRoots.get(parent)?.querySelectorAll('slot');
  const hiddenSlot = slots && [...slots].find((slot) => slot.assignedNodes().includes(node));
  return node.assignedSlot ?? hiddenSlot ?? parent ?? node.parentNode?.host ?? null;
}

/** @param {Element | null} start @param {(element: Element) => unknown} test @returns {Element | null} */
function closest(start, test) {
  let element = start;
  while (element && !test(element)) element = parentOf(element);
  return element;
}

/** @param {Element} outer @param {Element | null} inner */
const encloses = (outer, inner) => closest(inner, (element) => element === outer) !== null;

/** A form's field named "localName" hides the form's own. @param {Element} element @returns {string} */
function tagOf(element) {
  const tag = element.localName;
  return typeof tag === 'string' ? tag : 'form';
}

/** The picture that shows an image map or one of its areas. @param {Element} element @returns {Element | undefined} */
function imageOf(element) {
  const map = element.closest('map');
  return [...map?.getRootNode().querySelectorAll('img[usemap]') ?? []]
    .find((image) => [map.name, map.id].includes(image.useMap.slice(1)) && image.checkVisibility());
}

/** @param {Element} element @returns {boolean} */
function isRendered(element) {
  if (element.localName === 'area') return imageOf(element) !== undefined;
  if (element.checkVisibility({ visibilityProperty: true })) return true;
  const parent = parentOf(element);
  return getComputedStyle(element).display === 'contents' && parent !== null && isRendered(parent);
}

/** A node that Java hands over also gives away the closed roots around it. @param {Node} node */
function noteRootsAround(node) {
  for (let root = node.getRootNode(); root instanceof ShadowRoot; root = root.host.getRootNode()) {
    if (!root.host.shadowRoot && !root.host.matches(BUILT_IN_HOSTS)) closedRoots.set(root.host, root);
  }
}

Object.assign(plumb, {
  document: () => document,
  title: () => document.title,
  /** @param {...Node} nodes */
  noteListeners(...nodes) {
    for (const node of nodes) {
      listening.add(node);
      noteRootsAround(node);
    }
  },
  /** @param {...ShadowRoot} roots */
  noteRoots: (...roots) => roots.forEach(noteRootsAround),
  /** @param {string} id @param {Element} owner */
  noteFrame(id, owner) {
    frameIds.set(owner, id);
    frameOwners.set(id, new WeakRef(owner));
    noteRootsAround(owner);
  },
  takeSuspects() {
    const taken = [...suspects];
    taken.forEach((element) => examined.add(element));
    suspects.clear();
    return taken;
  },
});
