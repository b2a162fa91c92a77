"""Edits one token of a module of LLVM IR at random."""

import random
import re
from collections import defaultdict
from dataclasses import dataclass

TOKEN = re.compile(
    r"""(?P<comment>;.*)
      | (?P<local>%(?:"[^"]*"|[-\w$.]+))
      | (?P<global>@(?:"[^"]*"|[-\w$.]+))
      | (?P<comdat>\$(?:"[^"]*"|[-\w$.]+))
      | (?P<node>!\d+) | (?P<kind>![\w.]+) | (?P<group>\#\d+)
      | (?P<string>"[^"]*")
      | (?P<float>0x\w+|-?\d+\.\d+(?:e[-+]\d+)?)
      | (?P<integer>-?\d+\b)
      | (?P<type>\bi\d+\b)
      | (?P<word>\w+)""",
    re.VERBOSE,
)


@dataclass(frozen=True)
class Edit:
    line: int
    old: str
    new: str
    text: str


class Editor:
    """Half of the edits are outside the bodies of functions, which hold most of the lines."""

    def __init__(self, text: str, seed: int) -> None:
        self.random = random.Random(seed)
        self.lines = text.splitlines(keepends=True)
        self.tokens = [
            [token for token in TOKEN.finditer(line) if token.lastgroup != "comment"]
            for line in self.lines
        ]
        self.groups: dict[str, list[int]] = defaultdict(list)
        for number, line in enumerate(self.lines):
            if self.tokens[number] and not line.startswith("source_filename"):
                self.groups[line[0]].append(number)

    def pick_line(self) -> int:
        start = " " if self.random.random() < 0.5 else self.random.choice(sorted(self.groups))
        return self.random.choice(self.groups[start])

    def other_token(self, token: re.Match[str], line: int) -> str:
        """One of the same class from a line nearby, as that is the most likely to fit."""
        near = self.tokens[max(0, line - 30) : line + 30]
        choices = [each[0] for row in near for each in row if each.lastgroup == token.lastgroup]
        return self.random.choice(choices)

    def replacement(self, token: re.Match[str], line: int) -> str:
        if token.lastgroup == "integer":
            return str(self.random.choice([int(token[0]) + 1, int(token[0]) * 2]))
        if token.lastgroup == "string" and len(token[0]) > 2:
            at = self.random.randrange(1, len(token[0]) - 1)
            return token[0][:at] + self.random.choice("ae12") + token[0][at + 1 :]
        if token.lastgroup == "word" and self.random.random() < 0.3:
            return ""
        return self.other_token(token, line)

    def edit(self) -> Edit:
        while True:
            number = self.pick_line()
            token = self.random.choice(self.tokens[number])
            new = self.replacement(token, number)
            if new != token[0]:
                break
        line = self.lines[number]
        edited = line[: token.start()] + new + line[token.end() :]
        text = "".join([*self.lines[:number], edited, *self.lines[number + 1 :]])
        return Edit(number + 1, token[0], new, text)
