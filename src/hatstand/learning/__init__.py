"""Learning the games: lessons, a drill, rulebooks, explanations and replays. No sockets."""
