// What the browser's benchmarks share: the pages, the Chromium and the peers.
const { execFileSync } = require('node:child_process');
const fs = require('node:fs');
const http = require('node:http');
const path = require('node:path');

const DOCS = '/usr/share/doc/python3.11/html';
const PEERS = ['agent-browser@0.41.2', '@playwright/cli@0.1.22', '@playwright/mcp@0.0.88'];
const TYPES = { '.html': 'text/html', '.css': 'text/css', '.js': 'text/javascript', '.svg': 'image/svg+xml' };
const SIGN_UP = `<!doctype html><title>Sign up</title>
<form onsubmit="done.textContent = [...new FormData(this).values()].join('+'); return false">
<label>Email <input name=email></label><label>Team <input name=team></label>
<label>Plan <select name=plan><option>Free<option>Pro</select></label>
<label><input type=checkbox name=terms>Terms</label><button>Join</button></form><p id=done></p>`;

const root = path.join(__dirname, '../..');
const chromium = execFileSync('sh', ['-c', 'command -v chromium || command -v google-chrome']).toString().trim();

/** @returns {{modules: string, agentBrowser: string}} */
function installPeers() {
  const installed = path.join(root, 'target/peers');
  const modules = path.join(installed, 'node_modules');
  const missing = PEERS.some((peer) => !fs.existsSync(path.join(modules, peer.replace(/@[\d.]+$/, ''))));
  if (missing) execFileSync('npm', ['install', '--silent', '--prefix', installed, ...PEERS]);
  // The native program itself, without the Node wrapper that npm puts on PATH.
  const agentBrowser = path.join(modules, `agent-browser/bin/agent-browser-${process.platform}-${process.arch}`);
  fs.chmodSync(agentBrowser, 0o755);
  return { modules, agentBrowser };
}

/** @param {number[]} values */
const median = (values) => [...values].sort((a, b) => a - b)[values.length >> 1];

/** Serves the folder and /sign-up while `use` runs. @param {string} site @param {(base: string) => Promise<void>} use */
function serve(site, use) {
  const server = http.createServer((request, response) => {
    const { pathname } = new URL(request.url, 'http://host');
    if (pathname === '/sign-up') return response.setHeader('Content-Type', TYPES['.html']).end(SIGN_UP);
    fs.readFile(path.join(site, pathname), (error, content) => {
      response.writeHead(error ? 404 : 200, { 'Content-Type': TYPES[path.extname(pathname)] ?? 'application/octet-stream' });
      response.end(content);
    });
  });
  server.listen(0, '127.0.0.1', () =>
    use(`http://127.0.0.1:${server.address().port}`).finally(() => server.close().closeAllConnections()));
}

module.exports = { DOCS, chromium, installPeers, median, root, serve };
