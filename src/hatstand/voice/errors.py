"""What can go wrong with listening."""


class VoiceError(Exception):
    """A model or a recording cannot be used. The message is one line, fit to show."""
