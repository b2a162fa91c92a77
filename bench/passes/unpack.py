"""Copies a page to standard output, with each step of a timeline as plain JSON.

graph passes x.log -T html -o - | python3 bench/passes/unpack.py
"""

import re
import string
import sys
from collections.abc import Iterator

DIGITS = string.ascii_uppercase + string.ascii_lowercase + string.digits + "+/"
STEP = re.compile(r'<script type="text/plain"([^>]*?)( data-blocks="[^>]*)>(.*?)</script>')


def varints(code: str) -> Iterator[int]:
    number = shift = 0
    for digit in map(DIGITS.index, code):
        number += digit % 32 << shift
        shift += 5
        if digit < 32:
            yield number
            number = shift = 0


class Timeline:
    """docs/page.md gives the format."""

    def __init__(self, names: str) -> None:
        self.names = names
        self.fragments: list[str] = []
        self.history: list[int] = []
        self.distance = 0

    def symbols_of(self, code: str) -> list[int]:
        start = len(self.history)
        numbers = varints(code)
        for literals in numbers:
            self.history += [next(numbers) for _ in range(literals)]
            length, has_distance = divmod(next(numbers), 2)
            if has_distance:
                self.distance = next(numbers)
            for _ in range(length):
                self.history.append(self.history[-self.distance])
        return self.history[start:]

    def json_of(self, packed: str) -> str:
        code, *new_fragments = packed.split("\t")
        self.fragments += new_fragments
        symbols = self.symbols_of(code)
        latest = dict.fromkeys(string.digits, 0)
        parts = []
        for fragment, zigzag in zip(symbols[::2], symbols[1::2]):
            series, text = self.fragments[fragment][0], self.fragments[fragment][1:]
            number = latest[series] + (zigzag >> 1 ^ -(zigzag & 1))
            if series != "0":
                latest[series] = number
            parts.append(f"{text}{number}")
        return "".join(parts) + self.fragments[symbols[-1]][1:]


def unpack(page: str) -> str:
    timeline = Timeline("")

    def unpack_step(step: re.Match[str]) -> str:
        nonlocal timeline
        if step[1]:
            timeline = Timeline(step[1])
        json = timeline.json_of(step[3])
        return f'<script type="application/json"{timeline.names}{step[2]}>{json}</script>'

    return STEP.sub(unpack_step, page)


if __name__ == "__main__":
    sys.stdout.buffer.write(unpack(sys.stdin.buffer.read().decode()).encode())
