// Listens before the page's own scripts can, so that an armed guard is the first to see each input event.
// It runs again with the other scripts, because document.open() drops listeners.

/** @type {{guard?: (event: Event) => void, listen: () => void}} What Java may call; each script adds its part. */
globalThis.plumb ??= {};
plumb.relay ??= (event) => event.isTrusted && plumb.guard?.(event);
plumb.listen = () => {
  for (const type of ['pointerdown', 'mousedown', 'pointerup', 'mouseup', 'click', 'dblclick', 'auxclick',
    'contextmenu', 'keydown', 'beforeinput']) {
    window.addEventListener(type, plumb.relay, true);
  }
};
plumb.listen();

// The protocol says nothing of a link with a download attribute until its server has answered.
plumb.noteDownload ??= (event) => event.downloadRequest !== null && globalThis.announceDownload?.('');
globalThis.navigation?.addEventListener('navigate', plumb.noteDownload);
