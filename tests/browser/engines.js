// A page in each browser engine, with the little that all three can be told to do. All goes by way of the relay.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';

import { launchBrowser } from './phone.js';

/** Tries until it gives something. These drivers cannot wait for a page, nor say when they have started. */
export async function eventually(attempt) {
  const deadline = performance.now() + 120_000;
  for (;;) {
    const outcome = await attempt().catch((error) => (performance.now() > deadline ? Promise.reject(error) : false));
    if (outcome) {
      return outcome;
    }
    if (performance.now() > deadline) {
      throw new Error(`Never true: ${attempt}`);
    }
    await pause(50);
  }
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** With a home folder of its own. It is ended with all its children. */
function launch(test, program, argumentsFor) {
  const home = mkdtempSync(join(tmpdir(), 'gavestan-browser-'));
  const options = { env: { ...process.env, HOME: home }, stdio: 'ignore', detached: true };
  const child = spawn(program, argumentsFor(home), options);
  test.after(async () => {
    process.kill(-child.pid, 'SIGKILL');
    await once(child, 'exit');
    rmSync(home, { recursive: true, maxRetries: 5 });
  });
}

/** `ask` sends a WebDriver command, which has one name in a URL and another in Firefox. */
function drivenPage(ask) {
  const act = (source) => ask('actions', 'PerformActions', { actions: [source] });
  return {
    goto: (url) => ask('url', 'Navigate', { url }),
    reload: () => ask('refresh', 'Refresh', {}),
    evaluate: (script, argument = null) =>
      ask('execute/sync', 'ExecuteScript', { script: `return (${script})(arguments[0])`, args: [argument] }),
    async resize({ width, height }) {
      const frame = await this.evaluate(() => [outerWidth - innerWidth, outerHeight - innerHeight]);
      await ask('window/rect', 'SetWindowRect', { width: width + frame[0], height: height + frame[1] });
    },
    click: ({ x, y }) =>
      act({
        type: 'pointer',
        id: 'mouse',
        actions: [{ type: 'pointerMove', x, y }, ...['pointerDown', 'pointerUp'].map((type) => ({ type, button: 0 }))],
      }),
    screenshot: async () => Buffer.from(await ask('screenshot', 'TakeScreenshot'), 'base64'),
  };
}

async function chromium(test, relay) {
  const browser = await launchBrowser(relay.port);
  test.after(() => browser.close());
  const page = await browser.newPage();
  return {
    goto: (url) => page.goto(url),
    reload: () => page.reload(),
    evaluate: (script, argument) => page.evaluate(script, argument),
    resize: (size) => page.setViewportSize(size),
    click: ({ x, y }) => page.mouse.click(x, y),
    screenshot: () => page.screenshot(),
  };
}

/** Marionette sends each JSON message after its length and a colon. */
async function* messagesOf(socket) {
  let unread = Buffer.alloc(0);
  for await (const part of socket) {
    unread = Buffer.concat([unread, part]);
    const start = unread.indexOf(':') + 1;
    if (start > 0 && unread.length >= start + Number(unread.subarray(0, start - 1))) {
      yield JSON.parse(unread.subarray(start));
      unread = Buffer.alloc(0);
    }
  }
}

async function firefox(test, relay) {
  const port = await freePort();
  const preferences = {
    'marionette.port': port,
    'network.proxy.type': 1,
    'network.proxy.http': '127.0.0.1',
    'network.proxy.http_port': relay.port,
    'network.proxy.ssl': '127.0.0.1',
    'network.proxy.ssl_port': relay.port,
    'network.proxy.allow_bypass': false,
    'network.proxy.failover_direct': false,
    'network.dns.disabled': true,
  };
  launch(test, 'firefox-esr', (home) => {
    const lines = Object.entries(preferences).map((pair) => `user_pref(${pair.map((part) => JSON.stringify(part))});`);
    writeFileSync(join(home, 'user.js'), lines.join('\n'));
    return ['--headless', '--marionette', '--profile', home];
  });
  const socket = await eventually(async () => {
    const attempt = connect(port, '127.0.0.1');
    await once(attempt, 'connect');
    return attempt;
  });
  const messages = messagesOf(socket.on('error', () => {}));
  await messages.next(); // its greeting
  const ask = async (path, name, parameters = { full: false }) => {
    const command = JSON.stringify([0, 1, `WebDriver:${name}`, parameters]);
    socket.write(`${Buffer.byteLength(command)}:${command}`);
    const [, , error, result] = (await messages.next()).value;
    return error ? Promise.reject(new Error(error.message)) : result?.value;
  };
  await ask('', 'NewSession', {});
  return drivenPage(ask);
}

async function webkit(test, relay) {
  const port = await freePort();
  launch(test, 'WebKitWebDriver', () => ['--host=127.0.0.1', `--port=${port}`]);
  const send = async (path, body) => {
    const options = body && { method: 'POST', body: JSON.stringify(body) };
    const { value } = await (await fetch(`http://127.0.0.1:${port}/${path}`, options)).json();
    return value?.error ? Promise.reject(new Error(`${value.error}: ${value.message}`)) : value;
  };
  await eventually(() => send('status'));
  const address = `127.0.0.1:${relay.port}`;
  const proxy = { proxyType: 'manual', httpProxy: address, sslProxy: address };
  const { sessionId } = await send('session', { capabilities: { alwaysMatch: { proxy } } });
  return drivenPage((path, name, body) => send(`session/${sessionId}/${path}`, body));
}

export const engines = { chromium, firefox, webkit };
