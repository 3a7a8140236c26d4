// Scrolling, and saying where it got.

/** The part of a view that one step moves, so that a line or two stay in sight. */
const SCROLL_STEP = 0.9;

/** @type {() => string} */
let describeScroll;

/** @param {Element} scroller */
const scrollerName = (scroller) => (scroller === document.scrollingElement ? 'the page' : describe(scroller));

/** @param {Element} scroller @param {'x' | 'y'} axis */
const scrollOffset = (scroller, axis) => Math.abs(Math.round(axis === 'x' ? scroller.scrollLeft : scroller.scrollTop));

/** Such as "648 of 2300 px". @param {Element} scroller @param {'x' | 'y'} axis */
function scrollPosition(scroller, axis) {
  const [offset, room] = [scrollOffset(scroller, axis), scrollRoom(scroller, axis)];
  return `${offset} of ${room} px${offset === 0 ? ', its start' : offset >= room - 1 ? ', its end' : ''}`;
}

/** An app may keep its page still and scroll a pane. @param {'x' | 'y'} axis @returns {Element | undefined} */
function mainScroller(axis) {
  if (scrollsAlong(document.scrollingElement, axis)) return document.scrollingElement;
  const area = (element) => element.clientWidth * element.clientHeight;
  return selectAll('*').filter((each) => scrollsAlong(each, axis) && isRendered(each)).sort((a, b) => area(b) - area(a))[0];
}

/** @param {number} ref */
plumb.scrollTo = (ref) => {
  const element = elementFor(ref);
  if (!element) return STALE;
  if (!isRendered(element)) return notVisible(element);
  beginAction();
  element.scrollIntoView({ block: element.offsetHeight > innerHeight ? 'start' : 'center', inline: 'nearest', behavior: 'instant' });
  if (!pointsOf(element).length) return blocked(`${describe(element)} lies where no scrolling reaches`, 'Open what holds it first.');
  const [label, scroller] = [labelOf(element, ref), closest(parentOf(element), (each) => scrollsAlong(each, 'y'))];
  describeScroll = () => `scrolled to ${label}${scroller ? `: ${scrollerName(scroller)} is at ${scrollPosition(scroller, 'y')}` : ''}`;
  return { label };
};

/** @param {number} ref 0 for the page @param {string} direction @param {number} pixels 0 for a step */
plumb.scroll = (ref, direction, pixels) => {
  const element = ref ? elementFor(ref) : document.documentElement;
  if (!element) return STALE;
  if (!isRendered(element)) return notVisible(element);
  const axis = direction === 'left' || direction === 'right' ? 'x' : 'y';
  const holder = ref ? closest(element, (each) => scrollsAlong(each, axis)) : mainScroller(axis);
  const ownWheel = ref && (isStandIn(fieldOf(element)) || element.localName === 'canvas');
  const scroller = ownWheel ? undefined : holder;
  const view = (scroller ?? document.documentElement)[axis === 'x' ? 'clientWidth' : 'clientHeight'];
  const length = direction === 'top' || direction === 'bottom' ? 1e8 : pixels || Math.round(view * SCROLL_STEP);
  const distance = { x: 0, y: 0, [axis]: /up|left|top/.test(direction) ? -length : length };
  beginAction();
  if (!scroller) {
    // Editors and maps scroll by script, and listen to the wheel.
    const name = ref ? labelOf(element, ref) : 'the page';
    describeScroll = () => `${name} has no scroll bar, so the wheel was turned over it`;
    const point = ref ? reach(visibleBoxOf(element), (hit) => isOwnLayer(element, hit)) : { x: innerWidth / 2, y: innerHeight / 2 };
    return { ...point, wheel: distance };
  }
  const [name, before] = [scrollerName(scroller), scrollOffset(scroller, axis)];
  scroller.scrollBy({ left: distance.x, top: distance.y, behavior: 'instant' });
  describeScroll = () => (scrollOffset(scroller, axis) === before
    ? `${name} did not move from ${scrollPosition(scroller, axis)}`
    : `scrolled ${name} to ${scrollPosition(scroller, axis)}`);
  return {};
};

/** Scroll events come with the next frame, and intersection observers hear of it after that. */
plumb.awaitScroll = async () => {
  if (runsListeners()) await nextFrame().then(nextFrame);
  return null;
};

plumb.scrollReport = () => describeScroll();
