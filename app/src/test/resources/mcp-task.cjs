// Orders tea through `plumb mcp`, in a project that names its own browser. Prints that browser's process id.
const assert = require('node:assert');
const { execSync } = require('node:child_process');
const fs = require('node:fs');
const { Client } = require('@modelcontextprotocol/client');
const { StdioClientTransport } = require('@modelcontextprotocol/client/stdio');

const shared = process.argv[2] === 'shared';
const PAGE = `<title>Shop</title><label>Name <input id=who></label>
<button onclick="order.textContent = 'Tea for ' + who.value">Order</button><p id=order></p>`;

async function main() {
  const chrome = execSync('command -v chromium-headless-shell || command -v chromium || command -v google-chrome');
  fs.mkdirSync('.plumb');
  fs.writeFileSync('.plumb/config.yaml', `browser: {executable: ${chrome.toString().trim()}}`);
  fs.writeFileSync('shop.html', PAGE);

  const client = new Client({ name: 'test', version: '1' }, { capabilities: { elicitation: { form: {} } } });
  const problems = [];
  const forms = [];
  client.onerror = (error) => problems.push(error);
  client.setRequestHandler('elicitation/create', (request) => {
    forms.push(request.params.message);
    return { action: 'accept', content: { allow: 'yes' } };
  });
  const args = shared ? ['mcp', '--session', 'default'] : ['mcp'];
  await client.connect(new StdioClientTransport({ command: 'plumb', args, env: process.env }));
  const call = (name, input, options) => client.callTool({ name, arguments: input }, options);
  const text = async (name, input, options) => {
    const result = await call(name, input, options);
    assert(!result.isError, JSON.stringify(result));
    return result.content[0].text;
  };
  assert((await client.listTools()).tools.some((tool) => tool.name === 'browser_goto'));

  const progress = [];
  await text('browser_goto', { url: `file://${process.cwd()}/shop.html` }, { onprogress: (step) => progress.push(step.message) });
  assert.match(forms.join(), /^Allow Plumbline to run [^,]+, which browser.executable/);
  assert.match(progress.join(), /The user was asked/);

  assert.match(await text('browser_snapshot', {}), /textbox "Name" \[e1]/);
  await text('browser_fill', { target: 'e1', text: '--json' });
  assert.match(await text('browser_click', { target: 'e2' }), /\+ Tea for --json/);

  const picture = (await call('browser_screenshot', {})).content[1];
  assert.equal(picture.mimeType, 'image/png');
  assert.equal(Buffer.from(picture.data, 'base64').toString('latin1', 1, 4), 'PNG');
  const batch = await call('browser_batch', { lines: 'fill e1 "Ann Lee"\nclick e2\nscreenshot a.webp\nscreenshot a.jpg' });
  assert.match(batch.content[0].text, /Tea for Ann Lee/);
  assert.deepEqual(batch.content.slice(1).map((part) => part.mimeType), ['image/webp', 'image/jpeg']);

  // Were the wait not cancelled, every later call would stand behind it.
  const abort = new AbortController();
  const waiting = call('browser_batch', { lines: 'screenshot begun.png\nwait 600s' }, { signal: abort.signal });
  while (!fs.existsSync('begun.png')) await new Promise((resolve) => setTimeout(resolve, 20));
  abort.abort();
  await assert.rejects(waiting);
  assert.match(await text('browser_text', { target: '#order' }), /^Tea for Ann Lee$/);

  const status = JSON.parse(await text('query', { args: ['browser', 'status', '--json'] }));
  await client.close();
  assert.deepEqual(problems, []);
  if (shared) {
    assert.match(execSync('plumb browser text "#order" && plumb browser stop').toString(), /Tea for Ann Lee/);
  } else {
    assert(!fs.existsSync(`${process.env.PLUMB_HOME}/daemon/address`));
  }
  console.log(`browser ${status.browser.pid}`);
}

main().catch((error) => {
  console.error(error);
  process.exit(1);
});
