// The page's side of check and uncheck.

const CHECKABLE = 'input:is([type=checkbox], [type=radio]), [aria-checked], [aria-pressed], [role=checkbox], [role=radio], [role=switch]';

/** @type {(() => Element | undefined) | undefined} */
let checkedBox;

/** A label stands for its box, and a wrapper for the only one in it. @param {Element} named @returns {Element | null} */
function checkableOf(named) {
  if (named.matches(CHECKABLE)) return named;
  const labelled = named.closest('label')?.control;
  if (labelled?.matches(CHECKABLE)) return labelled;
  const inside = (shadowOf(named) ?? named).querySelectorAll(CHECKABLE);
  return inside.length === 1 ? inside[0] : named.closest(CHECKABLE);
}

/** @param {Element} box */
const checkStateOf = (box) => checkOf(box) ?? 'unchecked';

/** @param {number} ref @param {boolean} wanted */
plumb.aimCheck = (ref, wanted) => {
  const named = elementFor(ref);
  if (!named) return STALE;
  const box = checkableOf(named);
  const refuse = (reason, fix) => refused('BROWSER_NOT_CHECKABLE', `${describe(box ?? named)} ${reason}`, fix);
  if (!box) return refuse('is not a checkbox, radio button or switch', 'Name one, or use click.');
  const label = labelOf(named, ref);
  const state = checkStateOf(box);
  if (state === (wanted ? 'checked' : 'unchecked')) return { label, already: true };
  if (!wanted && /radio$/.test(roleOf(box))) return refuse('cannot be unchecked', 'Check another of its group.');
  if (box.ariaReadOnly === 'true') return notEditable(box);
  checkedBox = follow(box);
  // A box that is drawn by its wrapper takes its clicks there.
  const wrappers = [named, ...drawingOf(box)];
  const accepts = (hit) => [box, ...wrappers].some((each) => receives(each, hit));
  const point = aimWithin(box, [box, ...(box.labels ?? []), ...wrappers], accepts);
  return { ...point, label, mixed: state === 'mixed' };
};

plumb.checkedState = () => {
  const box = checkedBox();
  return box ? checkStateOf(box) : null;
};
