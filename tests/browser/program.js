// The real program, with no display and a data folder of its own, listening on loopback.

import { spawn } from 'node:child_process';
import { on, once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';

export const family = [
  { name: 'Sara', portrait: 'girl', language: 'en' },
  { name: 'مادربزرگ', portrait: 'grandmother', language: 'fa', largeText: true },
  { name: 'Dara', portrait: 'boy', language: 'en' },
  { name: 'بابا', portrait: 'man', language: 'fa' },
  { name: 'Mina', portrait: 'woman', language: 'en' },
  { name: 'Grandpa', portrait: 'grandfather', language: 'en' },
];

export function codeOf(link) {
  return new URL(link).hash.slice(1);
}

export class Program {
  /** The people take the chairs for phones, in order. */
  constructor(people = family) {
    this.folder = mkdtempSync(join(tmpdir(), 'gavestan-'));
    const byId = Object.fromEntries(people.map((person, number) => [`person-${number}`, person]));
    const table = { game: 'unexploded-cow', chairs: [...Object.keys(byId), 'bot'].slice(0, 6) };
    writeFileSync(join(this.folder, 'people.json'), JSON.stringify({ version: 1, people: byId }));
    writeFileSync(join(this.folder, 'settings.json'), JSON.stringify({ version: 2, muted: true, table }));
    this.port = 0;
  }

  /** Gives the link of each phone's seat. A later start uses the same port. */
  async start({ game, seats, deal = 7, pace = 'instant', ...more }) {
    const flags = { 'data-dir': this.folder, listen: `127.0.0.1:${this.port}`, lang: 'en', game, seats, deal, pace };
    this.process = spawn(
      process.env.GAVESTAN,
      Object.entries({ ...flags, ...more }).flatMap(([flag, value]) => [`--${flag}`, String(value)]),
      { env: { QT_QPA_PLATFORM: 'offscreen', ...process.env }, stdio: ['ignore', 'pipe', 'inherit'] },
    );
    process.once('exit', () => this.process.kill());
    this.output = createInterface({ input: this.process.stdout });
    const links = new Map();
    for await (const { seat, link } of this.#links()) {
      links.set(seat, link);
      this.port = Number(new URL(link).port);
      if (links.size === seats.filter((chair) => chair === 'phone').length) {
        return links;
      }
    }
    throw new Error('The program ended before it had given every link.');
  }

  /** The link of the next code that is shown for the seat. */
  async nextLink(wanted) {
    for await (const { seat, link } of this.#links()) {
      if (seat === wanted) {
        return link;
      }
    }
    throw new Error('The program ended with no new link.');
  }

  async *#links() {
    for await (const [line] of on(this.output, 'line', { close: ['close'] })) {
      const [, seat, link] = /^phone (\d) (http:\/\/127\.0\.0\.1:\d+\/#[0-9a-f]{32})$/.exec(line);
      yield { seat: Number(seat), link };
    }
  }

  async stop() {
    if (this.process?.kill()) {
      await once(this.process, 'exit');
    }
  }

  async remove() {
    await this.stop();
    rmSync(this.folder, { recursive: true });
  }

  /** All that it has stored, by path. */
  files() {
    const entries = readdirSync(this.folder, { recursive: true }).filter((name) => /\.(json|gavestan)$/.test(name));
    return Object.fromEntries(entries.map((name) => [name, readFileSync(join(this.folder, name), 'utf8')]));
  }

  /** The text of each record in one of its folders. */
  records(folder) {
    const path = join(this.folder, folder);
    const names = readdirSync(path).filter((name) => name.endsWith('.gavestan'));
    return names.map((name) => readFileSync(join(path, name), 'utf8'));
  }
}
