// Sizes the cards and the prompt to the room that the browser leaves.

const gap = 12;
const heightOfACard = 1.4;
const ribbonsRim = 8;
/** In less, the seats take two rows. */
const narrowestSeat = 86;
const smallestWords = 13;

/** @param {Element} middle */
function fitCards(middle) {
  const { style } = document.documentElement;
  // Cards that were sized for a larger room would hold this one open.
  style.setProperty('--hand-card', '0px');
  style.setProperty('--centre-card', '0px');
  const { clientWidth: width, clientHeight: height } = middle;
  const count = Math.max(4, middle.querySelectorAll('.slot').length);
  const widthIn = (/** @type {number} */ columns, /** @type {number} */ rows) =>
    Math.floor(Math.min((width - gap * columns) / columns, (height - gap * rows) / rows / heightOfACard));
  const half = Math.ceil(count / 2);
  const columns = widthIn(half, 2) > widthIn(count, 1) ? half : count;
  style.setProperty('--columns', String(columns));
  style.setProperty('--hand-card', `${widthIn(columns, columns === count ? 1 : 2)}px`);
  style.setProperty('--centre-card', `${Math.min(widthIn(1, 1), width * 0.72)}px`);
}

/**
 * The ribbon keeps its height, so that the cards do not move under a finger, unless its words would be too small.
 * @param {Element} words
 */
function fitWords(words) {
  const { style } = document.documentElement;
  const isTooHigh = () => words.scrollHeight > (words.parentElement?.clientHeight ?? 0);
  for (let share = 1; share > 0.55; share -= 0.05) {
    style.setProperty('--prompt-share', String(share));
    if (!isTooHigh()) {
      return;
    }
  }
  style.setProperty('--ribbon-needs', `${words.scrollHeight + ribbonsRim}px`);
}

/**
 * A name or a label shrinks to stay on one line, and wraps only when it could not be read any smaller.
 * @param {HTMLElement} line
 */
function fitLine(line) {
  line.style.fontSize = '';
  line.classList.remove('wrapped');
  if (line.scrollWidth > line.clientWidth) {
    const size = (parseFloat(getComputedStyle(line).fontSize) * line.clientWidth) / line.scrollWidth;
    line.style.fontSize = `${Math.max(smallestWords, Math.floor(size))}px`;
    line.classList.toggle('wrapped', line.scrollWidth > line.clientWidth);
  }
}

export function fit() {
  const [middle, words, seats] = ['.middle', '.words', '.seats'].map((part) => document.querySelector(part));
  const root = document.documentElement;
  root.toggleAttribute('data-cramped', seats !== null && seats.clientWidth / seats.children.length < narrowestSeat);
  root.style.setProperty('--ribbon-needs', '0px');
  /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll('.name, .label, .brief')).forEach(fitLine);
  if (words) {
    fitWords(words);
  }
  if (middle) {
    fitCards(middle);
  }
}
