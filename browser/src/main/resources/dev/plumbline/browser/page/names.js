// Accessible names as Chrome computes them, and page text made fit to print.

/** Elements whose children are not what the reader sees. */
const OPAQUE = words('script style noscript template head textarea select iframe frame video audio title desc defs '
  + 'symbol clipPath mask pattern marker metadata progress meter');
/** What is inside these adds nothing to the name of a control around them. */
const CONTAINERS = words('alert alertdialog application article banner blockquote combobox complementary dialog '
  + 'document feed figure form grid group img listbox log main marquee menu menubar navigation note radiogroup search '
  + 'separator status table tablist tabpanel timer toolbar tree treegrid');
const LABELABLE = words('button input meter output progress select textarea');
const SVG = 'http://www.w3.org/2000/svg';
const SHORT_NAME = 80;
const UNTIDY = /[^ -Z\\-~]| {2}/;

/** One line of valid Unicode in which nothing can pass for a ref. @param {string} text */
const tidy = (text) => (UNTIDY.test(text) ? text
  .replace(/[\0-\x08\x0e-\x1f\x7f-\x9f\u00ad\u200b\u202a-\u202e\u2066-\u2069]/g, '')
  .replace(/\s{2,}|[^\S ]/g, ' ')
  .replace(/\[(?=[^ -~]{0,9}e[^ -~]{0,9}\d)/g, '[ ')
  .toWellFormed() : text).trim();

/** @param {string} text @param {number} [length] */
const shorten = (text, length = SHORT_NAME) =>
  text.length > length ? `${text.slice(0, length).toWellFormed()}…` : text;

/** @param {string} text */
const quote = (text) => JSON.stringify(text);

/** @param {string} display */
const flowsInline = (display) =>
  display.startsWith('inline') || display === 'contents' || display === 'math' || display.startsWith('ruby');

/**
 * @typedef {object} Naming
 * @property {Element} [named] whose name is sought; its own label does not read it
 * @property {boolean} [referenced] within the target of `aria-labelledby`, which is followed only once
 * @property {boolean} [hiddenToo] that target is hidden, so all of it counts
 */

/**
 * The text inside an element, as it counts towards a name.
 * @param {Element} element
 * @param {Naming} [naming]
 * @param {CSSStyleDeclaration} [style] the element's
 * @returns {string}
 */
function contentOf(element, naming = {}, style = getComputedStyle(element)) {
  const generates = !naming.hiddenToo && mayGenerate(element);
  const only = !generates && !naming.hiddenToo && onlyText(element, tagOf(element));
  if (only) return cased(only, style);
  let text = generates ? generatedText(element, '::before') : '';
  eachChild(element, tagOf(element), (child) => {
    const type = child.nodeType;
    if (type === TEXT) text += cased(child.data, style);
    else if (type === ELEMENT && child !== naming.named) text += partOf(child, naming);
  });
  return generates ? text + generatedText(element, '::after') : text;
}

/** What an element adds to the name of another. @param {Element} element @param {Naming} naming @returns {string} */
function partOf(element, naming) {
  const tag = tagOf(element);
  const style = getComputedStyle(element);
  const display = style.display;
  if (!naming.hiddenToo && (display === 'none' || style.visibility !== 'visible')) return '';
  const gap = display === 'inline' && tag !== 'br' ? '' : ' ';
  if (!naming.hiddenToo && element.ariaHidden === 'true') return flowsInline(display) ? '' : gap;
  const role = roleOf(element, tag);
  const own = (FIELDS.has(role) && element !== naming.named && !isSecret(element) && valueOf(element))
    || givenName(element, tag, naming);
  if (own) return ` ${own} `;
  const closed = OPAQUE.has(tag) || (!naming.referenced && CONTAINERS.has(role || tag));
  const content = closed ? '' : contentOf(element, naming, style);
  const title = !content && (role || naming.referenced) && element.getAttribute('title');
  return title ? ` ${title} ` : gap + content + gap;
}

/** A name that does not come from the content. @param {Element} element @param {string} tag @param {Naming} naming */
function givenName(element, tag, naming) {
  const sources = !naming.referenced && element.hasAttribute('aria-labelledby') && element.ariaLabelledByElements;
  return (sources && sources.map((source) => partOf(source, {
    named: element, referenced: true, hiddenToo: !isRendered(source) || source.closest('[aria-hidden=true]') !== null,
  })).join(' ').trim())
    || element.ariaLabel?.trim()
    || nativeName(element, tag, naming)?.trim();
}

/** @param {Element} element @param {string} tag @param {Naming} naming @returns {string | null | undefined} */
function nativeName(element, tag, naming) {
  if (LABELABLE.has(tag)) {
    // A field within a label must not lead back to that label.
    const labels = element === naming.named ? labelsOf(element) : [];
    const text = labels.map((label) => partOf(label, naming)).join(' ').trim();
    return text || (tag === 'input' ? captionOf(element) : '');
  }
  if (tag === 'img' || tag === 'area') return element.getAttribute('alt');
  if (tag === 'fieldset' || tag === 'table') {
    const caption = element.querySelector(tag === 'table' ? ':scope > caption' : ':scope > legend');
    return caption && partOf(caption, naming);
  }
  if (tag === 'details') return roleOf(element) === 'button' ? 'Details' : '';
  return element.namespaceURI === SVG ? element.querySelector(':scope > title')?.textContent : '';
}

/** @type {Map<Node, Map<Element, HTMLLabelElement[]>> | undefined} While a snapshot runs: by root and by control. */
let knownLabels;

/** Chrome searches the whole document for each `labels`. @param {Element} control @returns {HTMLLabelElement[]} */
function labelsOf(control) {
  if (!knownLabels) return [...control.labels ?? []];
  const root = control.getRootNode();
  if (!knownLabels.has(root)) knownLabels.set(root, Map.groupBy(root.querySelectorAll('label'), (label) => label.control));
  return knownLabels.get(root).get(control) ?? [];
}

/** @param {HTMLInputElement} input @returns {string} */
function captionOf(input) {
  if (input.type === 'image') return input.alt || input.value || input.title || 'Submit';
  if (input.type === 'file') return input.multiple ? 'Choose Files' : 'Choose File';
  const fallback = { submit: 'Submit', reset: 'Reset', button: '' }[input.type];
  return fallback === undefined ? '' : input.getAttribute('value') ?? fallback;
}

/** @param {Element} element @param {string} role @param {CSSStyleDeclaration} [style] @returns {string} */
function nameOf(element, role, style) {
  const naming = { named: element };
  return tidy(givenName(element, tagOf(element), naming) || '')
    || (NAMED_BY_CONTENT.has(role) && tidy(contentOf(element, naming, style)))
    || tidy(hintOf(element));
}

/** A label, even an empty one, keeps a hint from being the name. @param {Element} element @returns {string} */
const hintOf = (element) => (LABELABLE.has(tagOf(element)) && labelsOf(element).length ? ''
  : element.getAttribute('title') || element.getAttribute('placeholder') || element.ariaPlaceholder || '');

/** An element that is no control goes by the start of its text. @param {Element} element @param {string} role */
const identityOf = (element, role) =>
  nameOf(element, role) || (isControl(role) ? '' : shorten(tidy(contentOf(element))));

/** @param {string} role @param {string} name */
const titled = (role, name) => (name ? `${role} ${quote(name)}` : role);

/** Names any element in a message, such as `div#banner "We use cookies"`. @param {Element} element */
function describe(element) {
  const role = roleOf(element);
  const id = element.getAttribute('id');
  const hint = id ? `#${id}` : element.classList[0] ? `.${element.classList[0]}` : '';
  return titled(role || shorten(tidy(tagOf(element) + hint)), shorten(identityOf(element, role)));
}
