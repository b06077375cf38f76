"""The club's members at Bibble."""

from hatstand.games.bibble.rules import phrases as p
from hatstand.table.club import Quirk

QUIRKS = {
    "Dotty": Quirk("Her last card leaves her speechless.", (p.FROGSPAWN,)),
    "Percy": Quirk("He cannot draw and talk at once.", (p.POTTED_MEAT, p.VEEBLEFETZER)),
    "Mabel": Quirk("She will not discuss kippers.", (*p.KIPPERS, p.BREAKFAST)),
    "Winnie": Quirk("Royalty makes her shy.", (p.SCARAMOUCHE, p.LEEROY_SNOOD)),
    "Nobby": Quirk("He attacks on tiptoe.", (*p.DOODYFLIPPERS, p.BIBBLE), "deal 5"),
    "Gertie": Quirk(
        "She never says goodbye.", (p.SAYONARA, "Toodle-oo"), 'on lay 7 player says "Toodle-oo"'
    ),
    "Biggles": Quirk("He pretends not to see airships.", (p.BLIMP,), "on lay 4 next skips"),
    "Rupert": Quirk(
        "His presents come with no name on.", (p.TREVOR_AUSTIN,), "on lay black 5 player swaps"
    ),
    "Horace": Quirk("He has never agreed with anything.", (p.JAWOHL,), "on set 3 others draw 1"),
    "Fenwick": Quirk(
        "He thinks small numbers are beneath him.",
        (p.MASHIE_NIBLICK, p.MONKEY_NUTS),
        'rename "Monkey Nuts" "Salted Almonds"',
    ),
    "Ottoline": Quirk(
        "She makes no speeches, and keeps no birthdays.",
        (*p.PRISONER_SPEECH, p.HAPPY_BIRTHDAY),
        'on holding 3 player says "Tricorn"\non lay K everyone says "Long live the hat"',
    ),
    "Queenie": Quirk("Hand her a joker. She is not amused.", (p.HOOPYFROOD,)),
}
