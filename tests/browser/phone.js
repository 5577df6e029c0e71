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

export class Phone {
  static async open(browser, link, viewport = { width: 390, height: 844 }, options = {}) {
    const context = await browser.newContext({ viewport, hasTouch: true, isMobile: true, ...options });
    const phone = new Phone(await context.newPage());
    await phone.scan(link);
    return phone;
  }

  constructor(page) {
    this.page = page;
    /** Faults of the script, and whatever the content security policy has stopped. */
    this.faults = [];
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
    await locator.tap();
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

  /** What is cut off, off the screen, too small to tap, or without its picture. */
  flaws() {
    return this.page.evaluate(() => {
      const flaws = [];
      for (const part of document.querySelectorAll('button, .card, .seat, .row, .aid, .notice, .ribbon')) {
        const { left, top, right, bottom, width, height } = part.getBoundingClientRect();
        if (left < 0 || top < 0 || right > innerWidth || bottom > innerHeight) {
          flaws.push(`off the screen: ${part.className}`);
        }
        if (part.matches('button') && Math.min(width, height) < 43) {
          flaws.push(`too small: ${part.className}`);
        }
      }
      for (const words of document.querySelectorAll('.words, .label, .word')) {
        const room = words.closest('.ribbon, button, .row');
        if (words.scrollHeight > room.clientHeight || words.scrollWidth > room.clientWidth) {
          flaws.push(`cut off: ${words.textContent}`);
        }
      }
      for (const art of document.querySelectorAll('[class*="art-"]')) {
        if (getComputedStyle(art).backgroundImage === 'none') {
          flaws.push(`no picture: ${art.className}`);
        }
      }
      return flaws;
    });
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
