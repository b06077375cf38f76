import json
from datetime import date, timedelta
from random import Random

import pytest
from puzzles import WEEKS_OF, prove

from hatstand.bots.fallback import tactics_of
from hatstand.bots.manners import due_ahead
from hatstand.engine import decisions
from hatstand.engine.errors import HatstandError
from hatstand.engine.events import Slipped
from hatstand.games import GAMES
from hatstand.learning.daily.attempt import ME, Attempt
from hatstand.learning.daily.puzzle import FIRST_DAY, NAMES, Puzzle, lines, puzzle_for
from hatstand.learning.daily.solver import PLAYER, Solver, whole_moves
from hatstand.learning.daily.tutor import Place, answer
from hatstand.learning.questions import QUESTIONS
from hatstand.protocol.requests import Call, Coach, Done, Pick, Play, Say

every_game = pytest.mark.parametrize("game", GAMES)


def shipped(game):
    return [Puzzle.read(GAMES[game], line) for line in lines(game)]


class Player:
    def __init__(self, puzzle, coach="none"):
        self.puzzle = puzzle
        self.reply = answer(puzzle, Place(coach=coach))

    @property
    def attempt(self):
        return Attempt(self.puzzle, self.reply.place.trail)

    def send(self, request):
        self.reply = answer(self.puzzle, self.reply.place, request)
        return self.reply.messages[-1]

    def move(self, move, forgets=""):
        match = self.attempt.match
        if move == [decisions.PASS]:
            self.send(Done())
        else:
            self.say([phrase for phrase, _ in due_ahead(match, ME, move)], forgets)
            self.send(Pick(0, [decisions.write(pick, NAMES) for pick in move]))
        if self.reply.speaking:
            self.say(self.attempt.match.owes.get(ME, []), forgets)
        if self.reply.speaking:
            self.send(Done())

    def say(self, phrases, forgets):
        for phrase in phrases:
            if phrase != forgets:
                self.send(Say(phrase))

    def play(self, choose=None, forgets=""):
        while not self.reply.finished:
            self.move((choose or Solver(self.puzzle.book).best)(self.attempt.position), forgets)
        return self.reply.miss


@every_game
def test_every_shipped_puzzle_is_proved_and_suits_its_weekday(game):
    puzzles = shipped(game)
    assert len(puzzles) >= 366 and len(puzzles) % 7 == 0
    assert len({(each.seed, each.players, each.opening) for each in puzzles}) == len(puzzles)
    for place, puzzle in enumerate(puzzles):
        level = WEEKS_OF[game][place % 7]
        proof = prove(puzzle, level.most_moves)
        assert proof and level.admits(proof), str(puzzle)
        assert (puzzle.players, puzzle.goes, puzzle.shown) == (*level[:2], proof.shown)


def plainly_wins(game, goes):
    """With nothing remembered or merged, and one checked decision at a time."""
    if game.over() or not goes:
        return game.winner == PLAYER

    def after(decision):
        child = game.copy()
        child.events = []
        child.decide(decision)
        if any(isinstance(event, Slipped) and event.who == PLAYER for event in child.events):
            return False
        has_gone = child.goes > game.goes and game.people[game.turn] == PLAYER
        return plainly_wins(child, goes - has_gone)

    return (any if game.actor() == PLAYER else all)(map(after, game.legal()))


@every_game
def test_a_plainer_search_agrees_on_every_first_move_however_the_hidden_cards_lie(game):
    for puzzle in [each for each in shipped(game)[:35] if each.goes == 2]:
        start, solver = puzzle.position(), Solver(puzzle.book)
        for move, after in solver.options(start):
            assert plainly_wins(*after) == solver.wins(after), (str(puzzle), move)
        stock, hidden = start.game.stock, len(start.game.stock) - puzzle.shown
        stock[:hidden] = Random(puzzle.seed).sample(stock[:hidden], hidden)
        assert plainly_wins(*start)


@every_game
def test_there_is_a_puzzle_for_any_day_and_it_keeps_its_weekday(game):
    book, puzzles = GAMES[game], shipped(game)
    assert FIRST_DAY.weekday() == 0 and puzzle_for(book, FIRST_DAY) == puzzles[0]
    assert puzzle_for(book, FIRST_DAY + timedelta(len(puzzles) + 1)) == puzzles[1]
    for day in [date.min, date(2026, 12, 27), date(2040, 2, 29), date.max]:
        assert puzzles.index(puzzle_for(book, day)) % 7 == day.weekday()


@every_game
def test_at_the_table_any_winning_line_wins_and_the_obvious_move_is_refuted(game):
    for puzzle in shipped(game)[:7:2]:
        solver, rng = Solver(puzzle.book), Random(puzzle.seed)

        def any_winner(position, solver=solver, rng=rng):
            moves = [move for move, after in solver.options(position) if solver.wins(after)]
            return rng.choice(moves)

        winner = Player(puzzle, rng.choice(["show", "none"]))
        assert winner.play(any_winner) == ""
        assert winner.reply.messages[-1]["game"]["winner"] == ME

        loser = Player(puzzle)
        miss = loser.play(lambda position: tactics_of(game).move(position.game, PLAYER))
        assert miss.startswith("You ") and miss.endswith(("out in time.", "That ends it."))
        assert loser.attempt.position.is_over() and loser.attempt.match.winner != ME
        assert loser.send(Done())["type"] == "refused"


# Guest holds 5C 6H 5H, on an ace that named hearts. Augusta holds 8C 8D 4H.
FIVES = Puzzle.read(GAMES["bibble"], "3360 2 4 2 0: 9S done draw draw JH done AD spades AH hearts")
# Guest holds KH QC KD, on a jack.
KINGS = Puzzle.read(GAMES["squigby"], "3668 2 4 2 3: 4H done 4S done 7C done take JD done")


def test_a_miss_is_played_out_and_told():
    player = Player(FIVES)
    player.move([decisions.read(pick, NAMES) for pick in ["5H", "5C", "done"]])
    assert player.reply.miss.startswith("You lay 5H 5C. Augusta lays 8C")
    lays = [e["who"] for m in player.reply.messages for e in m["events"] if e["kind"] == "laid"]
    assert lays[0] == "Augusta" and player.reply.messages[-1]["goes"] == 0
    assert player.reply.messages[-1]["you"]["status"] == "Your goes have run out."


@pytest.mark.parametrize(
    ("puzzle", "phrase", "call"),
    [
        (FIVES, "Monkey Nuts", "caught"),
        (KINGS, "Wootzit", "barfed"),
        (KINGS, "Checkmate", "barfed"),
    ],
)
def test_a_forgotten_phrase_is_called_and_explained(puzzle, phrase, call):
    player = Player(puzzle)
    assert player.play(forgets=phrase).startswith(f"You forgot “{phrase}” (")
    assert call in [event["kind"] for event in player.reply.messages[-1]["events"]]
    assert player.attempt.match.winner is None


def test_reciting_every_phrase_is_a_miss_and_so_is_a_take_that_can_be_barfed():
    reciter = Player(KINGS)
    reciter.send(Say("Pull! Push! Mulch! Mush! Anaheim!"))
    assert reciter.play() == "You slipped by reciting phrases."
    taker = Player(KINGS)
    assert "taking a pile of one" in taker.play(lambda p: [*whole_moves(p.game.copy())][-1])


def test_the_page_is_shown_their_hands_and_the_top_of_the_stock_and_no_phrase_unasked():
    player = Player(KINGS)
    assert player.reply.messages[0]["face_up"] == {
        "Augusta": ["2S", "3H", "6H", "QD"],
        "Next to draw": ["9S", "6D", "4D"],
    }
    assert player.send(Pick(0, ["KD", "KH", "done"]))["you"]["owes"] == []
    assert player.send(Coach("show"))["you"]["owes"] == ["Tribble", "Wootzit"]


def test_a_stray_request_changes_nothing():
    player = Player(FIVES)
    for stray in [Done(), Pick(0, ["XX"]), Pick(0, ["5C"]), Play("pauses"), Call("Augusta")]:
        assert player.send(stray)["type"] == "refused"
        assert player.reply.place == Place(coach="none")


@pytest.mark.parametrize(
    "body",
    [
        {},
        {"day": "2027-02-30"},
        {"day": "2026-12-28", "place": {"trail": [{}]}},
        {"day": "2026-12-28", "place": {"draft": ["draw"]}},
    ],
)
def test_a_bad_day_or_place_is_refused(body):
    with pytest.raises(HatstandError):
        QUESTIONS["/api/daily/{game}"](json.dumps(body), "bibble")
