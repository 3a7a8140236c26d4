// In the user's browser a new tab runs before we can reach it, so a form that posts into one would pass by the stop
// rules and the log. It posts in its own tab instead.
window.addEventListener('submit', ({ target: form, submitter }) => {
  /** @type {(element: Element, name: string) => string | null} A field named "getAttribute" would hide the form's own. */
  const read = (element, name) => Element.prototype.getAttribute.call(element, name);
  const [owner, name] = submitter?.hasAttribute('formtarget') ? [submitter, 'formtarget'] : [form, 'target'];
  const own = read(owner, name);
  const target = own ?? document.querySelector('base[target]')?.target;
  const method = submitter?.getAttribute('formmethod') ?? read(form, 'method');
  if (target?.toLowerCase() === '_blank' && method?.toLowerCase() === 'post') {
    owner.setAttribute(name, '_self');
    setTimeout(() => (own === null ? owner.removeAttribute(name) : owner.setAttribute(name, own)));
  }
}, true);

// form.submit() fires no event, so the forms that are there are changed before an input can lead to it.
for (const type of ['DOMContentLoaded', 'pointerdown', 'keydown']) {
  window.addEventListener(type, () => {
    document.querySelectorAll('form[method=post i][target=_blank i]').forEach((form) => form.setAttribute('target', '_self'));
  }, true);
}
