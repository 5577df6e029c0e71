// Whole games, with every picture held to every size of phone.
import assert from 'node:assert/strict';
import { test } from 'node:test';

import { playToTheEnd } from './phone.js';
import { layTable, whoIsAsked } from './table.js';

const people = [
  { name: 'Grandmother', portrait: 'grandmother', language: 'en', largeText: true },
  { name: 'مامان‌بزرگ', portrait: 'grandmother', language: 'fa', largeText: true },
];

const bots = (count) => Array(count).fill('easy');
const tables = {
  'Bandida, deal 7': { game: 'bandida', deal: 7, seats: ['phone', 'phone', ...bots(2)] },
  'Bandida under weather, deal 11': { game: 'bandida', deal: 11, seats: ['phone', 'phone', 'easy'], weather: 'week' },
  'six at Unexploded Cow': { game: 'unexploded-cow', deal: 47478368, seats: ['phone', 'phone', ...bots(4)] },
  'sides under weather': {
    game: 'unexploded-cow',
    seats: ['phone', 'easy', 'phone', 'easy'],
    sides: '0,1,0,1',
    weather: 'week',
  },
};

for (const [name, table] of Object.entries(tables)) {
  test(`nothing is cut or too small: ${name}`, async (context) => {
    const { phones } = await layTable(context, { ...table, people });
    const flaws = new Set();
    const note = async (phone) => (await phone.flawsAtEverySize()).forEach((flaw) => flaws.add(flaw));
    await whoIsAsked(phones);
    for (const phone of phones) {
      await phone.tap(phone.page.locator('.news-line'));
      await note(phone);
      await phone.tap(phone.page.locator('.sheet .close'));
    }
    let hints = 4;
    await playToTheEnd(phones, async (phone, task) => {
      await note(phone);
      if (task === 'choose' && hints-- > 0) {
        await phone.tap(phone.button('hint'));
        await phone.page.locator('.ribbon .art-choice-hint').waitFor();
        await note(phone);
        for (const chosen of await phone.page.locator('[aria-pressed="true"]').all()) {
          await phone.tap(chosen);
        }
      }
    });
    assert.deepEqual([...flaws], []);
  });
}

test('a name that does not fit, words that shrink and a star that spills are all found', async (context) => {
  const { phones } = await layTable(context, { game: 'bandida', seats: ['phone', 'easy'], people });
  const phone = await whoIsAsked(phones);
  await phone.page.evaluate(() => {
    Object.assign(document.querySelector('.name').style, { width: '20px', whiteSpace: 'nowrap' });
    document.querySelector('.words').style.fontSize = '11.5px';
    document.querySelector('.score').style.marginLeft = '200px';
  });
  const flaws = (await phone.flaws()).join('\n');
  for (const expected of [/cut off: name/, /too small to read/, /cut off: score/]) {
    assert.match(flaws, expected);
  }
});
