// The two sides, a partner's cards, and the sheet in which one of those is pointed at.

import { art, button, element, span } from './dom.js';
import { cardOf, countOf, faceOf, tokensOf } from './pieces.js';

/** @typedef {import('./picture.js').Button} Button */
/** @typedef {import('./picture.js').HeldCard} HeldCard */
/** @typedef {import('./picture.js').Seat} Seat */
/** @typedef {import('./picture.js').Side} Side */
/** @typedef {import('./picture.js').Sides} Sides */

/** @param {HeldCard} card */
export function fingerOn(card) {
  return card.isPointedAt && art('pointing-hand', 'finger');
}

/** @param {Seat} seat */
function memberOf(seat) {
  return element(
    'span',
    `member ${seat.isLit ? 'lit' : ''}`,
    { role: 'img', 'aria-label': `${seat.name}: ${seat.description}` },
    faceOf(seat),
    seat.pile.count && countOf(seat.pile, 'pile'),
    art(seat.stamp, 'stamp'),
  );
}

/**
 * The cards that it has played come last, on a ground of their own.
 * @param {Seat} seat
 * @param {() => void} open
 */
function partnerOf(seat, open) {
  const small = (/** @type {HeldCard} */ card) => span('small', cardOf(card), fingerOn(card));
  const down = seat.hand.filter((card) => card.played);
  return button(
    `member partner ${seat.isLit ? 'lit' : ''}`,
    { 'aria-label': `${seat.name}: ${seat.description}`, 'aria-haspopup': 'dialog' },
    open,
    faceOf(seat),
    span('cards', ...seat.hand.filter((card) => !card.played).map(small)),
    down.length > 0 && span('cards down', ...down.map(small)),
    art(seat.stamp, 'stamp'),
  );
}

/**
 * @param {Side} side
 * @param {Seat[]} seats All of the table's.
 * @param {(place: number) => void} open
 */
function sideOf(side, seats, open) {
  const members = [...seats.entries()].filter(([, seat]) => seat.banner === side.banner);
  const [, first] = members[0];
    const score = first.score && span('score', first.score);
  const shared = span('shared', art(side.banner, 'banner'), score,  tokensOf(first.tokens));
  const tiles = members.map(([place, seat]) =>
    seat.hand.length > 0 ? partnerOf(seat, () => open(place)) : memberOf(seat),
  );
  const hasHands = members.some(([, seat]) => seat.hand.length > 0);
  return element(
    'div',
    `side on-${side.banner} ${hasHands ? 'with-hands' : ''}`,
    { role: 'group', 'aria-label': side.name },
    ...(hasHands ? [span('own-cell', shared, tiles[0]), ...tiles.slice(1)] : [shared, ...tiles]),
  );
}

/**
 * @param {Sides} sides
 * @param {Seat[]} seats
 * @param {(place: number) => void} open
 */
export function sidesOf(sides, seats, open) {
  return element('div', 'sides', {}, sideOf(sides.rivals, seats, open), sideOf(sides.own, seats, open));
}

/**
 * @param {Sides} sides
 * @param {Seat} partner
 * @param {(point: Button) => void} press
 * @param {() => void} close
 */
export function handSheetOf(sides, partner, press, close) {
  const slots = partner.hand.map((card) => {
    const point = card.buttons?.[0];
    if (!point) {
      return span(`slot ${card.played && 'played'}`, card.played && span('caption', card.played), cardOf(card));
    }
    const attributes = { 'aria-label': `${point.label}: ${card.label}` };
    return button('slot', attributes, () => press(point), cardOf(card), fingerOn(card));
  });
  return element(
    'section',
    'sheet hand-sheet',
    { role: 'dialog', 'aria-label': partner.name },
    element(
      'div',
      'partners-hand',
      {},
      span('line', faceOf(partner), span('name', partner.name)),
      element('div', 'slots', {}, ...slots),
      partner.hand.some((card) => card.buttons) && element('p', '', {}, sides.howToPoint),
    ),
    element('div', 'buttons', {}, button('second', {}, close, span('label', sides.close))),
  );
}
