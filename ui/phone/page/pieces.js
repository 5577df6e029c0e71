// The parts of a picture that are only looked at.

import { art, dialogNamedBy, element, span } from './dom.js';

/** @typedef {import('./picture.js').Board} Board */
/** @typedef {import('./picture.js').Card} Card */
/** @typedef {import('./picture.js').Count} Count */
/** @typedef {import('./picture.js').Gauge} Gauge */
/** @typedef {import('./picture.js').Notice} Notice */
/** @typedef {import('./picture.js').Row} Row */
/** @typedef {import('./picture.js').Sitter} Sitter */
/** @typedef {import('./picture.js').Tile} Tile */
/** @typedef {import('./picture.js').Unseen} Unseen */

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
export function cardOf(card) {
  return figure(
    `card art art-${card.art} ${card.style}`,
    card.label,
    card.number && span('numeral', card.number),
    card.pips !== undefined && span('pips', ...times(card.pips, () => span('pip'))),
    card.name && span('foot', card.name),
  );
}

/**
 * @param {Count} count
 * @param {string} classes
 */
function countOf(count, classes) {
  return span(`count ${classes}`, art(count.art) ?? span('art empty'), count.count);
}

/** @param {string[]} tokens */
function tokensOf(tokens) {
  return span('tokens', ...tokens.map((token) => art(token) ?? span('art empty')));
}

/** @param {Sitter} sitter */
function faceOf(sitter) {
  return span(
    'face',
    art(sitter.portrait),
    span('cups', ...times(sitter.cups, () => art('cup'))),
    art(sitter.badge, `badge ${sitter.badge === 'crown' ? 'on-top' : ''}`),
    art(sitter.gesture, 'gesture'),
  );
}

/**
 * @param {Tile[]} tiles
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
        span('line', faceOf(tile), tile.score && span('score', tile.score)),
        span('name', tile.name),
        span('line', (tile.pile.count || !tile.stamp) && countOf(tile.pile, 'pile'), art(tile.stamp, 'stamp')),
        span('line', tile.reserve && countOf(tile.reserve, 'reserve'), tokensOf(tile.tokens)),
      ),
    ),
  );
  // Clockwise from left to right in both languages, as on the table.
  return element('ul', 'seats', { 'aria-label': label, dir: 'ltr', 'data-count': tiles.length }, ...seats);
}

/** @param {Row} row */
function rowOf(row) {
  return element(
    'li',
    `row ${row.isLit ? 'lit' : ''} ${row.isSpoiled ? 'spoiled' : ''}`,
    {},
    row.rank && span('rank', row.rank),
    faceOf(row),
    span('who', span('name', row.name), span('line', tokensOf(row.tokens ?? []), row.word && span('word', row.word))),
    row.cards && span('cards', ...row.cards.map(cardOf)),
    row.cards ? span('total', row.total) : span('result', row.score),
  );
}

/** @param {Board} board */
export function boardOf(board) {
  return element(
    'section',
    'board',
    { 'data-count': board.rows.length },
    element('h1', '', {}, board.heading, board.limit && countOf(board.limit, 'limit')),
    element('ul', 'rows', {}, ...board.rows.map(rowOf)),
    board.note && element('p', 'note', {}, board.note),
  );
}

/** @param {Gauge} gauge */
export function gaugeOf(gauge) {
  const limits = gauge.limits.map((limit) =>
    span(
      `limit-cell ${limit.art ? '' : 'harmless'} ${limit.isReached ? 'reached' : ''}`,
      art(limit.art) ?? span('art'),
      span('limit-number', limit.number),
    ),
  );
  return figure(
    'aid gauge',
    gauge.description || gauge.label,
    span(`sum ${gauge.isOverLimit ? 'over' : ''}`, span('', gauge.label), span('numeral', gauge.total)),
    span('cells', ...times(gauge.cells, (place) => span(`cell ${place < gauge.filled ? 'filled' : ''}`))),
    ...limits,
    art(gauge.beyond, `beyond ${gauge.isBeyond ? 'reached' : ''}`),
  );
}

/** @param {Unseen} unseen */
export function unseenOf(unseen) {
  return figure(
    'aid unseen',
    `${unseen.label}: ${unseen.description}`,
    span('caption', unseen.label),
    ...unseen.kinds.map((kind) => countOf(kind, '')),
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
