// What somebody can do who has recorded everything, and has photographed the codes too.

import assert from 'node:assert/strict';

import nacl from 'tweetnacl';

import { bodyOf } from './relay.js';

const asRecorded = (text) => Buffer.from(text).toString('latin1');
const lengthsOf = (messages) => [...new Set(messages.map((message) => message.length))];

function opens(sealed, key) {
  const bytes = Buffer.from(sealed, 'base64');
  const { nonceLength } = nacl.secretbox;
  const message = nacl.secretbox.open(bytes.subarray(nonceLength), bytes.subarray(0, nonceLength), key);
  return message && Buffer.from(message).toString();
}

/** `keys` are the phones' own, which show that the recording is of the game. */
export function assertNothingCanBeRead(relay, { names, codes, keys }) {
  const messages = relay.to('/say').map(({ body }) => body);
  const pictures = relay.to('/events').flatMap(({ lines }) => lines.slice(1));
  const joins = relay.to('/join').filter(({ status }) => status === 200);
  const handshakes = joins.flatMap(({ body, response }) => [body, bodyOf(response)]);
  const sealed = [...messages, ...pictures];

  const opened = sealed.map((text) => keys.map((key) => opens(text, Buffer.from(key, 'base64'))).find(Boolean));
  assert.ok(opened.every(Boolean));
  assert.ok(names.every((name) => opened.some((text) => text.includes(name))));
  assert.ok(opened.some((text) => text.includes('"choose"')));

  // Four letters turn up in Base64 by chance, so what is sealed is searched apart, for what cannot.
  const isFile = ({ route }) => !['/join', '/say', '/events'].includes(route);
  const recording = relay.exchanges.map((one) => one.request + (isFile(one) ? '' : one.response)).join('\n');
  const inClear = recording.replace(/[A-Za-z0-9+/=]{90,}/g, '');
  for (const secret of [...names, '"hand"', '"seats"', '"tap"']) {
    assert.ok(!inClear.includes(asRecorded(secret)), secret);
  }
  for (const secret of [...codes, ...keys]) {
    assert.ok(!recording.includes(secret), secret);
  }
  assert.equal(lengthsOf(messages).length, 1);
  assert.equal(lengthsOf(pictures).length, 1);

  // A code opens its own exchange, in which there are only public keys.
  const vouchers = codes.map((code) => nacl.hash(Buffer.from(code)).subarray(0, nacl.secretbox.keyLength));
  const learnt = handshakes.flatMap((text) => vouchers.flatMap((key) => opens(text, key)?.split(' ') ?? []));
  assert.equal(new Set(learnt).size, 2 * codes.length);
  for (const key of [...vouchers, ...new Set(learnt)].map((text) => Buffer.from(text, 'base64'))) {
    assert.ok(!sealed.some((text) => opens(text, key)));
  }
}

export async function assertNothingCanBeRepeated(relay, program) {
  const stored = program.files();
  const refusals = { '/join': 410, '/say': 403 };
  for (const { route, request } of [...relay.exchanges]) {
    if (route in refusals) {
      assert.equal((await relay.send(request)).status, refusals[route]);
    } else if (route === '/events') {
      const [greeting] = (await relay.send(request)).lines;
      assert.ok(!relay.to(route).some(({ lines }) => lines[0] === greeting));
      assert.ok(JSON.parse(greeting).isStranger);
    }
  }
  assert.deepEqual(program.files(), stored);
}
