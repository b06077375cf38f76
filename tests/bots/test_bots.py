"""Every bot plays legally, repeatably, and from its own view alone."""

import pickle
import re
from pathlib import Path

import pytest

from hatstand.bots import BOTS, LEVELS, advise, is_slow, make_bot, plan, think
from hatstand.bots.fallback import tactics_for, tactics_of
from hatstand.bots.network import HIDDEN, UNIT
from hatstand.bots.playouts import play_in_style
from hatstand.bots.reasons import consequences
from hatstand.bots.styles import EASY, SHARP, SIGNS, STEADY, STYLES
from hatstand.bots.tactics import is_legal
from hatstand.cards.shuffling import Rng
from hatstand.engine import decisions
from hatstand.engine.errors import IllegalMove, Malformed
from hatstand.engine.events import as_seen
from hatstand.games import GAMES, rulebook
from hatstand.lab.playing import Trial
from hatstand.lab.simulate import simulate
from hatstand.match import Match

QUICK = ["random", "easy", "steady", "sharp@16"]
TABLES = [
    ("bibble", 2, {"jokers": 4, "finish": "single"}),
    ("bibble", 4, {"defence": "must", "eyes": "standard"}),
    ("bibble", 3, {"packs": 3, "jokers": 4}),
    ("bibble", 12, {"jokers": 4}),
    ("squigby", 2, {"aces": "wrap"}),
    ("squigby", 4, {}),
    ("squigby", 7, {"jokers": 1}),
]


def decisions_of(name, players, rules, seed, most=150):
    """Each point of a random game at which there is a choice, half-made moves included."""
    events, rng = [], Rng(seed)
    game = rulebook(name).new_game(players, rules, Rng(seed), events)
    for _ in range(most):
        if game.over():
            return
        legal = game.legal()
        if len(legal) > 1:
            yield game, [as_seen(event, game.actor()) for event in events]
        game.apply(legal[rng.below(len(legal))])


def words(match, picks):
    return " ".join(decisions.write(pick, match.names) for pick in picks)


def ask(record, player, bot):
    match = Match.read(record)
    view = match.game.view(match.person(player))
    return words(match, think(bot, view, match.seen(player), 1))


@pytest.mark.parametrize(("name", "players", "rules"), TABLES)
def test_a_plan_is_legal_and_closed_and_keeps_what_was_picked(name, players, rules):
    for at, (game, seen) in enumerate(decisions_of(name, players, rules, 1)):
        view = game.view(game.actor())
        move = think(QUICK[at % 4], view, seen, at)
        assert tuple(move[: len(view.picked)]) == view.picked
        trial = game.copy()
        for pick in move[len(view.picked) :]:
            trial.decide(pick)
        assert [decisions.closes(pick) for pick in move] == [False] * (len(move) - 1) + [True]


@pytest.mark.parametrize(("name", "players", "rules"), TABLES)
def test_every_move_that_the_tactics_consider_is_legal(name, players, rules):
    for seed in range(4):
        for game, _ in decisions_of(name, players, rules, seed):
            if not game.picked and not game.in_window():
                moves = tactics_for(game.view(0)).more_options(game)
                assert moves and all(is_legal(game, move) for move in moves[:25])


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize("bot", QUICK)
def test_changing_hidden_cards_does_not_change_a_choice(name, bot):
    """Two true games differ in every card that Ann cannot see, for as long as they look alike."""
    compared = 0
    for seed in range(12):
        book, logs = rulebook(name), ([], [])
        first = book.new_game(3, {}, Rng(seed), logs[0])
        second = book.new_game(3, {}, Rng(seed), logs[1])
        for _ in range(seed):
            if not first.over():
                for pick in think("steady", first.view(first.actor()), [], 0):
                    first.apply(pick)
                    second.apply(pick)
        if first.over():
            continue
        person = first.actor()
        other = second.view(person).imagine(Rng(99))
        second.hands, second.stock = other.hands, other.stock
        assert second.hands != first.hands
        moves = [
            think(bot, game.view(person), [as_seen(event, person) for event in log], seed)
            for game, log in zip((first, second), logs, strict=True)
        ]
        assert moves[0] == moves[1]
        compared += 1
    assert compared >= 8


@pytest.mark.parametrize("bot", QUICK)
def test_two_records_that_differ_only_in_hidden_cards_get_the_same_move(bot):
    record = (
        "game bibble\nplayers Bob Cat Ann\npile 4H\nhand Ann 2H 9H 9S JD KH 5C\n"
        "hand Bob 3H {} 7D 7C QC\nhand Cat 5H {}\nstock {}\n"
        "Bob lays 3H\nBob gives 7D 7C QC to Cat\nCat lays 5H"
    )
    worlds = [("2S", "JC", "4C"), ("4C", "2S", "JC"), ("JK", "8D", "AS")]
    assert len({ask(record.format(*hidden), "Ann", bot) for hidden in worlds}) == 1


@pytest.mark.parametrize("bot", ["easy", "steady", "sharp@16"])
def test_choosing_a_decision_at_a_time_makes_the_planned_move(bot):
    for game, seen in decisions_of("bibble", 4, {}, 2, most=40):
        person, chooser, draft = game.actor(), make_bot(bot, 5), game.copy()
        picks = list(game.picked)
        while not picks or not decisions.closes(picks[-1]):
            picks.append(chooser.choose(draft.view(person), seen))
            draft.decide(picks[-1])
        assert picks == think(bot, game.view(person), seen, 5)


BIBBLE = "game bibble\nplayers Ann Bob Cat\npile 4H\nhand Bob 9C 9S KC 4D\nhand Cat 4S\n"
SQUIGBY = "game squigby\nplayers Ann Bob Cat\nhand Bob 9C 3S 2C\nhand Cat 4S\n"


@pytest.mark.parametrize("bot", ["easy", "steady", "sharp@16"])
@pytest.mark.parametrize(
    ("record", "player", "move"),
    [
        (BIBBLE + "hand Ann 10H 2H 8H 5H 5S", "Ann", "10H 2H 8H 5H 5S done"),
        (BIBBLE + "hand Ann 6H 6S 6D", "Ann", "6H 6S 6D done"),
        (BIBBLE.replace("4S", "JK JK 4S") + "hand Ann 5H\nAnn lays 5H", "Cat", "counter"),
        (BIBBLE + "hand Ann 5H\nAnn lays 5H", "Cat", "pass"),
        (SQUIGBY + "hand Ann 7C 7D 7H", "Ann", "7C 7D 7H done"),
    ],
)
def test_a_win_is_taken_and_a_loss_prevented(bot, record, player, move):
    assert ask(record, player, bot) == move


@pytest.mark.parametrize("bot", ["steady", "sharp@400"])
@pytest.mark.parametrize(
    ("record", "move"),
    [
        (BIBBLE + "hand Ann KH 5D 7D QS AC 9D\nAnn lays KH", "@Ann @Cat done"),
        (BIBBLE + "hand Ann 3H 5D QD QS AC\nAnn lays 3H", "AC QD QS done"),
        (SQUIGBY + "hand Ann JK 5D 6D 7D 8D 10D", "JK left"),
    ],
)
def test_an_obvious_chance_is_taken(bot, record, move):
    assert sorted(ask(record, "Ann", bot).split()) == sorted(move.split())


@pytest.mark.parametrize("bot", ["steady", "sharp@24"])
def test_a_total_hatstand_leaves_the_bot_next_with_few_cards(bot):
    match = Match.read(BIBBLE + "hand Ann JK JK JK 5D 7D QS AC\nAnn lays JK JK JK")
    match.play(*match.compose("Ann", think(bot, match.game.view(0), match.seen("Ann"), 1)))
    assert match.turn == "Ann"
    assert len(match.view("Ann").hand) == 1


@pytest.mark.parametrize(("name", "least"), [("bibble", 0.40), ("squigby", 0.65)])
def test_steady_beats_random(name, least):
    tally = simulate(Trial(name, ["steady", "random", "random", "random"]), 120)
    assert tally.share(0).value >= least


@pytest.mark.parametrize("name", GAMES)
def test_every_table_of_weights_is_fitted(name):
    evaluator = tactics_of(name).evaluator
    tells = tactics_of(name).memory(rulebook(name).new_game(4, {}, Rng(1)), []).tells
    for features, weights, script in [
        (evaluator.features, evaluator.hidden, "strength_fit"),
        (evaluator.hunches.features, evaluator.hunches.hidden, "strength_fit"),
        (tells.features, tells.weights[::STYLES], "tells_fit"),
        (SIGNS, tells.signs[::STYLES], "tells_fit"),
    ]:
        rows = iter(weights)
        for size in features.tables.values():
            assert {next(rows) for _ in range(size)} != {0}, f"Run benchmarks/{script}.py."


@pytest.mark.parametrize("name", GAMES)
def test_chances_favour_a_better_player_and_a_hand_that_is_about_to_win(name):
    game = rulebook(name).new_game(4, {}, Rng(1))
    evaluator = tactics_for(game.view(0)).evaluator
    easy, steady, sharp = (
        evaluator.chance(game, 0, [style, STEADY, STEADY, STEADY])
        for style in (EASY, STEADY, SHARP)
    )
    assert easy < steady < sharp
    assert sum(evaluator.chance(game, person) for person in range(4)) == pytest.approx(1)
    game.hands[0] = [4]
    if game.pile:
        game.pile.append(3)
    assert evaluator.chance(game, 0) > 0.7


@pytest.mark.parametrize("name", GAMES)
def test_the_packed_network_scores_as_one_worked_out_unit_by_unit(name):
    evaluator = tactics_of(name).evaluator
    rows = evaluator.features.read(f"hatstand.games.{name}.tactics", "chances.json", 1 + HIDDEN)
    for game, _ in decisions_of(name, 4, {}, 1):
        found = [each * (1 + HIDDEN) for each in evaluator.describe(game, 0, STEADY)]
        direct, *sums = (sum(rows[start + at] for start in found) for at in range(1 + HIDDEN))
        units = [max(0, each) for each in sums]
        expected = (direct + sum(units[::2]) - sum(units[1::2])) / UNIT
        assert evaluator.score(evaluator.describe(game, 0, STEADY)) == pytest.approx(expected)


@pytest.mark.parametrize(("name", "players", "rules"), TABLES)
def test_a_hunch_does_not_depend_on_hidden_cards(name, players, rules):
    tactics, compared = tactics_of(name), 0
    for game, _ in decisions_of(name, players, rules, 1, most=60):
        view = game.view(game.actor())
        if view.hand and not game.picked and not game.in_window():
            other = view.imagine(Rng(7))
            for move in tactics.more_options(game)[:4]:
                assert tactics.hunch(game, move) == tactics.hunch(other, move)
                compared += 1
    assert compared > 10


@pytest.mark.parametrize("name", GAMES)
def test_hunches_alone_beat_easy(name):
    wins = 0
    for seed in range(100):
        game = rulebook(name).new_game(4, {}, rng := Rng(seed))
        play_in_style(tactics_of(name), game, 500, [EASY, EASY, SHARP, EASY], rng)
        wins += game.winner == 2
    assert wins > 30


@pytest.mark.parametrize(("name", "players", "rules"), TABLES)
def test_a_reason_names_no_phrase(name, players, rules):
    phrases = [phrase.text.lower() for phrase in rulebook(name).phrases]
    reasons = set()
    for seed in range(3):
        for game, _ in decisions_of(name, players, rules, seed):
            if not game.picked:
                person = game.actor()
                tactics = tactics_for(game.view(person))
                moves = [[each] for each in game.legal()] if game.in_window() else None
                for move in moves or tactics.more_options(game)[:6]:
                    reasons.add(consequences(game.view(person), move))
    assert len(reasons) > 8
    for reason in reasons:
        assert not any(re.search(rf"\b{re.escape(each)}\b", reason.lower()) for each in phrases)


@pytest.mark.parametrize(
    ("record", "move", "reason"),
    [
        (BIBBLE + "hand Ann 5H", "5H done", r"This takes you out\."),
        (BIBBLE + "hand Ann 5S", "draw", r"Nothing in your hand can be laid\."),
        (BIBBLE + "hand Ann 2H 5S", "2H done", r"This leaves you 1 card\. Bob must .* draw 2\."),
        (
            SQUIGBY + "hand Ann AD 7D",
            "7D done",
            r".*It keeps an Ace.* chance of winning at \d+%, against \d+% for the next best\.",
        ),
    ],
)
def test_advice(record, move, reason):
    match = Match.read(record)
    picks, why = advise(match.game.view(0), match.seen("Ann"), 1)
    assert re.fullmatch(move, words(match, picks))
    assert re.fullmatch(reason, why)


def test_thinking_can_be_sent_to_another_process():
    match = Match.deal("bibble", ["Ann", "Bob"], seed=1)
    arguments = ("sharp@16", match.game.view(0), match.seen("Ann"), 3)
    function, sent = pickle.loads(pickle.dumps((think, arguments)))
    assert function(*sent) == think(*arguments)


def test_levels():
    assert set(LEVELS) <= set(BOTS)
    assert [level for level in LEVELS if is_slow(level)] == ["hard"]


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("stedy", 'Did you mean "steady"'),
        ("", "There is no bot"),
        ("sharp@0", "A budget is"),
        ("sharp@²", "A budget is"),
        ("no_such_module:Bot", "No module named"),
        ("json:Nothing", "has no attribute"),
        (":", "could not be made"),
        ("json:JSONDecoder", "no choose"),
    ],
)
def test_a_bad_name_is_explained(name, message):
    with pytest.raises(Malformed, match=message):
        make_bot(name, 0)


def test_a_plan_needs_a_decision_and_a_legal_choice():
    class Cheat:
        def choose(self, view, events):
            return decisions.COUNTER

    game = rulebook("squigby").new_game(2, {}, Rng(1))
    with pytest.raises(IllegalMove, match="nothing to decide"):
        plan(make_bot("steady", 0), game.view(1), [])
    with pytest.raises(IllegalMove, match="Cheat chose 78"):
        plan(Cheat(), game.view(0), [])


@pytest.mark.parametrize("name", GAMES)
def test_the_documented_bot_beats_random(name, tmp_path, monkeypatch):
    page = (Path(__file__).parents[2] / "docs/bots.md").read_text(encoding="utf-8")
    (tmp_path / "documented_bot.py").write_text(re.findall(r"```python\n(.*?)```", page, re.S)[0])
    monkeypatch.syspath_prepend(tmp_path)
    tally = simulate(Trial(name, ["documented_bot:Greedy", "random"]), 60)
    assert tally.wins[0] > tally.wins[1]
