// Selectors. Each kind looks in the document and in every shadow root.

/** @typedef {{elements: Element[], exact: boolean}} Found */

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

/**
 * Whole matches if there are any; else, unless the text is in quotes, those that contain it in any letter case.
 * @param {string} wanted
 * @param {(test: (text: string) => boolean) => Element[]} search
 * @returns {Found}
 */
function bestMatches(wanted, search) {
  const quoted = wanted.trim().match(/^"(.*)"$/s);
  const text = tidy(quoted ? quoted[1].replace(/\\(["\\])/g, '$1') : wanted);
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

/** @param {string} wanted a name, or a role and a quoted name as a snapshot shows them @returns {Found} */
function byName(wanted) {
  const [, role, name] = wanted.trim().match(/^([a-z]+) +(".*")$/s) ?? [null, undefined, wanted];
  const named = selectAll('*').flatMap((element) => {
    const own = roleOf(element);
    const shown = !isControl(own) && listening.has(element) && role === 'clickable' ? role : own;
    if (role ? shown !== role : !own && !element.ariaLabel) return [];
    if (![element, ...(element.labels ?? [])].some(isRendered)) return [];
    return [{ element, name: shown === 'clickable' ? identityOf(element, own) : nameOf(element, own) }];
  });
  return bestMatches(name, (test) => named.filter((each) => test(each.name)).map((each) => each.element));
}

/** @type {Record<string, (value: string) => Found>} */
const FINDERS = {
  css: (selector) => ({ elements: selectAll(selector), exact: true }),
  xpath: (path) => ({ elements: evaluateAll(path), exact: true }),
  text: byText,
  aria: byName,
};

/** @param {string} kind @param {string} value @param {number} limit how many matches get a ref */
plumb.find = (kind, value, limit) => {
  if (!document.documentElement) return { count: 0 };
  let found;
  try {
    found = FINDERS[kind](value);
  } catch (error) {
    if (kind === 'css' || kind === 'xpath') return { invalid: `it is not valid ${kind === 'css' ? 'CSS' : 'XPath'}` };
    throw error;
  }
  const first = found.elements.slice(0, limit).map((element) => {
    const ref = refFor(element, identityOf(element, roleOf(element)));
    return { ref, label: labelOf(element, ref) };
  });
  return { count: found.elements.length, exact: found.exact, first };
};
