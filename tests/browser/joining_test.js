// Codes and chairs, as a family mixes them up. The desktop's side is in tests/ui/phone_joining_test.cpp.

import assert from 'node:assert/strict';
import { test } from 'node:test';

import { Phone } from './phone.js';
import { family } from './program.js';
import { layTable, whoIsAsked } from './table.js';

const saraAndDara = { game: 'unexploded-cow', seats: ['phone', 'phone'], people: [family[0], family[2]], scans: false };

/** Sara's phone has her chair, and opens Dara's code. */
async function mixUp(context) {
  const { browser, links } = await layTable(context, saraAndDara);
  const phone = await Phone.open(browser, links.get(0));
  await phone.scan(links.get(1));
  await phone.page.getByRole('alertdialog').waitFor();
  return { browser, links, phone };
}

test('a phone that has a chair asks before it takes another, in a dialog that is spoken', async (context) => {
  const { phone } = await mixUp(context);
  assert.equal(await phone.page.locator('.card').count(), 0);
  const { name, description } = await phone.spokenDialog();
  assert.match(name, /Who will play/);
  assert.match(description, /Sara.*Dara/);
  assert.deepEqual(await phone.flaws(), []);
});

test('with a no the phone keeps its chair, and the code still works for its own person', async (context) => {
  const { browser, links, phone } = await mixUp(context);
  const key = await phone.key();
  await phone.tap(phone.page.getByRole('button', { name: /Still/ }));
  await phone.page.locator('.seats').waitFor();
  assert.equal(await phone.key(), key);
  assert.match(await phone.owner(), /Sara/);
  assert.match(await (await Phone.open(browser, links.get(1))).owner(), /Dara/);
});

test('with a yes the phone has the other chair, also after a reload', async (context) => {
  const { phone } = await mixUp(context);
  await phone.tap(phone.page.getByRole('button', { name: /from now on/ }));
  assert.match(await phone.owner(), /Dara/);
  await phone.page.reload();
  assert.match(await phone.owner(), /Dara/);
});

test('a used code tells another phone what to do, and shows it no cards', async (context) => {
  const { browser, links } = await layTable(context, { ...saraAndDara, scans: true });
  const late = await Phone.open(browser, links.get(0));
  assert.match(await late.page.innerText('main'), /used or too old[^]*“Phones”/);
  assert.equal(await late.page.locator('.card').count(), 0);
});

test('a reload, or the used link opened again, comes back as the same person', async (context) => {
  const { phones, links } = await layTable(context, { ...saraAndDara, scans: true });
  await whoIsAsked(phones);
  const cards = await phones[0].cards();
  assert.equal(new URL(phones[0].page.url()).hash, '');
  await phones[0].page.reload();
  await phones[0].page.locator('.hand').waitFor();
  assert.deepEqual(await phones[0].cards(), cards);

  const tab = new Phone(await phones[0].page.context().newPage());
  await tab.scan(links.get(0));
  assert.deepEqual(await tab.cards(), cards);
});

test('a phone of release 0.2, or one that has forgotten its key, is back with one scan', async (context) => {
  const { program, phones } = await layTable(context, { ...saraAndDara, scans: true });
  const asked = await whoIsAsked(phones);
  const cards = await asked.cards();
  const link = program.nextLink(phones.indexOf(asked));
  await asked.page.evaluate(() => {
    localStorage.clear();
    localStorage.setItem('token', '0123456789abcdef0123456789abcdef');
  });
  await asked.page.reload();
  await asked.page.getByText(/Scan your code/).waitFor();
  await asked.scan(await link);
  await whoIsAsked([asked]);
  assert.deepEqual(await asked.cards(), cards);
});

test('a phone whose storage is blocked plays all the same', async (context) => {
  const { browser, links } = await layTable(context, { ...saraAndDara, seats: ['phone', 'easy'] });
  const phone = await Phone.blank(browser);
  await phone.page.addInitScript(() =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Blocked', 'SecurityError');
      },
    }),
  );
  await phone.scan(links.get(0));
  await phone.move(() => 0);
  assert.deepEqual(phone.faults, []);
});

test('a phone that is turned away for asking too often comes back by itself', async (context) => {
  const { browser, links } = await layTable(context, { ...saraAndDara, seats: ['phone', 'easy'], scans: false });
  const phone = await Phone.blank(browser);
  const icon = new URL('icon.svg', links.get(0));
  let answers = [];
  while (!answers.some((answer) => answer.status === 429)) {
    answers = await Promise.all(Array.from({ length: 45 }, () => fetch(icon)));
  }
  await phone.scan(links.get(0));
  assert.equal((await phone.cards()).length, 4);
});
