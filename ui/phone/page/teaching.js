// The rules, a stop's goals and a hint's chances, and the line that leads to them.
import { art, button, element, span } from './dom.js';
import { illustrationOf } from './pieces.js';

/** @typedef {import('./picture.js').Rule} Rule */
/** @typedef {import('./picture.js').Teaching} Teaching */

/**
 * With no news, it gives the goal.
 * @param {Teaching} teaching
 * @param {string} news
 * @param {() => void} open
 */
export function newsOf(teaching, news, open) {
  const stars = teaching.goals.map((goal) => art(goal.art));
  return button(
    'news-line',
    { 'aria-haspopup': 'dialog' },
    open,
    span('spoken', teaching.label),
    stars.length > 0 ? span('stars', ...stars) : art('choice-why'),
    element('span', 'news', { id: 'news', 'aria-live': 'polite' }, news || teaching.goal),
  );
}

/** @param {Rule} rule */
function lineOf(rule) {
  return element('li', 'taught', {}, illustrationOf(rule.illustration), span('taught-words', rule.words));
}

/**
 * @param {string} label
 * @param {string} title
 * @param {HTMLElement[]} lines
 * @param {HTMLElement[]} buttons
 */
function sheetOf(label, title, lines, buttons) {
  const list = element('ul', '', {}, ...lines);
  return element(
    'section',
    'sheet teaching-sheet',
    { role: 'dialog', 'aria-label': label },
    element('div', 'scroll', { tabindex: 0 }, element('h1', '', {}, title), list),
    element('div', 'buttons', {}, ...buttons),
  );
}

/**
 * @param {Teaching} teaching
 * @param {() => void} close
 */
function closerOf(teaching, close) {
  return button('main close', {}, close, span('label', teaching.close));
}

/**
 * @param {Teaching} teaching
 * @param {() => void} close
 * @param {(way: import('./picture.js').Button) => void} press
 */
export function rulesSheetOf(teaching, close, press) {
  const goals = teaching.goals.map((goal) =>
    element('li', 'taught goal', {}, art(goal.art), span('taught-words', goal.words), span('spoken', goal.state)),
  );
  const ways = teaching.waysToRead.map((way) =>
    button('second', { 'data-kind': way.tap.kind }, () => press(way), span('label', way.label)),
  );
  const lines = [...goals, ...teaching.rules.map(lineOf)];
  return sheetOf(teaching.label, teaching.goal, lines, [closerOf(teaching, close), ...ways]);
}

/**
 * @param {Teaching} teaching
 * @param {() => void} close
 */
export function chancesSheetOf(teaching, close) {
  const { chancesLabel, chances } = teaching;
  return sheetOf(chancesLabel, chancesLabel, chances.map(lineOf), [closerOf(teaching, close)]);
}
