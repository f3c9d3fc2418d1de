"""Laying out generated pages of the manual."""

import re
import textwrap
from collections.abc import Iterable, Sequence


def prose(text: str) -> str:
    """The text on one line, with Markdown's signs escaped outside `code`."""
    parts = " ".join(text.split()).split("`")
    parts[::2] = [re.sub(r"([*<])", r"\\\1", part) for part in parts[::2]]
    return "`".join(parts)


def paragraph(text: str) -> str:
    lines = textwrap.wrap(text, 110, break_long_words=False, break_on_hyphens=False)
    # A line that began with one of these would start a list or a quotation.
    return re.sub(r"\n([-+>] |\d+\. )", r" \1", "\n".join(lines))


def code(text: str) -> str:
    """The manual's test would run a block that was marked with a language."""
    return f"```text\n{textwrap.dedent(text).strip()}\n```"


def paragraphs(doc: str) -> list[str]:
    """One that starts with a space keeps its lines."""
    parts = filter(None, doc.strip("\n").split("\n\n"))
    return [code(part) if part.startswith(" ") else paragraph(prose(part)) for part in parts]


def bullets(meanings: Iterable[tuple[str, str]]) -> str:
    """Each label is Markdown already."""
    return "\n".join(f"- {label}" + f": {prose(doc)}" * bool(doc) for label, doc in meanings)


def names(words: Iterable[str]) -> str:
    return ", ".join(f"`{word}`" for word in words)


def table(heads: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    def line(cells: Sequence[str]) -> str:
        return "| " + " | ".join(cell.replace("|", "\\|") for cell in cells) + " |"

    return "\n".join([line(heads), "|---" * len(heads) + "|", *map(line, rows)])


def link(label: str, page: str, heading: str) -> str:
    anchor = re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-")
    return f"[`{label}`]({page}#{anchor})"
