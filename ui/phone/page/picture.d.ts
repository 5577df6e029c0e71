// What the program sends. Every string is already in the reader's language and digits.
// An `Art` names a file of resources/art, and is empty for none.

export type Art = string;

/** Sent back as it came. */
export interface Tap {
  kind: string;
  moment: number;
}

export interface Button {
  label: string;
  art: Art;
  look: 'main' | 'second' | 'gesture';
  tap: Tap;
  /** Why it cannot be pressed, if it cannot. */
  whyNot: string;
  /** What it comes to under the weather, so many days from now. */
  prospect?: { art: Art; worth: string; days: number; words: string };
}

export interface Card {
  art: Art;
  style: string;
  /** For a screen reader. */
  label: string;
  number: string;
  pips: number;
  name: string;
  /** What it does, if it lies on the table. */
  meaning?: string;
  /** The weather has changed its number. */
  change?: { badge: Art; usual: string; usualArt: Art };
}

export interface HeldCard extends Card {
  /** The word over a card that has been put down. */
  played: string;
  isHinted: boolean;
  isPointedAt: boolean;
  /** What it would do to the side, if that is harm. */
  warning: string;
  /** If it can be chosen: the buttons and the meter for while it is. A partner's has the button that points at it. */
  buttons?: Button[];
  meter?: Meter;
}

export interface Count {
  art?: Art;
  count?: string;
}

export interface Seat {
  name: string;
  portrait: Art;
  description: string;
  badge: Art;
  cups: number;
  isLit: boolean;
  gesture: Art;
  score: string;
  /** Only in the results. */
  rank: string;
  figures: string;
  stamp: Art;
  word: string;
  isSpoiled: boolean;
  /** Its pile, while the seats are listed under a heading. */
  cards: Card[];
  pile: Count;
  reserve: Count;
  tokens: Art[];
  /** Of its side. */
  banner: Art;
  /** Of a partner. */
  hand: HeldCard[];
}

export interface Heading extends Count {
  title: string;
  note: string;
}

export interface Meter {
  label: string;
  value: string;
  description: string;
  isAlarming: boolean;
  /** Before the first mark, and how many the value fills. */
  cells: number;
  filled: number;
  marks: { number: string; art: Art; isReached: boolean }[];
  endArt: Art;
  isAtEnd: boolean;
}

export interface Tally {
  label: string;
  description: string;
  kinds: Count[];
}

export interface Day {
  art: Art;
  name: string;
  brief: string;
  words: string;
  illustration: Card[];
}

export interface Week {
  label: string;
  today: string;
  close: string;
  /** From today on. */
  days: Day[];
}

export interface Side {
  banner: Art;
  name: string;
}

export interface Sides {
  own: Side;
  rivals: Side;
  howToPoint: string;
  close: string;
}

export interface Rule {
  illustration: Card[];
  words: string;
}

/** What a newcomer can learn the game from. */
export interface Teaching {
  label: string;
  close: string;
  goal: string;
  /** Of a stop of the Journey. */
  goals: { art: Art; words: string; state: string }[];
  rules: Rule[];
  chancesLabel: string;
  /** Once a hint has been given. */
  chances: Rule[];
  /** For somebody who cannot read. */
  question: Card[];
  waysToRead: Button[];
}

/** A `SeatOffer`. */
export interface Table {
  /** Changes whenever the buttons come to mean something else. */
  moment: number;
  /** The game is waiting for this person. */
  isCalled: boolean;
  /** The buttons answer a question that has come from somebody else. */
  isAsking: boolean;
  prompt: string;
  promptArt: Art;
  news: string;
  buttons: Button[];
  hint?: Button;
  undo?: Button;
  /** Runs a game whose winner is certain to its end. */
  shortcut?: Button;
  teaching: Teaching;
  back: Art;
  seatsLabel: string;
  seats: Seat[];
  /** With a heading, the seats are listed under it. Otherwise there is a hand, or the zones in the middle. */
  heading?: Heading;
  hand?: { label: string; cards: HeldCard[] };
  middle?: Card[][];
  meter?: Meter;
  tally?: Tally;
  week?: Week;
  sides?: Sides;
}

export interface Notice {
  art: Art;
  title: string;
  text: string;
}

export interface Picture {
  version: string;
  language: string;
  direction: string;
  isLarge: boolean;
  title: string;
  carpet: Art;
  /** For when the link is lost. */
  lost: Notice & { prompt: string };
  /** It has one of these two. */
  table?: Table;
  notice?: Notice;
  /** If the notice is a question. */
  answers?: Button[];
  /** The phone holds no chair, so nothing more will come. */
  isStranger?: boolean;
}

/** The one picture that is not sealed. It knows of no person. */
export interface Greeting extends Picture {
  stream: string;
  /** In place of the notice, for a phone whose code was refused. */
  usedCode: Notice;
}
