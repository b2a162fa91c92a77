"""Measures whether `graph diff` finds every edit that matters.

Each edit changes one token of the module, and counts only if LLVM accepts the result. Where graph
finds no difference, llc must give the same assembly as before. Then the module is compared with
copies that only have other names, or lack debug information. The status is 1 after any miss.

    OPT=opt-22 LLC=llc-22 bench/run-diff ./graph module.ll
"""

import argparse
import os
import subprocess
import sys
from collections import Counter
from pathlib import Path

from edits import Editor

OPT = os.environ.get("OPT", "opt")
LLC = os.environ.get("LLC", "llc")


def run(command: list[str], text: bytes) -> subprocess.CompletedProcess[bytes]:
    return subprocess.run(command, input=text, capture_output=True, check=False)


def assembly_of(text: bytes) -> list[bytes]:
    """The file's name, the compiler's name and debug information are allowed to differ."""
    stripped = run([OPT, "-strip-debug"], text).stdout
    lines = run([LLC, "-asm-verbose=false"], stripped).stdout.splitlines()
    return [line for line in lines if not line.lstrip().startswith((b".file", b".ident"))]


def is_valid(text: bytes) -> bool:
    verdict = run([OPT, "-passes=verify", "-disable-output"], text)
    return verdict.returncode == 0 and not verdict.stderr


def try_edits(diff: list[str], module: str, count: int, seed: int) -> Counter[str]:
    editor = Editor(module, seed)
    assembly = assembly_of(module.encode())
    if not assembly:
        sys.exit("llc cannot compile the module")
    outcomes: Counter[str] = Counter()
    while outcomes.total() < count:
        edit = editor.edit()
        text = edit.text.encode()
        if not is_valid(text):
            continue
        status = run(diff, text).returncode
        if status == 0:
            outcome = "same for llc too" if assembly_of(text) == assembly else "MISSED"
        else:
            outcome = "found" if status == 1 else "FAILED"
        outcomes[outcome] += 1
        if outcome != "found":
            print(f"line {edit.line}: {edit.old[:40]} to {edit.new[:40] or 'nothing'}: {outcome}")
    return outcomes


def try_copies(diff: list[str], module: str) -> Counter[str]:
    outcomes: Counter[str] = Counter()
    for flag in ["-passes=instnamer", "-strip-debug"]:
        status = run(diff, run([OPT, "-S", flag], module.encode()).stdout).returncode
        outcomes[f"same after {flag}" if status == 0 else "FAILED"] += 1
    return outcomes


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--edits", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("graph")
    parser.add_argument("module", type=Path)
    options = parser.parse_args()
    diff = [options.graph, "diff", str(options.module), "-"]
    module = options.module.read_text()
    outcomes = try_edits(diff, module, options.edits, options.seed) + try_copies(diff, module)
    print(", ".join(f"{count} {outcome}" for outcome, count in outcomes.items()))
    sys.exit(1 if outcomes["MISSED"] or outcomes["FAILED"] else 0)


main()
