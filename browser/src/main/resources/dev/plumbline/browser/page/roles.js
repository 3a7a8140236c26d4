// ARIA roles, explicit and implied.

/** @param {string} list */
const words = (list) => new Set(list.split(' '));

/** Controls that take their name from their content. */
const NAMED_BY_CONTENT = words(
  'button link checkbox radio switch tab menuitem menuitemcheckbox menuitemradio option treeitem heading');
const FIELDS = words('textbox searchbox combobox listbox slider spinbutton');
/** Roles that get a line of their own, with their content indented below. */
const GROUPS = words('dialog alertdialog alert navigation main form table grid treegrid tree menu menubar tablist '
  + 'radiogroup toolbar group iframe popover');
/** What only a screenshot can show. */
const PICTURES = words('img canvas video audio');
const GAUGES = words('progressbar meter');

const INPUT_ROLES = new Map(Object.entries({
  button: 'button', submit: 'button', reset: 'button', image: 'button', file: 'button', checkbox: 'checkbox',
  radio: 'radio', range: 'slider', number: 'spinbutton', search: 'searchbox',
}));
const TAG_ROLES = new Map(Object.entries({
  button: 'button', summary: 'button', textarea: 'textbox', img: 'img', svg: 'img', dialog: 'dialog', nav: 'navigation',
  main: 'main', form: 'form', table: 'table', iframe: 'iframe', frame: 'iframe', progress: 'progressbar',
  meter: 'meter', h1: 'heading', h2: 'heading', h3: 'heading', h4: 'heading', h5: 'heading', h6: 'heading',
  fieldset: 'group', canvas: 'canvas', video: 'video', audio: 'audio',
}));
const SYNONYMS = new Map(Object.entries({ none: '', presentation: '', image: 'img' }));

/** @param {string} role */
const isControl = (role) => role !== 'heading' && (NAMED_BY_CONTENT.has(role) || FIELDS.has(role));

/** @param {Element} element */
const isEditor = (element) =>
  element.hasAttribute('contenteditable') && element.isContentEditable && !element.parentElement?.isContentEditable;

/** @param {Element} element @param {string} [tag] @returns {string} empty for an element of no interest */
function roleOf(element, tag = tagOf(element)) {
  const implied = impliedRole(element, tag);
  const explicit = element.getAttribute('role')?.match(/[a-z]+/i)?.[0].toLowerCase();
  // A control stays one whatever its role claims, or it could not be reached.
  if (!explicit || implied === 'iframe' || (isControl(implied) && !isControl(explicit))) return implied;
  return SYNONYMS.get(explicit) ?? explicit;
}

/** @param {Element} element @param {string} tag @returns {string} */
function impliedRole(element, tag) {
  switch (tag) {
    case 'a':
    case 'area':
      return element.hasAttribute('href') || element.hasAttribute('xlink:href') || listening.has(element) ? 'link' : '';
    case 'input':
      return element.list && element.type !== 'range' ? 'combobox' : INPUT_ROLES.get(element.type) ?? 'textbox';
    case 'select':
      return element.multiple || element.size > 1 ? 'listbox' : 'combobox';
    case 'details':
      // Chrome supplies the summary that is left out.
      return element.open || element.querySelector(':scope > summary') ? '' : 'button';
    case 'object':
    case 'embed':
      return frameIds.has(element) ? 'iframe' : '';
    default:
      return TAG_ROLES.get(tag) ?? (isEditor(element) ? 'textbox' : element.hasAttribute('popover') ? 'popover' : '');
  }
}
