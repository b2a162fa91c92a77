"""Programs in TypeScript. The sound ones run to their end."""

from shape import Language, Text, on_one_line, repeated

START = "let x = 1n;\nx = x + 1n;\n"


def functions(n: int) -> Text:
    yield START
    for i in range(n):
        yield f"function f{i}(y: bigint): bigint {{ return y + 1n; }}\nx = f{i}(x);\n"


def chain(n: int) -> Text:
    yield START
    yield from (f"if (x < {i}n) {{ x = x + 1n; }}\n" for i in range(n))


def variables(n: int) -> Text:
    """They get their values only at the end."""
    yield START
    yield from (f"let a{i}: bigint;\n" for i in range(n))
    yield from (f"a{i} = x + 1n;\n" for i in range(n))


def line_of_comment(n: int) -> Text:
    yield START + "/*"
    yield from repeated(" word", n)
    yield "*/\n"


def bad_names(n: int) -> Text:
    yield START
    yield from (f"let value{i} = valeu{i} + 1n;\n" for i in range(n))


def bad_callees(n: int) -> Text:
    return (part.replace("x = f", "x = ff") for part in functions(n))


TYPESCRIPT = Language(
    "ts",
    "ts",
    sound=[functions, chain, variables, line_of_comment, on_one_line(chain)],
    faulty=[bad_names, bad_callees],
    change=(" + ", " - "),
    expansion=5,
)
