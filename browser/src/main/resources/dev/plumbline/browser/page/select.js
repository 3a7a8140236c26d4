// The page's side of select: a native list is set here, and an ARIA one is read here while Java works it.

const ARIA_LISTS = '[role=listbox], [role=menu], [role=tree]';
const ARIA_OPTIONS = '[role=option], [role^=menuitem], [role=treeitem]';
const CHOOSERS = 'select, [role=combobox], [role=listbox], [aria-haspopup]:not([aria-haspopup=false]), input[aria-autocomplete]';
const MOST_OPTIONS_NAMED = 40;

/** @type {() => {held: boolean, shown: string} | null} Reads back the last choice. */
let readChoice;
/** @type {AriaChoice} */
let ariaChoice;

/** @param {Element} option */
const optionLabel = (option) => tidy(option.localName === 'option' ? option.label : nameOf(option, 'option'));

/** By label, then by value, then by label in any letter case. @param {Element[]} options @param {string} wanted */
function matchOption(options, wanted) {
  const labels = options.map(optionLabel);
  const text = tidy(wanted);
  return options[labels.indexOf(text)]
    ?? options.find((option) => (option.localName === 'option' ? option.value : option.dataset.value) === wanted)
    ?? options[labels.findIndex((label) => label.toLowerCase() === text.toLowerCase())];
}

/** @param {Element} list @param {string} wanted @param {string[]} labels @returns {Obstacle} */
function missingOption(list, wanted, labels) {
  const named = labels.slice(0, MOST_OPTIONS_NAMED).map((label) => quote(shorten(label))).join(', ');
  const more = labels.length > MOST_OPTIONS_NAMED ? ` and ${labels.length - MOST_OPTIONS_NAMED} more` : '';
  return refused('BROWSER_OPTION_MISSING',
    `${describe(list)} has no option ${quote(wanted)}. ${named ? `It has ${named}${more}` : 'It shows none'}`,
    'Give the label or value of an option that it has.');
}

/** @param {Element} option */
const disabledOption = (option) =>
  refused('BROWSER_OPTION_DISABLED', `The option ${quote(optionLabel(option))} is disabled`, 'Choose another.');

/** No event reaches Chrome's own pop-up, so the choice is made as it would make it. @param {HTMLSelectElement} list */
function selectNative(list, wanted) {
  if (wanted.length > 1 && !list.multiple) {
    return refused('BROWSER_NOT_SELECTABLE', `${describe(list)} takes one option`, 'Name only one.');
  }
  const options = [...list.options].filter((option) => option.selected || !option.hidden);
  const picks = new Set();
  for (const each of wanted) {
    const option = matchOption(options, each);
    if (!option) return missingOption(list, each, options.map(optionLabel));
    if (!option.selected && option.matches(':disabled')) return disabledOption(option);
    picks.add(option);
  }
  const keyOf = (chosen) => JSON.stringify([...chosen].map((option) => [option.value, option.label]).sort());
  const [key, current] = [keyOf(picks), follow(list)];
  readChoice = () => {
    const now = current();
    return now ? { held: keyOf(now.selectedOptions) === key, shown: tidy(valueOf(now)) } : null;
  };
  beginAction();
  if (keyOf(list.selectedOptions) !== key) {
    list.focus({ preventScroll: true });
    list.selectedIndex = -1;
    for (const option of picks) option.selected = true;
    announceChange(list);
  }
  return { chosen: [...picks].map(optionLabel) };
}

class AriaChoice {
  /** @type {Set<string>} */
  labelsSeen = new Set();
  /** @type {{option: Element, label: string}[]} */
  picks = [];
  /** How far a list that only renders what is in view has been searched. */
  searched = 0;

  /** @param {Element} widget */
  constructor(widget) {
    this.widget = widget;
    this.current = follow(widget);
    this.text = takesText(widget) ? valueOf(widget) : '';
    this.otherLists = new Set(selectAll(ARIA_LISTS).filter(isRendered));
    this.before = this.shown();
  }

  /** @returns {Element | undefined} the list of options, if it is open */
  list() {
    const { widget } = this;
    if (widget.role === 'listbox' && widget.ariaExpanded !== 'false') return widget;
    const ids = `${widget.getAttribute('aria-controls')} ${widget.getAttribute('aria-owns')}`.split(' ');
    const owned = ids.map((id) => widget.getRootNode().getElementById?.(id) ?? document.getElementById(id));
    const isOpen = (list) => list && [...list.querySelectorAll(ARIA_OPTIONS)].some(isRendered);
    if (widget.ariaExpanded === 'false') return undefined;
    return [...owned, widget].find(isOpen)
      ?? selectAll(ARIA_LISTS).find((list) => !this.otherLists.has(list) && isOpen(list));
  }

  /** The texts that the widget displays. One that filters by an input shows its choice next to that input. */
  shown() {
    const widget = this.current();
    let area = widget;
    for (let step = 0; step < 2 && widget.localName === 'input'; step++) {
      const outer = area.parentElement;
      if (outer && !outer.matches('body, form') && outer.querySelectorAll(CHOOSERS).length === 1) area = outer;
    }
    const texts = takesText(widget) ? [valueOf(widget)] : [];
    const walker = document.createTreeWalker(area, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
      const holder = walker.currentNode.parentElement;
      if (isRendered(holder) && !holder.closest(`${ARIA_OPTIONS}, label, legend`)) texts.push(walker.currentNode.data);
    }
    return texts.map(tidy).filter(Boolean);
  }

  /** @param {string} wanted */
  find(wanted) {
    const list = this.list();
    const options = list ? [...list.querySelectorAll(ARIA_OPTIONS)].filter(isRendered) : [];
    const option = matchOption(options, wanted);
    if (option) return isDisabled(option) ? disabledOption(option) : this.pick(option, list);
    // A list of several choices may leave out those that are made.
    if (list?.ariaMultiSelectable === 'true' && this.before.includes(wanted)) return { ref: 0, label: wanted, selected: true };
    options.forEach((each) => this.labelsSeen.add(optionLabel(each)));
    const filters = takesText(this.widget) && !isReadOnly(this.widget);
    if (!filters && options.length && this.scrollOn(options[0])) return { scrolled: true };
    return { ...missingOption(this.widget, wanted, [...this.labelsSeen]), closed: !list, filters, text: this.text };
  }

  /** @param {Element} option @param {Element} list */
  pick(option, list) {
    const label = optionLabel(option);
    this.picks = [...this.picks.filter((each) => each.label !== label), { option, label }];
    this.searched = 0;
    // In a list of one choice, "selected" may only mark where the keyboard is. In others a click would undo it.
    const selected = (list.ariaMultiSelectable === 'true' || list === this.widget) && isChosen(option);
    return { ref: refFor(option, identityOf(option, roleOf(option))), label, selected };
  }

  /** @param {Element} option */
  scrollOn(option) {
    const scroller = closest(option, (each) => scrollsAlong(each, 'y'));
    if (!scroller || scroller === document.scrollingElement || this.searched >= scroller.scrollHeight) return false;
    scroller.scrollTo({ top: this.searched, behavior: 'instant' });
    this.searched += scroller.clientHeight;
    return true;
  }

  read() {
    if (!this.current()) return null;
    const texts = this.shown();
    const shown = texts.join(' ');
    const parts = new Set([...texts, ...texts.flatMap((text) => text.split(/, */))]);
    const list = this.list();
    const options = list ? [...list.querySelectorAll(ARIA_OPTIONS)] : [];
    // A widget may display something else than the label, such as a country's dialling code.
    const changed = this.picks.length === 1 && shown !== '' && shown !== this.before.join(' ');
    const held = this.picks.every(({ option, label }) => {
      const listed = matchOption(options, label);
      return listed ? isChosen(listed) || parts.has(label) : parts.has(label) || changed || (option.isConnected && isChosen(option));
    });
    return { held, shown: shorten(list === this.widget ? options.filter(isChosen).map(optionLabel).join(', ') : shown) };
  }
}

/** @param {Element} option */
const isChosen = (option) => option.ariaSelected === 'true' || option.ariaChecked === 'true';

/** @param {number} ref @param {string[]} wanted */
plumb.select = (ref, wanted) => {
  const named = elementFor(ref);
  if (!named) return STALE;
  const inside = [...(shadowOf(named) ?? named).querySelectorAll(CHOOSERS)].filter(isRendered);
  const list = [named, named.closest('label')?.control, inside.length === 1 ? inside[0] : null]
    .find((each) => each?.matches(CHOOSERS));
  if (!list) {
    return refused('BROWSER_NOT_SELECTABLE', `${describe(named)} is not a list or combobox`,
      named.list ? 'It only suggests values: use fill.' : 'Name one, or click it and then its option.');
  }
  // On an input it only says that the options cannot be filtered.
  const obstacle = list.ariaReadOnly === 'true' && !takesText(list) ? notEditable(list) : obstacleToKeys(list);
  if (obstacle) return obstacle;
  const label = labelOf(named, ref);
  if (list.localName === 'select') return { ...selectNative(list, wanted), label };
  ariaChoice = new AriaChoice(list);
  readChoice = () => ariaChoice.read();
  return { label };
};

Object.assign(plumb, {
  selection: () => readChoice(),
  /** @param {string} wanted */
  findOption: (wanted) => ariaChoice.find(wanted),
  isListOpen: () => ariaChoice.list() !== undefined,
  focusWidget() {
    beginAction();
    ariaChoice.widget.focus({ preventScroll: true });
  },
});
