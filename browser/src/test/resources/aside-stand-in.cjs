// Stands in for `aside repl`: Node's own REPL, in colour and with echo, over a browser that only fetches.
// It keeps the ids of its tabs in aside-tabs.txt.
const fs = require('node:fs');
const repl = require('node:repl');
const vm = require('node:vm');

if (process.argv.slice(2).join() !== 'repl') process.exit(2);

let tabs = [{ targetId: 'users-first', url: 'about:blank', html: '' }];
const publish = () => fs.writeFileSync('aside-tabs.txt', tabs.map((tab) => `${tab.targetId}\n`).join(''));
const { context } = repl.start({ prompt: '\x1b[36mrepl\x1b[0m > ', useColors: true });
process.stdin.on('data', (line) => process.stdout.write(line));

const attach = (tab) => (context.page = {
  tab,
  url: () => tab.url,
  title: async () => /<title>(.*?)</.exec(tab.html)?.[1] ?? '',
  content: async () => tab.html,
  evaluate: async (code) =>
    vm.runInNewContext(`(${code})()`, { document: { body: { innerText: tab.html.replace(/<.*?>/g, ' ') } } }),
  async goto(url) {
    const response = await fetch(url);
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    Object.assign(tab, { url, html: await response.text() });
  },
});

Object.assign(context, {
  listBrowserTabs: async () => tabs.map(({ targetId, url }) => ({ targetId, url })),
  attachBrowserTab: async (id) => attach(tabs.find((tab) => tab.targetId === id)),
  async openTab(url) {
    // The user opens one at the same moment.
    tabs.push({ targetId: 'users-second', url: 'about:blank', html: '' }, { targetId: 'opened', url, html: '' });
    publish();
    return attach(tabs.at(-1));
  },
  async closeTab(page) {
    tabs = tabs.filter((tab) => tab !== page.tab);
    publish();
  },
});
Object.defineProperty(context, 'exit', { get: () => process.exit() });
