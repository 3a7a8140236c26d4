// Selectors. Each kind looks in the document and in every shadow root.

/** @typedef {{elements: Element[], exact: boolean}} Found */
/** @typedef {{element: Element, role: string, names: string[]}} Named */

/** @returns {(Document | ShadowRoot)[]} */
function allRoots() {
  const roots = [document];
  for (const root of roots) {
    for (const element of root.querySelectorAll('*')) {
      const shadow = shadowOf(element);
      if (shadow) roots.push(shadow);
      else suspectClosedRoot(element, element.localName);
    }
  }
  return roots;
}

/** @param {string} selector @returns {Element[]} */
const selectAll = (selector) => allRoots().flatMap((root) => [...root.querySelectorAll(selector)]);

/** @param {string} path @returns {Element[]} */
function evaluateAll(path) {
  const found = new Set();
  // A shadow root cannot be a context node, but from one of its children "/" means that root.
  for (const context of allRoots().map((root) => (root === document ? root : root.firstElementChild))) {
    const result = context && document.evaluate(path, context, null, XPathResult.ORDERED_NODE_SNAPSHOT_TYPE);
    for (let index = 0; index < (result?.snapshotLength ?? 0); index++) found.add(result.snapshotItem(index));
  }
  return [...found].filter((node) => node.nodeType === Node.ELEMENT_NODE);
}

/** @param {string} text what stood between quotes */
const unquote = (text) => text.replace(/\\(["\\])/g, '$1');

/**
 * Whole matches if there are any; else, unless the text is in quotes, those that contain it in any letter case.
 * @param {string} wanted
 * @param {(test: (text: string) => boolean) => Element[]} search
 * @returns {Found}
 */
function bestMatches(wanted, search) {
  const quoted = wanted.trim().match(/^"(.*)"$/s);
  const text = tidy(quoted ? unquote(quoted[1]) : wanted);
  const elements = search((candidate) => candidate === text);
  if (elements.length || quoted) return { elements, exact: true };
  const lower = text.toLowerCase();
  return { elements: search((candidate) => candidate.toLowerCase().includes(lower)), exact: false };
}

/** @param {string} wanted @returns {Found} the innermost elements that show the text */
function byText(wanted) {
  /** @type {Map<Element, string>} */
  const texts = new Map();
  // An element with far more text than is wanted can only match through its own text or a child.
  const longest = wanted.length * 2 + 2000;
  const read = (node) => {
    if (node.nodeType === Node.TEXT_NODE) return node.data;
    if (node.nodeType !== Node.ELEMENT_NODE || OPAQUE.has(node.localName)) return '';
    const { display, visibility } = getComputedStyle(node);
    if (display === 'none') return '';
    let text = node.localName === 'input' ? captionOf(node) : '';
    eachChild(node, node.localName, (child) => {
      const part = read(child);
      if (visibility === 'visible' || child.nodeType !== Node.TEXT_NODE) text += part;
    });
    if (text && node.localName !== 'slot') texts.set(node, tidy(text));
    if (text.length > longest) return ' \0 ';
    return flowsInline(display) && node.localName !== 'br' ? text : ` ${text} `;
  };
  read(document.documentElement);
  return bestMatches(wanted, (test) => {
    const matches = [...texts.keys()].filter((element) => test(texts.get(element)));
    const outer = new Set();
    matches.forEach((element) => closest(parentOf(element), (parent) => outer.has(parent) || !outer.add(parent)));
    return matches.filter((element) => !outer.has(element));
  });
}

const CONTROL_LINE = /(?:^| )([a-z]+)(?: ("(?:[^"\\]|\\.)*"))? \[e(\d+)\]/;

/** Read from a snapshot, so that the two cannot disagree. @returns {Named[]} */
const shownControls = () => plumb.snapshot().text.split('\n').flatMap((line) => {
  const [, role, name = '""', ref] = (line.includes(' [e') && line.match(CONTROL_LINE)) || [];
  const entry = entriesByRef.get(Number(ref));
  return entry ? [{ element: entry.element.deref(), role, names: [JSON.parse(name), entry.name] }] : [];
});

/** What has a role or a label and is no control, such as a heading or a dialog. @returns {Named[]} */
const shownContent = () => selectAll('*').flatMap((element) => {
  const role = roleOf(element);
  if (isControl(role) || !(role || element.ariaLabel) || !isRendered(element)) return [];
  return [{ element, role, names: [nameOf(element, role)] }];
});

/** @param {string} wanted a name, or a role and a quoted name as a snapshot shows them @returns {Found} */
function byName(wanted) {
  const [, role, name] = wanted.trim().match(/^([a-z]+) +(".*")$/s) ?? [null, undefined, wanted];
  const named = (!role ? [...shownControls(), ...shownContent()]
    : isControl(role) || role === 'clickable' ? shownControls() : shownContent())
    .filter((each) => !role || each.role === role);
  const having = (test) => [...new Set(named.filter((each) => each.names.some(test)).map((each) => each.element))];
  const found = bestMatches(name, having);
  // A message may cut a name shorter than a snapshot does.
  const start = !found.elements.length && name.match(/^"(.+)…"$/s)?.[1];
  return start ? { elements: having((each) => each.startsWith(unquote(start))), exact: false } : found;
}

/** As a snapshot has them: through shadow roots and slots. @param {Element[]} elements @returns {Element[]} */
function inRenderedOrder(elements) {
  const left = new Set(elements);
  const ordered = [];
  const seen = new Set();
  const visit = (element) => {
    if (!left.size || seen.has(element)) return;
    if (element.parentElement && shadowOf(element.parentElement)) seen.add(element);
    if (left.delete(element)) ordered.push(element);
    if (element.localName === 'slot') element.assignedElements?.().forEach(visit);
    for (const parent of [shadowOf(element), element]) {
      for (let child = parent?.firstElementChild; child; child = child.nextElementSibling) visit(child);
    }
  };
  visit(document.documentElement);
  return ordered;
}

/**
 * What shows of an element: itself, or the label of a styled checkbox or upload button.
 * @param {Element} element @returns {Element | undefined} nothing if it is hidden
 */
const surfaceOf = (element) => [element, ...(/^(checkbox|radio|file)$/.test(element.type) && element.labels) || []]
  .find((surface) => isRendered(surface) && boxesOf(surface).length > 0);

/** @type {Record<string, (value: string) => Found>} */
const FINDERS = {
  css: (selector) => ({ elements: selectAll(selector), exact: true }),
  xpath: (path) => ({ elements: evaluateAll(path), exact: true }),
  text: byText,
  aria: byName,
};

/**
 * Counts this document's matches, and gives the first ones with its frames in their places among them.
 * @param {{kind: string, value: string, limit: number, visibleOnly: boolean}} query
 */
plumb.find = ({ kind, value, limit, visibleOnly }) => {
  if (!document.documentElement) return { count: 0 };
  let found;
  try {
    found = FINDERS[kind](value);
  } catch (error) {
    if (kind === 'css' || kind === 'xpath') return { invalid: `it is not valid ${kind === 'css' ? 'CSS' : 'XPath'}` };
    throw error;
  }
  const matches = new Set(visibleOnly ? found.elements.filter(surfaceOf) : found.elements);
  const hiddenToo = !visibleOnly && (kind === 'css' || kind === 'xpath');
  const frames = new Set([...frameOwners.values()].map((owner) => owner.deref())
    .filter((owner) => owner?.isConnected && (hiddenToo || isRendered(owner))));
  const all = [...new Set([...matches, ...frames])];
  const parts = [];
  let given = 0;
  for (const element of limit && all.length > 1 ? inRenderedOrder(all) : all) {
    if (matches.has(element) && given++ < limit) {
      const ref = refFor(element, identityOf(element, roleOf(element)));
      parts.push({ ref, label: labelOf(element, ref) });
    }
    if (frames.has(element)) parts.push({ frame: frameIds.get(element) });
  }
  return { count: matches.size, exact: found.exact, parts };
};
