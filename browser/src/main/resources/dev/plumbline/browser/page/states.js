// What a control holds and which state it is in.

const OPTIONS_SHOWN = 25;
const PICKER_TYPES = words('date time datetime-local month week color range');

/** @param {Element} element */
const isSecret = (element) => element.localName === 'input'
  && (element.type === 'password' || /password/.test(element.autocomplete)
    || getComputedStyle(element).webkitTextSecurity !== 'none');

/** @param {Element} element */
const isDisabled = (element) => element.matches(':disabled') || element.closest('[aria-disabled=true]') !== null;

/** @param {Element} element */
const isReadOnly = (element) => element.readOnly === true || element.ariaReadOnly === 'true';

/** @param {Element} element @returns {string} */
function valueOf(element) {
  if (element.localName === 'select') return [...element.selectedOptions].map((option) => option.label).join(', ');
  if (element.matches('input, textarea, progress, meter')) return String(element.value);
  // An empty editor keeps one line break, to have a line for the caret.
  if (element.isContentEditable) return element.innerText.replace(/\n$/, '');
  return element.ariaValueText ?? element.ariaValueNow ?? '';
}

/** @param {HTMLSelectElement} select */
function optionsOf(select) {
  const shown = [...select.options].slice(0, OPTIONS_SHOWN).map((option) => quote(tidy(option.label)));
  const more = select.length - shown.length;
  return ` options=[${shown.join(',')}${more ? `,+${more} more` : ''}]`;
}

/** @param {Element} element @param {string} name */
function fieldStateOf(element, name) {
  const value = valueOf(element);
  const placeholder = tidy(element.getAttribute('placeholder') ?? '');
  let state = element.localName === 'input' && (element.type === 'password' || PICKER_TYPES.has(element.type))
    ? ` type=${element.type}` : '';
  if (value) state += ` value=${isSecret(element) ? '[redacted]' : quote(value.split('\n').map(tidy).join('\n'))}`;
  else if (placeholder && placeholder !== name) state += ` placeholder=${quote(placeholder)}`;
  if (element.localName === 'select') state += optionsOf(element);
  if (isReadOnly(element)) state += ' readonly';
  if (element.required || element.ariaRequired === 'true') state += ' required';
  if (element.ariaInvalid === 'true' || element.matches(':user-invalid')) state += ' invalid';
  return state;
}

/** @param {Element} element @param {string} role @param {string} name @returns {string} each part after a space */
function stateOf(element, role, name) {
  let state = FIELDS.has(role) ? fieldStateOf(element, name) : '';
  if (role !== 'link') {
    const expanded = element.localName === 'summary' ? String(element.parentElement?.open)
      : element.ariaExpanded ?? element.popoverTargetElement?.matches(':popover-open').toString();
    if (element.indeterminate || element.ariaChecked === 'mixed') state += ' mixed';
    else if (element.checked || element.ariaChecked === 'true') state += ' checked';
    if (element.ariaPressed === 'true') state += ' pressed';
    if (element.ariaSelected === 'true') state += ' selected';
    if (expanded) state += expanded === 'true' ? ' expanded' : ' collapsed';
    if (element.type === 'file') state += ' type=file';
  }
  if (element.ariaCurrent && element.ariaCurrent !== 'false') state += ' current';
  return (role === 'link' ? element.ariaDisabled === 'true' : isDisabled(element)) ? `${state} disabled` : state;
}
