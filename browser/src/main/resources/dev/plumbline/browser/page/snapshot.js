// One walk over the rendered document. Text that flows together shares a line; each control has its own.

/** Deeper groups are not indented further, so that the output stays linear in size. */
const DEEPEST_INDENT = 8;

class Outline {
  /** @type {string[]} */
  lines = [];
  /** Inline text that has no line yet. */
  run = '';
  /** The indentation that preformatted text gives the run. */
  margin = '';
  depth = 0;
  controls = 0;
  /** Inside an element whose line already says its text. */
  muted = false;
  /** Whether the parent shows a pointer cursor, which its children only inherit. */
  pointer = false;
  /** @type {CSSStyleDeclaration | undefined} The parent's. */
  style;
  visible = true;

  /** @param {string} line */
  add(line) {
    this.flush();
    this.push(line);
  }

  /** @param {string} line */
  push(line) {
    this.lines.push(' '.repeat(Math.min(this.depth, DEEPEST_INDENT)) + line);
  }

  flush() {
    const text = this.run && tidy(this.run);
    if (text && text !== '|') this.push(this.margin + text);
    this.run = this.margin = '';
  }

  /** @param {Node} node */
  visit = (node) => {
    const type = node.nodeType;
    if (type === Node.ELEMENT_NODE) this.element(node);
    else if (type === Node.TEXT_NODE && this.visible && !this.muted) this.text(node.data);
  };

  /** @param {string} text */
  text(text) {
    if (!text.includes('\n') || this.style.whiteSpaceCollapse === 'collapse') {
      this.run += text;
      return;
    }
    text.split('\n').forEach((line, index) => {
      if (index) {
        this.flush();
        this.margin = line.match(/^ */)[0];
      }
      this.run += line;
    });
  }

  /** @param {Element} element */
  element(element) {
    const style = getComputedStyle(element);
    const display = style.display;
    if (display === 'none') return;
    const tag = element.localName;
    const { visible, pointer, muted, style: outer } = this;
    const inRow = display === 'table-cell';
    const breaks = tag === 'br' || !(inRow || flowsInline(display));
    if (breaks) this.flush();
    else if (inRow && element.previousElementSibling && !muted) this.run += this.run.trim() ? ' | ' : '| ';
    this.style = style;
    this.visible = style.visibility === 'visible';
    this.pointer = style.cursor === 'pointer';
    if (this.visible) this.describe(element, tag, this.pointer && !pointer);
    else this.children(element, tag);
    if (breaks) this.flush();
    else if (display === 'inline-block' && this.run) this.run += ' ';
    this.visible = visible;
    this.pointer = pointer;
    this.muted = muted;
    this.style = outer;
  }

  /** @param {Element} element @param {string} tag */
  children(element, tag) {
    if (!OPAQUE.has(tag) && element.hidden !== 'until-found') eachChild(element, tag, this.visit);
  }

  /** @param {Element} element @param {string} tag @param {boolean} pointed whether the pointer cursor starts here */
  describe(element, tag, pointed) {
    const role = roleOf(element, tag);
    if (isControl(role)) this.control(element, tag, role);
    else if (GROUPS.has(role)) this.group(element, tag, role);
    else if (tag === 'label' && element.control) this.label(element, element.control);
    else if ((pointed || listening.has(element)) && tag !== 'body' && tag !== 'html' && !this.muted) {
      this.clickable(element, tag, role, pointed);
    } else this.content(element, tag, role);
  }

  /** @param {Element} element @param {string} tag @param {string} role */
  content(element, tag, role) {
    if (role && !this.muted) {
      if (role === 'heading') {
        const text = tidy(contentOf(element));
        const level = parseInt(element.ariaLevel ?? tag[1]) || 2;
        if (text) this.add(`${titled(role, text)} level=${level}`);
        this.muted = true;
      } else if (role === 'img') {
        const name = nameOf(element, role);
        if (name) this.add(titled(role, name));
      } else if (role === 'progressbar' || role === 'meter') {
        this.add(titled(role, nameOf(element, role)) + fieldStateOf(element, ''));
      }
    }
    this.children(element, tag);
  }

  /** @param {Element} element @param {string} tag @param {string} role */
  control(element, tag, role) {
    const name = nameOf(element, role);
    let line = `${titled(role, name)} [e${refFor(element, name)}]${stateOf(element, role, name)}`;
    if (NAMED_BY_CONTENT.has(role) && (!name || element.ariaLabel || element.hasAttribute('aria-labelledby'))) {
      const shown = tidy(element.innerText ?? '');
      if (!name.includes(shown)) line += ` text=${quote(shown)}`;
    }
    this.add(line);
    this.controls++;
    this.muted = NAMED_BY_CONTENT.has(role) || element.isContentEditable;
    this.children(element, tag);
  }

  /** @param {Element} element @param {string} tag @param {string} role */
  group(element, tag, role) {
    this.add(`${titled(role, nameOf(element, role))}:`);
    const length = this.lines.length;
    this.depth++;
    if (frameIds.has(element)) this.push(`\0${frameIds.get(element)}`);
    this.children(element, tag);
    this.flush();
    this.depth--;
    if (this.lines.length === length) this.lines.pop();
  }

  /** A label's text is on its control's line. @param {HTMLLabelElement} label @param {HTMLElement} control */
  label(label, control) {
    const role = roleOf(control);
    // Styled checkboxes and upload buttons hide the input and show only the label.
    const standsIn = !isRendered(control) && control.matches('[type=checkbox], [type=radio], [type=file]');
    if (standsIn) this.control(control, control.localName, role);
    const named = isControl(role) && !control.ariaLabel && !control.hasAttribute('aria-labelledby');
    this.muted = named && (standsIn || isRendered(control));
    this.children(label, 'label');
  }

  /**
   * An element that only a listener or its cursor marks as a control. One that holds other controls and shows no
   * pointer is just listening on their behalf.
   * @param {Element} element @param {string} tag @param {string} role @param {boolean} pointed
   */
  clickable(element, tag, role, pointed) {
    this.flush();
    const { controls, lines: { length: start } } = this;
    this.content(element, tag, role);
    this.flush();
    if (this.controls > controls && !pointed) return;
    const name = identityOf(element, role);
    const inside = this.lines.splice(start);
    this.push(`${titled('clickable', name)} [e${refFor(element, name)}]`);
    const repeatsName = this.controls === controls && inside.map((line) => line.trim()).join(' ') === name;
    if (!repeatsName) inside.forEach((line) => this.lines.push(line));
    this.controls++;
  }
}

plumb.snapshot = () => {
  const outline = new Outline();
  if (document.documentElement) outline.visit(document.documentElement);
  outline.flush();
  return { title: document.title, text: outline.lines.join('\n') };
};
