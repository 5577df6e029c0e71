// Measures the first load in a browser, and how soon a tap reaches six phones, quietly and under a flood.

import { spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { EventEmitter, once } from 'node:events';
import { request } from 'node:http';
import { createInterface } from 'node:readline';
import { setTimeout as pause } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';

import { launchBrowser, Phone } from './phone.js';
import { Program } from './program.js';

const taps = 500;

/** A phone with no browser, so that six of them leave the program its core. */
class BarePhone extends EventEmitter {
  token = randomBytes(16).toString('hex');

  async join(link) {
    this.url = new URL(link);
    await this.ask('join', this.url.hash.slice(1));
    createInterface({ input: await this.ask('events') })
      .on('error', () => {})
      .on('line', (line) => {
        if (line) {
          this.table = JSON.parse(line.slice('data: '.length)).table;
          this.emit('picture');
        }
      });
  }

  async ask(route, body) {
    const options = body === undefined ? {} : { method: 'POST', headers: { Origin: this.url.origin } };
    const sent = request(new URL(`${route}?${this.token}`, this.url), { ...options, agent: false });
    sent.end(body);
    return (await once(sent, 'response'))[0];
  }

  /** The move that it would make, or its Continue. */
  nextTap() {
    const card = this.table?.hand?.cards.find((held) => held.buttons);
    const tap = (card ?? this.table)?.buttons[0].tap;
    return tap?.kind === 'react' ? undefined : tap;
  }

  async shows(isShown) {
    while (!isShown(this.table)) {
      await once(this, 'picture');
    }
  }
}

/** From sending a move until the last of the six has a picture made after it. The desktop's model has it first. */
async function timeTaps(isFlooded) {
  const program = new Program();
  const links = await program.start({ game: 'unexploded-cow', seats: Array(6).fill('phone'), pace: 'fast' });
  const phones = [];
  for (const link of links.values()) {
    phones.push(new BarePhone());
    await phones.at(-1).join(link);
  }
  const flooder = fileURLToPath(new URL('flood.js', import.meta.url));
  const flood = isFlooded && spawn(process.execPath, [flooder, program.port], { stdio: 'inherit' });
  const pings = setInterval(() => phones.forEach(async (phone) => (await phone.ask('ping', '')).resume()), 2000);
  const times = [];
  while (times.length < taps) {
    await pause(60); // which keeps each phone within its allowance
    const phone = phones.find((one) => one.nextTap());
    const tap = phone?.nextTap();
    if (tap) {
      const start = performance.now();
      (await phone.ask('tap', JSON.stringify(tap))).resume();
      if (tap.kind === 'choose') {
        await Promise.all(phones.map((one) => one.shows((table) => table.moment > tap.moment)));
        times.push(performance.now() - start);
      }
    }
  }
  clearInterval(pings);
  await (flood && flood.kill() && once(flood, 'exit'));
  await program.remove();
  times.sort((one, other) => one - other);
  const at = (share) => times[Math.ceil(share * times.length) - 1].toFixed(1);
  const what = `${taps} taps${isFlooded ? ' under a flood' : ''}`;
  console.log(`${what}: median ${at(0.5)} ms, 99% ${at(0.99)}, slowest ${at(1)}`);
}

async function weighFirstLoad() {
  const program = new Program();
  const links = await program.start({ game: 'unexploded-cow', seats: ['phone', 'easy'] });
  const browser = await launchBrowser();
  const { page } = await Phone.open(browser, links.get(0));
  const sizes = await page.evaluate(async () => {
    await document.fonts.ready;
    return performance.getEntries().flatMap((entry) => entry.transferSize ?? []);
  });
  const bytes = sizes.reduce((sum, size) => sum + size);
  console.log(`first load: ${Math.round(bytes / 1000)} KB in ${sizes.length} requests`);
  await browser.close();
  await program.remove();
}

await weighFirstLoad();
await timeTaps(false);
await timeTaps(true);
