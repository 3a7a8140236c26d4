// Runs before a read-only session's pages and workers. The protocol can pause no socket's message, so the ways to send
// one are taken away, for good. Messages still arrive.
(() => {
  function refuse() {
    globalThis.plumblineRefused?.('');
    throw new DOMException('The browser session is read-only.', 'NotAllowedError');
  }
  const replace = (owner, name) => owner && name in owner
    && Reflect.defineProperty(owner, name, { value: refuse, writable: false, configurable: false });
  replace(globalThis.WebSocket?.prototype, 'send');
  replace(globalThis.RTCDataChannel?.prototype, 'send');
  replace(globalThis, 'WebSocketStream');
  replace(globalThis, 'WebTransport');

  // What a closing tab sends is past the protocol's reach, so the page does not learn that it is leaving.
  replace(globalThis, 'fetchLater');
  for (const type of ['pagehide', 'unload', 'visibilitychange']) {
    globalThis.document && addEventListener(type, (event) => event.stopImmediatePropagation(), true);
  }
})();
