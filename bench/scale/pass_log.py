"""Logs of LLVM's passes."""

import llvm
from shape import Language, Text, repeated


def banner(unit: str, number: int = 0) -> str:
    return f"*** IR Dump After Some{number}Pass on {unit} ***\n"


def function(name: str, constant: int) -> str:
    return f"define i32 @{name}(i32 %x) {{\n  %v = add i32 %x, {constant}\n  ret i32 %v\n}}\n"


def functions(n: int) -> Text:
    for step in range(2):
        yield from (banner(f"f{i}", step) + function(f"f{i}", step) for i in range(n))


def steps(n: int) -> Text:
    return (banner("f", step) + function("f", step) for step in range(n))


def modules(n: int) -> Text:
    """Each dump of the module has one function, and has lost the one before."""
    return (f"{banner('[module]', i)}; ModuleID = 'm'\n{function(f'f{i}', i)}" for i in range(n))


def chain(n: int) -> Text:
    for step in range(2):
        yield banner("main", step)
        yield from (part.replace("%x, 1", f"%x, {step}") for part in llvm.chain(n + step))


def loops(n: int) -> Text:
    """A long function, and then many dumps of a small loop in it."""
    yield banner("main")
    yield from llvm.chain(n)
    for step in range(n):
        yield banner("loop %b0 in function main", step) + "\n; Preheader:\n"
        yield f"entry:\n  br label %b0\n\n; Loop:\nb0:\n  %v = add i32 %x, {step}\n  br label %b0\n"
    yield banner("main")
    yield from llvm.chain(n)


def line_of_noise(n: int) -> Text:
    yield from steps(1)
    yield from repeated("word ", n)


def line_of_arguments(n: int) -> Text:
    yield banner("main")
    yield from llvm.line_of_arguments(n)


def bad_dumps(n: int) -> Text:
    """All but the first are cut short."""
    yield from steps(1)
    yield from (banner("f", step) + "define void @f() {\n" for step in range(n))


def bad_opcodes(n: int) -> Text:
    yield banner("main")
    yield from llvm.bad_opcodes(n)


LOG = Language(
    "log",
    "log",
    sound=[functions, steps, modules, chain, loops, line_of_noise, line_of_arguments],
    faulty=[bad_dumps, bad_opcodes],
    change=("", ""),
)
