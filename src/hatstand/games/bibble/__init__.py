"""Bibble, or Surreality Rules BlackJack. B1, B2… name the rulings in its rulebook."""
