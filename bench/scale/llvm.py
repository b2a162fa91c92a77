"""Modules of LLVM IR."""

from shape import Language, Text, on_one_line, repeated

MAIN = "declare i1 @step(i32)\ndefine i32 @main(i32 %x) {\nentry:\n"
END = "  ret i32 %x\n}\n"


def test(i: int, yes: str, no: str) -> str:
    return (
        f"b{i}:\n  %v{i} = add i32 %x, 1\n  %c{i} = call i1 @step(i32 %v{i})\n"
        f"  br i1 %c{i}, label %{yes}, label %{no}\n"
    )


def functions(n: int) -> Text:
    for i in range(n):
        yield (
            f"@g{i} = global i32 {i}\ndefine i32 @f{i}(i32 %x) {{\n  %v = add i32 %x, 1\n"
            f"  %c = icmp eq i32 %v, 0\n  br i1 %c, label %a, label %b\na:\n"
            f"  %r = call i32 @f{(i + 1) % n}(i32 %v)\n  br label %b\nb:\n{END}"
        )


def typical(n: int) -> Text:
    """Functions of 100 instructions, whose lines are about as long as clang's."""
    yield "%struct.node = type { i32, i32 }\ndeclare i1 @_ZN6shapes4stepEi(i32)\n!0 = !{}\n"
    body = "".join(
        f"b{i}:{' ' * 40}; preds = %b{i - 1}\n"
        f"  %p{i} = getelementptr inbounds %struct.node, ptr %a, i64 {i}, i32 1\n"
        f"  %l{i} = load i32, ptr %p{i}, align 4, !tbaa !0\n  %v{i} = add nsw i32 %l{i}, 1\n"
        f"  %c{i} = tail call noundef zeroext i1 @_ZN6shapes4stepEi(i32 noundef %v{i})\n"
        f"  br i1 %c{i}, label %b{i + 1}, label %b20\n\n"
        for i in range(20)
    )
    for i in range(n):
        yield f"define void @_ZN6shapes8f{i:07}EPv(ptr noundef %a) {{\n{body}b20:\n  ret void\n}}\n"


def block(n: int) -> Text:
    yield MAIN + "  %v0 = add i32 %x, 1\n"
    yield from (f"  %v{i + 1} = add i32 %v{i}, 1\n" for i in range(n))
    yield END


def chain(n: int) -> Text:
    yield MAIN + "  br label %b0\n"
    yield from (test(i, f"b{n}", f"b{i + 1}") for i in range(n))
    yield f"b{n}:\n{END}"


def switch(n: int) -> Text:
    """With a phi that has an entry for each case."""
    yield MAIN + "  switch i32 %x, label %end [\n"
    yield from (f"    i32 {i}, label %b{i}\n" for i in range(n))
    yield "  ]\n"
    yield from (f"b{i}:\n  %v{i} = add i32 %x, 1\n  br label %end\n" for i in range(n))
    yield "end:\n  %r = phi i32 [ 0, %entry ]"
    yield from (f", [ %v{i}, %b{i} ]" for i in range(n))
    yield "\n" + END


def cases(n: int) -> Text:
    """They all lead to one block."""
    yield MAIN + "  %v = add i32 %x, 1\n  switch i32 %v, label %end [\n"
    yield from (f"    i32 {i}, label %end\n" for i in range(n))
    yield f"  ]\nend:\n{END}"


def nest(n: int) -> Text:
    yield MAIN + "  br label %b0\n"
    yield from (f"b{i}:\n  br label %b{i + 1}\n" for i in range(n))
    yield from (test(n + i, f"b{n - 1 - i}", f"b{n + i + 1}") for i in range(n))
    yield f"b{2 * n}:\n{END}"


def tangle(n: int) -> Text:
    """Jumps all over the function, which make its loops irreducible."""
    yield MAIN + "  br label %b0\n"
    yield from (test(i, f"b{(i * 7919 + 13) % n}", f"b{i + 1}") for i in range(n))
    yield f"b{n}:\n{END}"


def phis(n: int) -> Text:
    yield MAIN + "  br label %b0\nb0:\n"
    yield from (f"  %p{i} = phi i32 [ 0, %entry ], [ %v{i}, %b0 ]\n" for i in range(n))
    yield from (f"  %v{i} = add i32 %p{i}, 1\n" for i in range(n))
    yield "  br label %b0\n}\n"


def variables(n: int) -> Text:
    yield from (f"@g{i} = global i32 0\n" for i in range(n))
    yield MAIN
    for i in range(n):
        yield (
            f"  %a{i} = alloca i32\n  %l{i} = load i32, ptr @g{i}\n"
            f"  %v{i} = add i32 %l{i}, 1\n  store i32 %v{i}, ptr %a{i}\n"
        )
    yield END


def calls(n: int) -> Text:
    yield from (f"declare void @_Z8f{i:07}i(i32)\n" for i in range(n))
    yield MAIN
    for i in range(n):
        yield f"  %v{i} = add i32 %x, 1\n  call void @_Z8f{i:07}i(i32 %v{i})\n"
    yield END


def debug_info(n: int) -> Text:
    yield MAIN
    yield from (f"  %v{i} = add i32 %x, 1, !dbg !{i + 2}\n" for i in range(n))
    yield END + '!0 = !DIFile(filename: "a.c", directory: "/")\n'
    yield '!1 = distinct !DISubprogram(name: "main", file: !0)\n'
    yield from (f"!{i + 2} = !DILocation(line: {i + 1}, scope: !1)\n" for i in range(n))


def shared_node(n: int) -> Text:
    """Every branch refers to one long list of metadata."""
    yield MAIN + "  br label %b0\n"
    yield from (test(i, f"b{n}", f"b{i + 1}")[:-1] + ", !prof !0, !dbg !0\n" for i in range(n))
    yield f'b{n}:\n{END}!0 = !{{!"branch_weights"'
    yield from repeated(", i32 1", n)
    yield "}\n"


def line_of_string(n: int) -> Text:
    yield f'@s = constant [{2 * n} x i8] c"'
    yield from repeated("a\\0A", n)
    yield '"\n'
    yield from block(1)


def line_of_array(n: int) -> Text:
    yield f"@a = global [{n + 1} x i32] [i32 0"
    yield from repeated(", i32 1", n)
    yield "]\n"
    yield from block(1)


def line_of_comment(n: int) -> Text:
    yield MAIN + "  %v = add i32 %x, 1 ;"
    yield from repeated(" word", n)
    yield "\n" + END


def line_of_name(n: int) -> Text:
    yield "define i32 @_Z"
    yield from repeated("N1a", n)
    yield "(i32 %x) {\n  %"
    yield from repeated("abc", n)
    yield " = add i32 %x, 1\n" + END


def line_of_arguments(n: int) -> Text:
    yield "declare void @g(...)\n" + MAIN + "  %v = add i32 %x, 1\n  call void (...) @g(i32 0"
    yield from repeated(", i32 %v", n)
    yield ")\n" + END


def bad_opcodes(n: int) -> Text:
    yield MAIN + "  %v = add i32 %x, 1\n"
    yield from (f"  %v{i} = addd i32 %x, 1\n" for i in range(n))
    yield END


def bad_functions(n: int) -> Text:
    return (part.replace("%x, 1", "%x 1") for part in functions(n))


def bad_brackets(n: int) -> Text:
    yield MAIN + "  %v = add i32 %x, 1\n"
    yield from repeated("  #dbg_value(i32 %x, !0\n  call void @step(i32 0) memory(read\n", n)
    yield END


def bad_labels(n: int) -> Text:
    yield MAIN + "  %v = add i32 %x, 1\n"
    yield from (f"  br label %blokc{i}\nblock{i}:\n" for i in range(n))
    yield END


def bad_values(n: int) -> Text:
    yield MAIN
    yield from (f"  %value{i} = add i32 %valeu{i}, 1\n" for i in range(n))
    yield END


def bad_callees(n: int) -> Text:
    return (part.replace("call i32 @f", "call i32 @ff") for part in functions(n))


def bad_repeats(n: int) -> Text:
    yield MAIN
    yield from repeated("  br label %b\nb:\n  %v = add i32 %x, 1\n", n)
    yield END


def bad_phis(n: int) -> Text:
    """Each lacks an entry for all but one of many predecessors."""
    yield MAIN + "  br label %b0\n"
    yield from (test(i, f"b{n}", f"b{i + 1}") for i in range(n))
    yield f"b{n}:\n"
    yield from (f"  %p{i} = phi i32 [ 0, %b{i} ]\n" for i in range(n))
    yield END


LLVM = Language(
    "llvm",
    "ll",
    sound=[
        *(functions, typical, block, chain, switch, cases, nest, tangle, phis, variables, calls),
        *(debug_info, shared_node),
        *(line_of_string, line_of_array, line_of_comment, line_of_name, line_of_arguments),
        *map(on_one_line, (functions, debug_info)),
    ],
    faulty=[
        *(bad_opcodes, bad_functions, bad_brackets, bad_labels, bad_values, bad_callees),
        *(bad_repeats, bad_phis),
        *map(on_one_line, (bad_opcodes, bad_functions, bad_labels)),
    ],
    change=("= add ", "= sub "),
)
