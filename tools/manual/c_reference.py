"""The C reference, from the declarations and comments of the headers that rill.h includes."""

import re
from collections.abc import Iterator

from markdown_text import ROOT, contents, names, paragraph, prose, table

INCLUDE = ROOT / "include" / "rill"
TOPICS = {
    "Basics": "types device array io",
    "Making and rearranging": "creation random views manipulation",
    "Elementwise": "elementwise mul_add",
    "Reductions and scans": "reduction statistics scan transform_reduce",
    "Indexing, searching and sorting": "indexing choose searching sorting sets",
    "Linear algebra": "linalg einsum matrix norm decomposition solve",
    "Signals and images": "fft filter label",
    "Streams, memory and tasks": "stream memory host_memory task graph dlpack blocking",
}
COMMENT = r"/\*(?:(?!\*/).)*\*/"
PIECE = re.compile(
    rf"(?P<directive>^\#(?:\\\n|[^\n])*)|(?P<comment>{COMMENT})(?P<gap>\n\n)?"
    rf"|(?P<code>\w[^;{{]*(?:\{{(?:{COMMENT}|[^}}])*\}}[^;]*)?;)(?: +(?P<remark>{COMMENT}))?",
    re.DOTALL | re.MULTILINE,
)

Row = tuple[str, str]


def comment_text(comment: str) -> str:
    return prose(re.sub(r"^ *\*(?!/)", "", comment[2:-2], flags=re.MULTILINE))


def shorten(declaration: str) -> str:
    text = " ".join(declaration.split()).removeprefix("RILL_API ").removeprefix("rill_status ")
    text = text.replace("const rill_options* options", "options")
    text = re.sub(r"(?<!const )rill_array\* ", "*", text)
    return text.replace("rill_array ", "").removesuffix(";")


def members(body: str) -> str:
    """The constants of an enum or the fields of a struct, each with its comment."""
    listed = []
    member = rf"(?:({COMMENT})\s*)?(\w(?:\(.*?\)|[^,;/\n])*)[,;]? *({COMMENT})?"
    for above, code, beside in re.findall(member, body, re.DOTALL):
        remark = beside or above
        is_callback = re.search(r"\(\*(\w+)\)", code)
        name = f"{is_callback[1]}()" if is_callback else re.sub(r" = .*", "", code).split()[-1]
        listed.append(f"`{name}` ({comment_text(remark)})" if remark else f"`{name}`")
    return ", ".join(listed)


def describe(code: str, note: str) -> Row:
    if found := re.fullmatch(r"(?:enum|typedef (struct \w+)) \{(.*)\}.*", code, re.DOTALL):
        name, lead = (f"`{found[1]}`", "Fields: ") if found[1] else ("constants", "")
        return name, f"{note} {lead}{members(found[2])}".strip()
    if found := re.fullmatch(r"typedef \w+ (\w+);", code):
        return f"`{found[1]}`", note
    return f"`{shorten(code)}`", note


def header_blocks(text: str) -> Iterator[str]:
    """Tables of declarations, between the comments that stand alone."""
    rows: list[Row] = []
    note, previous, functions = "", "", 0
    for piece in PIECE.finditer(text):
        if code := piece["code"]:
            remark = comment_text(piece["remark"]) if piece["remark"] else ""
            name, words = describe(code, f"{note} {remark}".strip())
            if code.startswith("enum") and previous.startswith("typedef int32_t"):
                name, introduction = rows.pop()
                words = f"{introduction} {words}".strip()
            rows.append((name, words))
            note, previous = "", code
            functions += code.startswith("RILL_API")
        elif macro := re.fullmatch(r"#define (RILL_\w+) \d+", piece["directive"] or ""):
            rows.append((f"`{macro[1]}`", "A macro, for `#if`."))
        elif piece["comment"] and not piece["gap"] and piece.start() > 0:
            note = comment_text(piece["comment"])
        elif piece["comment"]:
            if rows:
                yield table(("Declaration", "Notes"), rows)
            rows = []
            yield paragraph(comment_text(piece["comment"]))
    if functions != len(re.findall(r"^RILL_API", text, re.MULTILINE)):
        raise ValueError(f"a declaration was not understood in the header that begins {text[:60]}")
    yield table(("Declaration", "Notes"), rows)


def elementwise_blocks() -> Iterator[str]:
    yield "Inputs broadcast and promote as in NumPy 2, and any of them may be a weak scalar."
    text = (INCLUDE / "operations.def").read_text()
    operations = re.findall(r"^RILL_OPERATION\((\w+), (\d)", text, re.MULTILINE)
    rows = [
        (f"`(*result, {inputs}, options)`", names(f"rill_{n}" for n, a in operations if a == arity))
        for arity, inputs in (("1", "x"), ("2", "x1, x2"), ("3", "x1, x2, x3"))
    ]
    yield table(("Parameters", "Functions"), rows)


def header_section(name: str) -> Iterator[str]:
    yield f"### [{name}.h](../include/rill/{name}.h)"
    text = (INCLUDE / f"{name}.h").read_text()
    if name == "elementwise":  # its macros declare most of its functions
        yield from elementwise_blocks()
        text = text[text.index("#ifndef") :]
    yield from header_blocks(text)


def page() -> Iterator[str]:
    headers = re.findall(r"<rill/(\w+)\.h>", (INCLUDE / "rill.h").read_text())
    topics = {title: listed.split() for title, listed in TOPICS.items()}
    if others := [name for name in headers if not any(name in each for each in topics.values())]:
        topics["Others"] = others
    yield paragraph(
        "Everything that `rill/rill.h` declares; [The C API](c-api.md) has the conventions. A "
        "function returns `rill_status` unless a type is shown. A parameter with no type is a "
        "`rill_array`, `*name` is a `rill_array*` for a result, and `options` is a "
        "`const rill_options*`. As in the headers, a note may go on to the rows below it."
    )
    yield contents(topics)
    for title, listed in topics.items():
        yield f"## {title}"
        for name in listed:
            yield from header_section(name)
