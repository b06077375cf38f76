import re
from pathlib import Path

import pytest

from hatstand.cards.card import is_red, number
from hatstand.engine.errors import HatstandError
from hatstand.games import GAMES
from hatstand.games.bibble.rules import phrases as bibble
from hatstand.learning.lessons import (
    LearnerAction,
    LessonPlace,
    Progress,
    answer,
    course,
    read_lesson,
)
from hatstand.match import Match, RecordError
from hatstand.protocol.requests import Coach, Done, Hint, Pick, Play, Say

LESSONS = [lesson for game in GAMES for lesson in course(game).values()]
every_lesson = pytest.mark.parametrize(
    "lesson", LESSONS, ids=lambda each: f"{each.game}-{each.name}"
)


class Learner:
    def __init__(self, game, name, steps=0):
        self.lesson = course(game)[name]
        progress = Progress(self.lesson)
        while progress.at < steps:
            progress.take(progress.model_action())
        self.reply = answer(self.lesson, LessonPlace(progress.trail))

    def send(self, request):
        self.reply = answer(self.lesson, self.reply.place, request)
        return self.reply.messages[-1]

    def pick(self, *picks):
        return self.send(Pick(0, list(picks)))


def events_of(game):
    return [event for each in course(game).values() for event in Match.read(each.record).events]


@every_lesson
@pytest.mark.parametrize("speaks_first", [True, False])
def test_a_learner_ends_where_the_record_does_whenever_they_speak(lesson, speaks_first):
    progress = Progress(lesson)
    while not progress.finished:
        early = speaks_first or ("Checkmate", "Checkmate") in progress.unsaid
        progress.take(
            progress.model_action()
            if early or progress.moved
            else LearnerAction(picks=progress.picks)
        )
    assert progress.match.position() == Match.read(lesson.record).position()
    assert progress.match.owes == {}
    assert not any(slip.person == 0 for slip in progress.match.talk.ledger.slips)


@every_lesson
def test_a_lesson_is_short(lesson):
    assert len(lesson.steps) <= 7
    assert max(len(text) for text in [lesson.moral, *(step.text for step in lesson.steps)]) <= 170


@pytest.mark.parametrize("game", GAMES)
def test_the_first_lesson_is_a_win(game):
    lesson = next(iter(course(game).values()))
    assert Match.read(lesson.record).winner == lesson.learner


def test_the_learner_lays_every_kind_of_card_in_bibble():
    def kind(card):
        return number(card), is_red(card) and number(card) in (6, 11, 13)

    lays = [each for each in events_of("bibble") if each.kind == "laid" and each.who == 0]
    assert {kind(lay.cards[-1]) for lay in lays} | {(10, False)} == {
        kind(card) for card in range(53)
    }
    assert any(number(lay.cards[0]) == 10 and len(lay.cards) > 2 for lay in lays)
    assert any(lay.cards == (52, 52, 52) for lay in lays)


def test_everything_that_bibble_cards_do_is_seen():
    effects = "attack cancelled gave passed fish vanished skipped returned reversed moved shifted"
    talk = "countered caught false-catch forgot bad-form"
    assert {event.kind for event in events_of("bibble")} >= {*effects.split(), *talk.split()}


def test_every_bibble_phrase_is_heard_in_at_least_one_of_its_variants():
    heard = {phrase for event in events_of("bibble") for phrase in event.phrases}
    families = [bibble.KIPPERS, bibble.DOODYFLIPPERS, bibble.PRISONER_SPEECH]
    variants = {phrase for family in families for phrase in family}
    assert heard >= {phrase.text for phrase in bibble.PHRASES} - variants
    assert all(heard & set(family) for family in families)


def test_every_squigby_term_is_heard_and_the_learner_barfs_and_debates():
    events = events_of("squigby")
    heard = {phrase for event in events if event.kind == "said" for phrase in event.phrases}
    assert heard == {phrase.text for phrase in GAMES["squigby"].phrases}
    own = {event.kind for event in events if event.who == 0}
    assert own >= {"took", "countered", "barfed", "challenged", "voted", "wrongful"}


def test_an_illegal_card_gets_the_engines_reason_and_a_legal_one_gets_directions():
    learner = Learner("bibble", "first-win")
    assert learner.pick("7C")["message"] == "7C is neither a heart nor a nine."
    assert learner.pick("2H")["message"].endswith("other plans. Tap 5H in your hand.")
    assert learner.reply.place == LessonPlace()


def test_the_others_wait_for_the_phrase_and_a_typo_serves():
    learner = Learner("bibble", "first-win")
    assert learner.pick("5H", "done")["you"]["owes"] == ["Monkey Nuts"]
    assert learner.send(Say("Sayonara"))["you"]["owes"] == ["Monkey Nuts"]
    assert (learner.reply.step, len(learner.reply.place.trail)) == (0, 1)
    assert learner.send(Say("oh, monky nuts"))["game"]["pile"][-1] == "9C"
    assert (learner.reply.step, len(learner.reply.messages)) == (1, 3)


def test_speaking_keeps_a_half_made_move_and_cannot_pay_twice():
    learner = Learner("bibble", "first-win", steps=1)
    learner.pick("7C")
    assert learner.send(Say("Sayonara " * 5))["you"]["choice"]["picks"] == ["7C"]
    assert learner.reply.place.trail[-1] == LearnerAction(said=["Sayonara", "Sayonara"])
    assert learner.send(Hint())["picks"] == ["7C", "7S", "done"]


def test_another_order_serves_only_if_the_rest_of_the_lesson_does():
    learner = Learner("squigby", "tribbles")
    assert learner.pick("QS", "QH")["type"] == "update"
    assert learner.pick("QS", "QH", "done")["type"] == "refused"
    assert learner.pick("QS", "QH", "QD", "QC", "done")["game"]["pile"] == ["QS"]
    run = Learner("bibble", "blimp", steps=1)
    assert run.pick("10H", "5H", "6H", "2H", "done")["type"] == "refused"
    assert run.pick("10H", "5H", "2H", "6H", "done")["type"] == "update"


def test_checkmate_cannot_be_left_too_late():
    learner = Learner("squigby", "checkmate", steps=1)
    learner.pick("7D")
    assert (learner.reply.prompt, learner.reply.picks) == ("Say “Checkmate” first.", ["7D"])
    assert "before" in learner.pick("7D", "done")["message"]
    learner.send(Say("checkmate"))
    assert learner.pick("7D", "done")["game"]["winner"] == "Guest"


def test_a_free_move_may_leave_more_to_say():
    learner = Learner("bibble", "hatstand", steps=3)
    shifts = ["@Guest", "@Augusta"] * 2
    learner.pick(*shifts, "seating", "@Guest", "@Augusta", "@Colonel", "done")
    assert learner.reply.prompt == "Say “Frogspawn”."
    learner.send(Say("frogspawn"))
    assert learner.reply.finished


@every_lesson
def test_no_request_at_any_point_breaks_a_lesson(lesson):
    strays = [Done(), Play("pauses"), Play("wibbles"), Pick(0, ["XX"]), Say(" "), Coach("none")]
    progress = Progress(lesson)
    while True:
        place = LessonPlace(progress.trail.copy())
        reply = answer(lesson, place, strays[len(place.trail) % len(strays)])
        assert reply.messages[-1]["type"] == "refused" or reply.place.trail[-1] == LearnerAction()
        hint = answer(lesson, place, Hint())
        assert hint.messages[0]["text"] == (hint.prompt or "All done.")
        if progress.finished:
            break
        progress.take(progress.model_action())
    assert answer(lesson, place, Say("hurrah")).messages[0]["events"][0]["word"] == "hurrah"


@pytest.mark.parametrize(
    "place",
    [
        LessonPlace([LearnerAction()]),
        LessonPlace([LearnerAction(said=["Fish"])]),
        LessonPlace([LearnerAction(picks=["7C", "done"])]),
        LessonPlace(draft=["5H", "done"]),
    ],
)
def test_a_place_from_another_lesson_is_refused(place):
    with pytest.raises(HatstandError):
        answer(course("bibble")["first-win"], place)


def test_the_manuals_lesson_works_and_its_mistakes_are_named():
    manual = (Path(__file__).parents[2] / "CONTRIBUTING.md").read_text(encoding="utf-8")
    record = re.search(r"```\n(# Nuts.*?)```", manual, re.DOTALL)[1]
    lesson = read_lesson("nuts", record)
    assert (lesson.title, len(lesson.steps)) == ("Nuts", 2)
    with pytest.raises(RecordError, match="line 14: Put a comment before"):
        read_lesson("nuts", re.sub("# The lines after.*\n", "", record))
    with pytest.raises(RecordError, match="closing comment"):
        read_lesson("nuts", re.sub("# The last.*\n", "", record))
