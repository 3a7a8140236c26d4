// The floating bar of a recording. It is built without markup and style tags, which a page's policy may forbid.
(() => {
  if (window !== top || globalThis.drawBar) return;

  const STYLE = `
    :host { all: initial !important; }
    div { position: fixed; inset: auto 0 20px; margin: auto; display: flex; gap: 12px; align-items: center;
      box-sizing: border-box; width: fit-content; max-width: min(720px, 94vw); padding: 10px 10px 10px 16px;
      border: 1px solid #59636e; border-radius: 12px; background: #1f2328; color: #fff; box-shadow: 0 4px 20px #0006;
      font: 14px/1.35 system-ui, sans-serif; direction: ltr; overflow-wrap: anywhere; }
    div.top { inset: 20px 0 auto; }
    i { flex: none; width: 12px; height: 12px; border-radius: 50%; background: #9198a1; }
    [data-state=recording] i { background: #ff5a52; }
    [data-state=finished] i { background: #3fb950; }
    p { margin: 0; }
    small { display: block; color: #c5ccd3; font-size: 12px; }
    button { flex: none; padding: 8px 18px; border: 0; border-radius: 8px; background: #0969da; color: #fff;
      font: inherit; font-weight: 600; cursor: pointer; }
    [data-state=recording] button:first-of-type { background: #cf222e; }
    button:last-of-type { padding: 8px; background: none; color: #c5ccd3; }`;

  /** @type {(tag: string, ...children: (Node | string)[]) => HTMLElement} */
  const make = (tag, ...children) => {
    const element = document.createElementNS('http://www.w3.org/1999/xhtml', tag);
    element.append(...children);
    return element;
  };
  const [task, hint, action, move] = [make('b'), make('small'), make('button'), make('button', '↕')];
  const bar = make('div', make('i'), make('p', task, hint), action, move);
  const host = make('plumbline-recording');
  const root = host.attachShadow({ mode: 'closed' });
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(STYLE);
  root.adoptedStyleSheets = [sheet];
  root.append(bar);
  bar.popover = 'manual';
  move.ariaLabel = move.title = 'Move the bar';

  action.addEventListener('click', (event) => event.isTrusted && tellRecording(action.textContent.toLowerCase()));
  move.addEventListener('click', () => bar.classList.toggle('top'));
  // The page's menus stay open, and its focus where it is.
  for (const type of ['pointerdown', 'mousedown', 'pointerup', 'mouseup', 'click']) {
    bar.addEventListener(type, (event) => event.stopPropagation());
  }
  bar.addEventListener('mousedown', (event) => event.preventDefault());

  /** All that lies outside of a modal dialog is inert, so the bar goes inside. */
  const place = () => {
    const parent = [...document.querySelectorAll('dialog:modal')].at(-1) ?? document.documentElement;
    if (parent && host.parentNode !== parent) {
      parent.append(host);
      bar.showPopover();
    }
  };
  const changes = new MutationObserver(place);

  /** @param {{state: string, task: string, count: number}} now */
  globalThis.drawBar = (now) => {
    const requests = `${now.count} request${now.count === 1 ? '' : 's'}`;
    const [advice, button] = {
      'not-started': ['Plumbline: press Start, then do this once. It will really happen.', 'Start'],
      recording: [`Recording, ${requests} so far. Press Finish when it is done.`, 'Finish'],
    }[now.state] ?? [`Recorded ${requests}. You can go back to your agent.`, ''];
    bar.dataset.state = now.state;
    task.textContent = now.task;
    hint.textContent = advice;
    action.textContent = button;
    action.hidden = button === '';
    changes.observe(document, { childList: true, subtree: true, attributeFilter: ['open'] });
    place();
  };

  // In a tab that already has its document, this script can come before the binding.
  const greet = () => (globalThis.tellRecording ? tellRecording('') : setTimeout(greet, 20));
  greet();
  addEventListener('pageshow', greet);
})();
