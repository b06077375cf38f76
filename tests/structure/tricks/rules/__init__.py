"""The card rules of Tricks."""
