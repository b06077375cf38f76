"""/explain and /replay."""

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from hatstand.learning import replay
from hatstand.learning.explain import Situation, explain, stages
from hatstand.server.learning.workload import admit, quick, read_json, slow
from hatstand.server.web import invite, render
from hatstand.table import describe_game

_DESCRIBED = ("name", "title", "fewest", "most", "house_rules")
_STAGED = ("words", "declarations", "card_rules")


async def explain_page(request: Request) -> Response:
    games = [
        {key: describe_game(name)[key] for key in _DESCRIBED}
        | {key: getattr(stage, key) for key in _STAGED}
        | {"options": list(stage.options())}
        for name, stage in stages().items()
    ]
    return render(request, "learning/explain.html", games=games)


async def explanation(request: Request) -> Response:
    situation = Situation(**await read_json(request, dict[str, object]))
    return await quick.answer(lambda: explain(situation))


async def replay_page(request: Request) -> Response:
    front = invite(request, "").removesuffix("/t/")
    return render(request, "learning/replay.html", most_bytes=replay.MOST_BYTES, front=front)


async def frames(request: Request) -> Response:
    record = await admit(request, replay.MOST_BYTES)
    return await slow.answer(lambda: replay.replay(record))


routes = [
    Route("/explain", explain_page),
    Route("/api/explain", explanation, methods=["POST"]),
    Route("/replay", replay_page),
    Route("/api/replay", frames, methods=["POST"]),
]
