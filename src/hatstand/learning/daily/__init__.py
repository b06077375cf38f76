"""Today's hand: one puzzle a day for each game. docs/learning.md says how they are proved."""
