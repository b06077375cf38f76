"""Writes the page's types and the tables of docs/protocol.md from the protocol's Structs, and the
types of the calls between the static site's page and its Worker.

    python scripts/protocol.py

The page imports the types as lib/protocol.js, which `rootDirs` in tsconfig.json finds in types/.
"""

import ast
import inspect
import json
import re
from collections.abc import Callable, Iterator
from itertools import pairwise
from pathlib import Path
from types import UnionType
from typing import NamedTuple, get_args, get_origin

from msgspec import UNSET, Struct, structs
from msgspec import inspect as types

from hatstand.browser.hosting import Hosting
from hatstand.browser.page import Page
from hatstand.browser.worker import Worker
from hatstand.engine import registry
from hatstand.protocol import description, parts, replies, requests

ROOT = Path(__file__).resolve().parents[1]
TYPES = ROOT / "types" / "lib" / "protocol.d.ts"
BRIDGE = ROOT / "types" / "browser" / "bridge.d.ts"
DOC = ROOT / "docs" / "protocol.md"
MARKED = re.compile(r"(<!-- generated: (.+?) -->\n).*?(<!-- end -->)", re.DOTALL)

REQUESTS = get_args(requests.Request)
REPLIES = get_args(replies.Reply)
SHAPES = {
    name: shape
    for module in (description, parts)
    for name, shape in vars(module).items()
    if isinstance(shape, type) and issubclass(shape, Struct) and shape is not Struct
}
SCALARS = {
    types.StrType: "string",
    types.IntType: "number",
    types.FloatType: "number",
    types.BoolType: "boolean",
    types.NoneType: "null",
    types.BytesType: "Uint8Array",
    types.AnyType: "unknown",
    types.CustomType: "unknown",
}


class Field(NamedTuple):
    name: str
    """With a question mark if it may be left out."""
    type: str
    about: str


def written(kind: types.Type) -> str:
    """A type, in TypeScript."""
    match kind:
        case types.StructType():
            return kind.cls.__name__
        case types.UnionType():
            return " | ".join(map(written, kind.types))
        case types.LiteralType():
            return " | ".join(map(json.dumps, kind.values))
        case types.ListType() | types.VarTupleType():
            item = written(kind.item_type)
            return f"({item})[]" if " | " in item else f"{item}[]"
        case types.TupleType():
            return f"[{', '.join(map(written, kind.item_types))}]"
        case types.DictType():
            return f"Record<string, {written(kind.value_type)}>"
    return SCALARS[type(kind)]


def one_line(text: str | None) -> str:
    return " ".join((text or "").split())


def docstrings(shape: type[Struct]) -> dict[str, str]:
    """Those of its fields, which only the source has."""
    body = ast.parse(inspect.getsource(shape)).body[0].body
    return {
        field.target.id: one_line(after.value.value)
        for field, after in pairwise(body)
        if isinstance(field, ast.AnnAssign) and isinstance(after, ast.Expr)
    }


def fields(shape: type[Struct]) -> Iterator[Field]:
    """Those that it does not inherit."""
    about, omits = docstrings(shape), shape.__struct_config__.omit_defaults
    for field, info in zip(structs.fields(shape), types.type_info(shape).fields, strict=True):
        if field.name in inspect.get_annotations(shape):
            is_asked = issubclass(shape, requests.Base)
            optional = not field.required and (omits or is_asked or field.default is UNSET)
            kind = written(info.type)
            kind = kind.removesuffix(" | null") if optional and not is_asked else kind
            yield Field(field.name + "?" * optional, kind, about.get(field.name, ""))


def tag(shape: type[Struct]) -> str:
    return str(shape.__struct_config__.tag)


# TypeScript


def interface(name: str, members: list[Field], about: str | None = None) -> str:
    lines = [f"/** {one_line(about)} */"] * bool(about) + [f"export interface {name} {{"]
    for field in members:
        lines += [f"  /** {field.about} */"] * bool(field.about)
        lines.append(f"  {field.name}: {field.type};")
    return "\n".join([*lines, "}"])


def declarations() -> str:
    blocks = ["/** Written by scripts/protocol.py from hatstand.protocol. Do not edit it. */"]
    facts = {f"{game.title()}Facts": shape for game, shape in registry.parts("FACTS").items()}
    for name, shape in (SHAPES | facts).items():
        base = f" extends {shape.__base__.__name__}" * (shape.__base__ is not Struct)
        blocks.append(interface(name + base, [*fields(shape)], shape.__doc__))
    for union, shapes, suffix, shared in [
        ("Message", REPLIES, "", []),
        ("Request", REQUESTS, "Request", [*fields(requests.Base)]),
    ]:
        for shape in shapes:
            members = [Field("type", f'"{tag(shape)}"', ""), *fields(shape), *shared]
            blocks.append(interface(shape.__name__ + suffix, members, shape.__doc__))
        choices = "".join(f"\n  | {shape.__name__}{suffix}" for shape in shapes)
        blocks.append(f"export type {union} ={choices};")
    blocks.append("export type Rules = Record<string, string>;")
    blocks.append("export type Send = (request: Request) => void;")
    return "\n\n".join(blocks) + "\n"


def annotated(hint: object) -> str:
    """The same for a Python annotation. Pyodide makes None of undefined, and not of null."""
    if get_origin(hint) is Callable:
        values = [f"value{at}: {annotated(each)}" for at, each in enumerate(get_args(hint)[0])]
        return f"({', '.join(values)}) => void"
    kinds = get_args(hint) if get_origin(hint) is UnionType else [hint]
    return " | ".join(written(types.type_info(each)) for each in kinds).replace("null", "undefined")


def methods(name: str, owner: type) -> str:
    members = []
    for called, method in vars(owner).items():
        if not called.startswith("_") and called != "call":
            hints = inspect.get_annotations(method)
            gives = "void" if (hint := hints.pop("return")) is None else annotated(hint)
            takes = ", ".join(f"{each}: {annotated(hint)}" for each, hint in hints.items())
            members.append(Field(called, f"({takes}) => {gives}", one_line(method.__doc__)))
    return interface(name, members)


def bridge() -> str:
    owners = {"WorkerCalls": Worker, "HostingCalls": Hosting, "Page": Page}
    heading = "/** Written by scripts/protocol.py from hatstand.browser. Do not edit it. */"
    return "\n\n".join([heading, *(methods(*each) for each in owners.items())]) + "\n"


# Markdown


def table(heads: list[str], rows: list[list[str]]) -> str:
    cells = [[cell.replace("|", r"\|") for cell in row] for row in rows]
    return "".join(f"| {' | '.join(row)} |\n" for row in [heads, ["---"] * len(heads), *cells])


def section(name: str) -> str:
    if name == "requests":
        rows = [
            [f"`{tag(s)}`", ", ".join(f"`{f.name}`" for f in fields(s)), one_line(s.__doc__)]
            for s in REQUESTS
        ]
        return table(["`type`", "Fields", "Does"], rows)
    rows = [[f"`{field.name}`", f"`{field.type}`", field.about] for field in fields(SHAPES[name])]
    return table([name, "Type", "Meaning"], rows)


def reference(doc: str) -> str:
    def fill(found: re.Match[str]) -> str:
        return "\n".join([found[1], section(found[2]), found[3]])

    return MARKED.sub(fill, doc)


def generated() -> dict[Path, str]:
    doc = reference(DOC.read_text(encoding="utf-8"))
    return {TYPES: declarations(), BRIDGE: bridge(), DOC: doc}


if __name__ == "__main__":
    for path, text in generated().items():
        path.write_text(text, encoding="utf-8", newline="\n")
