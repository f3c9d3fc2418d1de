"""Laying out generated source."""

import textwrap
from collections.abc import Iterable

WIDTH = 100
NOTICE = "Generated from spec/ by tools/generate. Do not edit."


def wrapped(text: str, first: str = "", rest: str = "") -> list[str]:
    """Fills each paragraph. One that starts with a space keeps its lines."""
    lines: list[str] = []
    for paragraph in text.strip("\n").split("\n\n"):
        if lines:
            lines.append(rest.rstrip())
        start = rest if lines else first
        if paragraph.startswith(" "):
            lines += [rest + line for line in paragraph.split("\n")]
        else:
            lines += textwrap.wrap(
                " ".join(paragraph.split()),
                WIDTH - 3,
                initial_indent=start,
                subsequent_indent=rest,
                break_on_hyphens=False,
                break_long_words=False,
            )
    return lines


def with_meanings(doc: str, meanings: Iterable[tuple[str, str]], first: str, rest: str) -> str:
    """The text, and then a line or more for each name."""
    lines = wrapped(doc, first, rest)
    listed = [
        line
        for name, meaning in meanings
        if meaning
        for line in wrapped(f"{name}: {meaning}", rest, f"{rest}    ")
    ]
    return "\n".join(lines + [rest.rstrip()] * bool(listed) + listed)


def c_comment(doc: str, meanings: Iterable[tuple[str, str]] = (), indent: str = "") -> str:
    return with_meanings(doc, meanings, f"{indent}/* ", f"{indent} * ") + " */"


def cpp_comment(doc: str, meanings: Iterable[tuple[str, str]] = ()) -> str:
    return with_meanings(doc, meanings, "// ", "// ")


def call(head: str, parts: Iterable[str], tail: str) -> str:
    """`head` and `tail` around the parts, which go on further lines if they must."""
    lines = [head]
    indent = " " * (len(head) - len(head.lstrip()) + 4)
    parts = list(parts)
    for index, part in enumerate(parts):
        word = part + ("," if index + 1 < len(parts) else tail)
        space = " " if index > 0 else ""
        if len(lines[-1] + space + word) <= WIDTH:
            lines[-1] += space + word
        else:
            lines.append(indent + word)
    return "\n".join(lines) + ("" if parts else tail)


def source(*blocks: str) -> str:
    return "\n\n".join(filter(None, blocks)) + "\n"


def camel(name: str) -> str:
    return name.title().replace("_", "")
