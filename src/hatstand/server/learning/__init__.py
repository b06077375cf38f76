"""The pages that teach: lessons, the drill, rulebooks, explanations and replays."""

from hatstand.server.learning import lessons, rules, tools
from hatstand.server.learning.workload import allowances

routes = [*lessons.routes, *rules.routes, *tools.routes]

__all__ = ["allowances", "routes"]
