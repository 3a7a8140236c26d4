// Whether a document still reads as it did, without reading it. It serves for as long as nothing changes.

/** @type {Stillness | undefined} */
let stillness;

class Stillness {
  roots = allRoots();
  elements = this.all('*');
  fields = this.all('input, textarea, option');
  shown = this.visibility();
  held = '';
  changes = new MutationObserver(() => this.end());

  constructor() {
    this.roots.forEach((root) => this.changes.observe(root, ANY_CHANGE));
  }

  /** @param {string} selector */
  all(selector) {
    return this.roots.flatMap((root) => [...root.querySelectorAll(selector)]);
  }

  /** Styles such as :hover show and hide with no mutation. */
  visibility() {
    const options = { visibilityProperty: true };
    return this.elements.map((element) => element.checkVisibility(options));
  }

  /** Nor does typing or choosing make one. */
  values() {
    return JSON.stringify(this.fields.map(
      (field) => [field.value, field.checked, field.indeterminate, field.selected, field.matches(':user-invalid')]));
  }

  isKept() {
    return this.values() === this.held && this.visibility().every((shown, index) => shown === this.shown[index]);
  }

  end() {
    this.changes.disconnect();
    stillness = undefined;
  }
}

plumb.watchStillness = () => {
  stillness ??= new Stillness();
  stillness.held = stillness.values();
};

plumb.stayedStill = () => {
  if (stillness && !stillness.isKept()) stillness.end();
  return stillness !== undefined;
};
