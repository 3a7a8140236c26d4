// The page's side of a click: choosing the point, and guarding it as the events arrive.

/** Whether the press of the last guarded click arrived at its element. @type {boolean | undefined} */
let pressHit;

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
  pressHit = undefined;
  arm((event) => {
    if (event.type === 'beforeinput') return;
    pressHit ??= accepts(elementAt({ x: event.clientX, y: event.clientY }));
    if (!pressHit) swallow(event);
  });
}

/** @param {number} ref @returns {(Point & {label: string}) | Obstacle} */
plumb.aim = (ref) => {
  const named = elementFor(ref);
  if (!named) return STALE;
  // Text inside a button stands for the button, which may be disabled or keep the pointer to itself.
  const element = isControl(roleOf(named)) ? named : named.closest('button, a[href], [role=button]') ?? named;
  if (isDisabled(element.control ?? element)) return notEnabled(element);
  if (isMoving(element)) return blocked(`${describe(element)} is still moving`, 'Allow more time with --timeout.');
  const accepts = (hit) => receives(element, hit);
  let obstacle;
  for (const surface of [named, ...(element.labels ?? [])].filter(isRendered)) {
    const point = reach(surface, accepts);
    if (!point.obstacle) {
      guardPress(accepts);
      pageWantsFrame();
      return { ...point, label: labelOf(named, ref) };
    }
    obstacle ??= point;
  }
  return obstacle ?? notVisible(named);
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

plumb.wasHit = () => pressHit ?? !runsListeners();

plumb.disarm = () => {
  plumb.guard = undefined;
};
