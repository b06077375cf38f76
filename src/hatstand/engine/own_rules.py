"""A group's own rules, as data. H1, H2… name the rulings, and match/rule_sets.py reads them."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Final

from hatstand.engine.effects import DOERS, EFFECTS, Doer, Effect, Speak
from hatstand.engine.errors import Malformed, shorten
from hatstand.engine.prose import said
from hatstand.engine.triggers import TRIGGERS, Trigger
from hatstand.engine.words import Words, quote


class Rule:
    """One line. Two that read alike are equal."""

    def __init__(self, line: str, text: str, moves_cards: bool = False) -> None:
        self.line = line
        self.text = text
        """The same in a plain sentence."""
        self.moves_cards = moves_cards
        """Whether it can change how the cards fall."""

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Rule) and other.line == self.line

    def __hash__(self) -> int:
        return hash(self.line)


class HandSize(Rule):
    """H1."""

    def __init__(self, size: int) -> None:
        super().__init__(f"deal {size}", f"Everybody is dealt {size} cards.", True)
        self.size = size

    def __reduce__(self) -> tuple[object, ...]:
        return HandSize, (self.size,)


class Rename(Rule):
    """H2."""

    def __init__(self, old: str, new: str) -> None:
        super().__init__(f"rename {quote(old)} {quote(new)}", f"{said(old)} is now {said(new)}")
        self.old, self.new = old, new

    def __reduce__(self) -> tuple[object, ...]:
        return Rename, (self.old, self.new)


class Silence(Rule):
    """H11."""

    def __init__(self, phrase: str) -> None:
        super().__init__(f"silent {quote(phrase)}", f"Nobody has to say {said(phrase)}")
        self.phrase = phrase

    def __reduce__(self) -> tuple[object, ...]:
        return Silence, (self.phrase,)


class Notice(Rule):
    """Free text, which the table shows and the players enforce."""

    def __init__(self, words: str) -> None:
        super().__init__(f"notice {quote(words)}", words)

    def __reduce__(self) -> tuple[object, ...]:
        return Notice, (self.text,)


class When(Rule):
    """H3."""

    def __init__(self, trigger: Trigger, who: Doer, effect: Effect) -> None:
        self.trigger, self.who, self.effect = trigger, who, effect
        self.is_saying = isinstance(effect, Speak)
        self.phrase = effect.phrase if isinstance(effect, Speak) else ""
        verb = effect.verb.removesuffix("s") if who == "others" else effect.verb
        line = f"on {trigger.line} {who} {verb} {effect.detail}"
        text = f"When {trigger.text}, {DOERS[who]} {effect.text}"
        super().__init__(line.rstrip(), text if self.is_saying else text + ".", not self.is_saying)

    def __reduce__(self) -> tuple[object, ...]:
        return read_when, (Words(self.line.removeprefix("on ")),)

    def times(self, cards: list[int], pile: list[int]) -> int:
        """How often a lay fires it. Buried cards only make people speak."""
        return self.trigger.times(cards, pile, self.is_saying)


def read_when(words: Words) -> When:
    """What follows `on`."""
    trigger = TRIGGERS[words.verb("trigger", list(TRIGGERS))].read(words)
    words.accept("the")
    doers = ", ".join(DOERS)
    who = words.take(f"who does it: {doers}").lower().replace("everybody", "everyone")
    if who not in DOERS:
        raise Malformed(f'Say who does it, as one of {doers}, and not "{shorten(who)}".')
    kind = EFFECTS[words.verb("action", list(EFFECTS))]
    if who not in kind.doers:
        able = " or ".join([f'"{each}"' for each in kind.doers])
        raise Malformed(f'Only {able} {kind.verb}, and not "{who}".')
    if trigger.only_speaks and kind is not Speak:
        example = f'on {trigger.line} player says "Alas"'
        raise Malformed(f'On "{trigger.word}", people only speak, like: {example}')
    return When(trigger, who, kind.read(words))


class OwnRules:
    """They never change. `spent` are sayings that were repealed during this game."""

    def __init__(
        self, rules: Sequence[Rule] = (), title: str = "", spent: Sequence[When] = ()
    ) -> None:
        self.rules, self.title, self.spent = list(rules), title, list(spent)
        self.lines = [f"title {quote(title)}"] * bool(title) + [rule.line for rule in rules]
        self.text = "\n".join(self.lines)
        self.variant = title if any(line.startswith("power ") for line in self.lines) else ""
        """A set that changes what the cards do is another game, and goes by its own title."""
        self.hand_size = max([0] + [rule.size for rule in rules if isinstance(rule, HandSize)])
        self.renamed = {rule.old: rule.new for rule in rules if isinstance(rule, Rename)}
        self.silenced = {rule.phrase for rule in rules if isinstance(rule, Silence)}
        self.notices = [rule.text for rule in rules if isinstance(rule, Notice)]
        self.whens = [rule for rule in rules if isinstance(rule, When)]
        self.is_watching = len(self.whens) > 0
        """All that a game with no such rules ever asks."""

    def __eq__(self, other: object) -> bool:
        return isinstance(other, OwnRules) and other.text == self.text and other.spent == self.spent

    def __hash__(self) -> int:
        return hash(self.text)

    def __reduce__(self) -> tuple[object, ...]:
        return OwnRules, (self.rules, self.title, self.spent)

    def called(self, phrase: str) -> str:
        """What one of the game's phrases is called here."""
        return self.renamed.get(phrase, phrase)

    def original(self, phrase: str) -> str:
        """The reverse of `called`. A phrase that is not the game's has no such name."""
        for old, new in self.renamed.items():
            if new == phrase:
                return old
        return "" if phrase in self.renamed else phrase

    def having(self, rule: Rule) -> OwnRules:
        return OwnRules([*self.rules, rule], self.title, self.spent)

    def without(self, rule: Rule) -> OwnRules:
        spent = [*self.spent, rule] if isinstance(rule, When) else self.spent
        return OwnRules([each for each in self.rules if each != rule], self.title, spent)


NO_OWN_RULES: Final = OwnRules()
