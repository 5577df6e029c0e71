// As much of TweetNaCl.js as the page uses. It is loaded as a plain script.

declare const nacl: {
  randomBytes(length: number): Uint8Array;
  hash(message: Uint8Array): Uint8Array;
  secretbox: {
    (message: Uint8Array, nonce: Uint8Array, key: Uint8Array): Uint8Array;
    open(box: Uint8Array, nonce: Uint8Array, key: Uint8Array): Uint8Array | null;
    keyLength: number;
    nonceLength: number;
  };
  box: {
    keyPair(): { publicKey: Uint8Array; secretKey: Uint8Array };
    before(publicKey: Uint8Array, secretKey: Uint8Array): Uint8Array;
  };
};
