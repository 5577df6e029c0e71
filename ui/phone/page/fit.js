// Sizes the cards and the prompt to the room that the browser leaves.

const gap = 12;
const heightOfACard = 1.4;

/** @param {Element} middle */
function fitCards(middle) {
  const { clientWidth: width, clientHeight: height } = middle;
  const count = Math.max(4, middle.querySelectorAll('.slot').length);
  const widthIn = (/** @type {number} */ columns, /** @type {number} */ rows) =>
    Math.floor(Math.min((width - gap * columns) / columns, (height - gap * rows) / rows / heightOfACard));
  const half = Math.ceil(count / 2);
  const columns = widthIn(half, 2) > widthIn(count, 1) ? half : count;
  const { style } = document.documentElement;
  style.setProperty('--columns', String(columns));
  style.setProperty('--hand-card', `${widthIn(columns, columns === count ? 1 : 2)}px`);
  style.setProperty('--centre-card', `${Math.min(widthIn(1, 1), width * 0.72)}px`);
}

/**
 * The ribbon keeps its height, so that the cards do not move under a finger.
 * @param {Element} words
 */
function fitWords(words) {
  const { style } = document.documentElement;
  for (let share = 1; share > 0.55; share -= 0.05) {
    style.setProperty('--prompt-share', String(share));
    if (words.scrollHeight <= (words.parentElement?.clientHeight ?? 0)) {
      break;
    }
  }
}

export function fit() {
  const middle = document.querySelector('.middle');
  const words = document.querySelector('.words');
  if (middle && words) {
    fitWords(words);
    fitCards(middle);
  }
}
