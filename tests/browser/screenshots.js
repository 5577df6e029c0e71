// screenshots.js DIR [weather|sides]: the page at each size, for a reader of each language, at each kind of moment of
// both games.

import { join } from 'node:path';

import { launchBrowser, Phone, playToTheEnd } from './phone.js';
import { family, Program } from './program.js';

const sizes = { tall: [390, 844], usual: [390, 664], small: [320, 480], side: [667, 320], desktop: [1280, 720] };
const tables = {
  'unexploded-cow': ['phone', 'phone', 'phone', 'easy', 'easy', 'easy'],
  bandida: ['phone', 'phone', 'phone'],
};

const variants = {
  weather: { 'unexploded-cow': { weather: 'week' }, bandida: { weather: 'week' } },
  sides: {
    'unexploded-cow': { weather: 'week', sides: '0,0,0,1,0,1' },
    bandida: { seats: ['phone', 'phone', 'phone', 'easy'], sides: '0,1,0,1' },
  },
};

async function shoot(phone, name) {
  for (const [size, [width, height]] of Object.entries(sizes)) {
    await phone.page.setViewportSize({ width, height });
    await phone.settle();
    await phone.page.screenshot({ path: join(process.argv[2], `${name}-${size}.png`) });
    for (const flaw of await phone.flaws()) {
      console.log(`${name}-${size}: ${flaw}`);
    }
  }
}

const browser = await launchBrowser();
for (const [game, seats] of Object.entries(tables)) {
  const program = new Program([family[0], family[3], family[1]]);
  const readers = ['en', 'fa', 'fa-large'];
  const phones = [];
  for (const link of (await program.start({ game, seats, ...variants[process.argv[3]]?.[game] })).values()) {
    phones.push(await Phone.open(browser, link, undefined, { deviceScaleFactor: 1.5 }));
  }
  const counts = new Map();
  await playToTheEnd(phones, async (phone, task) => {
    const name = `${game}-${readers[phones.indexOf(phone)]}-${task}`;
    counts.set(name, (counts.get(name) ?? 0) + 1);
    if (counts.get(name) === { choose: 4, continue: 2, again: 1 }[task]) {
      const card = phone.page.locator('.hand button').last();
      const hasCard = (await card.count()) > 0;
      await (hasCard && phone.tap(card));
      await shoot(phone, name);
      await (hasCard && phone.tap(card));
      if (task === 'choose' && phone === phones[0]) {
        await shoot(phones[1], `${game}-fa-waiting`);
      }
      for (const sheet of task === 'choose' ? ['week', 'partner'] : []) {
        const opener = phone.page.locator(`.${sheet}`).first();
        if ((await opener.count()) > 0) {
          await phone.tap(opener);
          await shoot(phone, `${name}-${sheet}`);
          await phone.tap(phone.page.locator('.sheet .second'));
        }
      }
    }
  });
  await phones[0].tap(phones[0].button('again'));
  await phones[1].tap(phones[1].button('again'));
  await phones[2].answer(phones[2].button('again'));
  await program.remove();
  await phones[0].page.locator('.lost').waitFor();
  await shoot(phones[0], `${game}-en-lost`);
}
await browser.close();
