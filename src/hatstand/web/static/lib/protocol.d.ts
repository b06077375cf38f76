/** The messages of docs/protocol.md, as types. */

export type Rules = Record<string, string>;
export type Coach = "show" | "hint" | "none";
export type Request = { type: string; id?: string; [field: string]: unknown };
export type Send = (request: Request) => void;

export interface Phrase {
  text: string;
  label: string;
  group: string;
  when: string;
  sung: boolean;
}

export interface HouseRule {
  name: string;
  title: string;
  about: string;
  values: string[];
  midgame: boolean;
}

export interface Preset {
  name: string;
  title: string;
  about: string;
  rules: Rules;
  patience: number;
  coach: Coach;
}

export interface About {
  name: string;
  title: string;
  about: string;
  fewest: number;
  most: number;
  phrases: Phrase[];
  house_rules: HouseRule[];
  presets: Preset[];
  charges: { name: string; title: string; cards: number; factual: boolean }[];
  levels: string[];
}

export interface Settings {
  game: string;
  preset: string;
  rules: Rules;
  patience: number | null;
  pace: number;
  turn_clock: number;
  song: string[];
}

export interface Member {
  name: string;
  bot: string | null;
  seated: boolean;
  here: boolean;
  stand_in: boolean;
  coach: Coach;
  wins: number;
}

export interface Table {
  host: string | null;
  locked: boolean;
  settings: Settings;
  games: number;
  members: Member[];
  watchers: number;
  prepared: Rules | null;
}

export interface Seat {
  name: string;
  cards: number;
  absent: number;
  hand?: string[];
}

export interface Hearing {
  stage: "barf" | "debate";
  text: string;
  caller: string;
  accused: string | null;
  charge: string | null;
  moderator: string | null;
  unfit: string[];
  voters: string[];
  votes: Record<string, string>;
  unfit_votes: string[];
  evidence: string[];
  seconds: number | null;
}

export interface Game {
  name: string;
  title: string;
  number: number;
  rules: Rules;
  seats: Seat[];
  dealer: string;
  turn: string | null;
  winner: string | null;
  waiting: string;
  status: string;
  pile: string[];
  stock: number;
  direction?: string | null;
  suit?: string | null;
  attack?: number;
  fish?: number;
  bin?: string[];
  window: { kind: string; who: string; seconds: number | null; continued: string[] } | null;
  hearing: Hearing | null;
  paused_by: string | null;
  decrees: string[];
  clocks: boolean;
  call: "catch" | "barf" | null;
  got_away?: { name: string; what: string }[];
}

export interface Choice {
  kind: string;
  prompt: string;
  picks: string[];
  cards: string[];
  people: string[];
  buttons: { pick: string; label: string; final: boolean }[];
  counts?: Record<string, number>;
  will_owe: string[];
}

export interface Action {
  line: string;
  label: string;
  kind: string;
}

export interface You {
  name: string;
  coach: Coach;
  hand: string[] | null;
  decision: number | string;
  choice: Choice | null;
  actions: Action[];
  owes: string[];
  tip?: string;
  status?: string;
  watch_key?: string;
}

export interface TableEvent {
  n: number;
  kind: string;
  text: string;
  yours?: string;
  who?: string;
  whom?: string;
  word?: string;
  count?: number;
  cards?: string[];
  people?: string[];
  phrases?: string[];
  faded?: boolean;
}

export interface Update {
  type: "update";
  events: TableEvent[];
  game: Game | null;
  you: You | null;
  table?: Table;
  about?: About;
  fresh?: boolean;
}

export interface Welcome {
  type: "welcome";
  name: string | null;
  secret?: string;
  watch_key?: string;
  invite: string;
  voice: boolean;
}

export type Message =
  | Update
  | Welcome
  | { type: "ack"; id: string }
  | { type: "refused"; id?: string; message: string; code: string }
  | { type: "hint"; text: string; picks?: string[]; phrases?: string[] }
  | { type: "probe" | "pong" | "heard" };
