"""Modules of LLVM IR that are hard on data flow. In each, a result of @source reaches @sink."""

from shape import Language, Text

DECLARATIONS = "declare i32 @source()\ndeclare void @sink(i32)\ndeclare void @stranger(ptr)\n"
MAIN = "define void @main(i1 %c) {\nentry:\n  %x = call i32 @source()\n"
START = DECLARATIONS + MAIN + "  %v0 = add i32 %x, 1\n"


def end(value: str) -> str:
    return f"  %last = add i32 {value}, 1\n  call void @sink(i32 %last)\n  ret void\n}}\n"


def links(n: int) -> Text:
    """Blocks in a row, each of which makes a value from that of the one before."""
    yield "  br label %b0\n"
    for i in range(n):
        yield f"b{i}:\n  %v{i + 1} = add i32 %v{i}, 1\n  br label %b{i + 1}\n"
    yield f"b{n}:\n"


def chain(n: int) -> Text:
    yield START
    yield from links(n)
    yield end(f"%v{n}")


def all_live(n: int) -> Text:
    """The last block uses every value."""
    yield START
    yield from links(n)
    yield "  %s0 = add i32 0, 0\n"
    yield from (f"  %s{i + 1} = add i32 %s{i}, %v{i}\n" for i in range(n))
    yield end(f"%s{n}")


def diamonds(n: int) -> Text:
    yield START
    for i in range(n // 3):
        yield (
            f"  br i1 %c, label %l{i}, label %r{i}\n"
            f"l{i}:\n  %a{i} = add i32 %v{i}, 1\n  br label %j{i}\n"
            f"r{i}:\n  %b{i} = add i32 {i}, 2\n  br label %j{i}\n"
            f"j{i}:\n  %v{i + 1} = phi i32 [ %a{i}, %l{i} ], [ %b{i}, %r{i} ]\n"
        )
    yield end(f"%v{n // 3}")


def big_loop(n: int) -> Text:
    yield DECLARATIONS + MAIN + "  br label %head\n"
    yield f"head:\n  %v0 = phi i32 [ %x, %entry ], [ %v{n}, %b{n} ]\n"
    yield from links(n)
    yield "  br i1 %c, label %head, label %done\ndone:\n" + end(f"%v{n}")


def nested_whiles(n: int) -> Text:
    """Each level changes one variable, as unoptimised code would."""
    depth = n // 2
    yield START + "  %p = alloca i32\n  store i32 %x, ptr %p\n  br label %h0\n"
    for i in range(depth):
        yield f"h{i}:\n  %l{i} = load i32, ptr %p\n  br i1 %c, label %h{i + 1}, label %e{i}\n"
    yield f"h{depth}:\n  br label %h{depth - 1}\n"
    for i in reversed(range(1, depth)):
        yield (
            f"e{i}:\n  %a{i} = add i32 %l{i}, 1\n  store i32 %a{i}, ptr %p\n  br label %h{i - 1}\n"
        )
    yield "e0:\n" + end("%l0")


def goto_fail(n: int) -> Text:
    """Each step may jump into a chain of blocks that undo the steps in reverse."""
    steps = n // 2
    yield START + "  %p = alloca i32\n  br label %b0\n"
    for i in range(steps):
        yield (
            f"b{i}:\n  %v{i + 1} = add i32 %v{i}, 1\n"
            f"  br i1 %c, label %b{i + 1}, label %undo{i + 1}\n"
        )
    yield f"b{steps}:\n  br label %undo{steps}\n"
    for i in range(steps, 0, -1):
        yield f"undo{i}:\n  store i32 %v{i}, ptr %p\n  br label %undo{i - 1}\n"
    yield "undo0:\n  %r = load i32, ptr %p\n" + end("%r")


def allocas(n: int) -> Text:
    yield START
    yield from (f"  %p{i} = alloca i32\n" for i in range(n))
    for i in range(n):
        yield (
            f"  store i32 %v{i}, ptr %p{i}\n  br label %b{i}\n"
            f"b{i}:\n  %v{i + 1} = load i32, ptr %p{i}\n"
        )
    yield end(f"%v{n}")


def one_variable(n: int) -> Text:
    """Each read may see any of the assignments before it."""
    yield START + "  %p = alloca i32\n  store i32 %x, ptr %p\n"
    for i in range(n // 2):
        yield (
            f"  br i1 %c, label %set{i}, label %get{i}\n"
            f"set{i}:\n  %a{i} = add i32 %v{i}, 1\n  store i32 %a{i}, ptr %p\n  br label %get{i}\n"
            f"get{i}:\n  %v{i + 1} = load i32, ptr %p\n"
        )
    yield end(f"%v{n // 2}")


def escaped_locals(n: int) -> Text:
    yield START
    yield from (f"  %p{i} = alloca i32\n" for i in range(n))
    for i in range(n):
        yield (
            f"  store i32 %v{i}, ptr %p{i}\n  call void @stranger(ptr %p{i})\n  br label %b{i}\n"
            f"b{i}:\n  %v{i + 1} = load i32, ptr %p{i}\n"
        )
    yield end(f"%v{n}")


def call_chain(n: int) -> Text:
    yield START + "  %r = call i32 @f0(i32 %v0)\n" + end("%r")
    for i in range(n):
        yield (
            f"define internal i32 @f{i}(i32 %x) {{\n"
            f"  %r = call i32 @f{i + 1}(i32 %x)\n  ret i32 %r\n}}\n"
        )
    yield f"define internal i32 @f{n}(i32 %x) {{\n  ret i32 %x\n}}\n"


DATA_FLOW = Language(
    "flow",
    "ll",
    sound=[
        *(chain, all_live, diamonds, big_loop, nested_whiles, goto_fail, allocas, one_variable),
        *(escaped_locals, call_chain),
    ],
    faulty=[],
    change=("= add ", "= sub "),
)
