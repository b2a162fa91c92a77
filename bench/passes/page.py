"""Reads what a timeline shows, from the page that `graph passes` writes."""

import html
import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from logs import squeeze
from unpack import unpack

PICTURE = re.compile(r'<script type="application/json"( data-file[^>]*)>(.*?)</script>')


@dataclass
class Row:
    sign: str  # the first character of the row, which is a space if the line did not change
    code: str


@dataclass
class Node:
    name: str
    key: int
    is_removed: bool
    rows: list[Row]

    def code(self, signs: str) -> list[str]:
        return [row.code for row in self.rows if row.sign in signs]


@dataclass
class Step:
    function: str
    number: int
    pass_name: str
    is_part: bool
    remarks: str
    nodes: list[Node]


def rows_of(block: Any, has_signs: bool) -> list[Row]:
    rows: list[Row] = []
    for row in block["rows"]:
        text = "".join(piece if isinstance(piece, str) else piece[0] for piece in row["text"])
        if row["text"][0] == "    ":  # the rest of a long line
            rows[-1].code += text
        else:
            rows.append(Row(text[0], text[1:]) if has_signs else Row(" ", text))
    return [Row(row.sign, squeeze(row.code)) for row in rows if not row.code.startswith(" define ")]


def read(page: str) -> Iterator[Step]:
    for match in PICTURE.finditer(unpack(page)):
        facts = {k: html.unescape(v) for k, v in re.findall(r'data-(\w+)(?:="([^"]*)")?', match[1])}
        picture = json.loads(match[2])
        number, remarks = int(facts["step"]), " ".join(picture["remarks"])
        has_signs = number > 0 and "no earlier dump" not in remarks
        nodes = [
            Node(b["name"], b["key"], b["name"].endswith(" (removed)"), rows_of(b, has_signs))
            for b in picture["blocks"]
            if "key" in b and "a loop is gone" not in remarks
        ]
        yield Step(facts["name"], number, facts["pass"], "partial" in facts, remarks, nodes)
