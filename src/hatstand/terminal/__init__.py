"""Playing against bots in a terminal: a client of the same table that a browser talks to."""
