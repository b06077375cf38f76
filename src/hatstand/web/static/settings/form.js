/** @import {About, Edit, OwnRule, Reading, Settings, Style} from "../lib/protocol.js" */
/** @import {Draft} from "../rules/draft.js" @import {Reader} from "../rules/reading.js" */
/** @import {Answers} from "./styles.js" */

import { Refused } from "../lib/api.js";
import { isNewcomer } from "../lib/experience.js";
import { NOT_ADDED, newDraft } from "../rules/draft.js";
import { asRuleSet } from "../rules/reading.js";
import { USUAL } from "./numbers.js";
import { answersFor, restyled } from "./styles.js";

/**
 * What has been filled in besides the settings. It is plain data, so that it can outlast the page.
 * @typedef {object} Unsaved
 * @property {Record<string, Settings>} earlier How each game was last left.
 * @property {Draft} draft The next rule.
 * @property {Style["where"]} [where] The last answer to that question.
 * @property {string} [setName] For the rules, until they are saved or shared under it.
 */

/** The state of the settings, on the front page or in a lobby. */
export class SettingsForm {
  /** @type {About[]} */
  games = [];
  /** @type {Settings} */
  settings = { ...USUAL, game: "", preset: "" };
  /** @type {"all" | "clocks" | "none"} */
  editable = "all";
  /** The settings' own rules, if a table has already put them into words. @type {OwnRule[] | undefined} */
  ownRules;
  /** Whether the own rules are unfolded, once that has been decided. @type {boolean | undefined} */
  isEditorOpen;
  /** Why the last attempt to start a game was stopped. */
  problem = "";
  /** Those under way, which end in whether the last was made. @type {Promise<boolean> | undefined} */
  #amendments;
  /** What the last one came to, which need not be read again. @type {{text: string, set: Reading} | undefined} */
  #amended;
  #listener;

  /**
   * @param {Reader} read @param {Partial<Unsaved>} unsaved
   * @param {{onChange(settings: Settings): void, onEdit(): void}} listener An edit is to `unsaved`.
   */
  constructor(read, { earlier = {}, draft, setName, where }, listener) {
    this.read = read;
    /** @type {Unsaved} */
    this.unsaved = { earlier, draft: { ...newDraft(), ...draft }, setName, where };
    this.#listener = listener;
  }

  /** @param {string} game */
  about(game = this.settings.game) {
    return this.games.find(({ name }) => name === game) ?? this.games[0];
  }

  /** @param {Settings} settings @param {Settings[]} others Those of other games. */
  show(settings, others = []) {
    this.settings = settings;
    for (const each of [...others, settings]) this.unsaved.earlier[each.game] = each;
  }

  /** Each game has its own rules, song and place in the teaching deals. @param {string} game @returns {Settings} */
  settingsFor(game) {
    const { rules, own_rules, song, teaching: reached } = this.unsaved.earlier[game] ?? USUAL;
    const teaching = this.settings.teaching && (reached || 1);
    return { ...this.settings, game, rules, own_rules, song, teaching };
  }

  /** Knowing one game says nothing of another. @param {string} game */
  chooseGame(game) {
    const isStep = isNewcomer(game) !== isNewcomer(this.settings.game);
    const reached = this.unsaved.earlier[game]?.teaching;
    this.change(this.settingsFor(game));
    if (!isStep || !["first", "known"].includes(this.answers.experience)) return;
    this.answer({ experience: reached || isNewcomer(game) ? "first" : "known" });
    if (reached) this.change({ teaching: reached });
  }

  /** They show at once, so that quick changes build on each other. @param {Partial<Settings>} changes */
  change(changes) {
    this.show({ ...this.settings, ...changes });
    this.#listener.onChange(this.settings);
  }

  get answers() {
    return answersFor(this.about(), this.settings, this.unsaved.where ?? "together");
  }

  /** @param {Partial<Answers>} changes */
  answer(changes) {
    const [before, after] = [this.answers, { ...this.answers, ...changes }];
    this.unsaved.where = after.where;
    this.change(restyled(this.about(), this.settings, before, after));
    this.edited();
  }

  /** Call after a change to `unsaved`. */
  edited() {
    this.problem = "";
    this.#listener.onEdit();
  }

  /** What Python makes of the rules as they stand. It may be `Refused`. */
  async reading() {
    const text = asRuleSet(this.settings);
    return text === this.#amended?.text ? this.#amended.set : this.read(text);
  }

  /**
   * Python makes each change, one after another, so what is left can always be read.
   * @param {Edit | ((now: Reading) => Edit)} edit A function is given the rules as they are by then.
   */
  amend(edit) {
    const amendment = Promise.resolve(this.#amendments).then(async () => {
      const { remove, add } = typeof edit === "function" ? edit(await this.reading()) : edit;
      const kept = this.settings.own_rules.split("\n").filter((line) => !remove.includes(line));
      const rest = { ...this.settings, own_rules: kept.join("\n") };
      const set = await this.read(asRuleSet(rest, add.join("\n")));
      if (set.game !== this.settings.game) throw new Refused("The game was changed meanwhile.");
      this.#amended = { text: asRuleSet({ ...rest, own_rules: set.own_rules }), set };
      this.change({ own_rules: set.own_rules });
    });
    const outcome = amendment.then(
      () => true,
      () => false,
    );
    this.#amendments = outcome;
    outcome.then(() => {
      if (this.#amendments === outcome) this.#amendments = undefined;
    });
    return amendment;
  }

  /** Waits for any changes that are under way. False if one is refused, which its editor shows. */
  async isAmended() {
    return (await this.#amendments) ?? true;
  }

  /** Whether a game can start without dropping a rule that was filled in. If not, that is shown. */
  checkDraft() {
    this.problem = this.unsaved.draft.line && NOT_ADDED;
    if (this.problem) this.isEditorOpen = true;
    return !this.problem;
  }
}
