// The page as its person meets it: by eye, by keyboard and by screen reader.

import assert from 'node:assert/strict';
import { test } from 'node:test';

import { Phone } from './phone.js';
import { family } from './program.js';
import { layTable, whoIsAsked } from './table.js';

const againstABot = { game: 'unexploded-cow', seats: ['phone', 'easy'] };

test('each page has its person’s language, direction, digits and size, in our font', async (context) => {
  const { phones } = await layTable(context, { game: 'unexploded-cow', seats: ['phone', 'phone'] });
  await whoIsAsked(phones);
  const [sara, grandmother] = await Promise.all(
    phones.map(({ page }) =>
      page.evaluate(async () => ({
        reading: `${document.documentElement.lang} ${document.dir}`,
        numerals: [...document.querySelectorAll('.hand .numeral')].map((numeral) => numeral.textContent).join(''),
        size: parseFloat(getComputedStyle(document.querySelector('.news')).fontSize),
        fonts: (await document.fonts.load('700 1em Vazirmatn')).length,
      })),
    ),
  );
  assert.deepEqual([sara.reading, grandmother.reading, sara.fonts], ['en ltr', 'fa rtl', 1]);
  assert.match(sara.numerals, /^[0-9]+$/);
  assert.match(grandmother.numerals, /^[۰-۹]+$/);
  assert.ok(grandmother.size > sara.size);
});

test('a name is text, whatever it looks like', async (context) => {
  const name = '<b id=x>&lt;</b>';
  const { phones } = await layTable(context, { ...againstABot, people: [{ ...family[0], name }] });
  await whoIsAsked(phones);
  assert.ok((await phones[0].page.locator('.seat .name').first().textContent()).includes(name));
  assert.equal(await phones[0].page.locator('#x').count(), 0);
});

test('a tap only chooses a card and shows its total, and a dashed button says why', async (context) => {
  const [phone] = (await layTable(context, againstABot)).phones;
  await whoIsAsked([phone]);
  await phone.settle();
  await phone.page.getByRole('button', { name: 'Play card' }).tap({ force: true });
  assert.match(await phone.page.getByRole('status').innerText(), /First tap/);

  const card = phone.page.getByRole('button', { name: /^Card \d$/ }).last();
  await card.tap();
  assert.equal(await card.getAttribute('aria-pressed'), 'true');
  assert.equal(await phone.page.innerText('.sum .numeral'), await card.locator('.numeral').innerText());
  assert.equal(await phone.page.locator('.played').count(), 0);
});

test('a hint chooses its card', async (context) => {
  const [phone] = (await layTable(context, againstABot)).phones;
  await phone.tap(phone.button('hint'));
  await phone.page.locator('.ribbon .art-choice-hint').waitFor();
  assert.equal(await phone.page.locator('[aria-pressed="true"]').count(), 1);
});

test('a second tap on Hint chooses its card again, and gives every chance', async (context) => {
  const [phone] = (await layTable(context, againstABot)).phones;
  await phone.tap(phone.button('hint'));
  await phone.tap(phone.page.locator('[aria-pressed="true"]'));
  await phone.tap(phone.button('hint'));
  assert.match(await phone.page.getByRole('dialog').innerText(), /Your chance to win[^]*\d%[^]*\d%/);
  await phone.tap(phone.page.getByRole('button', { name: 'Close' }));
  assert.equal(await phone.page.locator('[aria-pressed="true"]').count(), 1);
});

test('a newcomer finds the goal, the rules and the weather, and what a card does', async (context) => {
  const [phone] = (await layTable(context, { ...againstABot, weather: 'snow,sun' })).phones;
  await whoIsAsked([phone]);
  assert.match(await phone.page.innerText('.news'), /highest pile wins a cow. You need 3/);
  await phone.tap(phone.page.getByRole('button', { name: /^Card \d$/ }).last());
  assert.match(await phone.page.getByRole('status').innerText(), /This card adds \d/);
  await phone.tap(phone.page.locator('.news-line'));
  assert.match(await phone.page.getByRole('dialog').innerText(), /Today: [^]*A Bomb blows up every pile/);
  await phone.tap(phone.button('language'));
  await phone.page.locator('html[lang="fa"] .sheet').waitFor();
});

test('a cow in the middle says what it is worth, and a child who cannot read gets pictures', async (context) => {
  const people = [{ ...family[0], pictures: true }, family[2]];
  const { phones } = await layTable(context, { game: 'bandida', seats: ['phone', 'phone'], people });
  await phones[1].tap(phones[1].page.locator('.centre .card').first());
  assert.match(await phones[1].page.getByRole('status').innerText(), /is worth \d point/);
  if ((await whoIsAsked(phones)) === phones[1]) {
    await phones[1].move(() => 0);
  }
  await phones[0].page.locator('.buttons .lead').waitFor();
  assert.equal(await phones[0].page.locator('.ribbon .illustration .card').count(), 3);
});

test('the keyboard alone plays a card and passes', async (context) => {
  const [phone] = (await layTable(context, againstABot)).phones;
  const { keyboard } = phone.page;
  await whoIsAsked([phone]);
  await phone.settle();
  await keyboard.press('Digit2');
  await keyboard.press('Enter');
  await phone.page.locator('.hand:has(.played) button:focus').waitFor();
  await phone.settle();
  for (let presses = 0; presses < 4; ++presses) {
    await keyboard.press('Tab');
  }
  await keyboard.press('Enter');
  await phone.page.getByRole('heading', { name: 'Showdown' }).waitFor();
  await phone.page.locator('[data-kind="continue"]:focus').waitFor();
});

test('a screen reader finds the seats, the prompt, the hand and a name for each button', async (context) => {
  const [phone] = (await layTable(context, againstABot)).phones;
  await whoIsAsked([phone]);
  const tree = await phone.page.locator('main').ariaSnapshot();
  const parts = [/list "Players"/, /Sara.*To play.*pasture/, /status: .*card/, /group ".*Sara.*hand"/, /button "Hint"/];
  for (const part of parts) {
    assert.match(tree, part);
  }
  assert.doesNotMatch(tree, /- button(:|$)/m);
});

test('a phone that has been touched buzzes when its turn comes, and only then', async (context) => {
  const { phones } = await layTable(context, { game: 'unexploded-cow', seats: ['phone', 'phone'] });
  const first = await whoIsAsked(phones);
  const second = phones.find((phone) => phone !== first);
  await second.page.evaluate(() => {
    window.buzzes = 0;
    navigator.vibrate = () => ++window.buzzes;
  });
  await second.tap(second.button('react').first());
  await first.page.locator('.face .art-react-laugh').waitFor();
  assert.equal(await second.page.evaluate(() => window.buzzes), 0);
  await first.move(() => 0);
  await whoIsAsked([second]);
  assert.equal(await second.page.evaluate(() => window.buzzes), 1);
});

test('the turn is plain from across a room, and nothing flashes', async (context) => {
  const { phones } = await layTable(context, { game: 'unexploded-cow', seats: ['phone', 'phone'] });
  const asked = await whoIsAsked(phones);
  await asked.settle();
  const lit = await asked.brightness();
  assert.equal(await asked.page.evaluate(() => document.getAnimations().length), 0);
  await asked.move(() => 0);
  await asked.settle();
  const unlit = await asked.brightness();
  assert.ok(lit > 1.5 * unlit, `${lit} against ${unlit}`);
});

test('a browser that darkens every page leaves this one as it is', async (context) => {
  const [phone] = (await layTable(context, againstABot)).phones;
  await whoIsAsked([phone]);
  await phone.settle();
  const hand = phone.page.locator('.hand');
  const usual = await hand.screenshot();
  const tools = await phone.page.context().newCDPSession(phone.page);
  await phone.page.emulateMedia({ colorScheme: 'dark' });
  await tools.send('Emulation.setAutoDarkModeOverride', { enabled: true });
  assert.ok(usual.equals(await hand.screenshot()));
});

const oldBrowsers = {
  'with no scripts': { options: { javaScriptEnabled: false } },
  'that lacks our styles': { age: (page) => page.addInitScript(() => (CSS.supports = () => false)) },
  'that cannot read our scripts': {
    age: (page) => page.route('**/link.js', (route) => route.fulfill({ contentType: 'text/javascript', body: '?.' })),
  },
};
for (const [kind, { options, age }] of Object.entries(oldBrowsers)) {
  test(`a browser ${kind} is told that it is too old, in both languages`, async (context) => {
    const { browser, links } = await layTable(context, { ...againstABot, scans: false });
    const { page } = await Phone.blank(browser, undefined, options);
    await age?.(page);
    await page.goto(links.get(0).replace('127.0.0.1', 'table.test'));
    await page.getByText(/too old/).waitFor();
    await page.getByText(/قدیمی/).waitFor();
  });
}

test('a question at the table is a dialog that is spoken', async (context) => {
  const { phones } = await layTable(context, { game: 'unexploded-cow', seats: ['phone', 'phone'] });
  const first = await whoIsAsked(phones);
  await first.move(() => 0);
  await first.tap(first.button('undo'));
  const { name, description } = await phones.find((phone) => phone !== first).spokenDialog();
  assert.match(name + description, /Sara|مادربزرگ/);
  assert.ok(name && description);
});

/** Lets the buttons' settling run on by so many milliseconds, and no further. */
function letPass(phone, milliseconds) {
  return phone.page.evaluate((time) => {
    for (const animation of document.querySelector('.buttons').getAnimations()) {
      animation.playbackRate = 1e-6;
      animation.currentTime = time;
    }
  }, milliseconds);
}

test('a late tap on Play sends no face, however often it comes', async (context) => {
  const { phones } = await layTable(context, { game: 'unexploded-cow', seats: ['phone', 'phone'] });
  const phone = await whoIsAsked(phones);
  const taps = await phone.watchTaps();
  await phone.move(() => 0);
  for (let late = 0; late < 3; ++late) {
    await phone.button('react').first().waitFor();
    await letPass(phone, 1000);
    await phone.button('react').first().tap();
  }
  assert.deepEqual(await taps(), ['choose']);
  await phone.tap(phone.button('react').first());
  assert.deepEqual(await taps(), ['choose', 'react']);
});

test('a finger that came down on a face does not make the move that takes its place', async (context) => {
  const { phones } = await layTable(context, { game: 'unexploded-cow', seats: ['phone', 'phone'] });
  const first = await whoIsAsked(phones);
  const second = phones.find((phone) => phone !== first);
  const taps = await second.watchTaps();
  await second.button('react').nth(1).hover();
  await second.page.mouse.down();
  await first.move(() => 0);
  await whoIsAsked([second]);
  await second.settle();
  await second.button('choose').hover();
  await second.page.mouse.up();
  assert.deepEqual(await taps(), []);
});
