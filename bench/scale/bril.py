"""Programs in Bril's text. The sound ones run to their end."""

from shape import Language, Text, on_one_line, repeated

MAIN = "@main {\n  v0: int = const 1;\n  x: int = add v0 v0;\n  no: bool = const false;\n"
END = "  print x;\n}\n"


def test(i: int, yes: int, no: int) -> str:
    return f".b{i}:\n  x: int = add x v0;\n  br no .b{yes} .b{no};\n"


def functions(n: int) -> Text:
    yield MAIN + "  call @f0 x;\n" + END
    for i in range(n):
        yield f"@f{i}(x: int) {{\n  y: int = add x x;\n  call @f{i + 1} y;\n}}\n"
    yield f"@f{n}(x: int) {{\n}}\n"


def chain(n: int) -> Text:
    yield MAIN
    yield from (test(i, n, i + 1) for i in range(n))
    yield f".b{n}:\n{END}"


def nest(n: int) -> Text:
    yield MAIN
    yield from (f".b{i}:\n" for i in range(n))
    yield from (test(n + i, n - 1 - i, n + i + 1) for i in range(n))
    yield f".b{2 * n}:\n{END}"


def variables(n: int) -> Text:
    yield MAIN
    yield from (f"  v{i + 1}: int = add v{i} x;\n" for i in range(n))
    yield END


def phis(n: int) -> Text:
    yield MAIN + ".a:\n.b:\n"
    yield from (f"  p{i}: int = phi x .a;\n" for i in range(n))
    yield END


def line_of_comment(n: int) -> Text:
    yield MAIN + "  #"
    yield from repeated(" word", n)
    yield "\n" + END


def line_of_name(n: int) -> Text:
    yield MAIN
    yield from repeated("abc", n)
    yield ": int = id x;\n" + END


def line_of_arguments(n: int) -> Text:
    yield MAIN + "  print"
    yield from repeated(" v0", n)
    yield ";\n" + END


def bad_syntax(n: int) -> Text:
    yield MAIN
    yield from repeated("  x: int = add x, v0;\n  x: int = id x\n", n)
    yield END


def bad_labels(n: int) -> Text:
    yield MAIN
    yield from (f"  jmp .blokc{i};\n.block{i}:\n" for i in range(n))
    yield END


def bad_values(n: int) -> Text:
    yield MAIN
    yield from (f"  value{i}: int = add valeu{i} x;\n" for i in range(n))
    yield END


def bad_repeats(n: int) -> Text:
    yield MAIN + END
    yield from repeated("@f {\n.a:\n.a:\n}\n", n)


def bad_imports(n: int) -> Text:
    """The file imports each name from itself, in one long circle."""
    yield from (f'from "in.bril" import @f{i} as @f{(i + 1) % n};\n' for i in range(n))
    yield MAIN + END


def bad_calls(n: int) -> Text:
    """Each has too few arguments for very many parameters."""
    yield "@f(p: int"
    yield from (f", p{i}: int" for i in range(n))
    yield ") {\n}\n" + MAIN
    yield from repeated("  call @f x;\n", n)
    yield END


BRIL = Language(
    "bril",
    "bril",
    sound=[
        *(functions, chain, nest, variables, phis),
        *(line_of_comment, line_of_name, line_of_arguments, on_one_line(functions)),
    ],
    faulty=[
        *(bad_syntax, bad_labels, bad_values, bad_repeats, bad_imports, bad_calls),
        on_one_line(bad_syntax),
    ],
    change=("= add ", "= sub "),
)
