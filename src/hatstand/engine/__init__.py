"""What any game is made of: state, decisions, events, house rules, and the registry of games."""
