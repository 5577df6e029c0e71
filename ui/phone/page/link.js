// The link to the program: pictures come down it, and taps go up. It mends itself.

/** @typedef {import('./picture.js').Picture} Picture */
/** @typedef {import('./picture.js').Tap} Tap */

/** A picture comes at least every two seconds. A link can look open long after it has died. */
const longestSilence = 3500;
const longestAttempt = 2000;
const pauseBetweenAttempts = 700;
const pauseBetweenPings = 1500;

/** The phone makes its own, so that a join whose answer was lost has worked all the same. */
function ownToken() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  const fresh = Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
  try {
    const token = localStorage.getItem('token') ?? fresh;
    localStorage.setItem('token', token);
    return token;
  } catch {
    return fresh; // with storage blocked, the chair is held until the next reload
  }
}

export class Link {
  /**
   * @param {(picture: Picture) => void} show
   * @param {() => void} showLoss
   */
  constructor(show, showLoss) {
    this.show = show;
    this.showLoss = showLoss;
    this.token = ownToken();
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
    if (code) {
      const answer = await this.post('join', code);
      if (!answer || answer.status === 429) {
        return;
      }
      history.replaceState(null, '', '/');
    }
    this.stream?.close();
    this.stream = new EventSource(`events?${this.token}`);
    this.stream.onmessage = (event) => this.receive(JSON.parse(event.data));
    this.stream.onerror = () => {
      this.close();
      this.showLoss();
      this.reopenAfter(pauseBetweenAttempts);
    };
  }

  /** @param {Tap} tap */
  send(tap) {
    void this.post('tap', JSON.stringify(tap));
  }

  close() {
    clearTimeout(this.timer);
    this.stream?.close();
  }

  /** @param {number} milliseconds */
  reopenAfter(milliseconds) {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      this.showLoss();
      void this.open();
    }, milliseconds);
  }

  /** @param {Picture} picture */
  receive(picture) {
    this.reopenAfter(longestSilence);
    if (picture.isStranger) {
      this.close();
    } else if (performance.now() - this.lastPing > pauseBetweenPings) {
      this.lastPing = performance.now();
      void this.post('ping', '');
    }
    this.show(picture);
  }

  /**
   * A failure needs no report, since the pictures stop too.
   * @param {string} route
   * @param {string} body
   */
  post(route, body) {
    return fetch(`${route}?${this.token}`, { method: 'POST', body }).catch(() => undefined);
  }
}
