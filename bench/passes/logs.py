"""Reads a log of LLVM's passes, with no help from graph."""

import re
from dataclasses import dataclass
from functools import lru_cache

BANNER = re.compile(r"^(?:[;#] )?\*\*\* IR (.*) \*\*\*:?$", re.M)
NAME = r'(?:"[^"]*"|[-\w$.]+)'
FUNCTION = re.compile(
    r"^(?P<attributes>; Function Attrs:[^\n]*\n)?"
    rf"(?P<code>define [^@\n]*@(?P<name>{NAME})\(.*?^}}$)",
    re.M | re.S,
)
LABEL = re.compile(rf"({NAME}):")
RESULT = re.compile(rf"%({NAME}) = ")
ASIDE = re.compile(r", ![\w.]+ !\d+|(?<=[#!])\d+|; preds = .*|\s+")


@dataclass
class Block:
    name: str  # empty for an entry block with no label
    code: list[str]


@dataclass
class Dump:
    position: int  # counts the passes that have run, so it is the same in each log of a compilation
    pass_name: str
    text: str


def squeeze(code: str) -> str:
    """Leaves out white space, metadata and the numbers of attribute groups, which shift."""
    return ASIDE.sub("", code)


@lru_cache(maxsize=256)
def blocks_of(text: str) -> list[Block]:
    """The blocks of a function or a loop. LLVM prints an exit once for each edge, and we do not."""
    blocks: list[Block] = []
    for line in text.split("\n"):
        if label := LABEL.match(line):
            blocks.append(Block(label[1].strip('"'), []))
        elif line.startswith(("   ", "  ]")) and not line.startswith("    #dbg"):
            blocks[-1].code[-1] += line
        elif line.startswith("  ") and not line.startswith("   "):
            if not blocks:
                blocks.append(Block("", []))
            blocks[-1].code.append(line.strip())
    return list({block.name: block for block in blocks}.values())


def parameter_count(function: str) -> int:
    header = re.sub(r'"[^"]*"', "x", function[: function.index("\n")])
    depth = count = 0
    for token in re.findall(rf"%{NAME}(?=[,)])|[(){{}}\[\]]", header[header.index("@") :]):
        depth += (token in "({[") - (token in ")}]")
        count += depth == 1 and token.startswith("%")
    return count


@lru_cache(maxsize=256)
def blocks_by_label(function: str) -> dict[str, Block]:
    """Each block under its name, and under the number that it has once names are discarded."""
    number = parameter_count(function)
    named, numbered = {}, {}
    for block in blocks_of(function):
        named[block.name] = numbered[str(number)] = block
        number += 1 + sum(bool(RESULT.match(line)) for line in block.code)
    is_named = not all(name.isdigit() or not name for name in named)
    return {f"#{key}": block for key, block in numbered.items()} | (named if is_named else {})


def read(log: str) -> dict[str, list[Dump]]:
    """The dumps of each function and of its loops, up to the start of code generation."""
    dumps: dict[str, list[Dump]] = {}
    texts: dict[str, str] = {}
    position, running_on = 0, ""
    parts = BANNER.split(log)
    for banner, text in zip(parts[1::2], parts[2::2]):
        if banner.startswith("Pass ") or "VerifierPass" in banner:
            position += banner.endswith(" invalidated") and "PassManager" not in banner
            continue
        name, on, unit = banner.removeprefix("Dump After ").partition(" on ")
        if banner != "Dump At Start" and (not on or name.endswith(")")):
            break
        position += bool(on)
        if on and not re.match(r"[(\[]|loop %|(Parallel )?Loop at", unit):
            running_on = unit.removesuffix(" omitted because no change")
        found = [
            (match["name"].strip('"'), f"{match['code']}\n{match['attributes'] or ''}")
            for match in FUNCTION.finditer(text)
        ]
        for function, code in [(running_on, text)] if "; Preheader:" in text else found:
            dump = Dump(position, name, texts.setdefault(code, code))
            dumps.setdefault(function, []).append(dump)
    return dumps
