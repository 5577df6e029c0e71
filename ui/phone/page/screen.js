// Puts a picture together, with the parts that can be pressed.

import { art, button, dialogNamedBy, element, span } from './dom.js';
import { boardOf, cardOf, illustrationOf, meterOf, noticeOf, seatsOf, tallyOf } from './pieces.js';
import { fingerOn, handSheetOf, sidesOf } from './sides.js';
import { chancesSheetOf, newsOf, rulesSheetOf } from './teaching.js';
import { prospectOf, sheetOf, stripOf } from './weather.js';

/** @typedef {import('./picture.js').Button} Button */
/** @typedef {import('./picture.js').HeldCard} HeldCard */
/** @typedef {import('./picture.js').Picture} Picture */
/** @typedef {import('./picture.js').Table} Table */
/** @typedef {'week' | 'rules' | 'chances'} Sheet */

/**
 * What only the phone knows, and what its buttons do.
 * @typedef {object} Phone
 * @property {boolean} isLost
 * @property {number | undefined} chosen The place of the card that is chosen.
 * @property {string | undefined} aside Stands in for the prompt, to say what a card does or why a button did nothing.
 * @property {Sheet | undefined} sheet
 * @property {(sheet?: Sheet) => void} showSheet
 * @property {number | undefined} partner The place, among the seats, of the partner whose cards are shown large.
 * @property {(place?: number) => void} showPartner
 * @property {(place: number) => void} choose
 * @property {(pressed: Button) => void} press
 */

/**
 * @param {HeldCard} card
 * @param {number} place
 * @param {Phone} phone
 */
function slotOf(card, place, phone) {
  if (card.played) {
    return span('slot played', span('caption', card.played), cardOf(card));
  }
  if (!card.buttons) {
    return span('slot', cardOf(card), fingerOn(card));
  }
  const attributes = { 'aria-pressed': phone.chosen === place, 'data-digit': place + 1 };
  return button('slot', attributes, () => phone.choose(place), cardOf(card), fingerOn(card));
}

/**
 * @param {Table} table
 * @param {Phone} phone
 */
function middleOf(table, phone) {
  if (table.heading) {
    return boardOf(table.heading, table.seats);
  }
  if (!table.hand) {
    return element('div', 'centre', {}, ...(table.middle ?? []).map((zone) => span('zone', ...zone.map(cardOf))));
  }
  const slots = table.hand.cards.map((card, place) =>
    phone.isLost ? span('slot', art(table.back, 'card')) : slotOf(card, place, phone),
  );
  return element('div', 'hand', { role: 'group', 'aria-label': table.hand.label }, ...slots);
}

/**
 * @param {Button} offered
 * @param {string} classes
 * @param {Phone} phone
 */
function buttonOf(offered, classes, phone) {
  const attributes = { 'aria-disabled': offered.whyNot ? true : undefined, 'data-kind': offered.tap.kind };
  const label = span(['gesture', 'tool'].includes(classes) ? 'spoken' : 'label', offered.label);
  return button(classes, attributes, () => phone.press(offered), art(offered.art), label, prospectOf(offered.prospect));
}

/**
 * @param {Table} table
 * @param {Phone} phone
 */
function toolsOf(table, phone) {
  const tool = (/** @type {Button | undefined} */ offered) =>
    span('tool-place', offered && !phone.isLost && buttonOf(offered, 'tool', phone));
  const news = !phone.isLost && newsOf(table.teaching, table.news, () => phone.showSheet('rules'));
  return element('div', 'tools', {}, tool(table.undo), news, tool(table.hint));
}

/**
 * @param {Table} table
 * @param {Phone} phone
 */
function everybodyAt(table, phone) {
  return table.sides ? sidesOf(table.sides, table.seats, phone.showPartner) : seatsOf(table.seats, table.seatsLabel);
}

/**
 * @param {Table} table
 * @param {Phone} phone
 */
function openSheetOf(table, phone) {
  if (table.sides && phone.partner !== undefined) {
    const close = () => phone.showPartner();
    const point = (/** @type {Button} */ pressed) => {
      phone.press(pressed);
      close();
    };
    return handSheetOf(table.sides, table.seats[phone.partner], point, close);
  }
  const close = () => phone.showSheet();
  if (phone.sheet === 'rules') {
    return rulesSheetOf(table.teaching, close, phone.press);
  }
  if (phone.sheet === 'chances') {
    return chancesSheetOf(table.teaching, close);
  }
  return phone.sheet && table.week && sheetOf(table.week, close);
}

/**
 * @param {Table} table
 * @param {HeldCard | undefined} chosen
 * @param {Phone} phone
 */
function ribbonOf(table, chosen, phone) {
  const { question } = table.teaching;
  const words = span('words', phone.aside ?? (chosen?.warning || table.prompt));
  if (chosen?.warning) {
    return span('ribbon', art('icon-bomb'), words);
  }
  if (question.length > 0) {
    return span('ribbon', art(table.promptArt), illustrationOf(question), span('spoken', table.prompt));
  }
  return span('ribbon', art(phone.aside ? 'choice-why' : table.promptArt), words);
}

/**
 * @param {Table} table
 * @param {HeldCard | undefined} chosen
 * @param {Phone} phone
 */
function readoutOf(table, chosen, phone) {
  if (table.heading) {
    return table.heading.note && element('p', 'note', { 'aria-live': 'polite' }, table.heading.note);
  }
  if (table.shortcut) {
    return buttonOf(table.shortcut, 'aid shortcut', phone);
  }
  const meter = chosen?.meter ?? table.meter;
  return meter ? meterOf(meter) : table.tally && tallyOf(table.tally);
}

/**
 * @param {Table} table
 * @param {Picture['lost']} lost
 * @param {Phone} phone
 */
function tableOf(table, lost, phone) {
  const chosen = phone.chosen === undefined ? undefined : table.hand?.cards[phone.chosen];
  const buttons = (chosen?.buttons ?? table.buttons).map((offered) => buttonOf(offered, offered.look, phone));
  const ownPortrait = table.heading ? undefined : table.seats[0].portrait;
  const ribbon = phone.isLost
    ? span('ribbon', art(ownPortrait), span('words', lost.prompt))
    : ribbonOf(table, chosen, phone);
  // For somebody who cannot read, a hand shows where to touch.
  const lead = table.teaching.question.length > 0 && !phone.isLost && art('pointing-hand', 'lead');
  const isAtCards = table.hand && !chosen;
  const question = table.isAsking && !phone.isLost ? dialogNamedBy('news', 'prompt') : {};
  const strip = table.week && !table.heading && stripOf(table.week, () => phone.showSheet('week'));
  // Each part keeps its place, so that a screen reader goes on hearing the same live regions.
  return element(
    'main',
    `table ${phone.isLost ? 'lost' : ''} ${table.heading ? 'with-board' : ''} ${table.middle ? 'with-centre' : ''}`,
    { 'data-moment': table.moment, 'data-weather': table.week && true, 'data-sides': table.sides && true },
    element('div', 'week-place', {}, strip),
    element('div', 'top', {}, !table.heading && everybodyAt(table, phone)),
    element('div', 'prompt', { id: 'prompt', role: 'status' }, ribbon),
    toolsOf(table, phone),
    element('div', 'middle', {}, middleOf(table, phone), isAtCards && lead),
    element('div', 'readout', {}, !phone.isLost && readoutOf(table, chosen, phone)),
    element('div', 'buttons', question, ...(phone.isLost ? [noticeOf(lost)] : buttons), !isAtCards && lead),
    openSheetOf(table, phone),
  );
}

/**
 * @param {Picture} picture
 * @param {Phone} phone
 */
export function screenOf(picture, phone) {
  if (picture.table) {
    return tableOf(picture.table, picture.lost, phone);
  }
  const notice = phone.isLost && !picture.isStranger ? picture.lost : picture.notice;
  const answers = (phone.isLost ? undefined : picture.answers)?.map((answer) => buttonOf(answer, answer.look, phone));
  return element('main', 'alone', {}, notice && noticeOf(notice, answers && element('div', 'buttons', {}, ...answers)));
}
