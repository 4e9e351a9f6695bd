"""Writes the page's `types.d.ts` from the routes and their replies. A test checks that it is up to date."""

from collections.abc import Generator
from pathlib import Path
from types import NoneType, UnionType
from typing import Union, get_args, get_origin, get_type_hints, is_typeddict

from letruc import web
from letruc.web.reply_types import coach, friends, general, history, table
from letruc.web.routes import ROUTES, Route

TARGET = Path(web.__file__).with_name("static") / "types.d.ts"
SIMPLE = {str: "string", int: "number", float: "number", bool: "boolean", NoneType: "null"}
RENAMED = {table.BoardJson: "BoardState"}  # the page has a class named Board


def typescript(annotation: object) -> str:
    if is_typeddict(annotation):
        return RENAMED.get(annotation) or annotation.__name__.removesuffix("Json")
    origin, parts = get_origin(annotation), [typescript(part) for part in get_args(annotation)]
    if origin in (Union, UnionType):
        return " | ".join(parts)
    if origin is list:
        return f"({parts[0]})[]" if " | " in parts[0] else f"{parts[0]}[]"
    if origin is tuple:
        return f"[{', '.join(parts)}]"
    if origin is dict:
        return f"Record<{', '.join(parts)}>"
    return SIMPLE[annotation]


def interface(reply: type) -> str:
    fields = [
        f"  {name}{'?' if name in reply.__optional_keys__ else ''}: {typescript(annotation)};\n"
        for name, annotation in get_type_hints(reply).items()
    ]
    if not fields:
        return f"type {typescript(reply)} = Record<string, never>;\n"
    return f"interface {typescript(reply)} {{\n{''.join(fields)}}}\n"


def request_type(route: Route) -> str:
    if route.method == "GET":
        return "undefined"
    if route.raw_field:
        return "Blob"
    fields = [f"{name}{'?' * (name in route.optional)}: {SIMPLE[kind]}" for name, kind in route.fields.items()]
    return f"{{ {'; '.join(fields)} }}" if fields else "Empty"


def reply_type(annotation: object) -> str:
    """A handler returns its reply, or a job that does, or either."""
    origin, parts = get_origin(annotation), get_args(annotation)
    if origin is Generator:
        return reply_type(parts[-1])
    if origin in (Union, UnionType):
        return " | ".join(dict.fromkeys(map(reply_type, parts)))
    return typescript(annotation)


def routes_interface() -> str:
    members = []
    for name, route in ROUTES.items():
        key = name if name.isidentifier() else f'"{name}"'
        reply = reply_type(get_type_hints(route.handler)["return"])
        members.append(f"  {key}: {{ request: {request_type(route)}; reply: {reply} }};\n")
    return f"interface Routes {{\n{''.join(members)}}}\n"


def declarations() -> str:
    header = (
        "// Written by scripts/page_types.py from web/routes.py, and from web/reply_types, which explains the fields.\n"
    )
    replies = [
        one
        for module in (table, coach, history, friends, general)
        for one in vars(module).values()
        if is_typeddict(one)
    ]
    return "\n".join([header, routes_interface(), *map(interface, dict.fromkeys(replies))])


if __name__ == "__main__":
    TARGET.write_text(declarations(), encoding="utf-8", newline="\n")
