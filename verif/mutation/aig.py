"""A sequential circuit as an and-inverter graph, in the form that ABC reads.

A bit is an AIGER literal: twice the number of a node, plus 1 if it is inverted.
"""

from collections.abc import Iterable, Sequence
from itertools import count

Bit = int
Bits = Sequence[Bit]
FALSE, TRUE = 0, 1


def invert(bit: Bit) -> Bit:
    return bit ^ 1


def is_constant(bit: Bit) -> bool:
    return bit in (FALSE, TRUE)


def constant(value: int, width: int) -> list[Bit]:
    return [(value >> index) & 1 for index in range(width)]


class Aig:
    """Equal gates are one gate, so what two copies of a design have in common is shared."""

    def __init__(self) -> None:
        self.fanins: list[tuple[Bit, ...]] = [()]  # By node. Only a gate has any.
        self.gates: dict[tuple[Bit, Bit], Bit] = {}
        self.next: dict[Bit, Bit] = {}  # An input that has an entry here is a latch, at first 0.
        self.differences: dict[tuple[int, int], Bit] = {}  # The xor of two nodes, in a better form.

    def fresh(self) -> Bit:
        self.fanins.append(())
        return 2 * (len(self.fanins) - 1)

    def word(self, width: int) -> list[Bit]:
        return [self.fresh() for _ in range(width)]

    def delayed(self, bit: Bit) -> Bit:
        latch = self.fresh()
        self.next[latch] = bit
        return latch

    def both(self, a: Bit, b: Bit) -> Bit:
        if a > b:
            a, b = b, a
        if a in (TRUE, b):
            return b
        if a == FALSE or a ^ b == 1:
            return FALSE
        if (a, b) not in self.gates:
            self.gates[a, b] = 2 * len(self.fanins)
            self.fanins.append((a, b))
        return self.gates[a, b]

    def either(self, a: Bit, b: Bit) -> Bit:
        return invert(self.both(invert(a), invert(b)))

    def any(self, bits: Iterable[Bit]) -> Bit:
        result = FALSE
        for bit in bits:
            result = self.either(result, bit)
        return result

    def choose(self, select: Bit, high: Bit, low: Bit) -> Bit:
        if high == low:
            return low
        return self.either(self.both(select, high), self.both(invert(select), low))

    def xor(self, a: Bit, b: Bit) -> Bit:
        if (known := self.differences.get((a >> 1, b >> 1))) is not None:
            return known ^ ((a ^ b) & 1)
        return self.choose(a, invert(b), b)

    def note_difference(self, a: Bit, b: Bit, difference: Bit) -> None:
        """From now on `difference`, which must equal it, stands for the xor of the two."""
        if a >> 1 != b >> 1 and not is_constant(a) and not is_constant(b):
            for pair in ((a >> 1, b >> 1), (b >> 1, a >> 1)):
                self.differences[pair] = difference ^ ((a ^ b) & 1)

    def flipped(self, bit: Bit, difference: Bit) -> Bit:
        result = self.xor(bit, difference)
        self.note_difference(bit, result, difference)
        return result

    def differ(self, a: Bits, b: Bits) -> Bit:
        return self.any(self.xor(x, y) for x, y in zip(a, b, strict=True))

    def equals(self, bits: Bits, value: int) -> Bit:
        return invert(self.differ(bits, constant(value, len(bits))))

    def cone(self, outputs: Bits, depth: int | None, exempt: set[Bit]) -> tuple[set[int], set[int]]:
        """The nodes that the outputs depend on, and those of them that are latches.

        With a depth, a latch behind that many others is an input. The exempt do not count.
        """
        used, latches = {0}, set()
        stack = list(outputs)
        for level in count():
            behind: list[Bit] = []
            while stack:
                node = stack.pop() // 2
                if node in used:
                    continue
                used.add(node)
                stack.extend(self.fanins[node])
                if 2 * node in exempt or (2 * node in self.next and level != depth):
                    latches.add(node)
                    (stack if 2 * node in exempt else behind).append(self.next[2 * node])
            if not behind:
                break
            stack = behind
        return used, latches

    def to_aiger(self, outputs: Bits, depth: int | None, exempt: set[Bit]) -> bytes:
        """The binary format, with only the cone of the outputs."""
        used, state = self.cone(outputs, depth, exempt)
        nodes = sorted(used)[1:]
        gates = [node for node in nodes if self.fanins[node]]
        latches = [node for node in nodes if node in state]
        inputs = [node for node in nodes if not self.fanins[node] and node not in state]
        numbers = {node: index for index, node in enumerate([0, *inputs, *latches, *gates])}

        def renumbered(bit: Bit) -> Bit:
            return 2 * numbers[bit // 2] + bit % 2

        lines = [f"aig {len(nodes)} {len(inputs)} {len(latches)} {len(outputs)} {len(gates)}"]
        lines += [str(renumbered(self.next[2 * node])) for node in latches]
        lines += [str(renumbered(bit)) for bit in outputs]
        data = bytearray("\n".join([*lines, ""]).encode())
        for node in gates:
            low, high = sorted(map(renumbered, self.fanins[node]))
            for delta in (2 * numbers[node] - high, high - low):
                while delta >= 0x80:
                    data.append(delta & 0x7F | 0x80)
                    delta >>= 7
                data.append(delta)
        return bytes(data)
