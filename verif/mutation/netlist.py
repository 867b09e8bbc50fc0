"""Reads a core with Yosys, draws mutants of it, and puts them all behind one selector."""

import json
import re
import subprocess
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from synth import Core

Json = dict[str, Any]

SELECTOR = "mutants_i"  # Bit n - 1 switches mutant n on.
# A cycle-based simulation has no meaning for a mutated clock, and a read port uses none of these.
CLOCK_PIN = "CLK"
UNUSED_READ_PINS = {"EN", "ARST", "SRST"}

WRAPPER = """\
/* verilator tracing_off */
module mutants (
{ports}
);
  import "DPI-C" function int assay_is_selected(int mutant);

  logic [{count}:1] {selector};
  initial foreach ({selector}[mutant]) {selector}[mutant] = assay_is_selected(mutant) != 0;

  {top} u_core (.*);

  assay_port_checks #(
      .AddrWidth($bits(imem_addr_o)),
      .FetchWidth($bits(imem_rdata_i)),
      .DataWidth($bits(dmem_rdata_i)),
      .InsnWidth($bits(retire_insn_o)),
      .Lanes($bits(retire_reg_valid_o))
  ) u_port_checks (.*);
endmodule
"""


class MutationError(Exception):
    """A fault that is reported without a traceback."""


@dataclass(frozen=True)
class Mutant:
    number: int  # From 1. Number 0 is the core as it is.
    source: str  # file:line:column
    change: str
    command: str  # For Yosys.


def run_yosys(folder: Path, name: str, commands: list[str]) -> None:
    (folder / f"{name}.ys").write_text("".join(f"{command}\n" for command in commands))
    log = folder / f"{name}.log"
    with log.open("w") as output:
        if subprocess.call(["yosys", "-s", f"{name}.ys"], cwd=folder, stdout=output, stderr=output):
            raise MutationError(f"Yosys failed; see {log}")


def read_module(path: Path) -> Json:
    module: Json
    (module,) = json.loads(path.read_text())["modules"].values()
    return module


def pins(cell: Json, direction: str) -> dict[str, list[int | str]]:
    """A bit is the number of a net, or the constant "0" or "1"."""
    directions = cell["port_directions"]
    return {pin: bits for pin, bits in cell["connections"].items() if directions[pin] == direction}


class Sampler:
    """Turns the lines of `mutate -list` into mutants that a person can find in the source."""

    def __init__(self, module: Json, folder: Path, root: Path) -> None:
        self.cells: dict[str, Json] = module["cells"]
        self.folder, self.root = folder, root
        self.readers: dict[int | str, list[Json]] = defaultdict(list)
        for cell in self.cells.values():
            for bits in pins(cell, "input").values():
                for bit in bits:
                    self.readers[bit].append(cell)

    def source(self, cell: Json) -> str:
        """A cell that Yosys made up takes the place of the nearest one that reads it."""
        queue = [cell]
        for near in queue:
            if match := re.match(r"([^|]+?):(\d+)\.(\d+)", near["attributes"].get("src", "")):
                file = (self.folder / match[1]).resolve()
                name = file.relative_to(self.root) if file.is_relative_to(self.root) else file
                return f"{name}:{match[2]}:{match[3]}"
            for bit in (bit for bits in pins(near, "output").values() for bit in bits):
                queue.extend(reader for reader in self.readers[bit] if reader not in queue)
        return "unknown"

    def parse(self, number: int, line: str) -> Mutant | None:
        """Nothing for a change that is none, such as to tie a constant 0 low."""
        command = re.split(r" -(?:wire|src) ", line)[0]
        option = dict(re.findall(r" -(\w+) (\S+)", line))
        cell, pin, mode = self.cells[option["cell"]], option["port"], option["mode"]
        if pin == CLOCK_PIN or (cell["type"] == "$memrd_v2" and pin in UNUSED_READ_PINS):
            return None
        bit = cell["connections"][pin][int(option["portbit"])]
        if (mode, bit) in {("const0", "0"), ("const1", "1")}:
            return None
        effect = {
            "inv": "inverted",
            "const0": "stuck at 0",
            "const1": "stuck at 1",
            "cnot0": f"inverted while {pin}[{option.get('ctrlbit')}] is 0",
            "cnot1": f"inverted while {pin}[{option.get('ctrlbit')}] is 1",
        }[mode]
        wire = f" ({option['wire']}[{option['wirebit']}])" if "wire" in option else ""
        change = f"{cell['type']} {pin}[{option['portbit']}]{wire} {effect}"
        return Mutant(number, self.source(cell), change, command)


def draw_mutants(core: Core, count: int, seed: int, folder: Path, root: Path) -> list[Mutant]:
    """Leaves the word-level netlist in core.il."""
    (folder / "sources.f").write_text("".join(f'"{source}"\n' for source in core.sources))
    run_yosys(
        folder,
        "draw",
        [
            core.read(),
            "memory_map -rom-only",  # A proof takes the contents of a memory to be anything.
            "opt -noff -mux_undef",
            "wreduce",
            "opt_clean",
            # The simulation and the proof must read the same circuit, so no x may remain.
            "chtype -map $shiftx $shift",
            "setundef -zero",
            "write_rtlil core.il",
            "write_json core.json",
            f"mutate -list {count + count // 4 + 20} -seed {seed} -o candidates.ys",
        ],
    )
    sampler = Sampler(read_module(folder / "core.json"), folder, root)
    mutants: list[Mutant] = []
    for line in (folder / "candidates.ys").read_text().splitlines():
        if mutant := sampler.parse(len(mutants) + 1, line):
            mutants.append(mutant)
    if len(mutants) < count:
        raise MutationError(f"found only {len(mutants)} mutants of {core.top}")
    return mutants[:count]


def planting(mutant: Mutant) -> list[str]:
    switch = f"mutant_{mutant.number}"
    return [
        f"add -wire {switch} 1",
        f"connect -nomap -nounset -set {switch} {SELECTOR}[{mutant.number - 1}]",
        f"{mutant.command} -ctrl {switch} 1 1",
    ]


def write_mutants(core: Core, mutants: list[Mutant], folder: Path) -> Json:
    """Writes mutants.sv for Verilator, and returns the same netlist for the proofs."""
    run_yosys(
        folder,
        "mutate",
        [
            "read_rtlil core.il",
            f"add -input {SELECTOR} {len(mutants)}",
            *(command for mutant in mutants for command in planting(mutant)),
            "pmuxtree",  # Gives a meaning to the two selects at once that a mutant may raise.
            "bwmuxmap",  # write_verilog has no form for that cell.
            # A wire with several drivers looks like a loop to Verilator.
            "splitnets -driver",
            "opt_clean -purge",
            "write_json mutants.json",
            "rename -hide w:*",  # Verilator fails on some long names of parts of a wire.
            "write_verilog -noattr netlist.v",
        ],
    )
    module = read_module(folder / "mutants.json")
    ports = ",\n".join(
        f"    {port['direction']} logic [{len(port['bits']) - 1}:0] {name}"
        for name, port in module["ports"].items()
        if name != SELECTOR
    )
    wrapper = WRAPPER.format(ports=ports, top=core.top, selector=SELECTOR, count=len(mutants))
    text = wrapper + (folder / "netlist.v").read_text()
    target = folder / "mutants.sv"
    if not target.exists() or target.read_text() != text:  # The same sample needs no new build.
        target.write_text(text)
    return module
