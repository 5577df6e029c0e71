// A program and its phones, for one test.

import { launchBrowser, Phone } from './phone.js';
import { Program } from './program.js';

/** All is closed when the test ends. `through` gives a port to go by, for the program's own. */
export async function layTable(test, { people, viewport, through, ...game }) {
  const program = new Program(people);
  test.after(() => program.remove());
  const links = await program.start(game);
  const browser = await launchBrowser(await through?.(program.port));
  test.after(() => browser.close());
  const phones = [];
  for (const link of links.values()) {
    phones.push(await Phone.open(browser, link, viewport));
  }
  return { program, browser, links, phones };
}

/** Waits until one of them is asked for a move. */
export function whoIsAsked(phones) {
  const once = async (phone) => {
    await phone.page.locator('[data-kind="choose"]').first().waitFor();
    return phone;
  };
  return Promise.any(phones.map(once));
}
