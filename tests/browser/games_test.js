// Three phones play whole games against the real program.

import assert from 'node:assert/strict';
import { test } from 'node:test';

import { playToTheEnd } from './phone.js';
import { layTable, whoIsAsked } from './table.js';

for (const game of ['bandida', 'unexploded-cow']) {
  test(`${game} is played to its end, and then again`, async (context) => {
    const { program, phones } = await layTable(context, { game, seats: ['phone', 'phone', 'phone', 'easy'] });
    assert.equal(await phones[0].page.evaluate(() => isSecureContext), false);
    await phones[1].page.setViewportSize({ width: 320, height: 480 });
    await phones[2].page.setViewportSize({ width: 667, height: 320 });

    const flaws = new Set();
    await playToTheEnd(phones, async (phone) => (await phone.flaws()).forEach((flaw) => flaws.add(flaw)));
    assert.deepEqual([...flaws], []);

    const records = program.records('games');
    assert.equal(records.length, 1);
    for (const phone of phones) {
      assert.equal(await phone.page.locator('.row').count(), 4);
      assert.ok(!records[0].includes(await phone.key()));
      await phone.answer(phone.button('again'));
    }
    await whoIsAsked(phones);
    assert.deepEqual(phones.flatMap((phone) => phone.faults), []);
  });
}

for (const game of ['bandida', 'unexploded-cow']) {
  test(`${game} is played under a week, which a tap explains`, async (context) => {
    const weather = 'wind,rainbow,heat,thunder,rain,snow,sun';
    const { phones } = await layTable(context, { game, seats: ['phone', 'phone', 'phone', 'easy'], weather });
    await phones[1].page.setViewportSize({ width: 320, height: 480 });
    await phones[2].page.setViewportSize({ width: 667, height: 320 });

    await whoIsAsked(phones);
    const flaws = new Set();
    const noteFlaws = async (phone) => (await phone.flaws()).forEach((flaw) => flaws.add(flaw));
    assert.match(await phones[0].page.locator('.week').getAttribute('aria-label'), /^Today: Wind\./);
    for (const phone of phones) {
      await phone.tap(phone.page.locator('.week'));
      assert.equal(await phone.page.locator('.week-sheet .day').count(), 7);
      await phone.tap(phone.page.locator('.week-sheet button'));
    }
    await playToTheEnd(phones, noteFlaws);
    assert.deepEqual([...flaws], []);
    assert.deepEqual(phones.flatMap((phone) => phone.faults), []);
  });
}

test('a family plays in sides, and points at a partner\'s card', async (context) => {
  const seats = ['phone', 'easy', 'phone', 'phone', 'easy', 'medium'];
  const { phones } = await layTable(context, { game: 'unexploded-cow', seats, sides: '0,1,0,0,1,0', weather: 'week' });
  await phones[1].page.setViewportSize({ width: 320, height: 480 });
  await phones[2].page.setViewportSize({ width: 667, height: 320 });

  await whoIsAsked(phones);
  await phones[0].tap(phones[0].page.locator('.partner').first());
  await phones[0].tap(phones[0].page.locator('.hand-sheet button.slot').first());
  await phones[1].page.locator('.hand .finger').waitFor();

  const flaws = new Set();
  await playToTheEnd(phones, async (phone) => (await phone.flaws()).forEach((flaw) => flaws.add(flaw)));
  assert.deepEqual([...flaws], []);
  assert.deepEqual(phones.flatMap((phone) => phone.faults), []);
});
