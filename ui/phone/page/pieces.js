// The parts of a picture that are only looked at.

import { art, dialogNamedBy, element, span } from './dom.js';

/** @typedef {import('./picture.js').Card} Card */
/** @typedef {import('./picture.js').Count} Count */
/** @typedef {import('./picture.js').Meter} Meter */
/** @typedef {import('./picture.js').Notice} Notice */
/** @typedef {import('./picture.js').Seat} Seat */
/** @typedef {import('./picture.js').Tally} Tally */

/**
 * @param {number} count
 * @param {(place: number) => HTMLElement | undefined} make
 */
function times(count, make) {
  return Array.from({ length: count }, (_, place) => make(place));
}

/**
 * Something that a screen reader gives as a whole.
 * @param {string} classes
 * @param {string} label
 * @param {import('./dom.js').Child[]} children
 */
function figure(classes, label, ...children) {
  return element('span', classes, { role: 'img', 'aria-label': label }, ...children);
}

/** @param {Card} card */
function tagOf({ change, number }) {
  const usual = change?.usual && span(`usual ${change.usualArt && `art art-${change.usualArt}`}`, change.usual);
  return usual && span('tag', usual, art(`sign-arrow-${document.dir === 'rtl' ? 'left' : 'right'}`), span('', number));
}

/** @param {Card} card */
export function cardOf(card) {
  const made = figure(
    `card art art-${card.art} ${card.style} ${card.change ? 'changed' : ''} ${card.pips > 8 ? 'many-pips' : ''}`,
    card.label,
    card.number && span('numeral', card.number),
    card.pips > 0 && span('pips', ...times(card.pips, () => span('pip'))),
    tagOf(card) || (card.name && span('foot', card.name)),
    art(card.change?.badge, 'day-badge'),
  );
  if (card.meaning) {
    made.dataset.meaning = card.meaning;
  }
  return made;
}

/** @param {Card[]} cards */
export function illustrationOf(cards) {
  return element('span', 'illustration', { 'aria-hidden': true }, ...cards.map(cardOf));
}

/**
 * @param {Count} count
 * @param {string} classes
 */
export function countOf(count, classes) {
  return span(`count ${classes}`, art(count.art) ?? span('art empty'), count.count);
}

/** @param {string[]} tokens */
export function tokensOf(tokens) {
  return span('tokens', ...tokens.map((token) => art(token) ?? span('art empty')));
}

/** @param {Seat} seat */
export function faceOf(seat) {
  return span(
    'face',
    art(seat.portrait),
    span('cups', ...times(seat.cups, () => art('cup'))),
    art(seat.badge, `badge ${seat.badge === 'crown' ? 'on-top' : ''}`),
    art(seat.gesture, 'gesture'),
  );
}

/**
 * @param {Seat[]} tiles
 * @param {string} label
 */
export function seatsOf(tiles, label) {
  const seats = tiles.map((tile) =>
    element(
      'li',
      `seat ${tile.isLit ? 'lit' : ''}`,
      {},
      span('spoken', `${tile.name}: ${tile.description}`),
      element(
        'span',
        'seat-parts',
        { 'aria-hidden': true, dir: document.dir },
        span('line head', faceOf(tile), tile.score && span('score', tile.score)),
        span('name', tile.name),
        span('line', (tile.pile.count || !tile.stamp) && countOf(tile.pile, 'pile'), art(tile.stamp, 'stamp')),
        span('line', tile.reserve.count && countOf(tile.reserve, 'reserve'), tokensOf(tile.tokens)),
      ),
    ),
  );
  // Clockwise from left to right in both languages, as on the table.
  return element('ul', 'seats', { 'aria-label': label, dir: 'ltr', 'data-count': tiles.length }, ...seats);
}

/** @param {Seat} row */
function rowOf(row) {
  const word = row.word && span('word', row.word);
  const under = row.rank ? span('result', row.score) : span('line', tokensOf(row.tokens), word);
  return element(
    'li',
    `row ${row.isLit ? 'lit' : ''} ${row.isSpoiled ? 'spoiled' : ''}`,
    {},
    row.banner ? art(row.banner, 'banner') : row.rank && span('rank', row.rank),
    faceOf(row),
    span('who', span('name', row.name), under),
    !row.rank && span('cards', ...row.cards.map(cardOf)),
    !row.rank && span('total', row.figures),
  );
}

/**
 * @param {import('./picture.js').Heading} heading
 * @param {Seat[]} seats
 */
export function boardOf(heading, seats) {
  return element(
    'section',
    'board',
    { 'data-count': seats.length },
    element('h1', '', {}, heading.title, heading.art && countOf(heading, 'emblem')),
    element('ul', 'rows', {}, ...seats.map(rowOf)),
  );
}

/** @param {Meter} meter */
export function meterOf(meter) {
  const marks = meter.marks.map((mark) =>
    span(
      `mark-cell ${mark.art ? '' : 'harmless'} ${mark.isReached ? 'reached' : ''}`,
      art(mark.art) ?? span('art'),
      span('mark-number', mark.number),
    ),
  );
  return figure(
    'aid meter',
    meter.description || meter.label,
    span(`sum ${meter.isAlarming ? 'over' : ''}`, span('', meter.label), span('numeral', meter.value)),
    span('cells', ...times(meter.cells, (place) => span(`cell ${place < meter.filled ? 'filled' : ''}`))),
    ...marks,
    art(meter.endArt, `beyond ${meter.isAtEnd ? 'reached' : ''}`),
  );
}

/** @param {Tally} tally */
export function tallyOf(tally) {
  return figure(
    'aid tally',
    `${tally.label}: ${tally.description}`,
    span('caption', tally.label),
    ...tally.kinds.map((kind) => countOf(kind, '')),
  );
}

/**
 * @param {Notice} notice
 * @param {HTMLElement} [answers]
 */
export function noticeOf(notice, answers) {
  return element(
    'div',
    'notice',
    dialogNamedBy('notice-title', 'notice-text'),
    art(notice.art),
    element('h1', '', { id: 'notice-title' }, notice.title),
    element('p', '', { id: 'notice-text' }, notice.text),
    answers,
  );
}
