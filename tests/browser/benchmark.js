// Measures the first load in a browser, and how soon a tap reaches six phones, quietly and under a flood.

import { spawn } from 'node:child_process';
import { EventEmitter, once } from 'node:events';
import { request } from 'node:http';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { setTimeout as pause } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';

import nacl from 'tweetnacl';

import { KeyExchange } from '../../ui/phone/page/seal.js';
import { Session } from '../../ui/phone/page/session.js';
import { launchBrowser, Phone } from './phone.js';
import { codeOf, Program } from './program.js';

globalThis.nacl = nacl; // as on the page

const taps = 500;

/** A phone with no browser, so that six of them leave the program its core. */
class BarePhone extends EventEmitter {
  async join(link) {
    this.url = new URL(link);
    const exchange = new KeyExchange(codeOf(link));
    const key = exchange.keyFrom(await text(await this.ask('join', exchange.request)));
    const lines = createInterface({ input: await this.ask('events') }).on('error', () => {});
    const dataOf = (line) => line.slice('data: '.length);
    const [greeting] = await once(lines, 'line');
    this.session = new Session(JSON.parse(dataOf(greeting)).stream, key);
    lines.on('line', (line) => {
      if (line) {
        this.table = this.session.pictureIn(dataOf(line)).table;
        this.emit('picture');
      }
    });
    await this.say();
  }

  async say(tap) {
    (await this.ask('say', this.session.message(tap))).resume();
  }

  async ask(route, body) {
    const options = body === undefined ? {} : { method: 'POST', headers: { Origin: this.url.origin } };
    const sent = request(new URL(route, this.url), { ...options, agent: false });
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
  const pings = setInterval(() => phones.forEach((phone) => phone.say()), 2000);
  const times = [];
  while (times.length < taps) {
    await pause(60); // which keeps each phone within its allowance
    const phone = phones.find((one) => one.nextTap());
    const tap = phone?.nextTap();
    if (tap) {
      const start = performance.now();
      await phone.say(tap);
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
