/** @typedef {{phrase: string, group: string, when: string, cue: string, cards: string[],
 *   spellings: string[]}} Question */

import { KNOWN, missPhrases, progressIn, scorePhrases } from "../lib/progress.js";

const ROUND = 10;
const CHOICES = 4;

/** @template T @param {T[]} items */
export function shuffled(items) {
  const keyed = items.map((item) => ({ item, key: Math.random() }));
  return keyed.sort((a, b) => a.key - b.key).map(({ item }) => item);
}

/**
 * A round of the phrases that were caught in play, and then of those that are least known. One that
 * is missed comes back until it is got right.
 */
export class Round {
  /** @type {Set<Question>} */
  missed = new Set();
  #questions;
  #game;

  /** @param {Question[]} questions @param {string} game */
  constructor(questions, game) {
    this.#questions = questions;
    this.#game = game;
    const { phrases, caught } = progressIn(game);
    /** @param {Question} question */
    const strength = ({ phrase }) => (caught.includes(phrase) ? -1 : Number(phrases[phrase]) || 0);
    const weakestFirst = shuffled(questions).sort((a, b) => strength(a) - strength(b));
    this.waiting = weakestFirst.slice(0, ROUND);
    this.size = this.waiting.length;
    this.choices = this.#offer();
  }

  get known() {
    const { phrases } = progressIn(this.#game);
    return this.#questions.filter(({ phrase }) => phrases[phrase] >= KNOWN).length;
  }

  /** Answers the first that is waiting. @param {string[]} phrases Those heard. @param {number} worth */
  answer(phrases, worth) {
    const [question] = this.waiting.splice(0, 1);
    const isRight = new Set(phrases).size === 1 && phrases[0] === question.phrase;
    if (isRight) scorePhrases(this.#game, [question.phrase], this.missed.has(question) ? 0 : worth);
    else {
      missPhrases(this.#game, [question.phrase], false);
      this.missed.add(question);
      this.waiting.splice(3, 0, question);
    }
    this.choices = this.#offer();
    return { ...question, isRight };
  }

  /** The right phrase, among others that are of its group if there are enough. */
  #offer() {
    const [question] = this.waiting;
    if (!question) return [];
    const others = shuffled(this.#questions.filter((each) => each !== question));
    others.sort((a, b) => Number(b.group === question.group) - Number(a.group === question.group));
    return shuffled([question, ...others.slice(0, CHOICES - 1)]).map(({ phrase }) => phrase);
  }
}
