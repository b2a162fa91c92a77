"""Measures how true the timelines of `graph passes` are.

The compiler runs twice. The truth is its log with names kept and with the whole function in each
dump. graph gets the plain log, and the page that it writes is judged by the truth.

    bench/run-passes ./graph build/passes clang -O2 -c bench/passes/font.c
"""

import argparse
import subprocess
from pathlib import Path

import logs
import page
from score import Judge, Score

COUNTS = [
    "steps",
    "steps not judged",
    "wrong credits",
    "red lines",
    "doubtful lines",
    "kept, and not drawn",
    "kept, and drawn",
]


def make_log(path: Path, compiler: list[str], flags: list[str], keeps_names: bool) -> str:
    """Leaves a log that is already there, so that several builds of graph can be given the same."""
    if "rustc" in compiler[0]:
        emit = "llvm-ir" if keeps_names else "obj"
        words = ["-Ccodegen-units=1", f"--emit={emit}", *(f"-Cllvm-args={f}" for f in flags)]
    else:
        names = "-fno-discard-value-names" if keeps_names else "-fdiscard-value-names"
        words = [names, "-w", "-emit-llvm", *(word for f in flags for word in ("-mllvm", f))]
    if not path.exists():
        with path.with_suffix(".part").open("w") as log:
            subprocess.run([*compiler, *words, "-o", path.with_name("out")], stderr=log, check=True)
        path.with_suffix(".part").rename(path)
    return path.read_text()


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--log", default="print-changed", help="the flag for the plain log")
    parser.add_argument(
        "--scope",
        default="print-module-scope",
        help="the flag for the truth; print-loop-func-scope, of LLVM 22, makes a far shorter log",
    )
    parser.add_argument("--names", action="store_true", help="keep names in the plain log too")
    parser.add_argument("--errors", action="store_true", help="list each error")
    parser.add_argument("graph")
    parser.add_argument("folder", type=Path, help="where the logs of this compilation are kept")
    parser.add_argument("compiler", nargs=argparse.REMAINDER, help="a call of clang or rustc")
    return parser.parse_args()


def measure(options: argparse.Namespace) -> Score:
    options.folder.mkdir(parents=True, exist_ok=True)
    true_flags = ["-print-after-all", f"-{options.scope}"]
    true_path = options.folder / f"{options.scope}.log"
    truth = logs.read(make_log(true_path, options.compiler, true_flags, True))
    path = options.folder / f"{options.log}{'-names' * options.names}.log"
    plain = logs.read(make_log(path, options.compiler, [f"-{options.log}"], options.names))
    command = [options.graph, "passes", "-q", str(path), "-T", "html", "-o", "-"]
    score = Score()
    for step in page.read(subprocess.check_output(command, text=True)):
        if step.number == 0:
            dumps = plain.get(step.function, [])
            judge = Judge(dumps, truth.get(step.function, []), options.names, score)
        if " (" in step.pass_name and step.number > 0:
            continue  # It is a pass of code generation, which the truth does not reach.
        try:
            judge.judge(step)
        except LookupError as error:
            judge.report("steps not judged", step, str(error))
    return score


def main() -> None:
    options = parse_arguments()
    score = measure(options)
    if options.errors:
        print("\n".join(score.errors))
    counts = score.counts
    for name in COUNTS:
        print(f"{name}: {counts[name]}")
    for name in ["pairs", "loop pairs"]:
        share = 100 - 100 * counts[f"wrong {name}"] / max(counts[name], 1)
        print(f"{name}: {counts[name]}, of which {share:.2f}% agree")


if __name__ == "__main__":
    main()
