// Where elements are, and the labels that are drawn over them for a screenshot.

/** @typedef {{x: number, y: number, width: number, height: number}} Box In the viewport of its document. */

const LABEL_HEIGHT = 14;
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
  const element = elementFor(ref);
  const surface = element && surfaceOf(element);
  if (!surface) return undefined;
  // The middle of the viewport is where sticky headers and footers are not.
  const { top: above, bottom } = surface.getBoundingClientRect();
  const inView = above >= 0 && bottom <= innerHeight;
  surface.scrollIntoView({ block: inView ? 'nearest' : 'center', inline: 'nearest', behavior: 'instant' });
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

/** Leaves out what lies under something else. @param {number[]} refs @returns {{ref: number, box: Box}[]} */
plumb.controlBoxes = (refs) => refs.flatMap((ref) => {
  const element = entriesByRef.get(ref)?.element.deref();
  const surface = element?.isConnected && surfaceOf(element);
  if (!surface) return [];
  const points = pointsOf(surface);
  const shows = (hit) => encloses(surface, hit) || receives(element, hit);
  return points.length && !points.map(elementAt).some(shows) ? [] : [{ ref, box: boundsOf(surface) }];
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

/** @param {{ref: number, box: Box}[]} labels with boxes measured from the page's corner @param {number} edge its top */
plumb.drawLabels = (labels, edge) => {
  labelLayer = addLayer(document.documentElement, 'left:0;top:0');
  const root = labelLayer.attachShadow({ mode: 'closed' });
  for (const { box: { x, y, width, height } } of labels) {
    addLayer(root, `left:${x}px;top:${y}px;width:${width}px;height:${height}px;outline:1px solid #d00`);
  }
  for (const { ref, box: { x, y } } of labels) {
    addLayer(root, `left:${x - 1}px;top:${Math.max(edge, y - LABEL_HEIGHT + 3)}px;padding:0 2px;background:#d00;`
      + `color:#fff;font:bold 11px/${LABEL_HEIGHT}px sans-serif`).textContent = `e${ref}`;
  }
  // Only the top layer is above a modal dialog.
  labelLayer.popover = 'manual';
  labelLayer.showPopover();
};

plumb.removeLabels = () => labelLayer?.remove();
