"""Today's hand: one puzzle a day for each game. CONTRIBUTING.md says how they are proved."""
