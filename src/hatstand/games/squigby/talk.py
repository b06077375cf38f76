"""Squigby's own talk rules: Barf, Wrongful Barf, Points of Order, swearing and recycling."""

from collections.abc import Sequence

from hatstand.cards.card import write
from hatstand.engine import house
from hatstand.engine.errors import IllegalMove, unknown
from hatstand.engine.events import FORFEIT, NOBODY, Event
from hatstand.games.squigby.rules.moves import squigby
from hatstand.games.squigby.rules.phrases import ANAHEIM, MULCH, MUSH, SQUIGBY, WOOTZIT
from hatstand.talk import story
from hatstand.talk.hearing import JUST, UNJUST, Charge, Hearing
from hatstand.talk.ledger import Ledger
from hatstand.talk.lines import Act, Barfs, Invokes, Proposes, Recycles, Tries
from hatstand.talk.matching import EXPLETIVE
from hatstand.talk.talk import Talk

CHARGES = {
    charge.name: charge
    for charge in [
        Charge("term", "A forgotten Term"),
        Charge("wootzit", "No warning of a last card", cards=2),
        Charge("one-card-take", "Taking a Pile of one"),
        Charge("recycling", "Not recycling the Bin"),
        Charge("swearing", "Swearing"),
        Charge("misplay", "A misplay"),
        Charge("gamebreak", "Too much Gamebreak", factual=False),
        Charge("impeding", "Impeding Debate", factual=False),
        Charge("unsquigbylike", "Unsquigbylike play", factual=False),
    ]
}
MOST_DECREES = 12


class SquigbyTalk(Talk):
    verbs = (
        *Talk.verbs,
        *("barfs", "accepts", "challenges", "votes", "concludes", "invokes"),
        *("proposes", "recycles", "tries"),
    )
    charges = tuple(CHARGES.values())

    wronged: tuple[int, int] | None = None
    """The Barfer and the cards of the latest Unjust Barf, while Wrongful Barf can be invoked."""

    def act(self, person: int, line: Act) -> None:
        match line:
            case Barfs():
                if line.charge not in CHARGES:
                    raise unknown("charge", line.charge, CHARGES)
                self.barf(person, self.game.person(line.accused), CHARGES[line.charge])
            case Invokes():
                self.wrongful_barf(person)
            case Proposes():
                self.point_of_order(person, line)
            case Recycles():
                if reason := self.why_not_recycle(person):
                    raise IllegalMove(reason)
                squigby(self.game).recycle(person)
            case Tries():
                self.misplay(person, line)
            case _:
                super().act(person, line)

    def notice(self, event: Event) -> None:
        super().notice(event)
        if event.kind in ("laid", "took", "countered", "dealt"):
            self.wronged = None
        elif event.kind == "slip":
            self.ledger.slip(event.who, event.word, CHARGES[event.word].title.lower())
        elif event.kind == "chain" and event.word == "cucamonga":
            self.entitled += (event.whom,)

    def pays(self, said: str, owed: str) -> bool:
        """S18."""
        lenient = self.game.rules["mulch"] == "lenient"
        return said == owed or (lenient and said == MULCH and owed in (MUSH, ANAHEIM))

    def slip_kind(self, phrase: str) -> str:
        return "wootzit" if phrase == WOOTZIT else "term"

    def overhear(self, person: int, text: str, heard: Sequence[str]) -> None:
        """An expletive in Gametime is a slip until its owner says the game's name."""
        gametime = self.paused_by == NOBODY and self.waiting() != "debate"
        for phrase in heard:
            if phrase == SQUIGBY:
                self.ledger.clear_slips(person, "swearing")
            elif phrase == EXPLETIVE and gametime:
                self.ledger.slip(person, "swearing", "swearing")

    def misplay(self, person: int, line: Tries) -> None:
        if self.game.rules["misplays"] == "refused":
            raise IllegalMove("Under misplays=refused, a wrong card is simply turned away.")
        self.require_play()
        if missing := self.game.lacks(person, list(line.cards)):
            raise IllegalMove(missing)
        scratch = self.game.copy()
        try:
            scratch.expect(line.player, "go")
            for card in line.cards:
                scratch.decide(card)
        except IllegalMove as refusal:
            self.events.append(Event("misplayed", person, cards=line.cards, word=str(refusal)))
            self.ledger.slip(person, "misplay", "a misplay")
        else:
            raise IllegalMove(f"{write(line.cards)} can be laid, so that is no misplay.")

    def why_not_recycle(self, person: int) -> str:
        """S8."""
        game = squigby(self.game)
        if self.speech == "auto":
            return "Under speech=auto, the table recycles the Bin."
        if person != game.dealer:
            return f"Recycling is the job of the Dealer, {game.names[game.dealer]}."
        return self.interruption() or ("" if game.bin else "The Bin is empty.")

    # Barf

    def barf(self, barfer: int, accused: int, charge: Charge) -> None:
        if charge.name == "impeding":
            self.check_impeding(barfer, accused)
        elif self.hearing or charge.name != "gamebreak":
            self.require_play()
        if self.record_has_last_word() and not charge.factual:
            raise IllegalMove("Under last-word=record, only a matter of fact can stop a win.")
        self.check_call(barfer, accused)
        hearing = self.new_hearing(barfer, accused, charge)
        self.events.append(Event("barfed", barfer, accused, word=charge.name, note=charge.title))
        if self.hearing:
            self.queued += (hearing,)
            return
        self.hearing = hearing
        if self.record_has_last_word():
            self.settle(JUST if hearing.founded else UNJUST)
        elif charge.name == "unsquigbylike":
            self.debate()

    def check_impeding(self, barfer: int, accused: int) -> None:
        if not self.hearing or not self.hearing.debating or barfer != self.hearing.moderator:
            raise IllegalMove("Only the Moderator of a Debate may charge impeding.")
        if any(waiting.accused == accused for waiting in self.queued):
            raise IllegalMove(f"{self.game.names[accused]} is charged with impeding already.")

    def carry_out(self, hearing: Hearing, verdict: str) -> None:
        matter = hearing.matter
        if isinstance(matter, Proposes):
            if verdict == JUST:
                self.enact(hearing.caller, matter)
        elif verdict == JUST:
            slip = self.ledger.use_slip(hearing.accused, matter.name)
            if slip and slip.what in self.phrases:
                self.events.append(Event("forgot", hearing.accused, phrases=(slip.what,)))
            if self.speech == "aloud":
                self.ledger.pay(hearing.accused, lambda owed: self.slip_kind(owed) == matter.name)
            self.game.penalise(hearing.accused, matter.cards, FORFEIT)
        elif verdict == UNJUST:
            self.wronged = (hearing.caller, matter.cards)

    def wrongful_barf(self, person: int) -> None:
        if self.wronged is None:
            raise IllegalMove(
                "Wrongful Barf is invoked once, between an Unjust Barf and the next card."
            )
        (barfer, cards), self.wronged = self.wronged, None
        self.events.append(Event("wrongful", person, barfer))
        self.game.penalise(barfer, cards, FORFEIT)

    # Points of Order

    def point_of_order(self, person: int, line: Proposes) -> None:
        if self.hearing:
            self.require_play()
        if self.record_has_last_word() and line.motion != "resume":
            raise IllegalMove("Under last-word=record, no vote can stop a win.")
        if reason := self.why_not_motion(line):
            raise IllegalMove(reason)
        self.hearing = self.new_hearing(person, NOBODY, line)
        self.events.append(Event("proposed", person, word=story.motion(line)))
        self.debate()

    def why_not_motion(self, line: Proposes) -> str:
        if line.motion == "resume" and self.paused_by == NOBODY:
            return "Nobody has called Gamebreak."
        if line.motion == "draws" and line.value not in ("1", "2", "3"):
            return "A Point of Order makes a player draw one to three cards."
        if line.motion == "decree" and len(self.decrees) >= MOST_DECREES:
            return f"A table has room for {MOST_DECREES} rules of its own."
        if line.motion == "rule":
            rule, _ = house.check(self.book.house_rules, line.subject, line.value)
            return "" if rule.midgame else f"The house rule {rule.name} can't change mid-game."
        return ""

    def enact(self, proposer: int, line: Proposes) -> None:
        game = squigby(self.game)
        if line.motion == "resume":
            self.paused_by = NOBODY
            self.events.append(Event("resumed", proposer))
        elif line.motion == "draws":
            game.penalise(game.person(line.subject), int(line.value), FORFEIT)
        elif line.motion == "rule":
            rule, value = house.check(self.book.house_rules, line.subject, line.value)
            game.change_rule(rule.name, value)
        elif line.motion == "redeal":
            self.ledger = Ledger(game.size)
            game.redeal()
        else:
            self.decrees += (line.subject,)

    # For a live table

    def call_word(self) -> str | None:
        return "barf"

    def call(self, player: str, accused: str, kind: str) -> Act:
        return Barfs(player, accused, kind)

    def charge_in(self, line: Act) -> tuple[int, Charge] | None:
        if isinstance(line, Barfs):
            return self.game.person(line.accused), CHARGES[line.charge]
        return None

    def chores(self, player: str) -> list[tuple[Act, str, str]]:
        chores: list[tuple[Act, str, str]] = []
        if self.wronged and self.game.names[self.wronged[0]] != player:
            chores.append((Invokes(player), "Wrongful Barf!", "wrongful"))
        dealer = self.game.dealer
        if player == self.game.names[dealer] and not self.why_not_recycle(dealer):
            chores.append((Recycles(player), "Recycle the Bin", "recycle"))
        return chores

    def is_due(self, chore: Act) -> bool:
        """The Bin is recycled while the Draw Pile can still bear a Take or a Cucamonga."""
        running_low = len(self.game.stock) <= max(len(self.game.pile), 3) + 3
        return running_low or not isinstance(chore, Recycles)
