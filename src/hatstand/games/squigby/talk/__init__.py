"""Squigby's own talk rules: Barf, Wrongful Barf, Points of Order, swearing and recycling."""
