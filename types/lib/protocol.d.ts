/** Written by scripts/protocol.py from hatstand.protocol. Do not edit it. */

/** Cards of one rank that are alike. A rank is split by colour or by suit if they differ. */
export interface CardRole {
  /** `A`, `2` to `10`, `J`, `Q`, `K` or `JK`. */
  rank: string;
  /** As a `power` line names these cards, such as `7`, `red J` or `QS`. */
  name: string;
  cards: string[];
  /** Each one's `line`. What a joker does as written is not among them. */
  powers: string[];
  /** What they do, in sentences. That includes any `on` rule that moves cards for them. */
  text: string;
  /** A few characters to stand on the card, or none if it has no power. */
  sign: string;
  can_win: boolean;
  /** Every phrase that laying them can make somebody owe. */
  says: string[];
  /** Whether none of the game's own phrases is among those. */
  is_silent: boolean;
  /** Whether their powers or their own phrases differ from the game as written. */
  is_changed: boolean;
  /** The `power` lines about just these cards, which a new one should replace. */
  power_lines: string[];
  /** Silences them, or gives them their own phrases back. */
  toggle_silence: Edit;
}

/** An `on` rule that moves cards, and lands on cards that have a power already. */
export interface Overlap {
  line: string;
  /** What those cards go on doing. */
  text: string;
  /** Takes those powers away, which leaves only the rule. */
  replace: Edit;
}

/** A power that an editor can give to a card. */
export interface PowerOption {
  /** Its part of a `power` line, such as `attack 2`. */
  line: string;
  /** What a card with it does, such as "attacks for 2". */
  text: string;
  sign: string;
  /** Whether it goes with any other. A card has at most one that does not. */
  combines: boolean;
  suits_joker: boolean;
}

/** A change to the lines of a rule set. */
export interface Edit {
  remove: string[];
  /** These go at the end. */
  add: string[];
}

/** How to present a kind of event, or the start of a kind of `waiting`. */
export interface Cue {
  /** A few words to hold up, in which `{who}` or `{whom}` stands for a name. They are never a phrase, since somebody may still owe that. */
  placard?: string;
  /** The placard, if that name is yours. */
  yours?: string;
  /** Placards for particular values of the event's `word`. */
  placards?: Record<string, string>;
  sound?: "" | "bell" | "dance" | "fade" | "fanfare" | "gavel" | "groan" | "menace" | "raspberry" | "relief" | "riffle" | "seesaw" | "tap" | "tumble" | "whirl" | "whistle";
  /** Where cards fly from. `discards` is the first of the `heaps`, or else the pile. */
  source?: "" | "discards" | "everyone" | "people" | "pile" | "stock" | "who" | "whom";
  /** Where they land. From `people` to `people`, each passes to the next. */
  target?: "" | "discards" | "everyone" | "people" | "pile" | "stock" | "who" | "whom";
  nods?: "" | "who" | "whom";
  /** Like `nods`, whose portrait does so. */
  shakes?: "" | "who" | "whom";
  confetti?: boolean;
  tone?: "" | "alarm" | "good" | "quiet" | "strong";
  /** Whether it is a move or a call, and not something that comes of one. */
  leads?: boolean;
  /** Whether it must not happen unseen behind a menu. */
  urgent?: boolean;
  /** `restated` if the `status` tells of it too, and `reason` if it says why someone is fined. If `unmentionable`, it is shown only to the person whom it is about, and to screen readers. */
  news?: "" | "reason" | "restated" | "unmentionable";
  /** The seconds for which a live table stops to stage it. */
  beat?: number;
  /** How it is staged, with its placard as the headline. */
  act?: "" | "accuse" | "bell" | "count" | "counter" | "havoc" | "ruling" | "shout" | "triumph" | "vanish";
  /** A line to go under that. */
  caption?: string;
}

export interface Phrase {
  text: string;
  label: string;
  group: string;
  when: string;
  /** Marks the one that a song's line may replace. */
  sung: boolean;
}

export interface HouseRule {
  name: string;
  /** The first is the default. */
  values: string[];
  title: string;
  /** Its `summary` and its `meanings`, as one text. */
  about: string;
  midgame: boolean;
  summary?: string;
  /** What some of its values mean. */
  meanings?: Record<string, string>;
  /** Each of its `values` in a few plain words. */
  labels?: string[];
  /** Its heading among the settings. One with none need be shown only once it is changed. */
  group?: string;
}

export interface Preset {
  name: string;
  title: string;
  about: string;
  rules: Record<string, string>;
  patience: number;
  coach: "hint" | "none" | "show";
}

/** The settings for one pair of answers to a host's two questions. */
export interface Style {
  /** In one room or on a call, apart, or against bots. */
  where: "alone" | "apart" | "together";
  experience: "first" | "known" | "merciless";
  preset: string;
  teaching: number;
  time_limit: number;
}

export interface Slide {
  text: string;
  cards?: string[];
  /** Those that it introduces. */
  phrases?: string[];
  seconds?: number;
}

export interface TeachingDeal {
  title: string;
  /** Its introduction. */
  slides: Slide[];
}

/** One rung of the club. */
export interface Opponent {
  name: string;
  /** How it differs from the rung before. */
  news: string;
  /** At the phrases that this opponent always forgets. */
  hint: string;
  /** The opponent's own, in sentences. */
  rules: string[];
  teaching: number;
}

export interface Charge {
  name: string;
  title: string;
  cards: number;
  factual: boolean;
  /** Whether the call's line may go on with `about` and the offence, in double quotes. */
  typed: boolean;
}

/** The words for calling somebody's slip. */
export interface Calling {
  label: string;
  /** The line to `play` is this, their name, and then `for` and a charge if there are any. */
  verb: string;
  /** The title of the hearing that follows. */
  cry: string;
  advice: string;
}

export interface Face {
  letter: string;
  one_eyed: boolean;
}

export interface OwnRule {
  line: string;
  /** The same in a plain sentence. */
  text: string;
  /** For a `rename`, the old wording and the new. */
  renames?: string[];
  /** Whether a Point of Order can repeal it. */
  midgame?: boolean;
}

export interface Filling {
  /** Its part of a rule's line. */
  line: string;
  text: string;
  /** The effects that it goes with. Left out, it goes with all. */
  effects?: string[];
  /** Whether the rule then needs some words. */
  words?: boolean;
}

export interface Blank {
  name: string;
  label: string;
  fillings: Filling[];
  /** What the sentence says just before it. */
  before?: string;
  /** The `line` of the filling to start with, if that is not the first. */
  usual?: string;
  /** Another blank, with whose filling this one's must share an effect. */
  follows?: string;
}

/** One kind of own rule, as a sentence with blanks. */
export interface RuleForm {
  kind: string;
  title: string;
  /** A rule's line is this, each blank's filling, and then any words in double quotes. */
  keyword: string;
  blanks: Blank[];
  /** What the sentence says after its blanks. */
  after?: string;
  /** Whether it always needs some words. */
  words?: boolean;
  /** Of such words. */
  example?: string;
  /** The effects that a Point of Order can add with it. */
  midgame?: string[];
}

/** A game that people already know, as a rule set. */
export interface ReadyMadeSet {
  name: string;
  title: string;
  /** How it goes, and where ours differs. */
  about: string;
  text: string;
}

/** What a rule set holds. */
export interface Reading {
  /** All of it, as a file would have it. */
  text: string;
  game: string;
  title: string;
  /** Empty if it names none. */
  preset: string;
  rules: Record<string, string>;
  winner_rules: boolean;
  /** As `settings` takes them. */
  own_rules: string;
  sentences: OwnRule[];
  song: string[];
  series: number;
  patience: number | null;
  pace: number;
  turn_clock: number;
  /** This and the five before it are as in `settings`, and have its defaults if left out. */
  time_limit: number;
  /** What the own rules do to a game's length. It starts "Warning" if games may not end. */
  forecast: string;
  /** What each card does and says under this set. */
  card_roles: CardRole[];
  overlaps: Overlap[];
}

export interface About {
  name: string;
  title: string;
  about: string;
  /** A few cards that stand for the game. */
  emblem: string[];
  fewest: number;
  most: number;
  /** In the phrase board's fixed order. */
  phrases: Phrase[];
  /** For a [recogniser](phrases.md): each way that a phrase may sound, with the phrase. What only sounds like one has `""`. */
  spellings: Record<string, string>;
  house_rules: HouseRule[];
  presets: Preset[];
  /** What one can call somebody for, in a game where the caller must say. */
  charges: Charge[];
  /** The bots: `random`, `easy`, `medium`, `hard`, and any from the server's `--bot`. */
  levels: string[];
  /** The most characters in a `name`, a table's `title`, a `text` that is said, a `phrase`, a `notice`, a `song_line` and a `rule_set`, and the most `song_lines`. */
  limits: Record<string, number>;
  /** Those in force in the game on the table. */
  own_rules: OwnRule[];
  /** What each card does and says at this table, in a game whose cards have powers. */
  card_roles: CardRole[];
  /** Those of its lines in a record. */
  verbs: string[];
  calling: Calling | null;
  /** Whether the whole pile is in play, and not just its top card. */
  open_pile: boolean;
  /** Whether the dealer has anything to do after the deal. */
  dealer_acts: boolean;
  /** The cards that this table's pack draws in an unusual way. */
  faces: Record<string, Face>;
  /** By kind of [event](#events). */
  cues: Record<string, Cue>;
  styles: Style[];
  /** The deals that bring the game in a little at a time. The last is the whole game. */
  teaching: TeachingDeal[];
  /** What `react` may send. */
  reactions: string[];
  /** What somebody who does not exist may still say. */
  absent_phrase: string;
  /** What an editor of own rules offers. Only in `/api/games`, like the next three. */
  rule_forms?: RuleForm[];
  powers?: PowerOption[];
  ready_made_sets?: ReadyMadeSet[];
  /** From the first rung up. */
  club?: Opponent[];
}

export interface Settings {
  game: string;
  /** `auto` (the table talks; the default), `learn`, `written`, `party`, `room` or `rowdy`. */
  preset: string;
  /** House rules on top of the preset's, like `{"eyes": "standard"}`. */
  rules: Record<string, string | number>;
  /** Stretches graces, windows and Debates 1 to 10 times. 0 stops them; null is the preset's. */
  patience: number | null;
  /** Seconds for a bot's go, 0 to 10 (default 2.5). If the table talks, windows shrink in step. */
  pace: number;
  /** Seconds before a bot makes a person's move, 5 to 3,600, or 0 for never. */
  turn_clock: number;
  /** The lines of the queen's song. */
  song: string[];
  /** The group's [own rules](own-rules.md), a line each. */
  own_rules: string;
  /** Whether a bot that wins adds one of those. A person who wins always may. */
  winner_rules: boolean;
  /** How many games win a series, or 0 for none. Changing it, or the game, starts a new one. */
  series: number;
  /** Which teaching deal comes next, from 1 to 4, or 0 for none. Each finished one moves it on. Own rules that use `power` or `silent` make it 0. */
  teaching: number;
  /** Minutes of play after which last orders are called, or 0 for never. */
  time_limit: number;
}

export interface Member {
  name: string;
  /** A bot's level. */
  bot: string | null;
  seated: boolean;
  here: boolean;
  /** Whether a bot is playing for someone who has gone. */
  stand_in: boolean;
  coach: "hint" | "none" | "show";
  /** In every game and on every evening. */
  wins: number;
  /** A named bot's: `stickler`, `scatterbrain` or `chancer`. */
  temperament: string;
  /** Whether a deal just now would include them. */
  dealt_in: boolean;
}

/** How one name has done at one game. */
export interface Standing {
  name: string;
  game: string;
  played: number;
  wins: number;
  /** The wins that chance would give, at those sizes of table. */
  expected: number;
  /** Phrases, whether or not anybody noticed. */
  forgotten: number;
  /** Catches and Barfs that stuck. */
  catches: number;
  /** Slips that nobody called. */
  got_away: number;
  /** How many they have won. */
  series: number;
  /** The title of a rule set that made it another game, such as Crazy Eights. */
  variant: string;
}

/** A `Standing`, among the others at its game. */
export interface Ranked extends Standing {
  /** Most wins come first, and then the fewest that chance would give. Equals share a place. */
  place: number;
  /** `wins` less `expected`, to one decimal place. */
  over_chance: number;
}

/** A finished game. */
export interface Result {
  number: number;
  game: string;
  /** When it ended, in Unix time. */
  at: number;
  players: string[];
  winner: string;
  variant: string;
}

export interface Series {
  wins: Record<string, number>;
  winner: string | null;
}

export interface Amendment {
  /** The winner who made it. */
  name: string;
  text: string;
  repeal: boolean;
}

export interface Table {
  host: string;
  locked: boolean;
  settings: Settings;
  members: Member[];
  /** How many devices only watch. */
  watchers: number;
  /** How many deals there have been. */
  games: number;
  /** Until the second deal of a table that opened from a record, that record's house rules. */
  prepared: Record<string, string> | null;
  /** Those of the `settings`. */
  own_rules: OwnRule[];
  /** The settings with which each other game was last left here. */
  other_games: Settings[];
  /** The winner who may send `rule`, until the next deal. */
  rule_maker: string | null;
  /** What the last winner made of it. */
  amendment: Amendment | null;
  /** The table's name. */
  title: string;
  /** Who is the `host` whenever they are here. */
  owner: string;
  /** The standings of the latest evening. */
  evening: Standing[];
  series: Series | null;
  /** Whether that evening is still going on. */
  is_tonight: boolean;
  /** The seats that a bot plays in place of a person who has gone, or of a bot that has failed. */
  stand_ins: string[];
  /** A few sentences on the latest evening, or in the club what the opponent says of a result. */
  summary: string[];
  /** How many of the devices are screens for a whole room. */
  televisions: number;
  /** Whether anybody has been speaking into a microphone. */
  listening: boolean;
  /** Which of the `club` the game is against, from 1, or 0. The host may then only deal again or send `solo`. */
  rung: number;
}

export interface Seat {
  name: string;
  cards: number;
  /** How many goes they will miss. */
  absent: number;
  /** Only in a replay. */
  hand?: string[];
  /** Which of the game's `charges` could apply to them just now, besides the usual `call`. In a hearing, only its `moderator` may bring one. */
  charges?: string[];
}

export interface Window {
  /** `out`, or one of the game's own, such as `wurlitzer` or `cucamonga`. */
  kind: string;
  /** Who opened it. */
  who: string;
  /** Its whole length, or null with clocks stopped. */
  seconds: number | null;
  /** Who has sent `done`. */
  continued: string[];
}

/** A Barf, a disputed catch or a Point of Order. */
export interface Hearing {
  /** `barf` or `debate`. */
  stage: string;
  text: string;
  caller: string;
  accused: string | null;
  charge: string | null;
  moderator: string | null;
  unfit: string[];
  voters: string[];
  /** Maps names to `just` or `unjust`. */
  votes: Record<string, string>;
  unfit_votes: string[];
  /** `just` or `unjust`, while more than half of the voters say so. */
  majority: string | null;
  /** Sentences from the record. */
  evidence: string[];
  seconds: number | null;
  /** For a call about a phrase, those in question, whether or not they were said. */
  phrases: string[];
}

export interface Escape {
  name: string;
  what: string;
}

export interface Place {
  name: string;
  place: number;
  /** How many they were left with. */
  cards: number;
}

export interface Award {
  name: string;
  title: string;
  text: string;
}

/** Phrases that it is too late to say. */
export interface Unsaid {
  name: string;
  phrases: string[];
  /** In `was_due`, it grows with each move. */
  moment: number;
}

/** Every clock and every bot waits for this. What people do meanwhile still counts. */
export interface Staged {
  /** Its whole length. */
  seconds: number;
  /** Which of the teaching deal's `slides` is on show. Null for the latest events' `beat`. */
  slide: number | null;
}

/** A fact that is on show in the middle of the table. */
export interface Sign {
  /** A symbol or a number. */
  mark: string;
  /** A word or two to go beside it. */
  text: string;
  /** The fact in words alone, if it is worth a place in a line of text. */
  remark?: string;
  /** `danger`, `warning` or the name of a suit. */
  look?: string;
}

/** Face-up cards besides the pile. */
export interface Heap {
  name: string;
  title: string;
  /** From bottom to top. */
  cards: string[];
  /** The `kind` of the `Action` that is done to it. */
  action?: string;
  /** One word for that. */
  action_label?: string;
}

/** Something that one can call somebody for, besides the `charges`. */
export interface Ground {
  /** What follows "for" in the call's line. */
  words: string;
  title: string;
}

/** What everyone sees. A game with facts of its own adds them. */
export interface Game {
  name: string;
  /** The game's name, as it is spelt just now. */
  title: string;
  /** Which deal this is. */
  number: number;
  /** Every house rule in force. */
  rules: Record<string, string>;
  /** From the first seat on, clockwise. */
  seats: Seat[];
  dealer: string;
  turn: string | null;
  winner: string | null;
  /** As in [`replay --json`](records.md), like `turn` and `winner`. */
  waiting: string;
  /** One sentence on what the table is waiting for. */
  status: string;
  /** From bottom to top: the top 20 cards, or all of a pile that players may look through. */
  pile: string[];
  stock: number;
  window: Window | null;
  hearing: Hearing | null;
  /** Who called the Gamebreak. */
  paused_by: string | null;
  /** The notices in force, from own rules and from Points of Order. */
  decrees: string[];
  /** False when they are stopped, so that players need a Done button. */
  clocks: boolean;
  /** How one calls a slip here: `catch` or `barf`. */
  call: string | null;
  /** Once the game is over, each slip that nobody called. */
  got_away: Escape[];
  /** The notices and the like, which can be called even where there is no `call`. */
  grounds: Ground[];
  signs: Sign[];
  heaps: Heap[];
  /** Whether play runs against the order of the `seats`. */
  backwards: boolean;
  /** Which of the game's `teaching` deals this is, from 1, or 0 for none. */
  teaching: number;
  staged: Staged | null;
  /** Played aloud, each player's latest phrases, once their moment has passed. */
  was_due: Unsaid[];
  /** Once those are called, who has a go to come after this one. */
  last_orders: string[] | null;
  places: Place[];
  /** Like `places`, once the game is over. */
  awards: Award[];
}

export interface Button {
  pick: string;
  label: string;
  /** Whether it makes the move. */
  final: boolean;
  /** Only on `counter`: those in your hand that it could use. To choose, pick one before it. */
  cards?: string[];
}

/** `cards`, `people` and `buttons` are what may be picked next. */
export interface Choice {
  /** `go`, `counter` in a window, `swap`, or one of the game's own. */
  kind: string;
  prompt: string;
  picks: string[];
  cards: string[];
  people: string[];
  buttons: Button[];
  /** If the picks move cards between hands, how many each person would have. */
  counts: Record<string, number>;
  /** With coaching `show`, what this move will make you say. */
  will_owe: string[];
  /** That of the line that it will make, except in a `go` or a `counter`. */
  verb: string;
  traits: ("pairs" | "people" | "seats" | "shares" | "unordered")[];
}

export interface Action {
  line: string;
  label: string;
  /** `hearing` (accept, challenge, votes, conclude), `pause`, `resume`, or one of the game's own, such as `wrongful` or `recycle`. */
  kind: string;
}

export interface You {
  name: string;
  coach: "hint" | "none" | "show";
  /** Names the decision now open. Talk does not change it. */
  decision: number;
  /** Sorted. Null if you are not in this game, or may not look (your own Total Hatstand). */
  hand: string[] | null;
  /** [What you may pick](#choosing-a-move). */
  choice: Choice | null;
  /** What else you may `play`. */
  actions: Action[];
  /** With coaching `show`, what you owe, after anything to be said before the lay in hand. */
  owes: string[];
  /** The game's `status`, with "you" for your name. */
  status?: string;
  /** With coaching `show`, a sentence on the cards being picked, or on what last happened. */
  tip?: string;
  /** Only for the host: see [joining](#joining). */
  watch_key?: string;
  /** What you owe, whatever your coaching. Only the terminal's own table sends it. */
  due?: string[];
  /** Only for the host: the names that somebody on a new device is asking for. */
  claims?: string[];
  /** With coaching `show`, what others should have said, while you can still `call` it. */
  slips?: Unsaid[];
  /** If you are the accused, the hearing's `evidence` with "you" for your name. */
  evidence?: string[];
  /** Once the game is over, the phrases that you said every time that you owed them. */
  recalled?: string[];
}

export interface TableEvent {
  /** Counts from 1 for the life of the table. */
  n: number;
  kind: string;
  /** A sentence for a log or a live region. */
  text: string;
  /** Every event of a game has one. */
  count?: number;
  who?: string;
  whom?: string;
  /** Left out unless you may see them. */
  cards?: string[];
  word?: string;
  people?: string[];
  phrases?: string[];
  faded?: boolean;
  /** If it concerns you, the same sentence with "you" for your name. */
  yours?: string;
}

export interface BibbleFacts extends Game {
  /** `clockwise` or `anticlockwise`. */
  direction: string;
  /** The suit that has been named. */
  suit: string | null;
  attack: number;
  fish: number;
}

export interface SquigbyFacts extends Game {
  /** `up` or `down`, once the Pile has one. */
  direction: string | null;
  bin: string[];
}

export interface Welcome {
  type: "welcome";
  /** Null for a watcher. */
  name: string | null;
  /** The link to hand round. */
  invite: string;
  /** The size of the largest request that it takes, or 0 for any. */
  most_bytes: number;
  /** The version that it speaks. A table that leaves this out speaks 1. */
  protocol: number;
  /** Keep it: it is sent only for a new place. */
  secret?: string;
  /** Only for a watcher. */
  watch_key?: string;
}

export interface Update {
  type: "update";
  /** Whether `events` replaces your history, as it does when a table goes back after damage. */
  fresh: boolean;
  events: TableEvent[];
  /** Null before the first deal, and after `abandon`. */
  game: Game | null;
  /** Null for a watcher. */
  you: You | null;
  /** Sent at first, and whenever the game changes. */
  about?: About;
  /** Sent when it has changed. */
  table?: Table;
}

export interface Ack {
  type: "ack";
  id: string;
}

export interface Refused {
  type: "refused";
  id: string | null;
  /** One of the [codes of a refusal](#refusals). */
  code: string;
  /** In a player's words. */
  message: string;
}

export interface Hint {
  type: "hint";
  text: string;
  /** A good move, or none. */
  picks: string[];
  /** What you owe, unless your coaching is `none`. */
  phrases: string[];
}

export interface Reason {
  type: "reason";
  /** Why the picks in your `why` would be refused. Empty if they would not. */
  text: string;
}

export interface GameRecord {
  type: "record";
  /** That of the `download`, which gets no `ack`. */
  id: string | null;
  /** Null unless that game has finished. */
  text: string | null;
}

export interface Standings {
  type: "standings";
  id: string | null;
  /** The best come first in each game. */
  all_time: Ranked[];
  evening: Ranked[];
  /** When that evening's first game ended, in Unix time. */
  began: number;
  is_tonight: boolean;
  /** A few sentences on that evening. */
  summary: string[];
  csv: string;
}

export interface History {
  type: "history";
  id: string | null;
  /** The latest first. */
  games: Result[];
  /** What to ask for next, if there may be earlier ones. */
  before: number | null;
  /** How many more games there are among those, which cannot be read. */
  damaged: number;
}

export interface Exported {
  type: "exported";
  id: string | null;
  text: string;
  /** What to ask for next, or null at the end. */
  after: number | null;
  /** How many games are left out, since they cannot be read. */
  damaged: number;
}

export interface Considered {
  type: "reading";
  /** That of the `consider`, which gets no `ack`. */
  id: string | null;
  reading: Reading;
}

export interface Reaction {
  type: "reaction";
  name: string;
  sign: string;
}

/** Answer with `ping` at once. */
export interface Probe {
  type: "probe";
}

/** The answer to `ping`. */
export interface Pong {
  type: "pong";
}

export type Message =
  | Welcome
  | Update
  | Ack
  | Refused
  | Hint
  | Reason
  | GameRecord
  | Standings
  | History
  | Exported
  | Considered
  | Reaction
  | Probe
  | Pong;

/** The first message: see [joining](#joining). A `secret` returns to a place, a `name` takes a new one, and neither just watches. `since` is the last event number that you have. */
export interface HelloRequest {
  type: "hello";
  secret?: string | null;
  name?: string | null;
  since?: number | null;
  /** The secret that a newcomer chooses, so that saying hello twice takes one place. */
  ticket?: string | null;
  watch_key?: string | null;
  /** Whether the `name` is your own from another device, and you ask for it back. */
  claim?: boolean;
  /** The version that you speak. Left out, it is taken to be the table's. */
  protocol?: number;
  /** Whether you are a screen for a whole room, and will speak for it. */
  television?: boolean;
  id?: string | null;
  /** The last event that the sender had, which names the moment that this answers. */
  seen?: number | null;
}

/** Send one every 10 s, and at once on `probe`. Answered by `pong`. With `seen` it is a receipt, and you must then send one soon after every update that has events. */
export interface PingRequest {
  type: "ping";
  id?: string | null;
  /** The last event that the sender had, which names the moment that this answers. */
  seen?: number | null;
}

/** Answered by `record`. Like `standings` and `history`, it is open to watchers unless the table is locked. */
export interface DownloadRequest {
  type: "download";
  /** Which of the table's games, counting from 1. */
  number: number;
  id?: string | null;
  /** The last event that the sender had, which names the moment that this answers. */
  seen?: number | null;
}

/** Answered by `standings`. */
export interface StandingsRequest {
  type: "standings";
  id?: string | null;
  /** The last event that the sender had, which names the moment that this answers. */
  seen?: number | null;
}

/** Answered by `history`, with the finished games among the 20 deals before game `before`, or among the latest 20. */
export interface HistoryRequest {
  type: "history";
  before?: number | null;
  id?: string | null;
  /** The last event that the sender had, which names the moment that this answers. */
  seen?: number | null;
}

/** Members: answered by `exported`, with the next part of a [table file](storage.md). */
export interface ExportRequest {
  type: "export";
  after?: number;
  id?: string | null;
  /** The last event that the sender had, which names the moment that this answers. */
  seen?: number | null;
}

/** Answered by `reason`, and never a misplay. With `as_counter`, the picks are cards to answer the open window with. */
export interface WhyRequest {
  type: "why";
  picks: string[];
  as_counter?: boolean;
  id?: string | null;
  /** The last event that the sender had, which names the moment that this answers. */
  seen?: number | null;
}

/** Reads a [rule set](own-rules.md) and changes nothing. Answered by `reading`. */
export interface ConsiderRequest {
  type: "consider";
  text: string;
  /** Whether to wait for a quick simulation. */
  forecast?: boolean;
  id?: string | null;
  /** The last event that the sender had, which names the moment that this answers. */
  seen?: number | null;
}

/** You have begun a [spoken clip](phrases.md#spoken). Your grace, and a move that you finish meanwhile, wait for its `spoke`, for up to 20 s. */
export interface SpeakingRequest {
  type: "speaking";
  id?: string | null;
  /** The last event that the sender had, which names the moment that this answers. */
  seen?: number | null;
}

/** Ends your oldest clip, with the phrases that your device heard in it. None costs cards. */
export interface SpokeRequest {
  type: "spoke";
  phrases: string[];
  id?: string | null;
  /** The last event that the sender had, which names the moment that this answers. */
  seen?: number | null;
}

/** Shows everybody one of the game's `reactions`. It is neither talk nor logged. */
export interface ReactRequest {
  type: "react";
  sign: string;
  id?: string | null;
  /** The last event that the sender had, which names the moment that this answers. */
  seen?: number | null;
}

/** The whole of your move so far: see [choosing a move](#choosing-a-move). */
export interface PickRequest {
  type: "pick";
  decision: number;
  picks: string[];
  id?: string | null;
  /** The last event that the sender had, which names the moment that this answers. */
  seen?: number | null;
}

/** A line of a record without your name: `lays 4H 4S`, `catches Bob`, `barfs Bob for term`, `votes just`, `proposes redeal`. Only card moves need `decision`. `resumes` ends your own Gamebreak, or anyone's if you are the host; otherwise it asks for that. */
export interface PlayRequest {
  type: "play";
  line: string;
  decision?: number | null;
  id?: string | null;
  /** The last event that the sender had, which names the moment that this answers. */
  seen?: number | null;
}

/** Talk and chat. `how` is `typed` (the default), `tapped`, `sung` or `voice`. */
export interface SayRequest {
  type: "say";
  text: string;
  how?: "sung" | "tapped" | "typed" | "voice";
  id?: string | null;
  /** The last event that the sender had, which names the moment that this answers. */
  seen?: number | null;
}

/** Catches or Barfs somebody for a forgotten phrase. The table picks the charge that fits. */
export interface CallRequest {
  type: "call";
  name: string;
  id?: string | null;
  /** The last event that the sender had, which names the moment that this answers. */
  seen?: number | null;
}

/** Your Continue in a window, which closes early once every person has sent it. With clocks stopped, it also ends your grace. */
export interface DoneRequest {
  type: "done";
  id?: string | null;
  /** The last event that the sender had, which names the moment that this answers. */
  seen?: number | null;
}

/** Answered by `hint`. */
export interface HintRequest {
  type: "hint";
  id?: string | null;
  /** The last event that the sender had, which names the moment that this answers. */
  seen?: number | null;
}

/** Host: ends a teaching deal's introduction. */
export interface SkipRequest {
  type: "skip";
  id?: string | null;
  /** The last event that the sender had, which names the moment that this answers. */
  seen?: number | null;
}

/** Host: gives every seat one more go, after which the fewest cards wins. */
export interface LastOrdersRequest {
  type: "last-orders";
  id?: string | null;
  /** The last event that the sender had, which names the moment that this answers. */
  seen?: number | null;
}

/** Sets your coaching to `show`, `hint` or `none`. Null leaves it to the table again. */
export interface CoachRequest {
  type: "coach";
  level: "hint" | "none" | "show" | null;
  id?: string | null;
  /** The last event that the sender had, which names the moment that this answers. */
  seen?: number | null;
}

/** Takes or gives up a seat from the next deal. The host may do it for anyone. */
export interface SeatRequest {
  type: "seat";
  seated: boolean;
  name?: string | null;
  id?: string | null;
  /** The last event that the sender had, which names the moment that this answers. */
  seen?: number | null;
}

/** Host: removes a bot, or a person other than the owner. Anyone may remove themself, but an owner who is not the only person must first hand the table on. */
export interface RemoveRequest {
  type: "remove";
  name: string;
  id?: string | null;
  /** The last event that the sender had, which names the moment that this answers. */
  seen?: number | null;
}

/** The table's `rule_maker`: adds one own rule or repeals one. With no `line`, declines. */
export interface RuleRequest {
  type: "rule";
  line?: string;
  repeal?: boolean;
  id?: string | null;
  /** The last event that the sender had, which names the moment that this answers. */
  seen?: number | null;
}

/** Host: adds a bot. */
export interface BotRequest {
  type: "bot";
  level?: string;
  /** One of those in the game's `club`. Left out, it is the next that is free. */
  name?: string;
  id?: string | null;
  /** The last event that the sender had, which names the moment that this answers. */
  seen?: number | null;
}

/** Host: keeps out newcomers, watchers included. The last person to leave unlocks the table. */
export interface LockRequest {
  type: "lock";
  locked: boolean;
  id?: string | null;
  /** The last event that the sender had, which names the moment that this answers. */
  seen?: number | null;
}

/** Host: sends every watcher away, and changes the `watch_key`. */
export interface DismissRequest {
  type: "dismiss";
  id?: string | null;
  /** The last event that the sender had, which names the moment that this answers. */
  seen?: number | null;
}

/** Host: hands over. From the owner, this hands on the table itself. */
export interface HostRequest {
  type: "host";
  name: string;
  id?: string | null;
  /** The last event that the sender had, which names the moment that this answers. */
  seen?: number | null;
}

/** Acting host: takes the table over from an owner who is [lost](playing.md#a-regular-night). */
export interface OwnRequest {
  type: "own";
  id?: string | null;
  /** The last event that the sender had, which names the moment that this answers. */
  seen?: number | null;
}

/** Host: answers one of the `claims`. */
export interface AdmitRequest {
  type: "admit";
  name: string;
  admitted?: boolean;
  id?: string | null;
  /** The last event that the sender had, which names the moment that this answers. */
  seen?: number | null;
}

/** Owner: names the table, in up to 40 characters. */
export interface TitleRequest {
  type: "title";
  title: string;
  id?: string | null;
  /** The last event that the sender had, which names the moment that this answers. */
  seen?: number | null;
}

/** Host: changes them. During a game, only the clocks, the `pace` and `teaching` may differ. */
export interface ConfigureRequest {
  type: "configure";
  settings: Settings;
  id?: string | null;
  /** The last event that the sender had, which names the moment that this answers. */
  seen?: number | null;
}

/** Host: starts the next game, among the seated who are here. */
export interface DealRequest {
  type: "deal";
  id?: string | null;
  /** The last event that the sender had, which names the moment that this answers. */
  seen?: number | null;
}

/** Host: takes the game in progress off the table. It counts for nobody. */
export interface AbandonRequest {
  type: "abandon";
  id?: string | null;
  /** The last event that the sender had, which names the moment that this answers. */
  seen?: number | null;
}

/** Host, with only bots for company: replaces the settings, the bots and any game, and deals. A game in progress that is just what is asked for carries on. */
export interface SoloRequest {
  type: "solo";
  settings: Settings;
  /** Their levels. */
  bots?: string[];
  /** The name of the first. */
  opponent?: string;
  /** From 1, a rung of [the club](playing.md#the-club), which chooses all but the `game`. */
  rung?: number;
  id?: string | null;
  /** The last event that the sender had, which names the moment that this answers. */
  seen?: number | null;
}

/** Owner: deletes the table and its games. Everybody is then refused as `removed`. */
export interface DeleteRequest {
  type: "delete";
  id?: string | null;
  /** The last event that the sender had, which names the moment that this answers. */
  seen?: number | null;
}

export type Request =
  | HelloRequest
  | PingRequest
  | DownloadRequest
  | StandingsRequest
  | HistoryRequest
  | ExportRequest
  | WhyRequest
  | ConsiderRequest
  | SpeakingRequest
  | SpokeRequest
  | ReactRequest
  | PickRequest
  | PlayRequest
  | SayRequest
  | CallRequest
  | DoneRequest
  | HintRequest
  | SkipRequest
  | LastOrdersRequest
  | CoachRequest
  | SeatRequest
  | RemoveRequest
  | RuleRequest
  | BotRequest
  | LockRequest
  | DismissRequest
  | HostRequest
  | OwnRequest
  | AdmitRequest
  | TitleRequest
  | ConfigureRequest
  | DealRequest
  | AbandonRequest
  | SoloRequest
  | DeleteRequest;

export type Rules = Record<string, string>;

export type Send = (request: Request) => void;
