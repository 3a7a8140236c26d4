// A ref belongs to one element with one name, for good. Java says which numbers are free.

/** @typedef {{ref: number, name: string, element: WeakRef<Element>}} RefEntry */
/** @typedef {{obstacle: 'stale' | 'blocked' | 'refused', reason?: string, fix?: string, code?: string}} Obstacle */

/** @type {Map<number, RefEntry>} */
const entriesByRef = new Map();
/** @type {WeakMap<Element, RefEntry>} */
const entriesByElement = new WeakMap();
const collected = new FinalizationRegistry((entry) => forget(entry));
let nextRef = 1;

/** @type {Obstacle} */
const STALE = { obstacle: 'stale' };

/** @param {RefEntry} entry */
const forget = (entry) => entriesByRef.get(entry.ref) === entry && entriesByRef.delete(entry.ref);

/** @param {Element} element @param {string} name @returns {number} */
function refFor(element, name) {
  const known = entriesByElement.get(element);
  if (known?.name === name && entriesByRef.get(known.ref) === known) return known.ref;
  if (known) forget(known);
  const entry = { ref: nextRef++, name, element: new WeakRef(element) };
  entriesByRef.set(entry.ref, entry);
  entriesByElement.set(element, entry);
  collected.register(element, entry);
  return entry.ref;
}

/** @param {number} ref @returns {Element | undefined} whatever its name is now; nothing if it is gone */
function survivorOf(ref) {
  const element = entriesByRef.get(ref)?.element.deref();
  return element?.isConnected && element.ownerDocument === document ? element : undefined;
}

/** @param {number} ref @returns {Element | undefined} nothing if it is gone or renamed */
function elementFor(ref) {
  const entry = entriesByRef.get(ref);
  const element = survivorOf(ref);
  if (!element) return undefined;
  // Hidden content gives no name, so a hidden element is judged when it shows again.
  return !isRendered(element) || identityOf(element, roleOf(element)) === entry.name ? element : undefined;
}

/** @param {Element} element @param {number} ref */
const labelOf = (element, ref) => `${describe(element)} [e${ref}]`;

/**
 * Runs a function that walks the document and may issue refs.
 * @param {string} name
 * @param {number} next the first free number
 * @param {number} confirmed the last number that Java knows to be this document's
 * @param {unknown[]} values
 */
plumb.survey = (name, next, confirmed, values) => {
  for (let ref = confirmed + 1; ref <= highestRef; ref++) entriesByRef.delete(ref);
  nextRef = next;
  const value = plumb[name](...values);
  highestRef = nextRef > next ? nextRef - 1 : confirmed;
  return { value, next: nextRef, suspects: suspects.size > 0 };
};
let highestRef = 0;
