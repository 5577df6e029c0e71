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
  /** Why it cannot be pressed. */
  whyNot?: string;
}

export interface Card {
  art: Art;
  style: string;
  /** For a screen reader. */
  label: string;
  number?: string;
  pips?: number;
  name?: string;
}

export interface HeldCard extends Card {
  /** The word over a card that has been put down. */
  played?: string;
  /** If it can be chosen: the buttons and the gauge for while it is. */
  buttons?: Button[];
  gauge?: Gauge;
  isHinted?: boolean;
}

export interface Count {
  art?: Art;
  count?: string;
}

export interface Sitter {
  name: string;
  portrait: Art;
  badge: Art;
  cups: number;
  isLit: boolean;
  gesture?: Art;
}

export interface Tile extends Sitter {
  description: string;
  pile: Count;
  reserve?: Count;
  stamp: Art;
  tokens: Art[];
  score?: string;
}

/** A row of the showdown, or of the results. */
export interface Row extends Sitter {
  cards?: Card[];
  tokens?: Art[];
  total?: string;
  word?: string;
  isSpoiled?: boolean;
  rank?: string;
  score?: string;
}

export interface Board {
  heading: string;
  limit?: Count;
  note?: string;
  rows: Row[];
}

export interface Gauge {
  label: string;
  total: string;
  description: string;
  isOverLimit: boolean;
  /** Before the first limit, and how many of those the total fills. */
  cells: number;
  filled: number;
  limits: { number: string; art: Art; isReached: boolean }[];
  beyond: Art;
  isBeyond: boolean;
}

export interface Unseen {
  label: string;
  description: string;
  kinds: Count[];
}

export interface Table {
  /** Changes whenever the buttons come to mean something else. */
  moment: number;
  /** The game is waiting for this person. */
  isCalled: boolean;
  /** The buttons answer a question that has come from somebody else. */
  isAsking: boolean;
  back: Art;
  prompt: string;
  promptArt: Art;
  news: string;
  seatsLabel: string;
  seats?: Tile[];
  /** It has one of these three. */
  hand?: { label: string; cards: HeldCard[] };
  middle?: Card[];
  board?: Board;
  gauge?: Gauge;
  unseen?: Unseen;
  buttons: Button[];
  undo?: Button;
  hint?: Button;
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
