"""How bots play Bibble."""
