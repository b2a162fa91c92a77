"""Programs in Bril's JSON, each on one line. The sound ones run to their end."""

from shape import Language, Text, repeated

ADD = '{"op":"add","dest":"x","type":"int","args":["v0","v0"]}'
MAIN = (
    '{"functions":[{"name":"main","instrs":['
    '{"op":"const","dest":"v0","type":"int","value":1},' + ADD
)
END = "]}]}"


def functions(n: int) -> Text:
    yield MAIN
    for i in range(n):
        yield (
            f',{{"op":"call","funcs":["f{i}"],"args":["x"]}}]}},'
            f'{{"name":"f{i}","args":[{{"name":"v0","type":"int"}}],"instrs":[{ADD}'
        )
    yield END


def chain(n: int) -> Text:
    yield MAIN
    yield from (f',{{"op":"jmp","labels":["b{i}"]}},{{"label":"b{i}"}},{ADD}' for i in range(n))
    yield END


def keys(n: int) -> Text:
    yield MAIN + ',{"op":"nop"'
    yield from (f',"key{i}":{i}' for i in range(n))
    yield "}" + END


def line_of_string(n: int) -> Text:
    yield MAIN + ',{"op":"nop","note":"'
    yield from repeated("a\\n", n)
    yield '"}' + END


def bad_shapes(n: int) -> Text:
    yield MAIN
    yield from repeated(',{"op":"id","args":"x"}', n)
    yield END


def bad_labels(n: int) -> Text:
    return (part.replace('["b', '["c') for part in chain(n))


JSON = Language(
    "json",
    "json",
    sound=[functions, chain, keys, line_of_string],
    faulty=[bad_shapes, bad_labels],
    change=('"add"', '"sub"'),
)
