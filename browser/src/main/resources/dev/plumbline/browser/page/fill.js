// The page's side of a fill: checking and selecting the field, and reading it back.

const UNFILLABLE_TYPES = words('button submit reset image file checkbox radio hidden');

/** @type {Element | undefined} */
let filling;
/** @type {() => Element | undefined} */
let filledField;
/** Whether the text was about to go to another element, and was swallowed. */
let focusStrayed = false;

/** @param {Element} element */
const takesText = (element) => element.localName === 'textarea' || element.isContentEditable || !!element.editContext
  || (element.localName === 'input' && !UNFILLABLE_TYPES.has(element.type));

/** @param {Element} field */
const isPicker = (field) => field.localName === 'input' && PICKER_TYPES.has(field.type);

/** Whether it only takes the keys for an editor that draws its text elsewhere. @param {Element} field */
function isStandIn(field) {
  if (field.localName !== 'textarea') return !!field.editContext;
  const { color, opacity } = getComputedStyle(field);
  return color === 'rgba(0, 0, 0, 0)' || opacity === '0';
}

/** A widget may keep its input tiny, and draw in the box around it. @param {Element} element @returns {Element} */
const visibleBoxOf = (element) => closest(element, (each) => {
  const { width, height } = each.getBoundingClientRect();
  return width > 4 && height > 4;
}) ?? element;

/** A label stands for its field, and a wrapper for the only one in it. @param {Element} named @returns {Element} */
function fieldOf(named) {
  if (takesText(named)) return named;
  const inside = [...(shadowOf(named) ?? named).querySelectorAll('input, textarea, [contenteditable], [role=textbox]')];
  const fields = inside.filter((each) => takesText(each) && isRendered(each) && each.ariaHidden !== 'true');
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
  if (isPicker(field) || field.type === 'number') {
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
  const point = inertness(element) ?? reach(visibleBoxOf(element), (hit) => isOwnLayer(element, hit));
  return point.obstacle ? point : undefined;
}

/** @param {Element} field @returns {Obstacle | undefined} */
const obstacleToText = (field) => (isReadOnly(field) && !isDisabled(field) ? notEditable(field) : obstacleToKeys(field));

/** @param {Element} element @returns {Obstacle | undefined} */
function giveFocus(element) {
  if (!hasFocus(element)) (closest(element, isEditor) ?? element).focus({ preventScroll: true });
  return hasFocus(element) ? undefined
    : blocked(`${describe(element)} does not take the focus`, 'Close any dialog over it first.');
}

/** @param {Element} element */
const focusTaken = (element) =>
  blocked(`the page moves the focus away from ${describe(element)}`, 'Take a snapshot to see which field has it.');

/** Editors learn of a new selection from an event that comes later. */
const selectionNoticed = () => nextTask();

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
 * Leaves the field focused, and one that is typed into with all its text selected, so that typing replaces it.
 * @param {number} ref @param {string} text
 * @returns {Promise<{label: string, secret: boolean, way: 'typed' | 'picked' | 'pasted'} | Obstacle>}
 */
plumb.prepareFill = async (ref, text) => {
  const named = elementFor(ref);
  if (!named) return STALE;
  const field = fieldOf(named);
  const [label, secret] = [labelOf(named, ref), isSecret(field)];
  beginAction();
  const obstacle = refusalOf(field, text) ?? obstacleToText(field) ?? giveFocus(field);
  if (obstacle) return { ...obstacle, secret };
  filling = field;
  filledField = follow(field);
  focusStrayed = false;
  if (isPicker(field)) {
    field.value = text;
    announceChange(field);
    return { label, secret, way: 'picked' };
  }
  if (field.select && !isStandIn(field)) field.select();
  else if (field.isContentEditable) {
    getSelection().selectAllChildren(field);
    await selectionNoticed();
  }
  arm((event) => {
    focusStrayed ||= !hasFocus(field);
    if (focusStrayed) swallow(event);
    else plumb.disarm();
  });
  return { label, secret, way: isStandIn(field) ? 'pasted' : 'typed' };
};

/** @param {string} type @param {DataTransfer} clipboardData @returns {boolean} whether the editor handled it */
const offerClipboard = (type, clipboardData) =>
  !filling.dispatchEvent(new ClipboardEvent(type, { clipboardData, bubbles: true, cancelable: true, composed: true }));

/** @param {string} text @returns {boolean} whether the editor took it */
plumb.paste = (text) => {
  const data = new DataTransfer();
  data.setData('text/plain', text);
  return focusStrayed || offerClipboard('paste', data) || !!filling.editContext;
};

/** @returns {string} the selected text. An empty editor copies its one empty line */
plumb.copy = () => {
  const data = new DataTransfer();
  offerClipboard('copy', data);
  if (!data.types.includes('text/plain')) return valueOf(filling);
  return data.getData('text/plain').replaceAll('\r\n', '\n').replace(/^\n$/, '');
};

/** @param {number} ref @returns {boolean} whether it is a code editor, and now has the focus for copying */
plumb.prepareCopy = (ref) => {
  const named = elementFor(ref);
  filling = named && fieldOf(named);
  return !!filling && isStandIn(filling) && !giveFocus(filling);
};

/** @returns {{value: string} | Obstacle} */
plumb.endFill = () => {
  plumb.disarm();
  return focusStrayed ? focusTaken(filling) : { value: valueOf(filling) };
};

/** @returns {string | null} nothing once the field has left the page */
plumb.filledValue = () => (filledField() ? valueOf(filledField()) : null);
