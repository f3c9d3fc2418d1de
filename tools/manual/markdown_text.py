"""What the generated pages share."""

import re
import textwrap
from collections.abc import Iterable, Sequence
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


def prose(text: str) -> str:
    """A comment on one line, with Markdown's signs escaped outside `code`."""
    parts = " ".join(text.split()).split("`")
    parts[::2] = [re.sub(r"([*<])", r"\\\1", part) for part in parts[::2]]
    return "`".join(parts)


def paragraph(text: str) -> str:
    lines = textwrap.wrap(text, 110, break_long_words=False, break_on_hyphens=False)
    # A line that began with one of these would start a list or a quotation.
    return re.sub(r"\n([-+>] )", r" \1", "\n".join(lines))


def names(words: Iterable[str]) -> str:
    return ", ".join(f"`{word}`" for word in words)


def table(heads: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    def line(cells: Sequence[str]) -> str:
        return "| " + " | ".join(cell.replace("|", "\\|") for cell in cells) + " |"

    return "\n".join([line(heads), "|---" * len(heads) + "|", *map(line, rows)])


def contents(titles: Iterable[str]) -> str:
    links = (f"[{title}](#{anchor(title)})" for title in titles)
    return " ·\n".join(links)


def anchor(heading: str) -> str:
    return re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-")
