// The page's side of an upload.

/** Chrome reads the files' details before it tells the page of them. */
const TIME_FOR_FILES_MS = 1000;

/** @type {{arrived: boolean, noticed: Promise<void>}} */
let upload;

/** The input that an element is, labels or holds; with none, the element is clicked. @param {number} ref */
plumb.findFileInput = (ref) => {
  const named = elementFor(ref);
  if (!named) return STALE;
  const inside = (shadowOf(named) ?? named).querySelectorAll('input[type=file]');
  const input = [named, named.closest('label')?.control, inside.length === 1 ? inside[0] : null]
    .find((each) => each?.matches('input[type=file]'));
  if (!input) return {};
  if (isDisabled(input)) return notEnabled(input);
  return inertness(input) ?? { input: refFor(input, identityOf(input, roleOf(input))), label: labelOf(named, ref) };
};

/** @param {HTMLInputElement} input @param {number} count @param {number} folders @returns {Obstacle | null} */
plumb.prepareUpload = (input, count, folders) => {
  const refuse = (what) => refused('BROWSER_UPLOAD_FAILED', `The input takes ${what}`, `Give it ${what}.`);
  if (input.webkitdirectory ? count !== 1 || !folders : folders) return refuse(input.webkitdirectory ? 'one folder' : 'files');
  if (count > 1 && !input.multiple) return refuse('one file');
  const { promise, resolve } = Promise.withResolvers();
  const done = new AbortController();
  const attempt = (upload = { arrived: false, noticed: promise });
  // Pages empty the input as soon as they have its files, so it is read before their listeners run.
  const look = () => {
    attempt.arrived = input.webkitdirectory ? input.files.length > 0 : input.files.length === count;
    done.abort();
    resolve();
  };
  for (const type of ['input', 'cancel']) {
    for (const target of [window, input]) target.addEventListener(type, look, { capture: true, signal: done.signal });
  }
  setTimeout(() => done.signal.aborted || look(), TIME_FOR_FILES_MS);
  beginAction();
  return null;
};

plumb.awaitFiles = () => upload.noticed.then(() => null);
plumb.filesArrived = () => upload.arrived;
