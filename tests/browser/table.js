// A program and its phones, for one test.

import { launchBrowser, Phone } from './phone.js';
import { Program } from './program.js';
import { Relay } from './relay.js';

/** All is closed when the test ends. Unless `scans` is false, each link is opened on a phone. */
export async function layTable(test, { people, viewport, isRelayed, scans = true, ...game }) {
  const program = new Program(people);
  test.after(() => program.remove());
  const links = await program.start(game);
  const relay = isRelayed ? new Relay() : undefined;
  const browser = await launchBrowser(await relay?.start(test, program.port));
  test.after(() => browser.close());
  const phones = [];
  for (const link of scans ? links.values() : []) {
    phones.push(await Phone.open(browser, link, viewport));
  }
  return { program, browser, links, phones, relay };
}

/** Waits until one of them is asked for a move. */
export function whoIsAsked(phones) {
  const once = async (phone) => {
    await phone.page.locator('[data-kind="choose"]').first().waitFor();
    return phone;
  };
  return Promise.any(phones.map(once));
}
