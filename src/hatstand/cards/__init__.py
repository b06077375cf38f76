"""Cards, packs and shuffling."""
