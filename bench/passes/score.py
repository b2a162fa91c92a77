"""Judges the timeline of one function by the truth, which has all names and no partial dump."""

import bisect
import re
from collections import Counter
from dataclasses import dataclass, field

from logs import RESULT, Block, Dump, blocks_by_label, blocks_of, squeeze
from page import Node, Step

NEW_SIGNS = " +>"  # of the rows that the step's own dump has
OLD_SIGNS = "-<?"  # of the rows that only the earlier dump has


@dataclass
class Score:
    counts: Counter[str] = field(default_factory=Counter)
    errors: list[str] = field(default_factory=list)


def essence(line: str) -> str:
    """A step may show a later dump, in which a phi's entries or a global's number are different."""
    line = re.sub(r"@\d+", "@", squeeze(line))
    return "".join(sorted(line)) if "=phi" in line else line


def shows(step: Step, dump: Dump) -> bool:
    drawn = [node.code(NEW_SIGNS) for node in step.nodes if not node.is_removed]
    blocks = blocks_of(dump.text)
    return len(drawn) == len(blocks) and all(
        list(map(essence, code)) == list(map(essence, block.code))
        for code, block in zip(drawn, blocks)
    )


def outline(code: list[str]) -> list[str]:
    """The start of each line, without names. A timeline spells old lines with the new names."""
    return [re.sub(r"%[^,=()\]]*", "%", squeeze(line)).partition("[")[0][:24] for line in code]


def is_loop(dump: Dump) -> bool:
    return not dump.text.startswith("define ")


def is_named(block: Block) -> bool:
    return bool(block.name) and not block.name.isdigit()


class Judge:
    def __init__(self, plain: list[Dump], truth: list[Dump], has_names: bool, score: Score):
        self.plain, self.truth, self.score = plain, truth, score
        self.prefix = "" if has_names else "#"
        self.next_dump = 0
        self.key_of: dict[str, int] = {}  # by the truth's names, since the last whole step
        self.name_of: dict[int, str] = {}

    def true_text(self, position: int) -> str:
        after = bisect.bisect_right(self.truth, position, key=lambda each: each.position)
        return self.truth[max(after - 1, 0)].text

    def true_block(self, dump: Dump, label: str) -> Block:
        text = self.true_text(dump.position)
        return blocks_by_label(text).get(self.prefix + label) or blocks_of(text)[0]

    def find_dump(self, step: Step) -> int:
        """The index of the dump that a step draws."""
        for index in range(self.next_dump, len(self.plain)):
            dump = self.plain[index]
            is_its_pass = step.pass_name == dump.pass_name or dump.pass_name in step.remarks
            if is_loop(dump) == step.is_part and (is_its_pass or step.number == 0):
                is_idle = index > 0 and squeeze(dump.text) == squeeze(self.plain[index - 1].text)
                if not is_idle and shows(step, dump):
                    self.next_dump = index + 1
                    return index
        raise LookupError(f"no dump is like step {step.number} of {step.function}")

    def report(self, kind: str, step: Step, what: str) -> None:
        self.score.counts[kind] += 1
        self.score.errors.append(f"{kind}: {step.function} {step.number} {step.pass_name}: {what}")

    def judge(self, step: Step) -> None:
        if not step.nodes:
            return
        index = self.find_dump(step)
        self.score.counts["steps"] += 1
        # That pass names the globals, which the truth has named all along.
        if step.pass_name != "NameAnonGlobalPass":
            self.judge_credit(step, self.plain[index])
            for node in step.nodes:
                self.judge_removals(step, node, index)
        self.judge_pairs(step, self.plain[index])

    def judge_credit(self, step: Step, dump: Dump) -> None:
        """A step that admits no doubt must be of a pass that changed the function."""
        if step.number == 0 or "may include" in step.remarks or "as seen after" in step.remarks:
            return
        if squeeze(self.true_text(dump.position)) == squeeze(self.true_text(dump.position - 1)):
            self.report("wrong credits", step, "the truth has no change")

    def judge_pairs(self, step: Step, dump: Dump) -> None:
        """A block must have the key that the block of its name had, or else a new key."""
        blocks = [(n, self.true_block(dump, n.name)) for n in step.nodes if not n.is_removed]
        is_near_loop = step.is_part or "compared with" in step.remarks
        for node, block in blocks:
            was = self.name_of.get(node.key)
            if not is_named(block) or (was is None and block.name not in self.key_of):
                continue
            self.score.counts["pairs"] += 1
            self.score.counts["loop pairs"] += is_near_loop
            if self.key_of.get(block.name) != node.key:
                self.report("wrong pairs", step, f"{node.name} is {block.name}, paired with {was}")
                self.score.counts["wrong loop pairs"] += is_near_loop
        if not step.is_part:
            self.key_of, self.name_of = {}, {}
        for node, block in blocks:
            self.key_of[block.name], self.name_of[node.key] = node.key, block.name

    def origins(self, step: Step, node: Node, index: int) -> list[Block]:
        """The truth's form of each block that a node's old rows may come from."""
        old_code = outline(node.code(OLD_SIGNS + " "))
        found: list[Block] = []
        for dump in reversed(self.plain[:index]):
            if is_loop(dump) and not step.is_part:
                continue
            alike = [
                self.true_block(dump, block.name)
                for block in blocks_of(dump.text)
                if len(block.code) == len(old_code) and outline(block.code) == old_code
            ]
            if same := [block for block in alike if block.name == self.name_of.get(node.key)]:
                return same
            found = found or alike
            if not is_loop(dump):
                break
        if not found:
            raise LookupError(f"no dump has the old rows of block {node.name}")
        return found

    def judge_removals(self, step: Step, node: Node, index: int) -> None:
        self.score.counts["doubtful lines"] += len(node.code("?"))
        if not node.code("-"):
            return
        origins = self.origins(step, node, index)
        for position, row in enumerate(row for row in node.rows if row.sign in OLD_SIGNS + " "):
            if row.sign != "-":
                continue
            self.score.counts["red lines"] += 1
            fates = [self.fate(step, self.plain[index], block, position) for block in origins]
            if all(fates):
                self.report(fates[0], step, f"in {node.name}: {row.code}")

    def fate(self, step: Step, dump: Dump, block: Block, position: int) -> str:
        """Empty if the truth has changed or dropped the instruction. Otherwise it tells whether the
        step at least draws the instruction somewhere."""
        line = squeeze(block.code[position])
        # Only a name proves that an instruction in another block is the same one.
        result = RESULT.match(block.code[position])
        can_move = bool(result and not result[1].isdigit())
        homes = [
            other
            for other in blocks_of(self.true_text(dump.position))
            if (can_move or other.name == block.name)
            and [squeeze(each) for each in other.code].count(line)
            >= (1 if can_move else [squeeze(each) for each in block.code].count(line))
        ]
        if not homes or (not can_move and not is_named(block)):
            return ""
        drawn = [self.true_block(dump, n.name) for n in step.nodes if not n.is_removed]
        return "kept, and drawn" if homes[0] in drawn else "kept, and not drawn"
