from hatstand.engine.phrases import Phrase

MINE = "Mine, all mine"

PHRASES = [Phrase(MINE, "Tricks", "You take a trick.")]
