"""Each game's way to stage a move is in the file of its name. Without one, none is explained."""

from hatstand.learning.explain.stages.common import ANN, Stage
from hatstand.parts import parts

__all__ = ["ANN", "STAGES", "Stage"]

STAGES: dict[str, type[Stage]] = parts(__name__, "STAGE")
