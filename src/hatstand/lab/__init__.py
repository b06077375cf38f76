"""Experiments with bots and house rules."""
