"""`hatstand explain`."""

from typing import TYPE_CHECKING, Annotated

import typer

from hatstand.cli.errors import fail
from hatstand.cli.options import ANY_GAME

if TYPE_CHECKING:
    from hatstand.learning.explain import Explanation

BIBBLE, SQUIGBY = "Bibble", "Squigby"
WHOLE_TURNS = 'For a whole earlier turn, use --turn, like --turn "9C 9D".'


def command(
    game: Annotated[str, typer.Argument(help=f"{ANY_GAME}.")],
    cards: Annotated[
        list[str],
        typer.Argument(
            help="The cards just laid, in order, like 10H 4H. Or draw, fish, take or counter.",
            metavar="CARD...",
        ),
    ],
    on: Annotated[
        str,
        typer.Option(
            metavar="CARDS", help='Earlier turns of one card each, the latest last, like "5C 9D".'
        ),
    ] = "",
    left: Annotated[int, typer.Option(min=0, max=150, help="Cards left in your hand.")] = 4,
    naming: Annotated[
        str,
        typer.Option(metavar="WORD", help="What you declared: a suit, high, low, left or right."),
    ] = "",
    named: Annotated[
        str, typer.Option(metavar="WORD", help="What was declared with an earlier ace.")
    ] = "",
    players: Annotated[int, typer.Option(help="How many are playing.")] = 4,
    rule: Annotated[
        list[str] | None,
        typer.Option(
            "--rules", "--rule", metavar="NAME=VALUE", help="A house rule. Repeat for more."
        ),
    ] = None,
    attack: Annotated[
        int | None,
        typer.Option(
            min=0,
            max=100,
            help="The attack you faced, if not as the cards show.",
            rich_help_panel=BIBBLE,
        ),
    ] = None,
    fish: Annotated[
        int | None,
        typer.Option(
            min=0,
            max=12,
            help="The fish you faced, if not as the cards show.",
            rich_help_panel=BIBBLE,
        ),
    ] = None,
    same_suit: Annotated[
        bool,
        typer.Option(
            "--same-suit",
            help="You ended on a ten and still hold its suit.",
            rich_help_panel=BIBBLE,
        ),
    ] = False,
    anticlockwise: Annotated[
        bool, typer.Option("--anticlockwise", help="Play ran so at first.", rich_help_panel=BIBBLE)
    ] = False,
    prisoner: Annotated[
        int,
        typer.Option(min=1, max=9, help="The Prisoner Speech's next line.", rich_help_panel=BIBBLE),
    ] = 1,
    tribble: Annotated[
        bool,
        typer.Option(
            "--tribble", help="The last two of --on were laid together.", rich_help_panel=SQUIGBY
        ),
    ] = False,
    turn: Annotated[
        list[str] | None,
        typer.Option(
            metavar="MOVE",
            help='A whole earlier turn, after any of --on: "9C 9D", "AH spades", draw, fish, take '
            "or counter. Repeat for more, the latest last.",
        ),
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print it as JSON.")] = False,
) -> None:
    """Say who must say what for a lay, and what happens next. Exits with 1 if it is not allowed."""
    import msgspec

    from hatstand.engine.errors import IllegalMove, Malformed
    from hatstand.engine.words import Words
    from hatstand.learning.explain import Situation, explain

    try:
        situation = Situation(
            game,
            " ".join(cards),
            on=on,
            naming=naming,
            named=named,
            left=left,
            players=players,
            attack=attack,
            fish=fish,
            same_suit=same_suit,
            anticlockwise=anticlockwise,
            prisoner=prisoner,
            tribble=tribble,
            rules=dict(Words(" ".join(rule or [])).settings()),
            turns=turn or [],
        )
        explanation = explain(situation)
    except Malformed as error:
        fail(str(error), 2)
    except IllegalMove as error:
        fail(f"{error} {WHOLE_TURNS}" if on else str(error))
    if as_json:
        typer.echo(msgspec.json.encode(explanation).decode())
    else:
        typer.echo(_in_words(explanation) + f"\n{WHOLE_TURNS}" * (len(Words(on).words) > 1))


def _in_words(explanation: "Explanation") -> str:
    lines = [" ".join(explanation.premise)]
    for outcome in [explanation.outcome, *explanation.branches]:
        indent = "  " if outcome.title else ""
        lines += ["", f"{outcome.title}:"] if outcome.title else [""]
        lines += [indent + sentence for sentence in outcome.happens]
        for line in outcome.says:
            notes = f" ×{line.times}" * (line.times > 1) + ", before laying" * line.beforehand
            lines.append(f"{indent}  {line.who}: “{line.phrase}”{notes}")
        lines += [f"{indent}  Nobody has anything to say."] * (not outcome.says and not indent)
        lines += [indent + outcome.next.strip()] * bool(outcome.next)
    lines += ["", f"Assumed: {' '.join(explanation.assumed)}"]
    if others := [each for each in explanation.namings if each != explanation.naming]:
        lines += [f"For another declaration, add --naming {' or '.join(others)}."]
    return "\n".join(lines)
