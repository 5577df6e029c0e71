// A browser of a phone's size, and a person's thumbs on it.

import { chromium } from 'playwright-core';

/**
 * Pages are opened at table.test, which is as insecure as a private address. No other name resolves.
 * `through` is a port of loopback to go by.
 */
export function launchBrowser(through) {
  const target = through ? `127.0.0.1:${through}` : '127.0.0.1';
  return chromium.launch({
    executablePath: process.env.GAVESTAN_BROWSER,
    args: [`--host-resolver-rules=MAP table.test ${target}, MAP * ~NOTFOUND`, '--no-proxy-server'],
  });
}

/** Runs in the page. Gives what is cut off, off the screen, too small to tap, or without its picture. */
export function findFlaws() {
  const flaws = [];
  for (const part of document.querySelectorAll('button, .card:not(.scroll *), .seat, .row, .aid, .notice, .ribbon')) {
    const { left, top, right, bottom, width, height } = part.getBoundingClientRect();
    if (left < 0 || top < 0 || right > innerWidth || bottom > innerHeight) {
      flaws.push(`off the screen: ${part.className}`);
    }
    if (part.matches('button') && Math.min(width, height) < 43) {
      flaws.push(`too small: ${part.className}`);
    }
  }
  const rooms = '.ribbon, button, .row, .seat, .side, .aid, .notice, .taught, .day, .middle, main';
  const isWithin = (inner, outer) =>
    ['left', 'top'].every((edge) => inner[edge] > outer[edge] - 1.5) &&
    ['right', 'bottom'].every((edge) => inner[edge] < outer[edge] + 1.5);
  const words = '.words, .label, .word, .name, .news, .note, .result, .brief, .taught-words';
  for (const part of document.querySelectorAll(`${words}, .score, .face, .tokens .art, .count, .row, .hand, .centre`)) {
    const room = part.parentElement.closest(rooms).getBoundingClientRect();
    const box = part.getBoundingClientRect();
    if (box.width > 0 && (!isWithin(box, room) || (part.matches(words) && part.scrollWidth > box.width + 1.5))) {
      flaws.push(`cut off: ${part.className} ${part.textContent}`);
    }
    if (part.matches('.name.wrapped') && part.textContent.length < 15) {
      flaws.push(`broken in two: ${part.textContent}`);
    }
    const least = part.matches('.words') ? 14 : 13;
    if (part.matches(words) && parseFloat(getComputedStyle(part).fontSize) < least) {
      flaws.push(`too small to read: ${part.textContent}`);
    }
  }
  const parts = [...document.querySelectorAll('.top > *, .ribbon, .tools, .readout > *, .table > .buttons')];
  for (const [place, part] of parts.entries()) {
    for (const other of parts.slice(place + 1)) {
      const [one, two] = [part, other].map((each) => each.getBoundingClientRect());
      const across = Math.min(one.right, two.right) - Math.max(one.left, two.left);
      if (across > 1 && Math.min(one.bottom, two.bottom) - Math.max(one.top, two.top) > 1) {
        flaws.push(`${part.className} lies over ${other.className}`);
      }
    }
  }
  for (const card of document.querySelectorAll('.hand .slot, .centre')) {
    if (card.getBoundingClientRect().width < 43) {
      flaws.push('the cards are too small');
    }
  }
  for (const art of document.querySelectorAll('[class*="art-"]')) {
    if (getComputedStyle(art).backgroundImage === 'none') {
      flaws.push(`no picture: ${art.className}`);
    }
  }
  return flaws;
}

/** What a browser's own bars leave of small and large phones, upright and on their sides. */
const everySize = [[320, 480], [320, 568], [568, 320], [667, 320], [844, 390], [360, 640], [390, 844]];

export class Phone {
  static async blank(browser, viewport = { width: 390, height: 844 }, options = {}) {
    const context = await browser.newContext({ viewport, hasTouch: true, isMobile: true, ...options });
    return new Phone(await context.newPage());
  }

  static async open(browser, link, viewport, options) {
    const phone = await Phone.blank(browser, viewport, options);
    await phone.scan(link);
    return phone;
  }

  constructor(page) {
    this.page = page;
    /** Faults of the script, and whatever the content security policy has stopped. */
    this.faults = [];
    this.wasResized = false;
    page.on('pageerror', (error) => this.faults.push(error.message));
    page.on('console', (message) => /Content.Security/.test(message.text()) && this.faults.push(message.text()));
  }

  async scan(link) {
    await this.page.goto(link.replace('127.0.0.1', 'table.test'));
    await this.page.locator('.table, .notice h1').waitFor();
  }

  button(kind) {
    return this.page.locator(`button[data-kind="${kind}"]:not([aria-disabled])`);
  }

  /** New buttons ignore taps while they fade in. */
  settle() {
    return this.page.evaluate(() => document.getAnimations().forEach((animation) => animation.finish()));
  }

  async tap(locator) {
    await locator.waitFor();
    await this.settle();
    // A real tap waits for a frame, and after many quick resizes a busy Chromium may paint none.
    await (this.wasResized ? locator.dispatchEvent('click') : locator.tap());
  }

  moment() {
    return this.page.locator('.table').getAttribute('data-moment');
  }

  /** Taps, and waits for the buttons to become others. */
  async answer(locator) {
    const kind = await locator.getAttribute('data-kind');
    const moment = await this.moment();
    await this.tap(locator);
    await this.page.locator(`[data-moment="${moment}"] .buttons [data-kind="${kind}"]`).first().waitFor({
      state: 'detached',
    });
  }

  /** The kind of the first big button, or nothing while there are only gestures. */
  task() {
    return this.page.evaluate(() => document.querySelector('.buttons button:not(.gesture)')?.dataset.kind);
  }

  key() {
    return this.page.evaluate(() => localStorage.getItem('own'));
  }

  /** Its own seat comes first. */
  owner() {
    return this.page.locator('.seat .name').first().textContent();
  }

  /** What a screen reader is told of the dialog, once that has the focus. */
  async spokenDialog() {
    await this.page.locator('[role="alertdialog"]:focus').waitFor();
    const tools = await this.page.context().newCDPSession(this.page);
    const { nodes } = await tools.send('Accessibility.getFullAXTree');
    const { name, description } = nodes.find(({ role }) => role?.value === 'alertdialog');
    return { name: name?.value, description: description?.value };
  }

  cards() {
    return this.page.locator('.hand .card').evaluateAll((cards) => cards.map((card) => card.ariaLabel));
  }

  /** Makes some move. `random` gives a whole number below its argument. */
  async move(random) {
    const cards = this.page.locator('.hand button');
    const count = await cards.count();
    if (count > 0 && (random(3) > 0 || (await this.button('choose').count()) === 0)) {
      await this.tap(cards.nth(random(count)));
    }
    await this.answer(this.button('choose').nth(random(await this.button('choose').count())));
  }

  /** The kinds of the taps that the page sends from now on. New buttons then settle only when they are told to. */
  async watchTaps() {
    await this.page.evaluate(async () => {
      const { Link } = await import('./link.js');
      const { send } = Link.prototype;
      window.taps = [];
      Link.prototype.send = function (tap) {
        window.taps.push(...(tap ? [tap.kind] : []));
        send.call(this, tap);
      };
      const { animate } = Element.prototype;
      Element.prototype.animate = function (...effect) {
        return Object.assign(animate.apply(this, effect), { playbackRate: 1e-6 });
      };
    });
    return () => this.page.evaluate(() => window.taps);
  }

  /** The light that the whole screen gives, from 0 to 1. */
  async brightness() {
    return this.page.evaluate(async (png) => {
      const canvas = new OffscreenCanvas(32, 32).getContext('2d');
      canvas.drawImage(await createImageBitmap(new Blob([new Uint8Array(png)])), 0, 0, 32, 32);
      const colours = canvas.getImageData(0, 0, 32, 32).data.filter((value, place) => place % 4 < 3);
      return colours.reduce((sum, value) => sum + (value / 255) ** 2.2, 0) / colours.length;
    }, [...(await this.page.screenshot())]);
  }

  flaws() {
    return this.page.evaluate(findFlaws);
  }

  /** Turns and resizes the phone, and gives each flaw with the size that shows it. */
  async flawsAtEverySize() {
    this.wasResized = true;
    const flaws = [];
    for (const [width, height] of everySize) {
      await this.page.setViewportSize({ width, height });
      await this.page.evaluate(async () => (await import('./fit.js')).fit());
      flaws.push(...(await this.flaws()).map((flaw) => `${width}×${height} ${flaw}`));
    }
    return flaws;
  }
}

/** Whole numbers below a bound, the same for each seed. */
export function seeded(seed) {
  let state = seed;
  return (bound) => (state = (state * 48271) % 2147483647) % bound;
}

/** Each phone plays by itself until it is offered the next game. `look` is called before each thing that it does. */
export function playToTheEnd(phones, look = async () => {}) {
  const play = async (phone, number) => {
    const random = seeded(number + 1);
    for (let task; task !== 'again'; ) {
      await phone.page.locator('.buttons button:not(.gesture)').first().waitFor({ timeout: 120_000 });
      task = await phone.task();
      await look(phone, task);
      if (task === 'choose') {
        await phone.move(random);
      } else if (task === 'continue') {
        await phone.answer(phone.button('continue'));
      }
    }
  };
  return Promise.all(phones.map(play));
}
