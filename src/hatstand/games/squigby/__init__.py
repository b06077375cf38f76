"""Squigby. S1, S2… name the rulings in its rulebook."""
