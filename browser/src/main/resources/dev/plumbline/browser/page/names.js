// Accessible names, and page text made fit to print.

/** Elements whose children are not what the reader sees. */
const OPAQUE = words('script style noscript template head textarea select iframe frame video audio title desc defs');
const SHORT_NAME = 80;

/** One line of valid Unicode in which nothing can pass for a ref. @param {string} text */
const tidy = (text) => text
  .replace(/\s{2,}|[^\S ]/g, ' ')
  .replace(/[\0-\x1f\x7f-\x9f\u00ad\u200b\u202a-\u202e\u2066-\u2069]/g, '')
  .replace(/\[(?=e\d+\])/g, '[ ')
  .trim()
  .toWellFormed();

/** @param {string} text @param {number} [length] */
const shorten = (text, length = SHORT_NAME) =>
  text.length > length ? `${text.slice(0, length).toWellFormed()}…` : text;

/** @param {string} text */
const quote = (text) => JSON.stringify(text);

/** @param {string} display */
const flowsInline = (display) => display.startsWith('inline') || display === 'contents';

/**
 * The text inside an element, as it counts towards a name.
 * @param {Element} element
 * @param {Element} [except] the field that a label wraps
 * @returns {string}
 */
function contentOf(element, except) {
  let text = '';
  eachChild(element, element.localName, (child) => {
    if (child.nodeType === Node.TEXT_NODE) text += child.data;
    if (child.nodeType !== Node.ELEMENT_NODE || child === except) return;
    const tag = child.localName;
    if (OPAQUE.has(tag) || child.ariaHidden === 'true') return;
    const { display, visibility } = getComputedStyle(child);
    if (display === 'none' || visibility !== 'visible') return;
    const own = child.ariaLabel || alternativeOf(child, tag);
    const part = own || contentOf(child, except);
    text += flowsInline(display) && !own && tag !== 'br' ? part : ` ${part} `;
  });
  return text;
}

/** What stands in for a picture. @param {Element} element @param {string} tag @returns {string | undefined} */
function alternativeOf(element, tag) {
  if (tag === 'img') return element.alt;
  return tag === 'svg' ? element.querySelector(':scope > title')?.textContent : undefined;
}

/** @param {HTMLInputElement} input @returns {string} */
function captionOf(input) {
  if (input.type === 'image') return input.alt;
  const fallback = { submit: 'Submit', reset: 'Reset', button: '' }[input.type];
  return fallback === undefined ? '' : input.value || fallback;
}

/** @param {Element} element @param {string} role @returns {string} */
function nameOf(element, role) {
  const tag = element.localName;
  const fromAll = (sources) => sources?.length && tidy([...sources].map(
    (source) => source.ariaLabel || contentOf(source, element)).join(' '));
  return (element.hasAttribute('aria-labelledby') && fromAll(element.ariaLabelledByElements))
    || tidy(element.ariaLabel ?? '')
    || fromAll(element.labels)
    || tidy((tag === 'input' ? captionOf(element) : alternativeOf(element, tag)) ?? '')
    || (NAMED_BY_CONTENT.has(role) && tidy(contentOf(element)))
    || tidy(element.getAttribute('title') || element.getAttribute('placeholder') || element.ariaPlaceholder || '');
}

/** An element that is no control goes by the start of its text. @param {Element} element @param {string} role */
const identityOf = (element, role) =>
  nameOf(element, role) || (isControl(role) ? '' : shorten(tidy(contentOf(element))));

/** @param {string} role @param {string} name */
const titled = (role, name) => (name ? `${role} ${quote(name)}` : role);

/** Names any element in a message, such as `div#banner "We use cookies"`. @param {Element} element */
function describe(element) {
  const role = roleOf(element);
  const hint = element.getAttribute('id') ? `#${element.getAttribute('id')}` : element.classList[0] ? `.${element.classList[0]}` : '';
  return titled(role || shorten(tidy(element.localName + hint)), shorten(identityOf(element, role)));
}
