// Whether a document still reads as it did, without reading it.

/** @type {{changes: MutationObserver, mutated: boolean, roots: Node[], looks: string} | undefined} */
let stillness;

/** What changes with no mutation: what styles such as :hover show, and what fields hold. @param {(Document | ShadowRoot)[]} roots */
function looksOf(roots) {
  const shown = { visibilityProperty: true };
  let hash = 0;
  const fields = [];
  for (const root of roots) {
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_ELEMENT);
    for (let element; (element = walker.nextNode());) hash = (hash * 31 + (element.checkVisibility(shown) ? 1 : 2)) | 0;
    for (const field of root.querySelectorAll('input, textarea, option')) {
      fields.push(field.value, field.checked, field.indeterminate, field.selected, field.matches(':user-invalid'));
    }
  }
  return JSON.stringify([hash, fields]);
}

plumb.watchStillness = () => {
  stillness?.changes.disconnect();
  const changes = new MutationObserver(() => {
    stillness.mutated = true;
    changes.disconnect();
  });
  const roots = allRoots();
  roots.forEach((root) => changes.observe(root, ANY_CHANGE));
  stillness = { changes, mutated: false, roots, looks: looksOf(roots) };
};

plumb.stayedStill = () => {
  const { changes, mutated, roots, looks } = stillness;
  changes.disconnect();
  stillness = undefined;
  return !mutated && looksOf(roots) === looks;
};
