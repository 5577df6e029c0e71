// The page in Chromium, Firefox and WebKit. It is run by tests/tools/engines, outside CI.

import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';

import { assertNothingCanBeRead, assertNothingCanBeRepeated } from './eavesdropper.js';
import { engines, eventually } from './engines.js';
import { findFlaws, seeded } from './phone.js';
import { codeOf, family, Program } from './program.js';
import { Relay } from './relay.js';

const upright = { width: 390, height: 664 };
const onItsSide = { width: 667, height: 320 };
const bigButtons = '.buttons button:not(.gesture, [aria-disabled])';

class EnginePhone {
  static async open(context, engine, relay, link, size = upright) {
    const phone = Object.assign(new EnginePhone(), { engine, page: await engines[engine](context, relay) });
    await phone.scan(link);
    await phone.page.resize(size);
    return phone;
  }

  async scan(link) {
    await this.page.goto(link.replace('127.0.0.1', 'table.test'));
    await this.shows('.table, .notice h1');
  }

  /** The text of each part that fits the selector. */
  texts(selector) {
    return this.page.evaluate((all) => [...document.querySelectorAll(all)].map((part) => part.textContent), selector);
  }

  shows(selector) {
    return eventually(async () => (await this.texts(selector)).length > 0);
  }

  /** With the engine's own pointer, so that whatever covers the part gets the tap instead. */
  async tap(selector, place = 0) {
    const centreOf = ([all, which]) => {
      document.getAnimations().forEach((animation) => animation.finish());
      const { x, y, width, height } = document.querySelectorAll(all)[which].getBoundingClientRect();
      return { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
    };
    await this.page.click(await this.page.evaluate(centreOf, [selector, place]));
  }

  /** Does what it is asked, and gives the kind of that. Play again is left alone. */
  async act(random) {
    await this.shows('.buttons button:not(.gesture)');
    const { kind, moment } = await this.page.evaluate(() => ({
      ...document.querySelector('.table').dataset,
      ...document.querySelector('.buttons button:not(.gesture)').dataset,
    }));
    assert.deepEqual(await this.page.evaluate(findFlaws), [], this.engine);
    if (kind !== 'again') {
      const cards = await this.texts('.hand button');
      await (cards.length > 0 && this.tap('.hand button', random(cards.length)));
      await this.shoot(kind);
      await this.tap(bigButtons, random((await this.texts(bigButtons)).length));
      await eventually(async () => (await this.texts(`[data-moment="${moment}"] [data-kind="${kind}"]`)).length === 0);
    }
    return kind;
  }

  async playToTheEnd(seed) {
    const random = seeded(seed + 1);
    while ((await this.act(random)) !== 'again') {
      continue;
    }
    await this.shoot('again');
  }

  async shoot(moment) {
    const folder = process.argv[2];
    if (folder) {
      await this.page.evaluate(() => document.getAnimations().forEach((animation) => animation.finish()));
      const look = await this.page.evaluate(() => `${document.documentElement.lang}-${innerWidth}x${innerHeight}`);
      writeFileSync(join(folder, `${this.engine}-${look}-${moment}.png`), await this.page.screenshot());
    }
  }
}

async function layTable(context, game, people) {
  const program = new Program(people);
  context.after(() => program.remove());
  const links = [...(await program.start(game)).values()];
  const relay = new Relay();
  await relay.start(context, program.port);
  return { program, links, relay };
}

test('six phones of three engines play a game, of which nothing can be read or repeated', async (context) => {
  const game = { game: 'unexploded-cow', seats: Array(6).fill('phone') };
  const { program, links, relay } = await layTable(context, game);
  const phones = [];
  for (const engine of Object.keys(engines)) {
    for (const size of [upright, onItsSide]) {
      phones.push(await EnginePhone.open(context, engine, relay, links[phones.length], size));
    }
  }
  await Promise.all(phones.map((phone, seat) => phone.playToTheEnd(seat)));
  assert.equal(program.records('games').length, 1);
  const keys = await Promise.all(phones.map(({ page }) => page.evaluate(() => localStorage.getItem('own'))));
  assertNothingCanBeRead(relay, { names: family.map(({ name }) => name), codes: links.map(codeOf), keys });
  await assertNothingCanBeRepeated(relay, program);

  await program.stop();
  await Promise.all(phones.map((phone) => phone.shows('.lost')));
  await program.start(game);
  await Promise.all(phones.map((phone) => phone.shows('.table:not(.lost) .hand')));
  await assertNothingCanBeRepeated(relay, program);
});

for (const engine of ['firefox', 'webkit']) {
  test(`${engine} shows its person's page, mends its link, and plays Bandida`, async (context) => {
    const name = '<b id=x>&lt;</b>';
    const game = { game: 'bandida', seats: ['phone', 'easy'] };
    const { links, relay } = await layTable(context, game, [{ ...family[1], name }]);
    const phone = await EnginePhone.open(context, engine, relay, links[0]);
    await phone.shows(bigButtons);
    const facts = () => [isSecureContext, location.hash, document.documentElement.lang, document.dir];
    assert.deepEqual(await phone.page.evaluate(facts), [false, '', 'fa', 'rtl']);
    await eventually(() => phone.page.evaluate(() => [...document.fonts].some(({ status }) => status === 'loaded')));
    assert.match((await phone.texts('.numeral')).join(''), /^[^0-9]*[۰-۹][^0-9]*$/);
    assert.ok((await phone.texts('.seat .name'))[0].includes(name));

    for (const disturb of [() => phone.page.reload(), () => relay.cut(), () => relay.goSilent()]) {
      const streams = relay.to('/events').length;
      await disturb();
      await eventually(async () => relay.to('/events')[streams]?.lines.length > 1);
      await phone.shows(bigButtons);
    }
    await phone.playToTheEnd(0);
  });

  test(`${engine} asks before it changes chair, and is told when its code is used`, async (context) => {
    const game = { game: 'unexploded-cow', seats: ['phone', 'phone'] };
    const { links, relay } = await layTable(context, game, [family[0], family[2]]);
    const phone = await EnginePhone.open(context, engine, relay, links[0]);
    await phone.scan(links[1]);
    await phone.shows('[role="alertdialog"]');
    assert.equal(await phone.page.evaluate(() => document.activeElement.getAttribute('role')), 'alertdialog');
    await phone.shoot('question');
    await phone.tap(bigButtons, 1);
    await phone.shows('.table');
    assert.match((await phone.texts('.seat .name'))[0], /Dara/);

    await phone.page.evaluate(() => localStorage.clear());
    await phone.scan(links[1]);
    await eventually(async () => /used or too old/.test(await phone.texts('main')));
  });
}
