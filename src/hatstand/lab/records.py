"""A folder of a run's records."""

from pathlib import Path

from hatstand.match.text import write_file


def save_record(folder: Path, game: str, seed: int, index: int, record: str) -> None:
    write_file(folder / f"{game.lower()}-{seed}-{index + 1:05}.hat", record)
