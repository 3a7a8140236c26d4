// Waiting for the rendering that an action caused, and for no longer.

/** A page that animates by script never rests. */
const MOST_FRAMES = 5;
/** Chrome gives no animation frames to a frame that is out of view. */
const LONGEST_FRAME_MS = 100;

/** Longer timers hide toasts and end sessions; shorter ones debounce and animate. */
const LONGEST_TIMER_MS = 500;
/** For all of an action's timers together, since each may set the next. */
const TIME_FOR_TIMERS_MS = 1000;
const MOST_TIMERS = 100;
const ANY_CHANGE = { subtree: true, childList: true, attributes: true, characterData: true };

let lastFrameRequest = 0;
/** @type {Map<number, number>} When each short timer that the page has set since the action began is due. */
const timersDue = new Map();

/** @param {CustomEvent<string>} event from timers.js */
function noteTimer({ detail }) {
  const [id, delay] = String(detail).split(' ').map(Number);
  if (delay > 0 && delay <= LONGEST_TIMER_MS) timersDue.set(id, performance.now() + delay);
  else timersDue.delete(id);
  // Between actions nothing takes them out.
  if (timersDue.size > MOST_TIMERS) timersDue.delete(timersDue.keys().next().value);
}

/**
 * Whether the page has asked for an animation frame since the last call. A document numbers these requests for all
 * worlds together, so a gap in ours is one of the page's. This saves most actions the wait for a frame.
 */
function pageWantsFrame() {
  const before = lastFrameRequest;
  lastFrameRequest = requestAnimationFrame(() => {});
  cancelAnimationFrame(lastFrameRequest);
  return lastFrameRequest > before + 1;
}

/** From here on, what the page schedules is the action's doing. */
function beginAction() {
  pageWantsFrame();
  timersDue.clear();
  addEventListener('plumbline-timer', noteTimer);
}

/** In a sandbox without scripts no listener or timer runs, not even ours. */
function runsListeners() {
  let ran = false;
  const probe = document.createElement('i');
  probe.addEventListener('probe', () => {
    ran = true;
  });
  probe.dispatchEvent(new Event('probe'));
  return ran;
}

/** Comes after the tasks that frameworks queue to render. @returns {Promise<void>} */
const nextTask = () => new Promise((resolve) => (runsListeners() ? setTimeout(resolve) : resolve()));

/** @returns {Promise<void>} */
const nextFrame = () => new Promise((resolve) => {
  lastFrameRequest = requestAnimationFrame(resolve);
  setTimeout(resolve, LONGEST_FRAME_MS);
});

/** @param {number} until @returns {Promise<boolean>} whether there was a timer to wait for */
async function nextTimer(until) {
  const due = Math.min(...timersDue.values());
  if (due > until) return false;
  await new Promise((resolve) => setTimeout(resolve, Math.ceil(due - performance.now()) + 1));
  timersDue.forEach((each, id) => each <= due && timersDue.delete(id));
  return true;
}

/** @param {boolean} repaint whether to wait for a frame even if the page shows no sign of rendering */
plumb.rest = async (repaint) => {
  let changed = repaint;
  const changes = new MutationObserver(() => {
    changed = true;
  });
  changes.observe(document, ANY_CHANGE);
  const until = performance.now() + TIME_FOR_TIMERS_MS;
  let frames = 0;
  do {
    await nextTask();
    for (; (pageWantsFrame() || changed) && frames < MOST_FRAMES && runsListeners(); frames++) {
      changed = false;
      await nextFrame();
      await nextTask();
    }
    frames = Math.min(frames, MOST_FRAMES - 1);
  } while (await nextTimer(until));
  changes.disconnect();
};
