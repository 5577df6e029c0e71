// The link as somebody on the same Wi-Fi finds it, who records, repeats and corrupts.

import assert from 'node:assert/strict';
import { test } from 'node:test';

import { assertNothingCanBeRead, assertNothingCanBeRepeated } from './eavesdropper.js';
import { Phone, playToTheEnd } from './phone.js';
import { codeOf, family } from './program.js';
import { layTable, whoIsAsked } from './table.js';

const againstABot = { game: 'unexploded-cow', seats: ['phone', 'easy'], isRelayed: true };

/** Changes one letter in the midst of what is sealed. */
function corrupted(text) {
  return text.replace(/([A-Za-z0-9+/]{80})([A-Za-z0-9+/])/, (all, start, one) => start + (one === 'A' ? 'B' : 'A'));
}

test('nothing of a game of six can be read or repeated, even after a restart', async (context) => {
  const game = { game: 'unexploded-cow', seats: Array(6).fill('phone') };
  const { program, phones, links, relay } = await layTable(context, { ...game, isRelayed: true });
  await playToTheEnd(phones);
  assertNothingCanBeRead(relay, {
    names: family.map(({ name }) => name),
    codes: [...links.values()].map(codeOf),
    keys: await Promise.all(phones.map((phone) => phone.key())),
  });
  await assertNothingCanBeRepeated(relay, program);

  // The same deal comes again, so the recorded taps answer the very questions that are asked.
  await program.stop();
  await phones[0].page.locator('.lost').waitFor();
  await program.start(game);
  const asked = await whoIsAsked(phones);
  const moment = await asked.moment();
  await assertNothingCanBeRepeated(relay, program);
  assert.equal(await asked.moment(), moment);
});

test('a stranger who sends every request first gains nothing, and spoils nothing', async (context) => {
  const { program, browser, links, relay } = await layTable(context, { ...againstABot, scans: false });
  const stolen = [];
  relay.onTheWayUp = async (request) => {
    if (/^(POST \/join|GET \/events)/.test(request)) {
      stolen.push(await relay.send(request));
    }
    return request;
  };
  const phone = await Phone.open(browser, links.get(0));
  await phone.move(() => 0);
  assert.deepEqual(stolen.map(({ route }) => route), ['/join', '/events']);
  assert.ok(JSON.parse(stolen[1].lines[0]).isStranger);
  assert.ok(Object.values(program.files()).join().includes(await phone.key()));
});

test('a code that is photographed after its use gives no chair', async (context) => {
  const { browser, links, phones } = await layTable(context, againstABot);
  const thief = await Phone.open(browser, links.get(0));
  assert.equal(await thief.page.locator('.card, .seat').count(), 0);
  assert.equal(await thief.key(), null);
  await phones[0].move(() => 0);
});

test('a corrupted tap makes no move, and the next one does', async (context) => {
  const { phones: [phone], relay } = await layTable(context, againstABot);
  await whoIsAsked([phone]);
  const moment = await phone.moment();
  await phone.tap(phone.page.locator('.hand button').first());
  relay.onTheWayUp = corrupted;
  const refusal = phone.page.waitForResponse((response) => response.status() === 403);
  await phone.tap(phone.button('choose').first());
  await refusal;
  assert.equal(await phone.moment(), moment);
  relay.onTheWayUp = (request) => request;
  await phone.answer(phone.button('choose').first());
});

test('a corrupted join is not taken for a used code', async (context) => {
  const { browser, links, relay } = await layTable(context, { ...againstABot, scans: false });
  const isFirstAnswer = (part) => relay.to('/join').length === 1 && part.includes('text/plain');
  relay.onTheWayDown = (part) => (isFirstAnswer(part) ? corrupted(part) : part);
  const phone = await Phone.open(browser, links.get(0));
  await phone.move(() => 0);
  assert.equal(relay.to('/join').length, 2);
});

test('a picture that is old, corrupted, in clear or another phone’s is never shown', async (context) => {
  const { phones, relay } = await layTable(context, { ...againstABot, seats: ['phone', 'phone'] });
  const phone = await whoIsAsked(phones);
  await phone.move(() => 0);
  await whoIsAsked(phones.filter((other) => other !== phone));
  await phone.page.evaluate(async () => {
    const { Session } = await import('./session.js');
    const { pictureIn } = Session.prototype;
    window.taken = new Map();
    Session.prototype.pictureIn = function (sealed) {
      const picture = pictureIn.call(this, sealed);
      window.taken.set(sealed, window.taken.get(sealed) || picture !== undefined);
      return picture;
    };
  });
  const recorded = relay.to('/events').flatMap(({ lines }) => lines.slice(0, -1));
  const forged = [...recorded, ...recorded.map(corrupted), 'x'];
  forged.forEach((line) => relay.inject(line));
  await phone.page.waitForFunction(() => window.taken.has('x'));
  const taken = new Map(await phone.page.evaluate(() => [...window.taken]));
  assert.deepEqual([...new Set(forged.map((line) => taken.get(Buffer.from(line, 'latin1').toString())))], [false]);
  assert.deepEqual(phone.faults, []);
});
