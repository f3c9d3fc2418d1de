"""The pages of the manual, and the code in them.

A page's blocks of one language run in order and share their variables. An HTML comment that opens
with the language's name, such as `<!-- python`, is a block that readers do not see: it sets up or
checks the others. A block with a `main` is a program of its own.

A program must print just what its page claims: the text of each comment that begins with "prints",
and of each `output` block.
"""

import re
from dataclasses import dataclass, field
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
# test/languages/ runs the last three.
LANGUAGES = ("c", "cpp", "python", "rust", "fortran", "julia")
NOT_CODE = ("sh", "text", "toml")
BLOCK = re.compile(
    r"^(?P<indent> *)(?:(?P<fence>```+|~~~+)(?P<shown>[^\n]*)\n(?P<text>.*?)^ *(?P=fence)$"
    r"|<!-- (?P<hidden>c|cpp|python)\n(?P<code>.*?)-->)",
    re.DOTALL | re.MULTILINE,
)
CLAIM = re.compile(r"(?:#|//|/\*|!) prints (.*?)(?: \*/)?$", re.MULTILINE)
MAIN = re.compile(r'^int main\(|^if __name__ == "__main__"', re.MULTILINE)


@dataclass
class Program:
    page: str
    language: str
    is_whole: bool
    blocks: dict[int, str] = field(default_factory=dict)  # by first line
    output: list[str] = field(default_factory=list)

    def __str__(self) -> str:
        return f"{self.page}:{min(self.blocks)} ({self.language})"


def read_pages() -> dict[str, str]:
    paths = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
    return {str(path.relative_to(ROOT)): path.read_text(encoding="utf-8") for path in paths}


def programs_in(page: str, text: str) -> list[Program]:
    programs: dict[str | int, Program] = {}
    latest = None
    for block in BLOCK.finditer(text):
        language, code = block["hidden"] or block["shown"], block["code"] or block["text"]
        code = re.sub(f"(?m)^{block['indent']}", "", code)
        line = text.count("\n", 0, block.start()) + 2
        if language in LANGUAGES:
            is_whole = bool(MAIN.search(code))
            key = line if is_whole else language
            latest = programs.setdefault(key, Program(page, language, is_whole))
            latest.blocks[line] = code
            latest.output += CLAIM.findall(code)
        elif language == "output" and latest:
            latest.output += code.splitlines()
        elif language not in NOT_CODE:
            kinds = ", ".join([*LANGUAGES, "output", *NOT_CODE])
            raise ValueError(f"{page}:{line - 1}: a block is marked '{language}', not as {kinds}")
    return list(programs.values())
