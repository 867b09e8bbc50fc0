#!/usr/bin/env python3
"""Synthesizes each core, and each unit in it, for the Lattice ECP5, and prints their sizes."""

import argparse
import hashlib
import json
import os
import re
import shutil
import subprocess
import sys
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import cache
from pathlib import Path

# By default Yosys builds wide functions from up to eight LUT4 each, which spends area on speed.
SYNTH = "synth_ecp5 -nowidelut"
# For each column, how much one cell of each type adds to it.
COLUMNS = {
    "LUT4": {"LUT4": 1, "CCU2C": 2, "TRELLIS_DPR16X4": 6},
    "CCU2C": {"CCU2C": 1},
    "LUT RAM": {"TRELLIS_DPR16X4": 1},
    "flip-flops": {"TRELLIS_FF": 1},
    "multipliers": {"MULT18X18D": 1},
    "block RAM": {"DP16KD": 1, "PDPW16KD": 1},
}
FREE_CELLS = {"PFUMX", "L6MUX21", "$scopeinfo"}  # Multiplexers inside a slice, and a mere label.
LEGEND = """\
LUT4 includes 2 for each CCU2C (carry cell) and 6 for each LUT RAM (16 x 4 bits).
A unit is synthesized alone, with the parameters its core gives it, so the rows do not add up."""


class SynthError(Exception):
    """A fault that is reported without a traceback."""


@dataclass(frozen=True)
class Core:
    top: str
    sources: tuple[Path, ...]

    def read(self, *options: str) -> str:
        """The Yosys command that reads the core, in a folder that holds its sources.f."""
        flags = ["--top", self.top, "-D", "SYNTHESIS", "--unroll-limit", "100000", *options]
        return f"read_slang -f sources.f {' '.join(flags)}"


@dataclass(frozen=True)
class Row:
    core: Core
    label: str
    module: str


def find_cores(rtl: Path, build: Path, isa: str | None) -> list[Core]:
    """A core belongs to the instruction sets whose generated opcode packages it uses.

    One that is named after an instruction set, as ISA_core, belongs to that one alone, and needs
    no package.
    """
    cores = []
    known: set[str] = set()
    for file_list in sorted(rtl.glob("*/*_core.f")):
        lines = [line.strip() for line in file_list.read_text().splitlines()]
        sources = [file_list.parent / line for line in lines if line and not line.startswith("//")]
        text = "\n".join(source.read_text() for source in sources)
        isas = sorted(set(re.findall(r"(\w+)_opcode_pkg", text)))
        named = file_list.stem.removesuffix("_core")
        owners = [named] if named in isas or not isas else isas
        known.update(isas, owners)
        if isa is None or isa in owners or isa.replace("-", "_") == named:
            files = [find_package(build, name) for name in isas] + sources
            cores.append(Core(file_list.stem, tuple(file.resolve() for file in files)))
    if not cores and known:
        raise SynthError(f"no core runs '{isa}'; choose from {', '.join(sorted(known))}")
    if not cores:
        raise SynthError(f"found no core in {rtl}/*/*_core.f")
    return cores


def find_package(build: Path, isa: str) -> Path:
    for package in sorted(build.glob(f"generated/*/{isa}_opcode_pkg.sv")):
        return package
    raise SynthError(f"{build} has no {isa}_opcode_pkg.sv; run make build")


@cache
def yosys_version() -> bytes:
    if shutil.which("yosys") is None:
        raise SynthError("yosys is not on PATH; run make synth")
    return subprocess.check_output(["yosys", "-V"])


def run_yosys(core: Core, name: str, commands: list[str], cache_folder: Path) -> str:
    """Returns what the last command prints. The result is cached by all that went into it."""
    *steps, report = commands
    script = "\n".join([*steps, f"tee -q -o result.part {report}", ""])
    digest = hashlib.sha256(yosys_version() + script.encode())
    for source in core.sources:
        digest.update(hashlib.sha256(source.read_bytes()).digest())
    folder = cache_folder / f"{name.split('$')[0]}-{digest.hexdigest()[:16]}"
    result = folder / "result"
    if not result.exists():
        folder.mkdir(parents=True, exist_ok=True)
        (folder / "sources.f").write_text("".join(f'"{source}"\n' for source in core.sources))
        (folder / "script.ys").write_text(script)
        # Yosys only warns of two drivers on a net, and then optimizes one of them away.
        command = ["yosys", "-e", "conflicting drivers", "-s", "script.ys"]
        log = folder / "yosys.log"
        with log.open("w") as output:
            status = subprocess.call(command, cwd=folder, stdout=output, stderr=output)
        if status != 0:
            raise SynthError(f"{name}: {explain(log.read_text(errors='replace'))}\nlog: {log}")
        (folder / "result.part").replace(result)
    return result.read_text()


def explain(log: str) -> str:
    faults = re.findall(r"^.*(?:ERROR:|error:|found logic loop|Warning:.*[Ll]atch).*$", log, re.M)
    last_pass = log[log.rfind("Executing ") :]
    # read_slang makes a loop, not a latch cell, of an always_comb that misses an assignment.
    if re.search("found logic loop|latch", last_pass, re.I) and "Executing CHECK" in last_pass:
        wires = list(dict.fromkeys(re.findall(r"^ +wire \\(\S+)", last_pass, re.M)))
        return "a latch or a combinational loop\n" + "\n".join(
            [f"  through {wire}" for wire in wires[:10]] or faults[:10]
        )
    return "Yosys failed\n" + "\n".join(faults[:10])


def find_rows(core: Core, depth: int, cache_folder: Path) -> list[Row]:
    """With the hierarchy kept, each instance is a module of its own named MODULE$TOP.PATH."""
    listing = run_yosys(core, core.top, [core.read("--keep-hierarchy"), "ls"], cache_folder)
    instances = {
        path: module for module, path in re.findall(rf"^ +(\w+)\${core.top}\.(\S+)$", listing, re.M)
    }
    rows = [Row(core, core.top, core.top)]
    for path in sorted(instances, key=lambda path: path.split(".")):
        parents = [other for other in instances if path.startswith(f"{other}.")]
        # A core inside a core is the same hardware again, which would take as long again.
        if len(parents) < depth and not instances[path].endswith("_core"):
            indent = "  " * (1 + sum(not instances[one].endswith("_core") for one in parents))
            local_path = path.removeprefix(max(parents, key=len, default="") + ".")
            label = f"{indent}{instances[path]} {local_path}"
            rows.append(Row(core, label, f"{instances[path]}${core.top}.{path}"))
    return rows


def synthesize(row: Row, cache_folder: Path) -> Counter[str]:
    """Returns how many cells of each type the row's module needs."""
    is_core = row.module == row.core.top
    commands = [
        row.core.read() if is_core else row.core.read("--keep-hierarchy"),
        f"{SYNTH} -top {row.module} -run :map_ffs",
        "check -assert",  # On single gates, where a loop is real, and before ABC breaks it.
        f"{SYNTH} -run map_ffs:",
        "stat -json",
    ]
    report = json.loads(run_yosys(row.core, row.module, commands, cache_folder))
    cells: Counter[str] = Counter(report["design"]["num_cells_by_type"])
    if unknown := set(cells).difference(FREE_CELLS, *COLUMNS.values()):
        raise SynthError(f"{row.module}: no column counts the cells {', '.join(sorted(unknown))}")
    return cells


def format_table(rows: list[Row], sizes: list[Counter[str]]) -> str:
    width = max(len(row.label) for row in rows)

    def line(label: str, values: list[str]) -> str:
        padded = (v.rjust(max(len(name), 6)) for name, v in zip(COLUMNS, values, strict=True))
        return "  ".join([label.ljust(width), *padded])

    lines = [line("ECP5", list(COLUMNS))]
    for row, cells in zip(rows, sizes, strict=True):
        totals = (sum(cells[cell] * n for cell, n in column.items()) for column in COLUMNS.values())
        lines.append(line(row.label, [f"{total:,}" for total in totals]))
    return "\n".join([*lines, "", LEGEND])


def main() -> int:
    root = Path(__file__).resolve().parent.parent
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--isa", help="only the cores of this instruction set")
    parser.add_argument("--depth", type=int, default=2, help="levels of units (default: 2)")
    parser.add_argument("--jobs", type=int, default=os.cpu_count(), help="Yosys runs at a time")
    parser.add_argument("--build", type=Path, default=root / "build", help="the build folder")
    parser.add_argument("--rtl", type=Path, default=root / "rtl", help="the folder of */*_core.f")
    args = parser.parse_args()
    if args.jobs < 1 or args.depth < 0:
        parser.error("--jobs must be at least 1, and --depth at least 0")

    cache_folder = args.build / "synth"
    try:
        cores = find_cores(args.rtl, args.build, args.isa)
        rows = [row for core in cores for row in find_rows(core, args.depth, cache_folder)]
        print(f"synth: {len(rows)} modules, with logs in {cache_folder}", file=sys.stderr)
        sizes = []
        with ThreadPoolExecutor(args.jobs) as pool:
            results = pool.map(lambda row: synthesize(row, cache_folder), rows)
            for count, row in enumerate(rows, 1):
                print(f"synth: [{count}/{len(rows)}] {row.label}", file=sys.stderr)
                sizes.append(next(results))
    except (SynthError, OSError) as error:
        print(f"synth: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        print("synth: interrupted; finished modules stay in the cache", file=sys.stderr)
        return 130
    print(format_table(rows, sizes))
    return 0


if __name__ == "__main__":
    sys.exit(main())
