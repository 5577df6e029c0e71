// What has gone wrong between phones and tables elsewhere. The faults that need no browser are in tests/ui/phone_*.

import assert from 'node:assert/strict';
import { test } from 'node:test';

import { layTable, whoIsAsked } from './table.js';

const twoPhones = { game: 'unexploded-cow', seats: ['phone', 'phone'] };

async function behindWifi(context) {
  const { phones, relay: wifi } = await layTable(context, { ...twoPhones, isRelayed: true });
  const asked = await whoIsAsked(phones);
  await asked.page.clock.install();
  await asked.page.reload();
  await whoIsAsked([asked]);
  await asked.page.clock.pauseAt((await asked.page.evaluate(() => Date.now())) + 1000);
  return { wifi, asked };
}

/** With the page's clock stopped, only what `wake` does can bring a new stream. */
async function findsTheTableAgain(phone, wake) {
  const stream = phone.page.waitForResponse(/events/);
  await wake();
  await stream;
  await phone.page.locator('.table:not(.lost)').waitFor();
  await phone.move(() => 0);
}

test('a cut link covers the hand at once, and mends itself', async (context) => {
  const { wifi, asked } = await behindWifi(context);
  wifi.cut();
  await asked.page.getByText(/Finding the table|دنبال میز/).waitFor();
  assert.equal(await asked.page.locator('.numeral, button').count(), 0);
  await findsTheTableAgain(asked, () => asked.page.clock.runFor(1000));
});

test('the notice of a lost link fits a phone that lies on its side, in any language and size', async (context) => {
  const { program, phones } = await layTable(context, { ...twoPhones, viewport: { width: 667, height: 320 } });
  await program.stop();
  for (const phone of phones) {
    await phone.page.locator('.lost .notice').waitFor();
    assert.deepEqual(await phone.flaws(), []);
  }
});

test('a link that looks open and is dead is given up within five seconds', async (context) => {
  const { wifi, asked } = await behindWifi(context);
  wifi.goSilent();
  await findsTheTableAgain(asked, () => asked.page.clock.runFor(4000));
});

test('an unlocked screen does not wait to find that its link has died', async (context) => {
  const { wifi, asked } = await behindWifi(context);
  wifi.goSilent();
  const unlock = () => document.dispatchEvent(new Event('visibilitychange'));
  await findsTheTableAgain(asked, () => asked.page.evaluate(unlock));
});

test('the phones come back by themselves after the desktop has restarted', async (context) => {
  const { program, phones } = await layTable(context, twoPhones);
  await program.stop();
  await phones[0].page.locator('.lost').waitFor();
  await program.start({ ...twoPhones, game: 'bandida' });
  await phones[0].page.locator('.centre .card').waitFor();
  await whoIsAsked(phones);
});

test('a page that lacks a part loads itself again', async (context) => {
  const { phones } = await layTable(context, twoPhones);
  await phones[0].page.route('**/link.js', (route) => route.abort(), { times: 1 });
  await phones[0].page.reload();
  await phones[0].page.locator('.hand').waitFor();
});

test('three quick taps make one move, and a late one does not answer the next question', async (context) => {
  const { program, phones } = await layTable(context, { game: 'unexploded-cow', seats: ['phone', 'easy'] });
  const [phone] = phones;
  await phone.tap(phone.page.locator('.hand button').first());
  const moment = await phone.moment();
  await phone.button('choose').evaluate(async (play) => {
    const animate = Element.prototype.animate;
    Element.prototype.animate = function (frames) {
      return animate.call(this, frames, 1e9); // so that the next tap is early, however slow the machine
    };
    [1, 2, 3].forEach(() => play.click());
  });
  await phone.page.locator(`.table:not([data-moment="${moment}"]) [data-kind="choose"]`).first().waitFor();
  assert.equal(await phone.page.locator('.played').count(), 1);

  const taps = await phone.watchTaps();
  await phone.button('choose').dispatchEvent('click');
  assert.deepEqual(await taps(), []);
  assert.equal(program.records('autosave').length, 1);
});

test('a page from elsewhere can neither read the table nor be taken for ours', async (context) => {
  const { program, phones } = await layTable(context, twoPhones);
  const stranger = await phones[0].page.context().newPage();
  await stranger.route('http://elsewhere.test/', (route) => route.fulfill({ contentType: 'text/html', body: '' }));
  await stranger.goto('http://elsewhere.test/');
  const outcome = await stranger.evaluate(
    (url) =>
      new Promise((resolve) => {
        Object.assign(new EventSource(url), { onmessage: () => resolve('read'), onerror: () => resolve('refused') });
      }),
    `http://table.test:${program.port}/events`,
  );
  assert.equal(outcome, 'refused');
});
