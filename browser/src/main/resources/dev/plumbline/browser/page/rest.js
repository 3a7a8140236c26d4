// Waiting for the rendering that an action caused, and for no longer.

/** A page that animates by script never rests. */
const MOST_FRAMES = 10;
/** Chrome gives no animation frames to a frame that is out of view. */
const LONGEST_FRAME_MS = 100;

let changed = false;
const changes = new MutationObserver(() => {
  changed = true;
});

/** @param {Node} node its shadow root is watched too */
function watchChanges(node) {
  for (const root of [document, node.getRootNode()]) {
    changes.observe(root, { subtree: true, childList: true, attributes: true, characterData: true });
  }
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
  requestAnimationFrame(resolve);
  setTimeout(resolve, LONGEST_FRAME_MS);
});

/** @param {boolean} repaint whether to wait for a frame even if nothing has changed yet */
plumb.rest = async (repaint) => {
  watchChanges(document);
  changed ||= repaint;
  await nextTask();
  for (let frames = 0; changed && frames < MOST_FRAMES && runsListeners(); frames++) {
    changed = false;
    await nextFrame();
    await nextTask();
  }
  changes.disconnect();
  changed = false;
};
