// All of the link's cryptography, which is TweetNaCl's. `ui/phone/server/seal.h` is its twin.

/** @param {Uint8Array} bytes */
export function toText(bytes) {
  return btoa(String.fromCharCode(...bytes));
}

/** @param {string} text */
export function fromText(text) {
  const letters = atob(text);
  const bytes = new Uint8Array(letters.length);
  for (let place = 0; place < bytes.length; ++place) {
    bytes[place] = letters.charCodeAt(place);
  }
  return bytes;
}

export function randomText() {
  return toText(nacl.randomBytes(16));
}

/**
 * @param {string} message
 * @param {Uint8Array} key
 */
export function seal(message, key) {
  const nonce = nacl.randomBytes(nacl.secretbox.nonceLength);
  return toText(new Uint8Array([...nonce, ...nacl.secretbox(new TextEncoder().encode(message), nonce, key)]));
}

/**
 * Undefined unless it was sealed with this key, and has not been changed.
 * @param {string} sealed
 * @param {Uint8Array} key
 */
export function unseal(sealed, key) {
  try {
    const bytes = fromText(sealed);
    const { nonceLength } = nacl.secretbox;
    const message = nacl.secretbox.open(bytes.subarray(nonceLength), bytes.subarray(0, nonceLength), key);
    return message ? new TextDecoder().decode(message) : undefined;
  } catch {
    return undefined; // it is not Base64, or is too short
  }
}

/** An exchange of fresh keys, for which a join code vouches. */
export class KeyExchange {
  /** @param {string} code */
  constructor(code) {
    this.code = code;
    this.voucher = nacl.hash(new TextEncoder().encode(code)).subarray(0, nacl.secretbox.keyLength);
    this.pair = nacl.box.keyPair();
    this.request = seal(toText(this.pair.publicKey), this.voucher);
  }

  /**
   * Undefined unless the answer is to this very request.
   * @param {string} answer
   */
  keyFrom(answer) {
    const [theirs, ours] = unseal(answer, this.voucher)?.split(' ') ?? [];
    const isOurs = ours === toText(this.pair.publicKey);
    return isOurs ? toText(nacl.box.before(fromText(theirs), this.pair.secretKey)) : undefined;
  }
}
