// The page's side of type and press: giving the focus, and keeping keys from whatever steals it.

/** No wider than this is a box for one digit of a code. */
const DIGIT_BOX_WIDTH = 100;

/** @type {{fields: Element[], keys: number, thief?: Element}} Where keys have gone, and how many. */
let keying;
/** @type {() => {value: string, expected?: string, interpreted: boolean} | null} */
let readTyped;

/** @returns {Element | null} */
function focusedElement() {
  let element = document.activeElement;
  while (element && shadowOf(element)?.activeElement) element = shadowOf(element).activeElement;
  return element;
}

/** Whether a page has good reason to move the focus on. @param {Element} field */
const isFinished = (field) => !field.isConnected || (field.maxLength > 0 && field.value.length >= field.maxLength)
  || (field.value?.length === 1 && field.offsetWidth <= DIGIT_BOX_WIDTH);

/** Swallows keys once the focus has left `element` for no reason. @param {Element} element */
function guardKeys(element) {
  keying = { fields: [element], keys: 0 };
  let released = false;
  arm((event) => {
    if (event.type !== 'keydown') return;
    const [last, active] = [keying.fields.at(-1), focusedElement()];
    if (!keying.thief && !hasFocus(last) && !encloses(last, active)) {
      if (released || (keying.keys && isFinished(last) && takesText(active))) keying.fields.push(active);
      else keying.thief = active;
    }
    if (keying.thief) return swallow(event);
    keying.keys++;
    released = event.key === 'Tab' || event.key === 'Enter';
  });
}

/** @returns {Obstacle | null} */
plumb.endKeys = () => {
  plumb.disarm();
  const { thief, keys, fields } = keying;
  if (!thief) return null;
  return keys === 0 ? focusTaken(fields[0]) : refused('BROWSER_FOCUS_LOST',
    `The page moved the focus to ${describe(thief)} after ${keys} of the keys, and the rest were held back`,
    'Take a snapshot to see what arrived. To set the text at once, use fill.');
};

plumb.focusedFrame = () => frameIds.get(focusedElement());

/** @param {number} ref 0 for whatever has the focus @returns {{label: string, secret: boolean} | Obstacle} */
plumb.preparePress = (ref) => {
  const named = ref ? elementFor(ref) : focusedElement() ?? document.documentElement;
  if (!named) return STALE;
  const whole = named === document.body || named === document.documentElement;
  const element = whole || named.tabIndex >= 0 ? named : closest(fieldOf(named), (each) => each.tabIndex >= 0 || takesText(each)) ?? named;
  const label = whole ? '' : ref ? labelOf(named, ref) : describe(named);
  beginAction();
  const obstacle = ref && !whole && (obstacleToKeys(element) ?? giveFocus(element));
  if (obstacle) return obstacle;
  guardKeys(ref && !whole ? element : document.documentElement);
  return { label, secret: isSecret(element) };
};

/** @param {Element} field */
async function moveCaretToEnd(field) {
  if (field.isContentEditable) {
    let last = field;
    while (last.lastChild && last.lastChild.localName !== 'br' && last.lastChild.isContentEditable !== false) last = last.lastChild;
    getSelection().collapse(last, last.length ?? 0);
    await selectionNoticed();
  } else if (!isStandIn(field)) {
    // Number and email fields have no setSelectionRange.
    getSelection().modify('move', 'forward', 'documentboundary');
  }
}

/** @param {number} ref 0 for whatever has the focus @param {string} text */
plumb.prepareType = async (ref, text) => {
  const named = ref ? elementFor(ref) : focusedElement() ?? document.documentElement;
  if (!named) return STALE;
  const field = ref ? fieldOf(named) : named;
  const secret = isSecret(field);
  if (!ref && !takesText(field)) return blocked('no text field has the focus', 'Name the field: type TARGET TEXT.');
  if (isPicker(field)) return refused('BROWSER_NOT_FILLABLE', `${describe(field)} is a picker`, 'Use fill.');
  const wasFocused = hasFocus(field);
  const label = ref ? labelOf(named, ref) : describe(named);
  beginAction();
  const obstacle = refusalOf(field, '') ?? obstacleToText(field) ?? giveFocus(field);
  if (obstacle) return { ...obstacle, secret };
  if (!wasFocused) await moveCaretToEnd(field);
  const before = valueOf(field);
  const plain = !field.isContentEditable && !isStandIn(field);
  const commands = (field.localName === 'input' ? /[\t\n]/ : /\t/).test(text);
  const expected = plain
    ? before.slice(0, field.selectionStart ?? before.length) + text + before.slice(field.selectionEnd ?? before.length)
    : undefined;
  const current = follow(field);
  readTyped = () => {
    if (!current()) return null;
    const value = [...new Set([current(), ...keying.fields])].filter((each) => each.isConnected).map(valueOf).join('');
    const interpreted = commands || isStandIn(field) || (text.includes('\n') && !value) || (!plain && value !== before);
    return { value, expected, interpreted };
  };
  guardKeys(field);
  return { label, secret };
};

plumb.typedValue = () => readTyped();
