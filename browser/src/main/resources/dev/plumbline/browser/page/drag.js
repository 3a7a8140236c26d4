// The page's side of a drag: where to drop, and whether the page took part.

/** @type {{native?: DragEvent, dropped: boolean, reacted: () => boolean, watch: AbortController} | undefined} */
let dragging;

/** @param {number} ref @param {boolean} underWay whether what is dragged may now lie over it */
plumb.aimDrop = (ref, underWay) => {
  const element = (underWay ? survivorOf : elementFor)(ref);
  if (!element) return STALE;
  if (!isRendered(element)) return notVisible(element);
  const point = reach(element, (hit) => encloses(element, hit) || (underWay && hit !== null && isInClearView(element)));
  return { ...point, label: labelOf(element, ref) };
};

/** Whether no scroll container hides the element's middle. @param {Element} element */
function isInClearView(element) {
  const { left, top, width, height } = element.getBoundingClientRect();
  return document.elementsFromPoint(left + width / 2, top + height / 2).some((each) => encloses(element, each));
}

/** @param {number} ref */
plumb.aimGrab = (ref) => {
  const point = plumb.aim(ref);
  if (point.obstacle) return point;
  dragging?.watch.abort();
  const watch = new AbortController();
  const on = (type, listener) => addEventListener(type, listener, { capture: true, signal: watch.signal });
  // What a canvas draws cannot be seen from here.
  let reacted = aimed.element.localName === 'canvas';
  const react = () => { reacted = true; };
  const changes = new MutationObserver(react);
  for (const root of new Set([document, aimed.element.getRootNode()])) changes.observe(root, ANY_CHANGE);
  watch.signal.onabort = () => changes.disconnect();
  dragging = { dropped: false, reacted: () => reacted, watch };
  on('input', react);
  on('scroll', react);
  on('dragstart', (event) => { dragging.native = event; });
  on('drop', () => { dragging.dropped = true; });
  // A drop in another frame shows only here.
  on('dragend', (event) => { dragging.dropped ||= event.dataTransfer.dropEffect !== 'none'; });
  return point;
};

/** @returns {string | null} */
plumb.dragFailure = () => {
  const { native, dropped, reacted, watch } = dragging;
  watch.abort();
  if (native && !native.defaultPrevented) return dropped ? null : 'nothing there took the drop';
  return reacted() ? null : 'the page did not react';
};
