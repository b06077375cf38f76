from hatstand.protocol.parts import Game


class TricksFacts(Game):
    tricks: tuple[int, ...] = ()

    def add_facts(self, game):
        self.tricks = tuple(len(cards) // game.size for cards in game.taken)
