// The page's side of the stop rules: facts about a control and about the page. Java judges them.

const DIALOGS = 'dialog[open], [role=dialog], [role=alertdialog], [aria-modal=true]';
const BUTTONS = 'button, input:is([type=submit], [type=image], [type=button]), [role=button]';
const ENTRIES = 'input:not([type=submit], [type=image], [type=button], [type=reset]), textarea, select, [contenteditable=""], [contenteditable=true]';
/** Roles that pick or show something, and do nothing by themselves. */
const CHOICES = words('checkbox radio switch tab option treeitem menuitemcheckbox menuitemradio');
/** More text than this is no caption. */
const LONGEST_CAPTION = 80;
const NEAR_TEXT = 600;
/** A page with more than this has content of its own, whatever else it says. */
const WALL_TEXT = 1000;
const WALL_ELEMENTS = 1500;
/** A CAPTCHA's frame is this tall only while it shows a puzzle. */
const PUZZLE_HEIGHT = 250;
const COMPOSER_DEPTH = 4;

/** @type {Element | undefined} The control that was last asked about. */
let judged;

/** A form's field can hide any property of the form. @param {Element} element @param {string} name */
const attributeOf = (element, name) => Element.prototype.getAttribute.call(element, name) ?? '';

/** @param {Element} element @param {string[]} names */
const attributesOf = (element, names) => names.map((name) => attributeOf(element, name)).join(' ');

/** @param {Element} element @param {RegExp} widgets */
function isWidget(element, widgets) {
  const marks = attributesOf(element, ['id', 'class', 'src', 'name']);
  return widgets.test(marks) && !/badge|invisible/.test(marks) && !element.matches('html, body, script, form')
    && (element.innerText ?? '').length < NEAR_TEXT / 2;
}

/** The button that a key works: the focused one, a form's default, or that of a message box. @param {string} key */
function workedByKey(key) {
  const focus = focusedElement();
  if (!focus || !/Enter$|^Space$/.test(key)) return focus;
  if (!focus.matches(ENTRIES)) return key === 'Space' && focus.matches('a:not([role])') ? null : focus;
  const multiline = focus.localName !== 'input';
  if (key === 'Space' || (multiline && (key === 'Shift+Enter' || (key === 'Enter' && focus.form)))) return focus;
  if (focus.form) {
    const submits = [...focus.getRootNode().querySelectorAll(BUTTONS)]
      .find((button) => button.form === focus.form && /submit|image/.test(button.type));
    if (submits) return submits;
  }
  for (let box = parentOf(focus), depth = 0; box && box !== document.body && depth < COMPOSER_DEPTH; box = parentOf(box), depth++) {
    const buttons = [...box.querySelectorAll(BUTTONS)].filter(isRendered);
    if (buttons.length) return roleOf(focus) === 'searchbox' ? focus : buttons.at(-1);
  }
  return focus;
}

/** @param {Element} control @param {string} role @returns {'field' | 'choice' | 'link' | 'search' | 'button'} */
function useOf(control, role) {
  if (CHOICES.has(role) || control.matches('summary, label, [aria-expanded], [aria-haspopup]:not([aria-haspopup=false])')) return 'choice';
  if (FIELDS.has(role) || control.matches(`${ENTRIES}, canvas`)) return 'field';
  if (role === 'link' && control.matches('a[href]:not([href="#"], [href^="javascript:" i], [onclick], [data-method], [data-turbo-method])')) return 'link';
  return control.closest('search, [role=search]') || control.form?.querySelector('[type=search]') ? 'search' : 'button';
}

/**
 * @param {Point | number | string} where a point that is pressed, a ref that gets input, or a key for the focus
 * @param {string} widgets a pattern for the markup of a CAPTCHA
 */
plumb.control = (where, widgets) => {
  const hit = typeof where === 'object' ? elementAt(where) : typeof where === 'number' ? elementFor(where) : workedByKey(where);
  if (!hit || hit === document.body || hit === document.documentElement) return { use: 'none' };
  judged = closest(hit, (each) => isControl(roleOf(each)) || each.matches('summary, label')) ?? hit;
  const marks = new RegExp(widgets, 'i');
  const inWidget = marks.test(window === top ? '' : location.host + location.pathname) || closest(hit, (each) => isWidget(each, marks)) !== null;
  const role = roleOf(judged);
  if (typeof where === 'object' && hit.matches('iframe, frame')) {
    const { left, top: upper } = hit.getBoundingClientRect();
    return { use: 'none', inWidget, label: describe(hit), inFrame: { x: where.x - left - hit.clientLeft, y: where.y - upper - hit.clientTop } };
  }
  const activates = typeof where === 'object' || /Enter$|^Space$/.test(where);
  if (!isControl(role) && judged.textContent.length > LONGEST_CAPTION) return { use: 'none', inWidget, label: tagOf(judged) };
  const name = identityOf(judged, role);
  const use = activates ? useOf(judged, role) : 'field';
  const facts = { use, inWidget, name: shorten(name, 2 * LONGEST_CAPTION), label: describe(judged), href: use === 'link' ? judged.href : '',
    button: role === 'button', navigates: judged.closest('nav, [role=navigation]') !== null };
  if (/\p{L}|\d/u.test(name)) return facts;
  // An icon is known only by its markup.
  const markup = [judged, ...judged.querySelectorAll('i, svg, use, img')].slice(0, 4)
    .map((each) => attributesOf(each, ['id', 'class', 'name', 'data-testid', 'data-action', 'data-icon']));
  return { ...facts, name: markup.join(' '), unnamed: true };
};

plumb.controlFrame = () => frameIds.get(judged);

/** The text around the control, the part of it that tells it from its like, and the fields that go with it. */
plumb.surroundings = () => {
  const own = judged.innerText?.trim() ?? '';
  const dialog = closest(judged, (each) => each.matches(DIALOGS));
  let [area, beside] = [judged, ''];
  for (let box = parentOf(judged); box && area !== dialog && area !== document.body; box = parentOf(box)) {
    const text = box.innerText?.trim() ?? '';
    if (text.length > NEAR_TEXT && beside) break;
    area = box;
    beside ||= text.replace(own, '').trim().slice(0, NEAR_TEXT / 2);
  }
  const form = judged.form ?? dialog ?? area;
  const fields = [...form.querySelectorAll(ENTRIES)]
    .filter((field) => !field.matches(':is([type=checkbox], [type=radio]):not(:checked)'))
    .sort((one, other) => (one.type === 'hidden') - (other.type === 'hidden'))
    .map((field) => {
      const name = nameOf(field, roleOf(field)) || attributeOf(field, 'name');
      const hints = `${name} ${attributesOf(field, ['name', 'autocomplete'])}`;
      return { name, hints, key: attributeOf(field, 'name'), value: valueOf(field), secret: isSecret(field) || /cc-(number|csc)|cv[vc]|one-time/i.test(hints) };
    });
  return { text: ((dialog ?? area).innerText ?? '').slice(0, 4 * NEAR_TEXT), beside, fields };
};

/** What the page confronts its reader with: a dialog, or all of a short page. @param {string} widgets */
plumb.face = (widgets) => {
  const marks = new RegExp(widgets, 'i');
  const textIfShort = (box) => {
    const text = box && box.getElementsByTagName('*').length <= WALL_ELEMENTS ? box.innerText ?? '' : null;
    return text !== null && text.length <= WALL_TEXT ? text : null;
  };
  const shows = (element, height) => isWidget(element, marks) && isRendered(element)
    && element.getBoundingClientRect().height >= height && element.getBoundingClientRect().bottom > 0;
  const whole = textIfShort(document.body);
  const front = whole === null ? [...document.querySelectorAll(DIALOGS)].findLast(isRendered) : document.body;
  const text = whole ?? textIfShort(front);
  return {
    short: whole !== null,
    text: text === null ? '' : `${whole === null ? '' : document.title}\n${text}`,
    widget: (text !== null && [...front.querySelectorAll('div, iframe, img, canvas')].some((each) => shows(each, 20)))
      || [...document.getElementsByTagName('iframe')].some((frame) => shows(frame, PUZZLE_HEIGHT)),
    status: performance.getEntriesByType('navigation')[0]?.responseStatus ?? 0,
  };
};
