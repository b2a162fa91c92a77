"""What the generators of all languages share."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

Text = Iterator[str]
Generator = Callable[[int], Text]


@dataclass(frozen=True)
class Language:
    """Each generator yields a text whose size is in proportion to its argument."""

    name: str
    extension: str
    sound: list[Generator]
    faulty: list[Generator]
    change: tuple[str, str]  # what the second file of `diff` has in place of what, here and there
    expansion: int = 1  # its inputs are smaller by this, since each byte makes so much more code


def on_one_line(generate: Generator) -> Generator:
    def joined(n: int) -> Text:
        return (part.replace("\n", " ") for part in generate(n))

    joined.__name__ = f"line_of_{generate.__name__}"
    return joined


def repeated(text: str, times: int) -> Text:
    """In parts, so that a line of any length takes little memory."""
    for done in range(0, times, 1000):
        yield text * min(1000, times - done)
