"""Squigby's card rules, phrases and house rules. They import only `cards` and `engine`."""
