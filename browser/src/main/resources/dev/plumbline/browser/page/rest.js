// Waiting for the rendering that an action caused, and for no longer.

/** A page that animates by script never rests. */
const MOST_FRAMES = 5;
/** Chrome gives no animation frames to a frame that is out of view. */
const LONGEST_FRAME_MS = 100;

let lastFrameRequest = 0;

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

/** @param {boolean} repaint whether to wait for a frame even if the page shows no sign of rendering */
plumb.rest = async (repaint) => {
  let changed = repaint;
  const changes = new MutationObserver(() => {
    changed = true;
  });
  changes.observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
  await nextTask();
  for (let frames = 0; (pageWantsFrame() || changed) && frames < MOST_FRAMES && runsListeners(); frames++) {
    changed = false;
    await nextFrame();
    await nextTask();
  }
  changes.disconnect();
};
