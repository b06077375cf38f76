"""Tricks: a third game, to show what one new folder is enough for."""
