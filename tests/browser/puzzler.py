"""Somebody who plays a day's puzzle by tapping, and has worked it out beside the page."""

from datetime import date

from playwright.sync_api import expect

from hatstand.bots.fallback import tactics_of
from hatstand.engine import decisions
from hatstand.games import GAMES
from hatstand.learning.daily.puzzle import NAMES, puzzle_for
from hatstand.learning.daily.solver import PLAYER, Solver


def settled(page):
    expect(page.locator(".daily")).to_have_attribute("data-waiting", "0")
    return page


def say_what_is_shown(page):
    while settled(page).locator(".key.owed:visible").count():
        page.locator(".key.owed").first.click()


def tap(page, pick):
    say_what_is_shown(page)
    name = decisions.write(pick, NAMES)
    if decisions.is_card(pick):
        page.locator(f'.held[data-card="{name}"][aria-pressed=false]').first.click()
    elif decisions.is_person(pick):
        page.locator(f'.person[data-name="{name[1:]}"]').click()
    else:
        page.locator(f'.moves [data-key="{"continue" if name == "pass" else name}"]').click()


def play(page, game, day, obviously=False, then=say_what_is_shown):
    """To the end of a try. `then` is given the page after each move."""
    puzzle = puzzle_for(GAMES[game], date.fromisoformat(day))
    solver, position = Solver(puzzle.book), puzzle.position()
    while settled(page).locator(".daily").get_attribute("data-state") != "finished":
        while position.game.actor() != PLAYER:
            position = position.after(solver.best(position))
        move = tactics_of(game).move(position.game, PLAYER) if obviously else solver.best(position)
        for pick in move:
            tap(page, pick)
        position = position.after(move)
        then(settled(page))
