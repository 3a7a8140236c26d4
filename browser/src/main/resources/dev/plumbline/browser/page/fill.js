// The page's side of a fill: checking and selecting the field, and reading it back.

const UNFILLABLE_TYPES = words('button submit reset image file checkbox radio hidden');

/** @type {Element | undefined} */
let filling;
/** Whether the text was about to go to another element, and was swallowed. */
let focusStrayed = false;

/** @param {Element} element */
const takesText = (element) => element.localName === 'textarea' || element.isContentEditable
  || (element.localName === 'input' && !UNFILLABLE_TYPES.has(element.type));

/** A label stands for its field, and a wrapper for the only one in it. @param {Element} named @returns {Element} */
function fieldOf(named) {
  if (takesText(named)) return named;
  const inside = [...(shadowOf(named) ?? named).querySelectorAll('input, textarea, [contenteditable]')];
  const fields = inside.filter((each) => takesText(each) && isRendered(each));
  return named.closest('label')?.control ?? (fields.length === 1 ? fields[0] : named);
}

/** @param {Element} field */
function hasFocus(field) {
  const active = field.getRootNode().activeElement;
  return active === field || (field.isContentEditable && active?.isContentEditable && active.contains(field));
}

/** What the field could never hold. @param {Element} field @param {string} text @returns {Obstacle | undefined} */
function refusalOf(field, text) {
  if (!takesText(field)) {
    return refused('BROWSER_NOT_FILLABLE', `${describe(field)} takes no text`, 'Name a text field or an editor.');
  }
  const invalid = (reason, fix) => refused('BROWSER_VALUE_INVALID', `${describe(field)} ${reason}`, fix);
  if (field.localName === 'input' && (PICKER_TYPES.has(field.type) || field.type === 'number')) {
    const probe = field.cloneNode();
    probe.value = text;
    if (probe.value.toLowerCase() === text.toLowerCase()) return undefined;
    return invalid(`of type ${field.type} cannot hold that value`,
      'Write values like 2027-03-04, 13:45, 2027-03-04T13:45, #ff8800 or 12.5, within the field\'s range.');
  }
  if (field.maxLength >= 0 && text.length > field.maxLength) {
    return invalid(`takes at most ${field.maxLength} characters, not ${text.length}`, 'Give a shorter text.');
  }
  return undefined;
}

/**
 * Placeholders and editors draw over their own fields, so only a layer that floats over the page is in the way.
 * @param {Element} field @param {Element | null} hit
 */
function isOwnLayer(field, hit) {
  const layer = closest(hit, (each) => /fixed|sticky/.test(getComputedStyle(each).position));
  return hit !== null && (!layer || encloses(layer, field));
}

/** What keeps a person from the element. @param {Element} element @returns {Obstacle | undefined} */
function obstacleToKeys(element) {
  if (!isRendered(element)) return notVisible(element);
  if (isDisabled(element)) return notEnabled(element);
  // A widget may keep its input tiny or out of sight, and draw in the box around it.
  const surface = closest(element, (each) => each.offsetWidth > 4 && each.offsetHeight > 4) ?? element;
  const point = inertness(element) ?? reach(surface, (hit) => isOwnLayer(element, hit));
  return point.obstacle ? point : undefined;
}

/**
 * As a field's own pop-up does. In a later task, since a listener's dialog would hold up the action's answer.
 * @param {Element} field
 */
function announceChange(field) {
  setTimeout(() => {
    field.dispatchEvent(new Event('input', { bubbles: true, composed: true }));
    field.dispatchEvent(new Event('change', { bubbles: true }));
  });
}

/**
 * Leaves the field focused with all its text selected, so that typing replaces it.
 * @param {number} ref @param {string} text
 * @returns {Promise<{label: string, secret: boolean, typed: boolean} | Obstacle>}
 */
plumb.prepareFill = async (ref, text) => {
  const named = elementFor(ref);
  if (!named) return STALE;
  const field = fieldOf(named);
  const refusal = refusalOf(field, text);
  if (refusal) return refusal;
  const obstacle = (!isDisabled(field) && isReadOnly(field) && notEditable(field)) || obstacleToKeys(field);
  if (obstacle) return obstacle;
  const label = labelOf(named, ref);
  beginAction();
  (closest(field, isEditor) ?? field).focus({ preventScroll: true });
  if (!hasFocus(field)) return blocked(`${describe(field)} does not take the focus`, 'Close any dialog over it first.');
  filling = field;
  focusStrayed = false;
  const typed = !(field.localName === 'input' && PICKER_TYPES.has(field.type));
  if (!typed) {
    field.value = text;
    announceChange(field);
  } else if (field.select) field.select();
  else {
    getSelection().selectAllChildren(field);
    // Editors learn of the selection from an event that comes later.
    await nextTask();
  }
  arm((event) => {
    focusStrayed ||= !hasFocus(field);
    if (focusStrayed) swallow(event);
    else plumb.disarm();
  });
  return { label, secret: isSecret(field), typed };
};

/** @returns {{value: string} | Obstacle} */
plumb.endFill = () => {
  plumb.disarm();
  return focusStrayed
    ? blocked(`the page moves the focus away from ${describe(filling)}`, 'Take a snapshot to see which field has it.')
    : { value: valueOf(filling) };
};

/** @returns {string | null} nothing once the field has left the page */
plumb.filledValue = () => (filling.isConnected ? valueOf(filling) : null);
