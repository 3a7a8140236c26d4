// Where elements are, and the labels that are drawn over them for a screenshot.

/** @typedef {{x: number, y: number, width: number, height: number}} Box In the viewport of its document. */

const LABEL_HEIGHT = 13;
const LETTER_WIDTH = 8;
/** How many controls before and after its own a label keeps clear of. */
const NEIGHBOURS = 30;
/** @type {HTMLElement | undefined} */
let labelLayer;

/** @param {Element} surface @returns {Box} */
function boundsOf(surface) {
  const boxes = boxesOf(surface);
  const [x, y, right, bottom] = [['left', Math.min], ['top', Math.min], ['right', Math.max], ['bottom', Math.max]]
    .map(([side, pick]) => boxes.map((box) => box[side]).reduce((one, other) => pick(one, other)));
  return { x, y, width: right - x, height: bottom - y };
}

/** Scrolls the element into view. @param {number} ref @returns {Box | undefined} nothing if it is hidden or gone */
plumb.reveal = (ref) => {
  const element = survivorOf(ref);
  const surface = element && surfaceOf(element);
  if (!surface) return undefined;
  // The middle of the viewport is where sticky headers and footers are not.
  const { top: above, bottom } = surface.getBoundingClientRect();
  const inView = above >= 0 && bottom <= innerHeight;
  surface.scrollIntoView({ block: inView ? 'nearest' : 'center', inline: 'nearest', behavior: 'instant' });
  // No viewport holds this one, and only at the page's start does a sticky header not lie across it.
  if (window === top && bottom - above > innerHeight) scrollTo({ top: 0, behavior: 'instant' });
  return boundsOf(surface);
};

/** The area in which a child frame shows. @param {string} id @returns {Box & {scale: number} | undefined} */
plumb.frameBox = (id) => {
  const owner = frameOwners.get(id)?.deref();
  if (!owner || !surfaceOf(owner)) return undefined;
  const box = owner.getBoundingClientRect();
  const scale = box.width / owner.offsetWidth;
  const { paddingLeft, paddingTop, paddingRight, paddingBottom } = getComputedStyle(owner);
  const [left, above, right, below] = [paddingLeft, paddingTop, paddingRight, paddingBottom].map(parseFloat);
  return {
    x: box.x + (owner.clientLeft + left) * scale,
    y: box.y + (owner.clientTop + above) * scale,
    width: (owner.clientWidth - left - right) * scale,
    height: (owner.clientHeight - above - below) * scale,
    scale,
  };
};

/** @param {Box} one @param {Box} other */
const overlap = (one, other) => one.x < other.x + other.width && other.x < one.x + one.width
  && one.y < other.y + other.height && other.y < one.y + one.height;

/** Whether it is scrolled out of a box around it. @param {Element} surface @param {Box} box */
const isScrolledAway = (surface, box) => closest(parentOf(surface), (outer) => !outer.matches('html, body')
  && getComputedStyle(outer).overflow !== 'visible' && !overlap(box, outer.getBoundingClientRect())) !== null;

/** Leaves out what a picture would not show. @param {number[]} refs @returns {{ref: number, box: Box}[]} */
plumb.controlBoxes = (refs) => refs.flatMap((ref) => {
  const element = survivorOf(ref);
  const surface = element && surfaceOf(element);
  if (!surface) return [];
  const points = pointsOf(surface);
  const shows = (hit) => encloses(surface, hit) || receives(element, hit);
  const box = boundsOf(surface);
  return (points.length ? points.map(elementAt).some(shows) : !isScrolledAway(surface, box)) ? [{ ref, box }] : [];
});

/**
 * Styles are set as properties, which a content security policy allows.
 * @param {ParentNode} parent @param {string} style @returns {HTMLElement}
 */
function addLayer(parent, style) {
  const layer = document.createElementNS('http://www.w3.org/1999/xhtml', 'div');
  layer.style.cssText = `all:initial;position:absolute;pointer-events:none;${style};`.replaceAll(';', '!important;');
  return parent.appendChild(layer);
}

/**
 * Above, left or right of its control, where it is not taken for a neighbour's; else in its corner.
 * @param {string} text @param {Box} box @param {Box[]} neighbours @param {Box} region @returns {Box}
 */
function placeLabel(text, box, neighbours, region) {
  const size = { width: text.length * LETTER_WIDTH, height: LABEL_HEIGHT };
  const { x, y } = box;
  const places = [{ x, y: y - size.height }, { x: x - size.width, y }, { x: x + box.width, y }];
  const isFree = (place) => place.x >= region.x && place.y >= region.y && place.x + size.width <= region.x + region.width
    && !neighbours.some((other) => other !== box && overlap({ ...place, ...size }, other));
  return { ...(places.find(isFree) ?? { x, y }), ...size };
}

/** @param {{ref: number, box: Box}[]} labels @param {Box} region all measured from the page's corner */
plumb.drawLabels = (labels, region) => {
  labelLayer = addLayer(document.documentElement, 'left:0;top:0');
  const root = labelLayer.attachShadow({ mode: 'closed' });
  const draw = ({ x, y, width, height }, style) =>
    addLayer(root, `left:${x}px;top:${y}px;width:${width}px;height:${height}px;${style}`);
  const boxes = labels.map(({ box }) => box);
  boxes.forEach((box) => draw(box, 'outline:1px solid #d00'));
  labels.forEach(({ ref, box }, index) => {
    const neighbours = boxes.slice(Math.max(0, index - NEIGHBOURS), index + NEIGHBOURS);
    draw(placeLabel(`e${ref}`, box, neighbours, region),
      `background:#d00;color:#fff;font:bold 11px/${LABEL_HEIGHT}px monospace;text-align:center`).textContent = `e${ref}`;
  });
  // Only the top layer is above a modal dialog.
  labelLayer.popover = 'manual';
  labelLayer.showPopover();
};

plumb.removeLabels = () => labelLayer?.remove();
