"""One module for each subcommand. Each has a function `command`, and imports lazily."""
