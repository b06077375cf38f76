"""How bots play Squigby."""
