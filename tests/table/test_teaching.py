"""The four deals of a first-time table."""

import pytest

from hatstand import Match
from hatstand.engine.events import Owes
from hatstand.games import GAMES
from hatstand.table import teaching
from tests.table.harness import Client, Room


def first_time(game, **settings):
    return Room(game=game, preset="party", people=["Bob"], teaching=1, stages=True, **settings)


def about(client):
    return [message["about"] for message in client.messages if message.get("about")][-1]


def introduced(client):
    deals = about(client)["teaching"][: client.game["teaching"]]
    return {p for deal in deals for slide in deal["slides"] for p in slide.get("phrases", ())}


@pytest.mark.parametrize(
    "own_rules", ["", 'rename "Frogspawn" "Tadpole"\non lay 9 player says "Moo"']
)
@pytest.mark.parametrize("game", GAMES)
def test_nothing_is_owed_before_it_is_introduced_and_the_fourth_deal_is_whole(game, own_rules):
    own_rules = own_rules.replace("Frogspawn", "Frogspawn" if game == "bibble" else "Pull")
    room = first_time(game, bots=["medium"] * 3, turn_clock=5, own_rules=own_rules, time_limit=10)
    for deal in (1, 2, 3, 4):
        assert (room.ann.game["teaching"], room.ann.you["coach"]) == (deal, "show")
        known = introduced(room.ann)
        assert known == {phrase["text"] for phrase in about(room.ann)["phrases"]}
        assert len(about(room.ann)["own_rules"]) == len(own_rules.splitlines())
        room.wait(10_000, until=lambda: room.match.over)
        assert {event.word for event in room.match.events if isinstance(event, Owes)} <= known
        assert Match.read(room.record(deal)).position() == room.match.position()
        room.restart()
        for person in room.people:
            person.connect()
        whole = room.match.game.own.text == room.ann.table["settings"]["own_rules"]
        assert whole == (deal == 4)
        room.ann.ok("deal")
    assert (room.ann.game["teaching"], room.ann.game["staged"]) == (0, None)
    assert room.ann.table["settings"]["time_limit"] == 0


@pytest.mark.parametrize("game", GAMES)
def test_the_first_deal_is_small_and_its_introduction_takes_about_twenty_seconds(game):
    room = first_time(game)
    television, slides = Client(room), []
    assert len(introduced(room.ann)) <= 6
    assert teaching.deals(game)[0].own_rules.count("power") <= 1 + 3
    while staged := television.game["staged"]:
        slides.append(staged["slide"])
        room.wait(staged["seconds"])
    assert slides == [*range(len(about(room.ann)["teaching"][0]["slides"]))]
    assert 18 <= room.now <= 22


def test_bots_wait_for_the_introduction_which_only_the_host_skips():
    room = first_time("bibble", bots=["medium"], deal=False)
    room.ann.ok("seat", seated=False)
    room.ann.ok("bot")
    room.people[1].ok("seat", seated=False)
    room.ann.ok("deal")
    room.wait(15)
    assert room.people[1].send("skip")["type"] == "refused" and not room.match.lines
    room.ann.ok("skip")
    room.wait(6)
    assert room.match.lines


def test_the_host_can_jump_to_the_whole_game_and_an_abandoned_deal_comes_again():
    room = first_time("bibble", turn_clock=5)
    room.ann.ok("abandon")
    room.ann.ok("deal")
    assert room.ann.game["teaching"] == 1
    room.ann.ok("configure", settings=room.ann.table["settings"] | {"teaching": 4})
    room.wait(10_000, until=lambda: room.match.over)
    room.ann.ok("deal")
    assert room.ann.game["teaching"] == 4 and not room.match.game.own.rules
    shown = []
    while staged := room.ann.game["staged"]:
        shown.append(about(room.ann)["teaching"][3]["slides"][staged["slide"]]["text"])
        room.wait(staged["seconds"])
    assert shown == [slide.text for deal in teaching.deals("bibble")[1:] for slide in deal.slides]


@pytest.mark.parametrize("players", [2, 6])
def test_each_first_hand_has_cards_that_call_for_a_phrase(players):
    for seed in range(5):
        room = first_time("bibble", bots=["easy"] * (players - 2), seed=seed)
        for hand in room.match.position()["hands"].values():
            assert sum(card[0] in "457K" for card in hand) >= 2


def test_a_winner_cannot_end_the_teaching_deals_with_a_rule():
    room = first_time("bibble", turn_clock=5, time_limit=1)
    room.wait(10_000, until=lambda: room.match.over)
    winner = next(each for each in room.people if each.name == room.match.winner)
    for line in ("power 7 attack 2", 'silent "Sayonara"'):
        assert "teaching deals" in winner.send("rule", line=line)["message"]
    winner.ok("rule", line='rename "Sayonara" "Cheerio"')
    assert room.ann.table["settings"]["teaching"] == 2


def test_squigby_begins_without_its_later_words():
    room = first_time("squigby", bots=["easy"])
    room.ann.play("barfs Biggles for unsquigbylike")
    assert [each["label"] for each in room.people[1].you["actions"]] == ["Just", "Unjust"]
    assert not any("Double" in phrase["when"] for phrase in about(room.ann)["phrases"])


def test_a_voice_is_not_heard_or_fined_for_a_phrase_that_is_still_to_come():
    room = first_time("bibble")
    later = ["Jawohl", "Bounder", "Fish", "Hoopyfrood", "Sweetleaf"]
    assert not {*about(room.ann)["spellings"].values()} & {*later}
    room.ann.clip_heard(later)
    assert not room.match.lines


def test_a_table_with_powers_of_its_own_is_not_taught_the_usual_ones():
    room = first_time("bibble", own_rules="power 7 attack 2")
    assert (room.ann.game["teaching"], room.ann.table["settings"]["teaching"]) == (0, 0)


@pytest.mark.parametrize("game", GAMES)
def test_a_lone_learner_has_bots_to_call(game):
    room = Room(game=game, preset="learn", teaching=1, bots=["easy"] * 3)
    had_chance = False
    while not room.match.over and room.now < 900:
        had_chance |= "slips" in room.ann.you
        if hearing := room.match.talk.hearing:
            room.ann.try_play("votes just" if hearing.debating else "accepts")
        elif room.match.game.in_window():
            room.ann.send("done")
        elif room.match.turn == "Ann":
            choice = room.ann.you["choice"]
            options = choice["cards"] + [f"@{name}" for name in choice["people"]]
            options += [button["pick"] for button in choice["buttons"]]
            room.ann.pick(*choice["picks"], options[0])
        room.wait(1)
    assert had_chance
