"""Reading one line of play."""

import re
from collections.abc import Sequence

from hatstand.engine.errors import Malformed, nearest, unknown
from hatstand.engine.moves import Move
from hatstand.engine.registry import rulebooks
from hatstand.engine.rulebook import Rulebook
from hatstand.engine.words import Words
from hatstand.match.header import TABLE_WORDS, keywords
from hatstand.match.shuffles import Shuffle
from hatstand.talk import lines
from hatstand.talk.hearing import JUST, UNFIT, UNJUST
from hatstand.talk.lines import Act, Nobody, Says, TalkLine, Time
from hatstand.talk.matching import EXPLETIVE
from hatstand.talk.talk import talk_for

Line = Move | TalkLine | Shuffle

_PLAIN_ACTS: dict[str, type[Act]] = {
    "accepts": lines.Accepts,
    "challenges": lines.Challenges,
    "concludes": lines.Concludes,
    "pauses": lines.Pauses,
    "resumes": lines.Resumes,
}


def verbs(book: Rulebook) -> list[str]:
    return [*book.verbs, *talk_for(book.name).verbs]


def read_line(text: str, book: Rulebook, names: Sequence[str]) -> list[Line]:
    """The line, after anything said with it. A comment or a blank gives none."""
    words = Words(text, names)
    if not words.more():
        return []
    read = [_table_line(words)] if words.peek() in TABLE_WORDS else _player_lines(words, book)
    words.end()
    return read


def _table_line(words: Words) -> Line:
    if words.accept("nobody"):
        return Nobody(words.accept("wins"))
    if words.accept("shuffle"):
        return Shuffle(words.cards())
    words.expect("time")
    player = words.name() if words.more() else None
    return Time(player, words.number(1) if words.more() else None)


def _player_lines(words: Words, book: Rulebook) -> list[Line]:
    player = _player(words)
    verb = words.take(f"what {player} does").lower()
    if verb not in verbs(book):
        for other in rulebooks().values():
            if verb in verbs(other):
                raise Malformed(f'"{verb}" belongs to {other.title}, not {book.title}.')
        raise unknown("move", verb, verbs(book))
    if verb in ("says", "sings"):
        return [_speech(player, words, book, sung=verb == "sings")]
    is_move = verb in book.verbs
    line = book.read_move(player, verb, words) if is_move else _act(player, verb, words, book)
    return [_speech(player, words, book), line] if words.next_is_quoted() else [line]


def _player(words: Words) -> str:
    word = words.peek()
    if word and words.peek_name() is None:
        if word in keywords():
            raise Malformed(f'A "{word}" line belongs in the header, before the first move.')
        starters = [*TABLE_WORDS, *keywords()]
        if nearest(word, [*words.names, *starters]) in starters:
            raise unknown("player or line", word, starters)
    return words.name()


def _act(player: str, verb: str, words: Words, book: Rulebook) -> Act:
    if verb == "votes":
        return lines.Votes(player, words.one_of("vote", [JUST, UNJUST, UNFIT]))
    if verb == "may":
        words.expect("repeat")
        return lines.MayRepeat(player, _phrases(words, book))
    if verb in _PLAIN_ACTS:
        return _PLAIN_ACTS[verb](player)
    return talk_for(book.name).read_act(player, verb, words)


def _speech(player: str, words: Words, book: Rulebook, sung: bool = False) -> Says:
    text = words.text("what is said")
    if not words.accept("as"):
        return Says(player, text, sung=sung)
    return Says(player, text, () if words.accept("nothing") else _phrases(words, book))


def _phrases(words: Words, book: Rulebook) -> tuple[str, ...]:
    phrases: list[str] = []
    while not phrases or words.more():
        phrases.append(_phrase(words.text("each phrase"), book))
    return tuple(phrases)


def _phrase(text: str, book: Rulebook) -> str:
    known = [phrase.text for phrase in book.phrases]
    if text in known:
        return text
    if text.lower() == EXPLETIVE:
        return EXPLETIVE
    for phrase in book.phrases:
        wordings = filter(None, [phrase.text, phrase.original, *phrase.forms])
        if _letters(text) in map(_letters, wordings):
            return phrase.text
    raise unknown("phrase", text, known)


def _letters(text: str) -> str:
    return re.sub(r"[^a-z]", "", text.lower().replace("ü", "u"))
