// The one script that runs in the page's own world. No protocol event tells of a timer, so this reports those that
// an event's handler sets, such as a debounce, for an action to wait for. Callbacks are passed on untouched.
(() => {
  const { apply } = Reflect;
  const { CustomEvent, dispatchEvent } = window;
  const currentEvent = Object.getOwnPropertyDescriptor(window, 'event').get;
  const report = (id, delay) => apply(dispatchEvent, window, [new CustomEvent('plumbline-timer', { detail: `${id} ${delay}` })]);
  for (const name of ['setTimeout', 'setInterval']) {
    window[name] = new Proxy(window[name], {
      apply(set, receiver, values) {
        const id = apply(set, receiver, values);
        if (typeof values[1] === 'number' && apply(currentEvent, window, [])) report(id, values[1]);
        return id;
      },
    });
  }
  for (const name of ['clearTimeout', 'clearInterval']) {
    window[name] = new Proxy(window[name], {
      apply(clear, receiver, values) {
        if (typeof values[0] === 'number') report(values[0], -1);
        return apply(clear, receiver, values);
      },
    });
  }
})();
