"""Bibble's own talk rules: penalties, catches, bad form and the song."""
