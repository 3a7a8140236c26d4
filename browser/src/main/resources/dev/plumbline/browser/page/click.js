// The page's side of a click: choosing the point, and guarding it as the events arrive.

/** Whether the press of the last guarded click arrived at its element. @type {boolean | undefined} */
let pressHit;
/** @type {{element: Element, point: Point, clicked: boolean} | undefined} */
let aimed;

/** @param {Event} event */
function swallow(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** @param {(event: Event) => void} guard */
function arm(guard) {
  plumb.listen();
  plumb.guard = guard;
}

/** The first event decides for the whole click. @param {(hit: Element | null) => boolean} accepts */
function guardPress(accepts) {
  pressHit = aimed = undefined;
  arm((event) => {
    if (!(event instanceof MouseEvent)) return;
    pressHit ??= accepts(elementAt({ x: event.clientX, y: event.clientY }));
    if (!pressHit) swallow(event);
    else if (aimed && event.type === 'click') aimed.clicked ||= aimed.element.isConnected && !hasLeft(aimed);
  });
}

/** @param {{element: Element, point: Point}} aim whether a copy of the element has taken its place */
const isReplaced = ({ element, point }) =>
  !element.isConnected && closest(elementAt(point), (each) => each.isEqualNode(element)) !== null;

/**
 * Finds a point on the first of `surfaces` that has one, and guards it.
 * @param {Element} element @param {Element[]} surfaces @param {(hit: Element | null) => boolean} accepts
 * @returns {Point | Obstacle}
 */
function aimWithin(element, surfaces, accepts, needsEnabled = true) {
  if (needsEnabled && isDisabled(element.control ?? element)) return notEnabled(element);
  if (isMoving(element)) return blocked(`${describe(element)} is still moving`, 'Allow more time with --timeout.');
  let obstacle;
  for (const surface of surfaces.filter(isRendered)) {
    const point = reach(surface, accepts);
    if (!point.obstacle) {
      guardPress(accepts);
      aimed = { element: surface, point, clicked: false };
      beginAction();
      return point;
    }
    obstacle ??= point;
  }
  return obstacle ?? notVisible(surfaces[0]);
}

/** A styled switch or slider hides its input inside the element that draws it. @param {Element} input @returns {Element[]} */
function drawingOf(input) {
  if (!input.matches('input:is([type=range], [type=checkbox], [type=radio])')) return [];
  const { clip, clipPath, opacity } = getComputedStyle(input);
  const parent = input.parentElement;
  const alone = parent && !parent.innerText.trim() && parent.querySelectorAll('input, button, a').length === 1;
  return alone && (clip !== 'auto' || clipPath !== 'none' || opacity === '0') ? [parent] : [];
}

/** @param {number} ref @returns {(Point & {label: string}) | Obstacle} */
plumb.aim = (ref, needsEnabled = true) => {
  const named = elementFor(ref);
  if (!named) return STALE;
  // Text inside a button stands for the button, which may be disabled or keep the pointer to itself.
  const element = isControl(roleOf(named)) ? named : named.closest('button, a[href], [role=button]') ?? named;
  const drawing = drawingOf(element);
  const accepts = (hit) => receives(element, hit) || drawing.some((each) => encloses(each, hit));
  const point = aimWithin(element, [named, ...(element.labels ?? []), ...drawing], accepts, needsEnabled);
  return { ...point, label: labelOf(named, ref) };
};

/** @param {number} ref */
plumb.aimHover = (ref) => plumb.aim(ref, false);

/** What the pointer itself calls up may cover the element, so only an element that has moved away is a miss. */
plumb.missedHover = () => aimed.element.isConnected && !aimed.element.matches(':hover') && hasLeft(aimed)
  && blocked(`${describe(aimed.element)} moves away from the pointer`, 'Take a screenshot to see why.');

/** @param {{element: Element, point: Point}} aim */
const hasLeft = ({ element, point: { x, y } }) => isRendered(element)
  && !boxesOf(element).some((box) => x >= box.left && x <= box.right && y >= box.top && y <= box.bottom);

/** @param {number} ref 0 for the viewport @param {Point} offset @returns {(Point & {label: string}) | Obstacle} */
plumb.aimAt = (ref, offset) => {
  const outside = (what, width, height) => refused('BROWSER_POINT_OUTSIDE',
    `The point is outside ${what}, which is ${Math.round(width)} by ${Math.round(height)} pixels`, 'Give a point within it.');
  if (!ref) {
    const hit = elementAt(offset);
    if (!hit) return outside('the viewport', innerWidth, innerHeight);
    guardPress(() => true);
    pressHit = true;
    beginAction();
    const control = closest(hit, (each) => isControl(roleOf(each))) ?? hit;
    return isDisabled(control) ? notEnabled(control) : { ...offset, label: describe(control) };
  }
  const element = elementFor(ref);
  if (!element) return STALE;
  if (!isRendered(element)) return notVisible(element);
  if (isDisabled(element)) return notEnabled(element);
  const { width, height } = element.getBoundingClientRect();
  if (offset.x < 0 || offset.y < 0 || offset.x >= width || offset.y >= height) return outside(describe(element), width, height);
  const accepts = (hit) => encloses(element, hit);
  const point = reach(element, accepts, () => {
    const { left, top } = element.getBoundingClientRect();
    return [{ x: left + offset.x, y: top + offset.y }];
  });
  if (point.obstacle) return point;
  guardPress(accepts);
  beginAction();
  return { ...point, label: labelOf(element, ref) };
};

/**
 * Carries a point of a child frame into this document, where no part of the click may arrive.
 * @param {string} frameId @param {Point} inner @returns {Point | Obstacle}
 */
plumb.aimThrough = (frameId, inner) => {
  const owner = frameOwners.get(frameId)?.deref();
  if (!owner?.isConnected) return STALE;
  if (!isRendered(owner)) return notVisible(owner);
  const style = getComputedStyle(owner);
  let cover;
  for (const block of [null, ...ALIGNMENTS]) {
    if (block) owner.scrollIntoView({ block, inline: 'nearest', behavior: 'instant' });
    const box = owner.getBoundingClientRect();
    const point = {
      x: box.left + (owner.clientLeft + parseFloat(style.paddingLeft) + inner.x) * (box.width / owner.offsetWidth),
      y: box.top + (owner.clientTop + parseFloat(style.paddingTop) + inner.y) * (box.height / owner.offsetHeight),
    };
    const hit = Number.isFinite(point.x + point.y) ? elementAt(point) : null;
    if (hit === owner) {
      guardPress(() => false);
      return point;
    }
    cover ??= hit;
  }
  return cover ? coveredBy(owner, cover) : notVisible(owner);
};

/** @param {boolean} clicks whether the button makes a click event @returns {boolean | Obstacle} true if it was swallowed */
plumb.missedPress = (clicks) => {
  if (pressHit === undefined) return runsListeners();
  if (!pressHit || !clicks || !aimed || aimed.clicked) return !pressHit;
  // A widget that acts on the press may well cover or remove itself. Pressing again could act twice.
  const cause = isReplaced(aimed) ? 'replaced' : aimed.element.isConnected && hasLeft(aimed) && 'moved';
  return cause && refused('BROWSER_CLICK_LOST',
    `The page ${cause} the element while the button was down, so it got the press but no click`,
    'Take a snapshot, and click again if nothing has happened.');
};

plumb.disarm = () => {
  plumb.guard = undefined;
};
