"""Compares the verdicts of `graph check --llvm N` and llvm-as on modules with one slip each.

The modules must be valid; those that llvm-as refuses are left out. Where the two disagree, or
graph gives several errors, the changed module is kept in the folder of --keep.
The status is 1 if graph rejected a valid module.
"""

import argparse
import json
import random
import subprocess
import sys
from collections import Counter
from functools import cache
from pathlib import Path

from slips import make_slip


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="bench/run-check", description=__doc__)
    parser.add_argument("graph")
    parser.add_argument("modules", type=Path, nargs="+")
    parser.add_argument("--llvm", default="22", help="the release (default: 22)")
    parser.add_argument("--llvm-as", help="its assembler (default: llvm-as-N)")
    parser.add_argument("--count", type=int, default=3000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--keep", type=Path, default=Path("build/disagreements"))
    return parser.parse_args()


def run(command: list[str], text: str) -> subprocess.CompletedProcess[str]:
    return subprocess.run(command, input=text, capture_output=True, encoding="latin-1", check=False)


def count_errors(command: list[str], text: str) -> int:
    outcome = run([*command, "--json", "--from", "llvm", "-"], text)
    if outcome.returncode not in (0, 1):
        sys.exit(f"graph ended with status {outcome.returncode} on:\n{text}")
    rows = outcome.stdout.split("\n")[:-1]
    return sum(json.loads(row)["severity"] == "error" for row in rows)


def main() -> int:
    options = parse_options()
    assembler = [options.llvm_as or f"llvm-as-{options.llvm}", "-o", "/dev/null"]
    check = [options.graph, "check"]
    options.keep.mkdir(parents=True, exist_ok=True)

    @cache
    def valid_text(module: Path) -> str:
        text = module.read_text("latin-1")
        return text if run(assembler, text).returncode == 0 else ""

    draw = random.Random(options.seed)
    tally: Counter[str] = Counter()
    for _ in range(20 * options.count):
        if tally["valid"] + tally["invalid"] == options.count:
            break
        original = valid_text(draw.choice(options.modules))
        text = make_slip(original, draw)
        if text == original:
            continue
        errors = count_errors([*check, "--llvm", options.llvm], text)
        if run(assembler, text).returncode == 0:
            tally["valid"] += 1
            outcome = "wrongly-rejected" if errors or count_errors(check, text) else "accepted"
        else:
            tally["invalid"] += 1
            outcome = ["missed", "one-error", "more-errors"][min(errors, 2)]
        tally[outcome] += 1
        if outcome not in ("accepted", "one-error"):
            (options.keep / f"{outcome}-{tally[outcome]}.ll").write_text(text, "latin-1")

    rejected = tally["invalid"] - tally["missed"]
    print(
        f"LLVM {options.llvm} refuses {tally['invalid']}; graph rejects {rejected} of those, and "
        f"{tally['one-error']} with one error. Of the other {tally['valid']}, graph rejects "
        f"{tally['wrongly-rejected']}."
    )
    return 1 if tally["wrongly-rejected"] else 0


sys.exit(main())
