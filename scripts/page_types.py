"""Writes the page's `types.d.ts` from the types of the server's replies. A test checks that it is up to date."""

from pathlib import Path
from types import NoneType, UnionType
from typing import Union, get_args, get_origin, get_type_hints, is_typeddict

from letruc import web
from letruc.web.reply_types import coach, general, history, table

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


def declarations() -> str:
    header = "// Written by scripts/page_types.py from web/reply_types, which explains the fields.\n"
    replies = [one for module in (table, coach, history, general) for one in vars(module).values() if is_typeddict(one)]
    return "\n".join([header, *map(interface, dict.fromkeys(replies))])


if __name__ == "__main__":
    TARGET.write_text(declarations(), encoding="utf-8", newline="\n")
