"""Dumps of GIMPLE."""

from shape import Language, Text, repeated

ADD = "  x = x + 1;\n"
END = "  return x;\n\n}\n\n"


def header(name: str) -> str:
    return f";; Function {name} ({name}, funcdef_no=0, decl_uid=1, cgraph_uid=1)\n\n"


def start(name: str = "main") -> str:
    return f"{header(name)}int {name} (int x)\n{{\n  <bb 2> :\n{ADD}"


def test(i: int, yes: int, no: int) -> str:
    return (
        f"  <bb {i}> :\n{ADD}  if (x > 0)\n    goto <bb {yes}>; [INV]\n"
        f"  else\n    goto <bb {no}>; [INV]\n\n"
    )


def functions(n: int) -> Text:
    return (f"{start(f'f{i}')}  x = f{(i + 1) % n} (x);\n{END}" for i in range(n))


def chain(n: int) -> Text:
    yield start()
    yield from (test(i + 3, n + 4, i + 4) for i in range(n))
    yield f"  <bb {n + 3}> :\n{ADD}  <bb {n + 4}> :\n{END}"


def nest(n: int) -> Text:
    yield start()
    yield from (f"  <bb {i + 3}> :\n{ADD}" for i in range(n))
    yield from (test(n + i + 3, n + 2 - i, n + i + 4) for i in range(n))
    yield f"  <bb {2 * n + 3}> :\n{END}"


def switch(n: int) -> Text:
    """At the end of a long block."""
    yield start()
    yield from repeated(ADD, n)
    yield f"  switch (x) <default: <L{n}> [INV]"
    yield from (f", case {i}: <L{i}> [INV]" for i in range(n))
    yield ">\n\n"
    yield from (f"  <bb {i + 3}> :\n<L{i}>:\n{ADD}\n" for i in range(n))
    yield f"  <bb {n + 3}> :\n<L{n}>:\n{END}"


def inlined_switch(n: int) -> Text:
    """Two copies of a switch, whose labels have the same names."""
    yield header("main")
    for head in (2, n + 3):
        yield f";; {head} succs {{"
        yield from (f" {head + i + 1}" for i in range(n))
        yield " }\n"
        yield from (f";; {head + i + 1} succs {{ {head + i + 2} }}\n" for i in range(n))
    yield f";; {2 * n + 4} succs {{ 1 }}\nint main (int x)\n{{\n"
    for head in (2, n + 3):
        yield f"  <bb {head}> :\n  switch (x) <default: <L0> [INV]"
        yield from (f", case {i}: <L{i}> [INV]" for i in range(1, n))
        yield ">\n\n"
        yield from (f"  <bb {head + i + 1}> :\n<L{i}>:\n{ADD}\n" for i in range(n))
    yield f"  <bb {2 * n + 4}> :\n{END}"


def landing_pad(n: int) -> Text:
    """All calls unwind to one long block, which has its label last among many."""
    yield header("main")
    yield from (f";; {i + 2} succs {{ {n + 3} {i + 3} }}\n" for i in range(n))
    yield f";; {n + 2} succs {{ 1 }}\n;; {n + 3} succs {{ }}\nint main (int x)\n{{\n"
    yield from (f"  <bb {i + 2}> :\n{ADD}  step (x);\n\n" for i in range(n))
    yield f"  <bb {n + 2}> :\n  return x;\n\n  <bb {n + 3}> :\n"
    yield from (f"own{i}:\n" for i in range(n))
    yield "<L0>:\n  resx 1\n\n}\n"


def phis(n: int) -> Text:
    yield start() + "  <bb 3> :\n"
    yield from (f"  # x_{i + 1} = PHI <x_{i}(2)>\n" for i in range(n))
    yield END


def variables(n: int) -> Text:
    yield header("main") + "int main (int x)\n{\n"
    yield from (f"  int a{i};\n" for i in range(n))
    yield "\n  <bb 2> :\n"
    yield from (f"  a{i} = g{i} + 1;\n  f{i} (a{i});\n" for i in range(n))
    yield END


def line_of_string(n: int) -> Text:
    yield start() + '  puts ("'
    yield from repeated("a[0]\\n", n)
    yield '");\n' + END


def line_of_array(n: int) -> Text:
    yield start() + "  a = {0"
    yield from repeated(", x", n)
    yield "};\n" + END


def line_of_places(n: int) -> Text:
    yield start() + "  "
    yield from repeated("[a.c:1:2] ", n)
    yield "x = 0;\n" + END


def line_of_operators(n: int) -> Text:
    yield start() + "  x = x"
    yield from repeated("*x", n)
    yield ";\n" + END


def line_of_type(n: int) -> Text:
    yield header("main") + "int main (int x)\n{\n  void (*<T1>) (int"
    yield from repeated(", int (*<T2>) ()", n)
    yield f") p;\n\n  <bb 2> :\n{ADD}{END}"


def bad_syntax(n: int) -> Text:
    yield start("sound") + END
    yield from (f"{start(f'f{i}')}  else\n{END}" for i in range(n))


def bad_jumps(n: int) -> Text:
    yield start("sound") + END
    yield from (f"{start(f'f{i}')}  goto <bb 9>; [INV]\n\n}}\n" for i in range(n))


def line_of_bad_switches(n: int) -> Text:
    yield start("sound") + END + start()
    yield from repeated("switch (x) <default: <L0>>", n)
    yield "\n" + END


def line_of_bad_cases(n: int) -> Text:
    yield start("sound") + END + start() + "switch (x) <"
    yield from repeated("case ", n)
    yield "\n" + END


GIMPLE = Language(
    "gimple",
    "gimple",
    sound=[
        *(functions, chain, nest, switch, inlined_switch, landing_pad, phis, variables),
        *(line_of_string, line_of_array, line_of_places, line_of_operators, line_of_type),
    ],
    faulty=[bad_syntax, bad_jumps, line_of_bad_switches, line_of_bad_cases],
    change=(" + ", " - "),
)
