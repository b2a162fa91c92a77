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


def loop(number: int, constant: int) -> str:
    code = f"  call void @g(i32 {constant})\n  br i1 %c, label %{number}, label %{number + 1}\n"
    return f"{number}:\n{code}"


def function_of_loops(n: int, constant: int) -> Text:
    yield banner("main", constant) + "define void @main(i1 %c) {\n  br label %1\n"
    yield from (loop(i, constant) for i in range(1, n + 1))
    yield f"{n + 1}:\n  ret void\n}}\n"


def loops(n: int) -> Text:
    """A long function, and then a dump of each of its small loops."""
    yield "*** IR Dump At Start ***\n"
    yield from function_of_loops(n, 0)
    for i in range(1, n + 1):
        yield banner("loop %<unnamed loop> in function main") + "\n; Loop:\n" + loop(i, 1)
    yield from function_of_loops(n, 1)


def deleted_loops(n: int) -> Text:
    yield from function_of_loops(n, 0)
    yield from repeated("*** IR Pass LoopDeletionPass invalidated ***\n", n)


def compilations(n: int) -> Text:
    return (f"*** IR Dump At Start ***\n; ModuleID = 'm'\n{function('f', i)}" for i in range(n))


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
    sound=[
        functions,
        steps,
        modules,
        chain,
        loops,
        deleted_loops,
        compilations,
        line_of_noise,
        line_of_arguments,
    ],
    faulty=[bad_dumps, bad_opcodes],
    change=("", ""),
)
