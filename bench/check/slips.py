"""Makes one slip in a module of LLVM IR, anywhere but in its metadata and attribute groups."""

import random
import re
from collections.abc import Callable

# A slip puts one word of a row in the place of another.
ALIKE = [
    "i1 i8 i32 i64 half float double ptr i8* void <2_x_i32> [2_x_i8] {_i32,_i32_}",
    "add sub mul sdiv urem shl or fadd fmul frem",
    "trunc zext sext fptrunc fpext uitofp fptosi ptrtoint inttoptr bitcast addrspacecast",
    "0 1 2 3 -1 64 0.5 0.1 0x3FF0000000000000 null undef true zeroinitializer",
    "extractvalue extractelement",
    "insertvalue insertelement",
    "nsw nuw exact fast inbounds volatile atomic",
    "unordered monotonic acquire release acq_rel seq_cst",
    "private internal external weak common appending",
    "global constant",
    "tail musttail",
    "catchpad cleanuppad",
    "cleanup catch filter",
]
ROWS = [[word.replace("_", " ") if word[0] in "<[{" else word for word in row.split()] for row in ALIKE]
TOKEN = re.compile(r'"[^"]*"|[%@]?[-+\w.$]+\*?')

Slip = Callable[[list[str], int, random.Random], None]


def tokens_of(line: str) -> list[re.Match[str]]:
    return list(TOKEN.finditer(re.split(r";|, !| #\d", line)[0]))


def replace(lines: list[str], at: int, token: re.Match[str], text: str) -> None:
    lines[at] = lines[at][: token.start()] + text + lines[at][token.end() :]


def other_word(lines: list[str], at: int, draw: random.Random) -> None:
    known = [(token, row) for token in tokens_of(lines[at]) for row in ROWS if token[0] in row]
    if known:
        token, row = draw.choice(known)
        replace(lines, at, token, draw.choice(row))


def other_name(lines: list[str], at: int, draw: random.Random) -> None:
    names = [token for token in tokens_of(lines[at]) if token[0][0] in "%@"]
    nearby = [token[0] for line in lines[max(0, at - 9) : at + 4] for token in tokens_of(line)]
    if names:
        replace(lines, at, draw.choice(names), draw.choice([n for n in nearby if n[0] in "%@"]))


def lose_item(lines: list[str], at: int, draw: random.Random) -> None:
    items = list(re.finditer(r", [^,()\[\]{}<>!;]+(?=[,)\]}>]|$)", lines[at]))
    if items:
        replace(lines, at, draw.choice(items), "")


def lose_line(lines: list[str], at: int, _: random.Random) -> None:
    del lines[at]


def swap_lines(lines: list[str], at: int, _: random.Random) -> None:
    lines.insert(at + 1, lines.pop(at))


SLIPS: list[Slip] = [other_word, other_word, other_word, other_name, lose_item, lose_line, swap_lines]


def make_slip(text: str, draw: random.Random) -> str:
    """The result may be the text itself, if the chosen line has nothing to change."""
    lines = text.split("\n")
    places = [at for at, line in enumerate(lines) if re.match(r"\s+[%a-z]|[%@]|de(fine|clare)", line)]
    if places:
        draw.choice(SLIPS)(lines, draw.choice(places), draw)
    return "\n".join(lines)
