"""The club's members at Squigby."""

from hatstand.games.squigby.rules import phrases as p
from hatstand.table.club import Quirk

QUIRKS = {
    "Dotty": Quirk("Her last card leaves her speechless.", (p.WOOTZIT,)),
    "Percy": Quirk("He cannot draw and talk at once.", (p.MULCH, p.MUSH)),
    "Mabel": Quirk("She can never tell twins apart.", (p.TRIBBLE, p.DOUBLE_TRIBBLE)),
    "Winnie": Quirk("She loses count at two.", (p.WOOTZLE,)),
    "Nobby": Quirk("He attacks on tiptoe.", (p.PULL, p.PUSH, p.CUCAMONGA), "deal 5"),
    "Gertie": Quirk("She never says goodbye.", ("Toodle-oo",), 'on lay 7 player says "Toodle-oo"'),
    "Biggles": Quirk(
        "Spinning makes him too giddy to speak.",
        (p.WURLITZER, p.DOUBLE_WURLITZER, p.COUNTER_WURLITZER),
        "on lay 4 next skips",
    ),
    "Rupert": Quirk(
        "He bows to nobody.", ("Long live the hat",), 'on lay K everyone says "Long live the hat"'
    ),
    "Horace": Quirk(
        "He made a rule for threes, and is above it.",
        ("Tricorn",),
        'on holding 3 player says "Tricorn"',
    ),
    "Fenwick": Quirk(
        "He cannot get used to his own improvements.", (p.PULL,), 'rename "Pull" "Heave-ho"'
    ),
    "Ottoline": Quirk(
        "She does not show her grief.",
        ("Condolences",),
        'on lay Q others say "Condolences"\non set 3 others draw 1',
    ),
    "Queenie": Quirk("She gives no notice of her last move.", (p.CHECKMATE,)),
}
