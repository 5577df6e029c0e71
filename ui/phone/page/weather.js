// The week: its strip, the sheet that a tap on it opens, and what a button comes to.

import { art, button, element, span } from './dom.js';
import { illustrationOf } from './pieces.js';

/** @typedef {import('./picture.js').Week} Week */

const daysOnTheStrip = 3;

/**
 * @param {Week} week
 * @param {() => void} open
 */
export function stripOf(week, open) {
  const [today, ...coming] = week.days;
  return button(
    'week',
    { 'aria-label': `${week.today}: ${today.name}. ${today.words}`, 'aria-haspopup': 'dialog' },
    open,
    span('today', art(today.art), span('rule', span('brief', today.brief), illustrationOf(today.illustration))),
    span('coming', ...coming.slice(0, daysOnTheStrip).map((day) => art(day.art))),
  );
}

/**
 * @param {Week} week
 * @param {() => void} close
 */
export function sheetOf(week, close) {
  const rows = week.days.map((day, ahead) =>
    element(
      'li',
      `day ${ahead === 0 ? 'now' : ''}`,
      {},
      art(day.art),
      span('day-words', span('', ahead === 0 ? `${week.today}: ${day.name}` : day.name), span('brief', day.brief)),
      span('spoken', day.words),
      illustrationOf(day.illustration),
    ),
  );
  return element(
    'section',
    'sheet week-sheet',
    { role: 'dialog', 'aria-label': week.label },
    element('ul', 'days', {}, ...rows),
    element('div', 'buttons', {}, button('second', {}, close, span('label', week.close))),
  );
}

/** @param {import('./picture.js').Button['prospect']} prospect */
export function prospectOf(prospect) {
  return (
    prospect &&
    element(
      'span',
      'prospect',
      { role: 'img', 'aria-label': prospect.words },
      span('when', art(prospect.art), span('dots', ...Array.from({ length: prospect.days }, () => span('dot')))),
      prospect.worth && span('worth-now', prospect.worth),
    )
  );
}
