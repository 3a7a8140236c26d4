// Whether, and where, a pointer can reach an element.

/** @typedef {{x: number, y: number}} Point */

/** Where in a box to try: its middle, then towards its edges. */
const SPOTS = [[0.5, 0.5], [0.15, 0.5], [0.85, 0.5], [0.5, 0.15], [0.5, 0.85]];
/** Ways to scroll, which bring an element out from under a sticky header or footer. */
const ALIGNMENTS = ['center', 'end', 'start'];
const MOVING_PROPERTY = /^(transform|translate|scale|rotate|top|left|right|bottom|inset|margin|width|height)/;

/** @param {string} reason @param {string} fix @returns {Obstacle} */
const blocked = (reason, fix) => ({ obstacle: 'blocked', reason, fix });

/** @param {string} code @param {string} reason @param {string} fix @returns {Obstacle} */
const refused = (code, reason, fix) => ({ obstacle: 'refused', code, reason, fix });

/** @param {Element} element */
const notVisible = (element) => blocked(`${describe(element)} is not visible`, 'Open or show what holds it first.');

/** @param {Element} element */
const notEnabled = (element) => blocked(`${describe(element)} is disabled`, 'Do what enables it first.');

/** @param {Element} element */
const notEditable = (element) => blocked(`${describe(element)} is read-only`, 'Do what makes it editable first.');

/** @param {Element} element @returns {Obstacle | undefined} */
function inertness(element) {
  const modal = [...document.querySelectorAll('dialog:modal')];
  if (modal.length && !modal.some((dialog) => encloses(dialog, element))) {
    return blocked(`${describe(element)} is behind the modal ${describe(modal.at(-1))}`, 'Close the dialog first.');
  }
  const inert = getComputedStyle(element).interactivity === 'inert' || closest(element, (each) => each.inert);
  return inert ? blocked(`${describe(element)} is inert`, 'Close what has taken over the page first.') : undefined;
}

/** @param {Element} element @param {Element} cover */
const coveredBy = (element, cover) => (encloses(cover, element)
  ? blocked(`${describe(element)} takes no pointer events where it is`, 'Take a screenshot to see why.')
  : blocked(`${describe(cover)} covers ${describe(element)}`, 'Close or dismiss what covers it first.'));

/** @param {Point} point @returns {Element | null} */
function elementAt({ x, y }) {
  let element = document.elementFromPoint(x, y);
  for (let inner; element && (inner = shadowOf(element)?.elementFromPoint(x, y)) && inner !== element;) {
    element = inner;
  }
  return element;
}

/**
 * Whether a press on `hit` is a press on `element`, and not on another control inside it.
 * @param {Element} element @param {Element | null} hit
 */
function receives(element, hit) {
  const taker = closest(hit, (each) => each === element || each.control === element || isControl(roleOf(each)));
  if (!taker) return hit !== null && isSlottedTextOf(hit, element);
  if (taker === element || taker.control === element || element.control === taker) return true;
  // A wrapper such as a custom element stands for the one control that it holds.
  return encloses(element, taker) && fills(taker, element);
}

/** A hit on slotted text reports the host. @param {Element} host @param {Element} element */
const isSlottedTextOf = (host, element) => element.getRootNode().host === host
  && [...element.querySelectorAll('slot')].some((slot) => slot.assignedNodes().length);

/** @param {Element} inner @param {Element} outer */
function fills(inner, outer) {
  const [small, large] = [inner, outer].map((each) => each.getBoundingClientRect());
  return tidy(contentOf(inner)) === tidy(contentOf(outer)) || small.width * small.height * 2 > large.width * large.height;
}

/** One box for each line that the element spans. @param {Element} element @returns {DOMRect[]} */
function boxesOf(element) {
  if (element.localName === 'area') return boxesOfArea(element);
  const roomy = (boxes) => [...boxes].filter((box) => box.width > 0 && box.height > 0);
  const own = roomy(element.getClientRects());
  if (own.length) return own;
  const content = document.createRange();
  content.selectNodeContents(element);
  return roomy(content.getClientRects());
}

/** The box around a part of an image map. @param {HTMLAreaElement} area @returns {DOMRect[]} */
function boxesOfArea(area) {
  const image = imageOf(area)?.getBoundingClientRect();
  const numbers = area.coords.match(/-?[\d.]+/g)?.map(Number) ?? [];
  if (!image || numbers.length < 3) return image ? [image] : [];
  const [x, y, radius] = numbers;
  const corners = numbers.length === 3 ? [x - radius, y - radius, x + radius, y + radius] : numbers;
  const [xs, ys] = [0, 1].map((axis) => corners.filter((_, index) => index % 2 === axis));
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  return [new DOMRect(image.left + left, image.top + top, Math.max(...xs) - left, Math.max(...ys) - top)];
}

/** Points of the element within the viewport. @param {Element} element @returns {Point[]} */
const pointsOf = (element) => boxesOf(element).flatMap((box) => {
  const [left, top] = [Math.max(box.left, 0), Math.max(box.top, 0)];
  const [width, height] = [Math.min(box.right, innerWidth) - left, Math.min(box.bottom, innerHeight) - top];
  return width > 0 && height > 0 ? SPOTS.map(([x, y]) => ({ x: left + width * x, y: top + height * y })) : [];
});

/**
 * Finds a point of `surface` where `accepts` holds, scrolling only if there is none in view.
 * @param {Element} surface
 * @param {(hit: Element | null) => boolean} accepts
 * @param {(surface: Element) => Point[]} candidates
 * @returns {Point | Obstacle}
 */
function reach(surface, accepts, candidates = pointsOf) {
  let points = [];
  // A frame cannot see where it lies in the tab's viewport.
  for (const block of [window === top ? null : 'nearest', ...ALIGNMENTS]) {
    if (block) (imageOf(surface) ?? surface).scrollIntoView({ block, inline: block, behavior: 'instant' });
    points = candidates(surface);
    const point = points.find((each) => accepts(elementAt(each)));
    if (point) return point;
  }
  const cover = points.length ? elementAt(points[0]) : null;
  return inertness(surface) ?? (cover ? coveredBy(surface, cover) : notVisible(surface));
}

/** An endless animation is not waited for. @param {Element} element */
const isMoving = (element) => document.getAnimations().some(({ playState, effect }) => playState === 'running'
  && effect.getComputedTiming().endTime < Infinity && !effect.pseudoElement && encloses(effect.target, element)
  && effect.getKeyframes().some((frame) => Object.keys(frame).some((property) => MOVING_PROPERTY.test(property))));

/** @param {Element} element @param {'x' | 'y'} axis */
const scrollRoom = (element, axis) =>
  (axis === 'x' ? element.scrollWidth - element.clientWidth : element.scrollHeight - element.clientHeight);

/** @param {Element} element @param {'x' | 'y'} axis */
function scrollsAlong(element, axis) {
  if (scrollRoom(element, axis) < 1) return false;
  const overflow = (each) => getComputedStyle(each)[axis === 'x' ? 'overflowX' : 'overflowY'];
  if (element === document.scrollingElement) {
    return !/hidden|clip/.test(overflow(overflow(element) === 'visible' ? document.body ?? element : element));
  }
  // The body's overflow belongs to the viewport, unless the root has its own.
  if (element === document.body && overflow(document.documentElement) === 'visible') return false;
  return /auto|scroll/.test(overflow(element));
}

/**
 * For reading an element back after a page may have rendered it anew.
 * @param {Element} element
 * @returns {() => Element | undefined} the element, or the only one of its kind and name that has come since
 */
function follow(element) {
  const root = element.getRootNode();
  const peers = () => [...root.querySelectorAll(CSS.escape(element.localName))];
  const keyOf = (each) => `${describe(each)} ${each.getAttribute('name')} ${each.getAttribute('type')}`;
  const [key, before] = [keyOf(element), peers()];
  return () => {
    if (element.isConnected) return element;
    const [known, now] = [new Set(before), peers()];
    const successors = now.filter((each) => !known.has(each) && keyOf(each) === key);
    if (successors.length === 1) return successors[0];
    return now.length === before.length ? successors.find((each) => each === now[before.indexOf(element)]) : undefined;
  };
}
