// The link to the program: pictures come down it, and taps go up. It mends itself.

import { keepKey, keyCalled } from './keys.js';
import { KeyExchange } from './seal.js';
import { Session } from './session.js';

/** @typedef {import('./picture.js').Picture} Picture */
/** @typedef {import('./picture.js').Tap} Tap */

/** A picture comes at least every two seconds. A link can look open long after it has died. */
const longestSilence = 3500;
const longestAttempt = 2000;
const pauseBetweenAttempts = 700;
const pauseBetweenPings = 1500;

const unknownKey = 403;
const unknownCode = 410;

export class Link {
  /**
   * @param {(picture: Picture) => void} show
   * @param {() => void} showLoss
   */
  constructor(show, showLoss) {
    this.show = show;
    this.showLoss = showLoss;
    /** @type {KeyExchange | undefined} */
    this.exchange = undefined;
    this.wasCodeRefused = false;
    /** @type {Session | undefined} */
    this.session = undefined;
    /** @type {EventSource | undefined} */
    this.stream = undefined;
    this.timer = 0;
    this.lastPing = 0;
  }

  /** Joins, if the address has a code, and then listens. */
  async open() {
    this.close();
    this.reopenAfter(longestAttempt);
    const code = location.hash.slice(1);
    if (code && !(await this.exchangeKeys(code))) {
      return;
    }
    this.stream?.close();
    const stream = (this.stream = new EventSource('events'));
    stream.onmessage = (greeting) => void this.claim(stream, JSON.parse(greeting.data));
    stream.onerror = () => {
      this.close();
      this.showLoss();
      this.reopenAfter(pauseBetweenAttempts);
    };
  }

  /**
   * False if it must be tried again.
   * @param {string} code
   */
  async exchangeKeys(code) {
    const exchange = (this.exchange = this.exchange?.code === code ? this.exchange : new KeyExchange(code));
    const answer = await post('join', exchange.request);
    const key = exchange.keyFrom(answer?.text ?? '');
    this.wasCodeRefused = answer?.status === unknownCode;
    if (key) {
      keepKey('offered', key);
    } else if (!this.wasCodeRefused) {
      return false;
    }
    history.replaceState(null, '', '/');
    return true;
  }

  /**
   * A stream begins in clear, with its name and with what to show if the phone has no chair.
   * @param {EventSource} stream
   * @param {import('./picture.js').Greeting} greeting
   */
  async claim(stream, greeting) {
    const [offered, own] = [keyCalled('offered'), keyCalled('own')];
    const key = offered ?? own;
    if (key) {
      const session = (this.session = new Session(greeting.stream, key, offered && own));
      stream.onmessage = (event) => this.receive(session.pictureIn(event.data), offered);
      if ((await post('say', session.message()))?.status !== unknownKey || this.session !== session) {
        return;
      }
    }
    if (offered && own) {
      void this.withdrawOffer();
    } else {
      this.close();
      this.show({ ...greeting, notice: this.wasCodeRefused ? greeting.usedCode : greeting.notice });
    }
  }

  withdrawOffer() {
    keepKey('offered', undefined);
    return this.open();
  }

  /** @param {Tap} [tap] */
  send(tap) {
    if (this.session) {
      void post('say', this.session.message(tap));
    }
  }

  close() {
    clearTimeout(this.timer);
    this.stream?.close();
    this.session = undefined;
  }

  /** @param {number} milliseconds */
  reopenAfter(milliseconds) {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      this.showLoss();
      void this.open();
    }, milliseconds);
  }

  /**
   * @param {Picture | undefined} picture
   * @param {string | undefined} offered The key of this stream, if it came from a code.
   */
  receive(picture, offered) {
    if (!picture) {
      return;
    }
    if (offered && offered === keyCalled('offered') && !picture.answers) {
      if (picture.isStranger) {
        void this.withdrawOffer();
        return;
      }
      keepKey('own', offered);
      keepKey('offered', undefined);
    }
    this.reopenAfter(longestSilence);
    if (picture.isStranger) {
      this.close();
    } else if (performance.now() - this.lastPing > pauseBetweenPings) {
      this.lastPing = performance.now();
      this.send();
    }
    this.show(picture);
  }
}

/**
 * A failure needs no report, since the pictures stop too.
 * @param {string} route
 * @param {string} body
 */
async function post(route, body) {
  try {
    const response = await fetch(route, { method: 'POST', body });
    return { status: response.status, text: await response.text() };
  } catch {
    return undefined;
  }
}
