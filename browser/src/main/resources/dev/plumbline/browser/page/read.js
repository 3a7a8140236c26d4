// What the reading verbs and the conditions take from an element. Ref 0 stands for the whole document.

const MASK = '[redacted]';

/** Visible text, a line for each block. A frame is a line of its own: a null character and its id. */
class Prose {
  /** @type {string[]} */
  lines = [];
  line = '';
  /** The space or the tabs that go before the next text, unless it starts a line. */
  gap = '';

  breakLine() {
    this.lines.push(this.line);
    this.line = this.gap = '';
  }

  endBlock() {
    if (this.line) this.breakLine();
  }

  /** @param {string} text */
  append(text) {
    if (!text) return;
    this.line += this.line ? this.gap + text : text;
    this.gap = '';
  }

  /** @param {string} text @param {CSSStyleDeclaration} style */
  write(text, style) {
    const mode = style.whiteSpaceCollapse;
    const shown = style.webkitTextSecurity === 'none' ? text.replaceAll('\0', '') : text && MASK;
    (mode === 'collapse' ? [shown] : shown.split('\n')).forEach((line, index) => {
      if (index) this.breakLine();
      const words = mode === 'collapse' || mode === 'preserve-breaks' ? line.split(/[ \t\n\r\f]+/) : [line];
      words.forEach((word, place) => {
        if (place) this.gap ||= ' ';
        this.append(word);
      });
    });
  }

  /** @param {Element} element */
  read(element) {
    const style = getComputedStyle(element);
    const { display } = style;
    if (display === 'none') return;
    const tag = element.localName;
    const visible = style.visibility === 'visible';
    const block = display !== 'table-cell' && !flowsInline(display);
    if (block || frameIds.has(element)) this.endBlock();
    if (display === 'table-cell') this.gap = `${this.gap.replace(' ', '')}\t`;
    if (tag === 'br') this.breakLine();
    else if (visible && frameIds.has(element)) this.lines.push(`\0${frameIds.get(element)}`);
    else if (visible && tag === 'input') this.write(captionOf(element) && ` ${captionOf(element)} `, style);
    else if (!OPAQUE.has(tag) && style.contentVisibility !== 'hidden') {
      eachChild(element, tag, (child) => {
        if (child.nodeType === ELEMENT) this.read(child);
        else if (child.nodeType === TEXT && visible) this.write(cased(child.data, style), style);
      });
    }
    if (block) this.endBlock();
  }
}

/** @param {Element} element @returns {string} */
function textOf(element) {
  if (isSecret(element)) return element.value && MASK;
  if (element.localName === 'input') return captionOf(element) || element.value;
  if (element.matches('textarea, select')) return valueOf(element);
  if (!isRendered(element)) return element.textContent.replaceAll('\0', '').trim();
  const prose = new Prose();
  prose.read(element);
  prose.endBlock();
  return prose.lines.join('\n').replace(/^\n+/, '').trimEnd();
}

/** With shadow roots as templates. @param {Element} element @returns {string} */
function htmlOf(element) {
  const [, ...shadowRoots] = allRoots();
  let html = element.outerHTML;
  if (shadowRoots.length && html.endsWith(`</${element.localName}>`)) {
    const end = html.lastIndexOf('</');
    html = html.slice(0, end - element.innerHTML.length) + element.getHTML({ shadowRoots }) + html.slice(end);
  }
  // React copies what is typed into the attribute.
  for (const field of selectAll('input[value]:not([value=""])').filter(isSecret)) {
    const masked = field.cloneNode();
    masked.setAttribute('value', MASK);
    html = html.replaceAll(field.outerHTML, () => masked.outerHTML);
  }
  return html;
}

/** @param {Element} field @returns {'checked' | 'unchecked' | 'mixed' | undefined} */
function checkOf(field) {
  const native = field.matches('input[type=checkbox], input[type=radio]');
  const state = native ? (field.indeterminate ? 'mixed' : String(field.checked)) : field.ariaChecked ?? field.ariaPressed;
  return { true: 'checked', false: 'unchecked', mixed: 'mixed' }[state];
}

/** @param {Element} field @returns {string[]} what it shows, then other spellings; none if it is no field */
function valuesOf(field) {
  if (checkOf(field)) return [checkOf(field)];
  if (field.localName === 'select') return [valueOf(field), field.value];
  if (field.isContentEditable || field.matches('input, textarea, progress, meter')) return [valueOf(field)];
  const shown = FIELDS.has(roleOf(field)) || field.localName === 'output' ? textOf(field) : undefined;
  return [valueOf(field) || shown].filter((value) => value !== undefined);
}

/** @type {Record<string, (element: Element) => unknown>} */
const READERS = {
  text: (element) => textOf(element).toWellFormed(),
  html: (element) => htmlOf(element).toWellFormed(),
  attributes: (element) => Object.fromEntries([...element.attributes].map(
    ({ name, value }) => [name, name === 'value' && value && isSecret(element) ? MASK : value.toWellFormed()])),
  facts(element) {
    const field = isControl(roleOf(element)) ? element : fieldOf(element);
    return {
      label: describe(element),
      visible: surfaceOf(element) !== undefined,
      disabled: isDisabled(field),
      check: checkOf(field),
      values: valuesOf(field).map((value) => value.toWellFormed()),
      secret: isSecret(field),
    };
  },
};

/** @param {string} reader @param {number} ref @param {boolean} anyName @returns {unknown} nothing if the ref is stale */
plumb.read = (reader, ref, anyName) => {
  const element = ref ? (anyName ? survivorOf : elementFor)(ref) : document.documentElement;
  return element ? READERS[reader](element) : undefined;
};

plumb.element = elementFor;
