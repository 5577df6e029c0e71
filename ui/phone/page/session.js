// What is said on one stream. Nothing that was recorded from another means anything on this one.

import { fromText, randomText, seal, unseal } from './seal.js';

/** @typedef {import('./picture.js').Picture} Picture */

/** Every message is padded to this, so that a tap looks like any other, and like none. */
const messageLength = 320;

export class Session {
  /**
   * @param {string} stream The program's random name for it.
   * @param {string} key
   * @param {string | undefined} earlierKey What the phone had before it opened a code.
   */
  constructor(stream, key, earlierKey) {
    this.key = fromText(key);
    this.heading = { stream, challenge: randomText(), earlierKey };
    this.sent = 0;
    this.received = 0;
  }

  /** @param {import('./picture.js').Tap} [tap] With none, it only says that the phone is there. */
  message(tap) {
    return seal(JSON.stringify({ ...this.heading, count: ++this.sent, tap }).padEnd(messageLength), this.key);
  }

  /**
   * Undefined for anything but a new picture that was made for this stream.
   * @param {string} sealed
   * @returns {Picture | undefined}
   */
  pictureIn(sealed) {
    const { challenge, count, picture } = JSON.parse(unseal(sealed, this.key) ?? '{}');
    if (!picture || challenge !== this.heading.challenge || count <= this.received) {
      return undefined;
    }
    this.received = count;
    return picture;
  }
}
