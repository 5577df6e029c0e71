// Joins the link to the screen, and keeps the little that the phone knows by itself.

import { allowCalls, call } from './call.js';
import { pressButton, update } from './dom.js';
import { fit } from './fit.js';
import { Link } from './link.js';
import { screenOf } from './screen.js';

/** @typedef {import('./picture.js').Picture} Picture */
/** @typedef {import('./picture.js').Table} Table */

if (!document.documentElement.classList.contains('able')) {
  throw new Error('This browser is too old.'); // which leaves the words that say so, and the code unused
}

/** For so long after the buttons have changed, a tap was meant for the ones before. */
const settlingTime = 400;
/** Faces stand where Play stood, and nobody is in a hurry for them. */
const settlingTimeOfFaces = 1500;
/** The kinds of tap that mean the same whatever the big buttons have become. */
const timeless = ['point', 'language', 'size'];

/** @type {Picture | undefined} */
let picture;
/** @type {Animation | undefined} */
let settling;
/** @type {string | null | undefined} */
let spokenDialog;
let isKeyboardInUse = false;
/** A finger can stay down for longer than the buttons take to settle. */
let isTouchStale = false;

/** @type {import('./screen.js').Phone} */
const phone = {
  isLost: false,
  chosen: undefined,
  aside: undefined,
  sheet: undefined,
  partner: undefined,
  showSheet(sheet) {
    const opener = { week: '.week', rules: '.news-line', chances: '[data-kind="hint"]' }[phone.sheet ?? 'rules'];
    phone.sheet = sheet;
    draw();
    /** @type {HTMLElement | null} */ (document.querySelector(sheet ? '.sheet button' : opener))?.focus();
  },
  showPartner(place) {
    phone.partner = place;
    draw();
    const next = document.querySelector(place === undefined ? '.partner' : '.sheet button');
    /** @type {HTMLElement | null} */ (next)?.focus();
  },

  choose(place) {
    phone.chosen = phone.chosen === place ? undefined : place;
    const hand = picture?.table?.hand;
    const card = phone.chosen === undefined ? undefined : hand?.cards[place];
    // A hint, a lesson and a warning have more to say than the card has.
    phone.aside = card?.warning || hand?.cards.some(({ isHinted }) => isHinted) ? undefined : card?.meaning;
    draw();
  },
  press({ whyNot, tap }) {
    if (tap.kind === 'hint' && picture?.table?.teaching.chances.length) {
      phone.chosen = hintedIn(picture.table);
      phone.aside = undefined;
      phone.showSheet('chances');
      return;
    }
    if (!timeless.includes(tap.kind) && (isTouchStale || settling?.playState === 'running')) {
      if (tap.kind === 'react') {
        settle(); // they are still tapping on what was there
      }
      return;
    }
    phone.aside = whyNot;
    if (!whyNot) {
      link.send(tap);
    }
    draw();
  },
};

const link = new Link(show, () => {
  phone.isLost = true;
  draw();
});

function draw() {
  const main = document.querySelector('main');
  if (picture && main) {
    Object.assign(document.documentElement, { lang: picture.language, dir: picture.direction });
    document.title = picture.title;
    const isCalled = picture.table?.isCalled && !phone.isLost;
    document.body.className = `${isCalled ? 'called' : `art-${picture.carpet}`} ${picture.isLarge ? 'large' : ''}`;
    update(main, screenOf(picture, phone));
    fit();
    focusNewDialog();
  }
}

/** VoiceOver speaks a dialog only when the focus goes there. */
function focusNewDialog() {
  const dialog = document.querySelector('[role="alertdialog"]');
  const words = dialog?.textContent;
  if (words !== spokenDialog && dialog instanceof HTMLElement) {
    dialog.focus();
  }
  spokenDialog = words;
}

/**
 * Equal for as long as the buttons do the same.
 * @param {Picture | undefined} shown
 */
function purposeOf(shown) {
  return JSON.stringify((shown?.table?.buttons ?? shown?.answers)?.map(({ tap }) => tap));
}

/** @param {Table | undefined} table */
function hintedIn(table) {
  const place = table?.hand?.cards.findIndex((card) => card.isHinted) ?? -1;
  return place < 0 ? undefined : place;
}

function settle() {
  const areFaces = picture?.table?.buttons.every(({ tap }) => tap.kind === 'react');
  settling?.cancel();
  settling = document
    .querySelector('.buttons')
    ?.animate({ opacity: [0.5, 1] }, areFaces ? settlingTimeOfFaces : settlingTime);
}

/** @param {Picture} next */
function show(next) {
  if (picture && picture.version !== next.version) {
    location.reload();
    return;
  }
  const [before, now] = [picture?.table, next.table];
  const isNew = purposeOf(picture) !== purposeOf(next);
  if (isNew || hintedIn(before) !== hintedIn(now)) {
    phone.chosen = hintedIn(now);
  }
  if (isNew || before?.prompt !== now?.prompt) {
    phone.aside = undefined;
  }
  // The rules stay open, since they may be what is needed for this very turn.
  if (isNew && (phone.sheet === 'chances' || (phone.sheet === 'week' && now?.isCalled) || now?.isAsking)) {
    phone.sheet = undefined;
  }
  if ((isNew && now?.isCalled) || now?.heading || !now?.sides) {
    phone.partner = undefined;
  }
  picture = next;
  phone.isLost = false;
  draw();
  if (isNew) {
    isTouchStale = true;
    settle();
    greet(now);
  }
}

/** @param {Table | undefined} table */
function greet(table) {
  if (table?.isCalled) {
    call();
  }
  const first = document.querySelector('.hand button, .buttons button:not(.gesture)');
  if (isKeyboardInUse && !phone.sheet && first instanceof HTMLElement) {
    first.focus();
  }
}

/**
 * A card that is no button says what it does.
 * @param {Event} event
 */
function explainCard({ target }) {
  const card = target instanceof Element && !target.closest('button') && target.closest('[data-meaning]');
  if (card instanceof HTMLElement) {
    phone.aside = phone.aside === card.dataset.meaning ? undefined : card.dataset.meaning;
    draw();
  }
}

/** @param {KeyboardEvent} event */
function pressKey(event) {
  isKeyboardInUse = true;
  allowCalls();
  if (event.repeat && event.key === 'Enter') {
    event.preventDefault(); // a held key must not play the next turn too
  }
  // By the key's place, so that it works on a Persian keyboard.
  const digit = /^(?:Digit|Numpad)(\d)$/.exec(event.code)?.[1];
  const card = document.querySelector(`[data-digit="${digit}"]`);
  if (card instanceof HTMLElement && !event.repeat && !event.ctrlKey && !event.altKey && !event.metaKey) {
    card.click();
    /** @type {HTMLElement | null} */ (document.querySelector('.buttons button'))?.focus();
  }
}

document.addEventListener('click', (event) => {
  allowCalls();
  isTouchStale &&= event.detail > 0; // a key or a screen reader has no finger
  pressButton(event);
  explainCard(event);
});
document.addEventListener('pointerdown', () => {
  isKeyboardInUse = false;
  isTouchStale = false;
});
document.addEventListener('keydown', pressKey);
document.addEventListener('visibilitychange', () => document.hidden || void link.open());
window.addEventListener('online', () => void link.open());
window.addEventListener('hashchange', () => void link.open());
window.addEventListener('resize', fit);
document.fonts.addEventListener('loadingdone', fit);
void link.open();
