"""The mutants' netlist as gates, with its registers, memories and multipliers cut out."""

import json
import re
import sys
from collections import defaultdict
from collections.abc import Mapping
from pathlib import Path

from .aig import FALSE, Aig, Bit, Bits
from .netlist import Json, MutationError, run_yosys

PRODUCT, REGISTER, MEMORY_WRITE = "$mul", "$dff", "$memwr_v2"
# A proof knows no more of these than that equal arguments give equal results, and that a bit of a
# product does not depend on higher bits of its factors.
ARGUMENTS = {PRODUCT: ("A", "B"), "$memrd_v2": ("ADDR",)}

sys.setrecursionlimit(100_000)  # Cycle.bit() follows the longest path of gates.


class Circuit:
    """Each pin of a cell that is cut out becomes a port named CELL:PIN."""

    def __init__(self, module: Json, folder: Path) -> None:
        self.ports: dict[str, str] = {n: p["direction"] for n, p in module["ports"].items()}
        self.cut: dict[str, str] = {}  # The type of each cell.
        logic: Json = {"ports": dict(module["ports"]), "cells": {}}
        for name, cell in module["cells"].items():
            if cell["type"] not in {*ARGUMENTS, REGISTER, MEMORY_WRITE}:
                logic["cells"][name] = cell
                continue
            if cell["type"] == "$memrd_v2" and int(cell["parameters"]["CLK_ENABLE"], 2):
                raise MutationError(f"{name} is a clocked read port, which no proof models")
            label = f"cell{len(self.cut)}"
            self.cut[label] = cell["type"]
            for pin, bits in cell["connections"].items():
                direction = "output" if cell["port_directions"][pin] == "input" else "input"
                logic["ports"][f"{label}:{pin}"] = {"direction": direction, "bits": bits}

        (folder / "logic.json").write_text(json.dumps({"modules": {"logic": logic}}))
        commands = ["read_json logic.json", "techmap", "aigmap", "opt_clean -purge"]
        run_yosys(folder, "logic", [*commands, "write_aiger -ascii -symbols logic.aag"])
        self.read_aiger((folder / "logic.aag").read_text().splitlines())
        self.registers = [label for label, kind in self.cut.items() if kind == REGISTER]

    def read_aiger(self, lines: list[str]) -> None:
        inputs, latches, outputs, gates = map(int, lines[0].split()[2:6])
        if latches:
            raise MutationError("the core has a kind of register that no proof models")
        first_gate = 1 + inputs + outputs
        self.fanins: dict[int, tuple[Bit, Bit]] = {}
        for line in lines[first_gate : first_gate + gates]:
            gate, a, b = map(int, line.split())
            self.fanins[gate // 2] = (a, b)

        found: dict[str, dict[int, Bit]] = defaultdict(dict)
        self.inputs: dict[int, tuple[str, int]] = {}  # By node: a port, and a bit of it.
        for line in lines[first_gate + gates :]:
            if match := re.fullmatch(r"([io])(\d+) (\S+?)(?:\[(\d+)\])?", line):
                is_input, name, index = match[1] == "i", match[3], int(match[4] or 0)
                found[name][index] = int(lines[1 + int(match[2]) + (0 if is_input else inputs)])
                if is_input:
                    self.inputs[found[name][index] // 2] = (name, index)
        self.bits = {name: [bits[i] for i in range(len(bits))] for name, bits in found.items()}

    def width(self, port: str) -> int:
        return len(self.bits[port])


class Cycle:
    """One cycle of one copy of a circuit, added to a graph as its outputs are asked for."""

    def __init__(
        self, circuit: Circuit, aig: Aig, inputs: Mapping[str, Bits], twin: "Cycle | None" = None
    ) -> None:
        """The twin is another copy, whose memories hold the same as this one's."""
        self.circuit, self.aig, self.inputs, self.twin = circuit, aig, dict(inputs), twin
        self.nodes = {0: FALSE}

    def __getitem__(self, port: str) -> list[Bit]:
        return [self.bit(bit) for bit in self.circuit.bits[port]]

    def bit(self, literal: Bit) -> Bit:
        node = literal >> 1
        result = self.nodes.get(node)
        if result is None:
            if fanins := self.circuit.fanins.get(node):
                first = self.bit(fanins[0])
                result = first if first == FALSE else self.aig.both(first, self.bit(fanins[1]))
                if self.twin:
                    self.trace_difference(self.twin, node, result)
            else:
                port, index = self.circuit.inputs[node]
                if port not in self.inputs:
                    self.inputs[port] = self.unknown(port)
                result = self.inputs[port][index]
            self.nodes[node] = result
        return result ^ (literal & 1)

    def trace_difference(self, twin: "Cycle", node: int, ours: Bit) -> None:
        """Spells out that a gate differs from its twin only if an input does.

        That is no news, but without it a solver tries every value on two equal datapaths.
        """
        aig, theirs = self.aig, twin.bit(2 * node)
        if ours == theirs or (ours >> 1, theirs >> 1) in aig.differences:
            return
        cause = aig.any(aig.xor(self.bit(pin), twin.bit(pin)) for pin in self.circuit.fanins[node])
        aig.note_difference(ours, theirs, aig.both(cause, aig.xor(ours, theirs)))

    def unknown(self, port: str) -> list[Bit]:
        value = self.aig.word(self.circuit.width(port))
        if self.twin is None:
            return value
        label = port.partition(":")[0]
        kind, aig = self.circuit.cut[label], self.aig
        arguments = [(self[f"{label}:{p}"], self.twin[f"{label}:{p}"]) for p in ARGUMENTS[kind]]
        result = []
        for index, (theirs, free) in enumerate(zip(self.twin[port], value, strict=True)):
            reach = index + 1 if kind == PRODUCT else None
            apart = aig.any(aig.differ(a[:reach], b[:reach]) for a, b in arguments)
            result.append(aig.flipped(theirs, aig.both(apart, free)))
        return result
