"""Runs each command on a generated input and on one ten times as large, and prints the growth."""

import argparse
import os
import resource
import shutil
import signal
import subprocess
import sys
from dataclasses import dataclass
from fnmatch import fnmatch
from pathlib import Path

from bril import BRIL
from bril_json import JSON
from data_flow import DATA_FLOW
from gimple import GIMPLE
from llvm import LLVM
from pass_log import LOG
from shape import Generator, Language
from typescript import TYPESCRIPT

# In these, IN is the input, NEW a changed copy of it, and ADD the language's opcode for a sum.
#
# The tables of facts can be quadratic in a function, so these draw pictures, whose rows are cut.
FACTS = {
    "live": "flow live IN -o -",
    "reaching": "flow reaching IN -o -",
    "constants": "flow constants IN -o -",
    "frontier": "dom --frontier IN -o -",
    "control": "dom --post --frontier IN -o -",
}
PATHS = {
    "slice": "slice last IN",
    "forward": "slice --forward x IN",
    "taint": "taint --source source --sink sink IN",
    "taint.local": "taint --source source --sink sink --scope function IN",
}
QUESTIONS = {
    "dot": "IN -o -",
    "json": "IN -T json -o -",
    "mermaid": "IN -T mermaid -d pictures",
    "svg": "IN -T svg -d pictures",
    "html": "IN -T html -o -",
    "text": "IN -T text",
    "heat": "IN --show heat,source -T html -o -",
    "loops": "loops IN",
    "check": "check IN",
    "faults": "check --max-errors 0 IN",
    "list": "list IN",
    "count": "count IN",
    "find": "find ADD IN",
    "vars": "vars IN",
    "calls": "calls IN -o -",
    "dom": "dom IN -o -",
    "postdom": "dom --post IN -o -",
    **FACTS,
    "taint": "taint --source * --sink main --sink f1 --sink _Z* IN",
    "diff": "diff IN NEW",
    "diff.html": "diff IN NEW -T html -o -",
}
BRIL_TOOLS = {
    "to.json": "convert --to json IN",
    "to.text": "convert --to text IN",
    "run": "run IN",
    "insert": "insert --before add --code nop; IN",
    "param": "param --var v0 --as given IN",
}
PASSES = {
    "passes": "passes IN",
    "at.last": "passes IN --at last -o -",
    "changes": "passes IN --diff",
    "timeline": "passes IN -T html -o -",
}
TABLES = [
    (LLVM, QUESTIONS),
    (DATA_FLOW, {name: QUESTIONS[name] for name in ("check", "html")} | FACTS | PATHS),
    (GIMPLE, QUESTIONS),
    *((language, QUESTIONS | BRIL_TOOLS) for language in (BRIL, JSON, TYPESCRIPT)),
    (LOG, PASSES),
]

# Quadratic growth shows as 100. Linear growth shows as more than 10 where the larger input no
# longer fits a cache, or has just made a vector double.
MOST_TIME_GROWTH = 30
MOST_MEMORY_GROWTH = 15
MOST_BYTES = 8_000_000_000


@dataclass(frozen=True)
class Cost:
    seconds: float
    megabytes: float


class RunFailure(Exception):
    """A run whose cost means nothing."""


def count_for(generate: Generator, size: int) -> int:
    """The second guess allows for the numbers in the text, which have more digits in a long one."""
    count = 100
    for _ in range(2):
        count = max(1, size * count // sum(map(len, generate(count))))
    return count


def write_input(folder: Path, language: Language, generate: Generator, count: int) -> None:
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    with open(folder / f"in.{language.extension}", "w") as file:
        file.writelines(generate(count))


def write_changed_copy(folder: Path, language: Language, generate: Generator, count: int) -> None:
    with open(folder / f"new.{language.extension}", "w") as file:
        for index, part in enumerate(generate(count + count // 100)):
            file.write(part if index % 7 else part.replace(*language.change))


def words_of(command: str, language: Language) -> list[str]:
    meanings = {
        "IN": f"in.{language.extension}",
        "NEW": f"new.{language.extension}",
        "ADD": "assign" if language is GIMPLE else "add",
    }
    return [meanings.get(word, word) for word in command.split()]


def measure(call: list[str], folder: Path, statuses: range, patience: int) -> Cost:
    def set_limits() -> None:
        resource.setrlimit(resource.RLIMIT_CPU, (patience, patience + 1))
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        resource.setrlimit(resource.RLIMIT_AS, (MOST_BYTES, MOST_BYTES))

    # A child of this process would start with this process's peak, so GNU time measures memory.
    with open(folder / "stderr", "wb") as errors:
        process = subprocess.Popen(
            ["time", "--quiet", "--format=%M", "--output=peak", *call],
            cwd=folder,
            stdout=subprocess.DEVNULL,
            stderr=errors,
            preexec_fn=set_limits,
        )
    _, ending, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(ending)
    shutil.rmtree(folder / "pictures", ignore_errors=True)
    if process.returncode == 128 + signal.SIGXCPU:
        raise RunFailure("slow")
    with open(folder / "stderr", "rb") as written:
        if b"out of memory" in written.read(1000):
            raise RunFailure("memory")
    if process.returncode not in statuses:
        raise RunFailure(f"exit {process.returncode}")
    return Cost(usage.ru_utime + usage.ru_stime, int((folder / "peak").read_text()) * 1024 / 1e6)


def is_steep(small: Cost, large: Cost) -> bool:
    return (
        large.seconds > MOST_TIME_GROWTH * small.seconds
        or large.megabytes > MOST_MEMORY_GROWTH * small.megabytes
    )


class Bench:
    def __init__(self, options: argparse.Namespace) -> None:
        self.options = options
        self.folders = [options.dir / "small", options.dir / "large"]
        self.has_failed = False

    def print_table(self, language: Language, commands: dict[str, str]) -> None:
        columns = [name for name in commands if matches(name, self.options.columns)]
        rows = [
            generate
            for generate in language.sound + language.faulty
            if matches(f"{language.name}/{generate.__name__}", self.options.rows)
        ]
        if not rows or not columns:
            return
        print_row(language.name, columns, columns, "the most, for the larger input")
        for generate in rows:
            self.run_row(language, generate, {name: commands[name] for name in columns})
        print()

    def run_row(self, language: Language, generate: Generator, commands: dict[str, str]) -> None:
        count = self.options.count or count_for(generate, self.options.size // language.expansion)
        for folder, factor in zip(self.folders, (1, 10)):
            write_input(folder, language, generate, factor * count)
            if any("NEW" in command for command in commands.values()):
                write_changed_copy(folder, language, generate, factor * count)
        cells = []
        costs: dict[str, Cost] = {}
        for name, command in commands.items():
            finds = command.startswith(("diff", "taint"))
            statuses = range(3 if generate in language.faulty else 2 if finds else 1)
            try:
                small, costs[name] = self.measure_both(words_of(command, language), statuses)
                cells.append(self.describe_growth(small, costs[name]))
            except RunFailure as failure:
                self.has_failed = True
                cells.append(f"{failure}!")
        print_row(generate.__name__, cells, list(commands), describe_most(costs))
        for folder in self.folders:
            shutil.rmtree(folder)

    def measure_both(self, words: list[str], statuses: range) -> list[Cost]:
        """A busy machine can make one pair of runs look steep, but hardly three."""
        call = [str(self.options.graph.resolve()), *words]
        for _ in range(3):
            costs = [measure(call, each, statuses, self.options.patience) for each in self.folders]
            if not is_steep(*costs):
                break
        return costs

    def describe_growth(self, small: Cost, large: Cost) -> str:
        self.has_failed |= is_steep(small, large)
        growth = f"{large.seconds / small.seconds:.0f}/{large.megabytes / small.megabytes:.0f}"
        return growth + ("!" if is_steep(small, large) else "")


def matches(name: str, globs: list[str] | None) -> bool:
    return globs is None or any(fnmatch(name, glob) for glob in globs)


def describe_most(costs: dict[str, Cost]) -> str:
    if not costs:
        return ""
    slowest = max(costs, key=lambda name: costs[name].seconds)
    largest = max(costs, key=lambda name: costs[name].megabytes)
    return f"{costs[slowest].seconds:.2f} s {slowest}, {costs[largest].megabytes:.0f} MB {largest}"


def print_row(title: str, cells: list[str], columns: list[str], remark: str) -> None:
    padded = (cell.rjust(max(len(name), 5)) for cell, name in zip(cells, columns))
    print(title.ljust(21), *padded, "", remark, flush=True)


def parse_size(text: str) -> int:
    factor = {"K": 1000, "M": 1_000_000}.get(text[-1:], 1)
    return int(text if factor == 1 else text[:-1]) * factor


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="bench/run-scale",
        description="A cell shows how many times the CPU time and the peak memory grow for ten "
        "times the input; less than 10 where starting up is much of the cost. A '!' marks steep "
        "growth or a failed run, and makes the status 1.",
    )
    parser.add_argument("graph", type=Path)
    parser.add_argument("dir", type=Path, help="for the generated files")
    parser.add_argument("--size", type=parse_size, default="100K", help="of the smaller input")
    parser.add_argument("--count", type=parse_size, help="of its parts, in place of --size")
    parser.add_argument("--rows", nargs="+", metavar="GLOB", help="such as 'llvm/*' or '*/bad_*'")
    parser.add_argument("--columns", nargs="+", metavar="GLOB", help="such as dot or 'diff*'")
    parser.add_argument("--patience", type=int, default=60, help="CPU seconds for one run")
    return parser.parse_args()


if __name__ == "__main__":
    bench = Bench(parse_options())
    for table in TABLES:
        bench.print_table(*table)
    sys.exit(bench.has_failed)
