"""A Squigby bot that talks for itself. docs/bots.md explains its methods."""

from hatstand.bots import make_bot

SETS = {2: "Tribble", 3: "Homerun", 4: "The Greatest Thing Ever"}
JOKERS = {1: "Wurlitzer", 2: "Double Wurlitzer"}
COUNTERS = {"wurlitzer": "Counter-Wurlitzer", "cucamonga": "Anti-Cucamonga"}
VICTIM = {"pull": "Mulch", "double-tribble": "Mulch", "push": "Mush", "cucamonga": "Anaheim"}
WARNINGS = {1: "Wootzit", 2: "Wootzle"}


class Chatty:
    def __init__(self, seed):
        self.choose = make_bot("steady", seed).choose
        self.spoken = self.watched = 0

    def speak(self, view, events):
        news, self.spoken = events[self.spoken :], len(events)
        terms = [WARNINGS.get(len(view.hand))]
        for event in news:
            if event.kind == "laid" and event.who == view.me:
                terms.append((JOKERS if event.cards[0] == 52 else SETS).get(event.count))
            elif event.kind == "countered" and event.who == view.me:
                terms.append(COUNTERS[event.word])
            elif event.kind == "chain":
                terms.append(event.word if event.who == view.me else None)
                terms.append(VICTIM[event.word] if event.whom == view.me else None)
        return "! ".join(term for term in terms if term)

    def announce(self, view, events, move):
        return "Checkmate!" if len(view.hand) == 1 and view.top and not view.direction else None

    def call(self, view, events):
        news, self.watched = events[self.watched :], len(events)
        for event in news:
            if event.kind == "took" and event.count == 1 and event.who != view.me:
                return event.who, "one-card-take"
        return None

    def vote(self, view, events, accusation):
        return accusation.accused != view.me
