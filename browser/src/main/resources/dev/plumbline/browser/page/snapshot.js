// One walk over the rendered document, which decides what each element adds to the outline.

const CELLS = words('cell gridcell columnheader rowheader');
const SPACING = /[\n\t]| {2}/;
/** Other text has no letter case, which saves asking for a style. */
const CASED = /[A-Za-z\u00b5-\uffff]/;
const BULLETS = words('disc circle square');

/** A grid listens on behalf of its cells. @param {Element} element @param {string} role */
const takesClicks = (element, role) => listening.has(element) || (role === 'gridcell' && element.hasAttribute('tabindex'));

/** The text inside an element whose name should stand for it. */
class Said {
  text = '';
  /** Whether the name has all of it. */
  complete = true;
  /** How far the text has led through the name. */
  read = 0;

  /** @param {string} name */
  constructor(name) {
    this.name = name;
  }

  /** @param {string} part */
  write(part) {
    this.text += part;
    if (!this.complete || part === this.name) return;
    const wanted = tidy(part);
    const at = this.name.indexOf(wanted, this.read);
    this.complete = at >= 0;
    this.read = at + wanted.length;
  }
}

class Walk {
  outline = new Outline();
  controls = 0;
  /** @type {Said | undefined} */
  said;
  /** Whether the parent shows a pointer cursor, which its children only inherit. */
  pointer = false;
  /** @type {CSSStyleDeclaration | undefined} The parent's. */
  style;
  display = '';
  visible = true;
  /** Within a shadow host, of which the document's style sheets do not tell everything. */
  inHost = false;
  /** @type {{cells: number} | undefined} */
  row;
  inList = false;
  /** @type {Map<Element, number>} The last number in each list. */
  numbers = new Map();

  /** @param {Node} node */
  visit = (node) => {
    const type = node.nodeType;
    if (type === ELEMENT) this.element(node);
    else if (type === TEXT) this.text(node.data);
  };

  /** @param {string} source */
  text(source) {
    if (!this.visible) return;
    const text = CASED.test(source) ? cased(source, this.style) : source;
    const spacing = !this.said && SPACING.test(text) ? this.style.whiteSpaceCollapse : 'collapse';
    if (spacing === 'collapse') this.write(text);
    else this.outline.writePreformatted(text, spacing !== 'preserve-breaks');
  }

  /** @param {string} text */
  write(text) {
    (this.said ?? this.outline).write(text);
  }

  /** @param {Element} element */
  element(element) {
    const style = getComputedStyle(element);
    const display = style.display;
    if (display === 'none') return;
    const tag = tagOf(element);
    const role = roleOf(element, tag);
    const { visible, pointer, style: outer, display: outerDisplay } = this;
    this.style = style;
    this.display = display;
    this.visible = style.visibility === 'visible';
    this.pointer = style.cursor === 'pointer';
    const pointed = this.pointer && !pointer;
    if (display === 'inline' && tag !== 'br' && !CELLS.has(role)) this.describe(element, tag, role, pointed);
    else this.box(element, tag, role, display, () => this.describe(element, tag, role, pointed));
    this.visible = visible;
    this.pointer = pointer;
    this.style = outer;
    this.display = outerDisplay;
  }

  /**
   * Lays an element out as a row, a cell, a list item or a block.
   * @param {Element} element @param {string} tag @param {string} role @param {string} display @param {() => void} content
   */
  box(element, tag, role, display, content) {
    const { outline, row } = this;
    if (this.said) {
      this.write(' ');
      content();
    } else if (role === 'row' || tag === 'tr') {
      this.row = { cells: 0 };
      outline.row(content);
      this.row = row;
    } else if (row && (CELLS.has(role) || tag === 'td' || tag === 'th')) {
      if (row.cells++) outline.nextCell();
      this.row = undefined;
      content();
      this.row = row;
      for (let spanned = element.colSpan; spanned > 1 && element.nextElementSibling; spanned--) outline.nextCell();
    } else if (flowsInline(display) && tag !== 'br') {
      const gap = display === 'contents' ? '' : ' ';
      outline.write(gap);
      content();
      outline.write(gap);
    } else if (tag === 'ul' || tag === 'ol') this.list(content);
    else {
      outline.breakLine();
      const marker = display === 'list-item' && this.visible ? this.markerOf(element) : '';
      if (marker) outline.endText();
      outline.lead ||= marker;
      content();
      if (marker) outline.endText();
      outline.breakLine();
    }
  }

  /** @param {() => void} items */
  list(items) {
    const nested = this.inList;
    this.inList = true;
    if (nested) this.outline.indent(items);
    else {
      this.outline.breakLine();
      items();
      this.outline.breakLine();
    }
    this.inList = nested;
  }

  /** @param {Element} item @returns {string} */
  markerOf(item) {
    const type = this.style.listStyleType;
    if (type === 'none' || type.startsWith('disclosure')) return '';
    if (BULLETS.has(type)) return BULLET;
    if (type[0] === '"') return unescaped(type.slice(1, -1));
    const list = item.parentElement ?? item;
    const step = list.reversed ? -1 : 1;
    const first = list.reversed && !list.hasAttribute('start') ? list.childElementCount : list.start ?? 1;
    const number = item.hasAttribute('value') ? item.value : (this.numbers.get(list) ?? first - step) + step;
    this.numbers.set(list, number);
    return `${numeral(type, number)}.`;
  }

  /** @param {Element} element @param {string} tag */
  children(element, tag) {
    if (OPAQUE.has(tag) || (this.display !== 'inline' && this.style.contentVisibility === 'hidden')) return;
    const { inHost } = this;
    if (nesting >= DEEPEST_NESTING) this.outline.add('(nested too deeply to show)');
    this.inHost ||= shadowOf(element) !== undefined;
    const generates = this.inHost || !generating || generating.has(element);
    if (generates) this.write(generatedText(element, '::before'));
    const text = !this.inHost && onlyText(element, tag);
    if (text) this.text(text);
    else eachChild(element, tag, this.visit);
    if (generates) this.write(generatedText(element, '::after'));
    this.inHost = inHost;
  }

  /**
   * Walks the children of an element whose name stands for them.
   * @param {Element} element @param {string} tag @param {string} name
   * @returns {string} their text, if the name lacks any of it
   */
  unsaid(element, tag, name) {
    const outer = this.said;
    const said = new Said(name);
    this.said = said;
    this.children(element, tag);
    this.said = outer;
    if (outer) outer.text += said.text;
    return said.complete ? '' : tidy(said.text);
  }

  /**
   * @param {Element} element @param {string} tag @param {string} role
   * @param {boolean} pointed whether the pointer cursor starts here
   */
  describe(element, tag, role, pointed) {
    if (!this.visible) this.children(element, tag);
    else if (isControl(role)) this.control(element, tag, role);
    else if (GROUPS.has(role)) this.group(element, tag, role);
    else if (tag === 'label' && element.control) this.label(element, element.control);
    else if ((pointed || takesClicks(element, role)) && tag !== 'body' && tag !== 'html' && !this.said) {
      this.clickable(element, tag, role, pointed);
    } else this.content(element, tag, role);
  }

  /** @param {Element} element @param {string} tag @param {string} role */
  content(element, tag, role) {
    const heading = role === 'heading' && !this.said && tidy(contentOf(element, {}, this.style));
    if (heading) {
      const line = this.outline.add(`${titled(role, heading)} level=${parseInt(element.ariaLevel ?? tag[1]) || 2}`);
      this.append(line, this.unsaid(element, tag, heading));
      return;
    }
    if (GAUGES.has(role)) this.outline.add(titled(role, nameOf(element, role)) + fieldStateOf(element, ''));
    else if (PICTURES.has(role) && !this.said) {
      const name = nameOf(element, role);
      if (name || role !== 'img') this.outline.add(titled(role, name));
    }
    if (tag === 'map' && imageOf(element)) {
      element.querySelectorAll('area[href]').forEach((area) => this.control(area, 'area', 'link'));
    }
    this.children(element, tag);
  }

  /** @param {number} line @param {string} text shown by that line's element, but not in its name */
  append(line, text) {
    if (text) this.outline.lines[line] += ` text=${quote(text)}`;
  }

  /** @param {Element} element @param {string} tag @param {string} role */
  control(element, tag, role) {
    const name = nameOf(element, role, this.style);
    const line = this.outline.add(`${titled(role, name)} [e${refFor(element, name)}]${stateOf(element, role, name)}`);
    this.controls++;
    if (NAMED_BY_CONTENT.has(role)) this.append(line, this.unsaid(element, tag, name));
    else if (element.isContentEditable) this.unsaid(element, tag, '');
    else if (tag !== 'input') this.outline.indent(() => this.children(element, tag));
  }

  /** @param {Element} element @param {string} tag @param {string} role */
  group(element, tag, role) {
    const { outline } = this;
    const name = nameOf(element, role);
    if (role === 'group' && !name) {
      this.children(element, tag);
      return;
    }
    const modal = element.ariaModal === 'true' || (tag === 'dialog' && element.matches(':modal'));
    const line = outline.add(`${titled(role, name)}${modal ? ' modal' : ''}:`);
    outline.indent(() => {
      if (frameIds.has(element)) outline.push(`\0${frameIds.get(element)}`);
      else this.children(element, tag);
    });
    if (!name && outline.lines.length === line + 1) outline.lines.pop();
    // A caption or a legend is the name already.
    else if (name && outline.lines[line + 1]?.trimStart() === name) outline.lines.splice(line + 1, 1);
  }

  /** A label's text is on its control's line. @param {HTMLLabelElement} label @param {HTMLElement} control */
  label(label, control) {
    const role = roleOf(control);
    const shown = isRendered(control);
    // Styled checkboxes and upload buttons hide the input and show only the label.
    const standsIn = !shown && control.matches('[type=checkbox], [type=radio], [type=file]');
    if (standsIn) this.control(control, control.localName, role);
    if (!isControl(role) || !(shown || standsIn)) this.children(label, 'label');
    else this.write(this.unsaid(label, 'label', nameOf(control, role)));
  }

  /**
   * An element that only a listener or its cursor marks as a control. One that holds other controls and shows no
   * pointer is just listening on their behalf.
   * @param {Element} element @param {string} tag @param {string} role @param {boolean} pointed
   */
  clickable(element, tag, role, pointed) {
    const { outline, controls } = this;
    outline.endText();
    const start = outline.lines.length;
    this.content(element, tag, role);
    outline.endText();
    if (this.controls > controls && !pointed) return;
    const name = identityOf(element, role);
    const inside = outline.lines.splice(start);
    outline.push(`${titled('clickable', name)} [e${refFor(element, name)}]`);
    const repeatsName = this.controls === controls && inside.map((line) => line.trim()).join(' ') === name;
    if (!repeatsName) inside.forEach((line) => outline.lines.push(line));
    this.controls++;
  }
}

/** @param {number} scope the ref of the element to show, or 0 for the document */
plumb.snapshot = (scope) => {
  const root = scope ? elementFor(scope) : document.documentElement;
  if (scope && !root) return STALE;
  if (scope && !isRendered(root)) return notVisible(root);
  const walk = new Walk();
  generating = scope ? undefined : findGenerating();
  knownLabels = new Map();
  try {
    if (root) walk.visit(root);
  } finally {
    generating = knownLabels = undefined;
  }
  walk.outline.endText();
  return { title: tidy(document.title), text: walk.outline.lines.join('\n') };
};
