#!/usr/bin/env python3
"""Merges the coverage files of a regression, prints their figures, and fails on a hole."""

import argparse
import re
import subprocess
import sys
import tomllib
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from fnmatch import fnmatchcase
from pathlib import Path

# The random state at power-up reaches some points a few times, which says nothing of the tests.
LEAST_HITS = 10
TOGGLE = re.compile(r"(?P<signal>.*?)(\[(?P<bit>\d+)\])?:[01]->[01]")
SIGNAL_PATTERN = re.compile(r"(?P<signal>.*?)(\[(?P<bits>\d+(:\d+)?(,\d+(:\d+)?)*)\])?")


class InputError(Exception):
    """A fault that is reported without a traceback."""


@dataclass(frozen=True, order=True)
class Line:
    file: Path
    number: int


@dataclass(frozen=True, order=True)
class Bit:
    file: Path
    signal: str
    index: int  # -1 for a signal of one bit.

    @property
    def name(self) -> str:
        return f"{self.file.stem}.{self.signal}"


Item = Line | Bit


@dataclass
class Core:
    name: str
    covered: dict[Item, bool]
    excluded: set[Item] = field(default_factory=set)

    def holes(self) -> list[Item]:
        return [item for item, hit in self.covered.items() if not hit and item not in self.excluded]


def numbers(ranges: str, dash: str) -> set[int]:
    """The numbers of a list such as 3,5-7."""
    found: set[int] = set()
    for part in ranges.split(","):
        ends = [int(end) for end in part.split(dash)]
        found.update(range(min(ends), max(ends) + 1))
    return found


def read_coverage(path: Path) -> dict[Item, bool]:
    """A line is covered if each of its blocks and arms is; a bit, if it both rises and falls."""
    hits: Counter[tuple[str, ...]] = Counter()
    for record in path.read_text().split("\n"):
        if record.startswith("C '"):
            text, count = record.removeprefix("C '\x01").rsplit("' ", 1)
            point = dict(pair.split("\x02") for pair in text.split("\x01"))
            # Without the hierarchy, so that the instances of a module count together.
            hits[tuple(point.get(key, "") for key in "ftolnS")] += int(count)

    covered: dict[Item, bool] = {}
    for (file, kind, comment, line, _column, span), total in hits.items():
        items: list[Item]
        if kind == "toggle" and (toggle := TOGGLE.fullmatch(comment)):
            items = [Bit(Path(file), toggle["signal"], int(toggle["bit"] or -1))]
        else:
            items = [Line(Path(file), number) for number in numbers(span or line, "-")]
        for item in items:
            covered[item] = covered.get(item, True) and total >= LEAST_HITS
    return covered


def source_text(line: Line) -> str:
    return line.file.read_text().split("\n")[line.number - 1].strip()


def lines_named(core: Core, pattern: str) -> list[Item]:
    file, _, text = pattern.partition(": ")
    return [
        item
        for item in core.covered
        if isinstance(item, Line) and item.file.name == file and source_text(item) == text
    ]


def bits_named(core: Core, pattern: str) -> list[Item]:
    parts = SIGNAL_PATTERN.fullmatch(pattern)
    assert parts
    name = re.compile(re.escape(parts["signal"]).replace(r"\*", ".*"))
    indexes = numbers(parts["bits"], ":") if parts["bits"] else None
    return [
        item
        for item in core.covered
        if isinstance(item, Bit)
        and (indexes is None or item.index in indexes)
        and name.fullmatch(item.name)
    ]


def exclude(core: Core, path: Path) -> list[str]:
    """Applies the core's exclusions, and returns a complaint about each that is not needed."""
    try:
        tables = tomllib.loads(path.read_text())
    except tomllib.TOMLDecodeError as error:
        raise InputError(f"{path}: {error}") from error
    entries = [entry for key in tables if fnmatchcase(core.name, key) for entry in tables[key]]
    complaints = []
    for number, entry in enumerate(entries, 1):
        if not isinstance(entry, dict) or not entry.get("reason"):
            raise InputError(f"{path}: exclusion {number} of {core.name} has no reason")
        if unknown := entry.keys() - {"reason", "lines", "toggles"}:
            raise InputError(f"{path}: exclusion {number} of {core.name} has a key {min(unknown)}")
        for key, find in (("lines", lines_named), ("toggles", bits_named)):
            for pattern in entry.get(key, []):
                items = find(core, pattern)
                core.excluded.update(item for item in items if not core.covered[item])
                if not items:
                    complaints.append(f"{path}: {core.name} has no {pattern}")
                elif any(core.covered[item] for item in items):
                    complaints.append(f"{path}: {core.name} covers {pattern}, or a part of it")
    return complaints


def figures(core: Core, items: list[Item]) -> str:
    text = ""
    for kind in (Line, Bit):
        chosen = [item for item in items if isinstance(item, kind)]
        hit = sum(core.covered[item] for item in chosen)
        excluded = len(core.excluded.intersection(chosen))
        wanted = len(chosen) - excluded
        # Rounded down, so that 100% means all.
        share = f"{1000 * hit // wanted / 10:g}%" if wanted else "-"
        text += f"{len(chosen):>9}{hit:>9}{excluded:>10}{share:>8}"
    return text


def print_table(core: Core) -> None:
    by_file: dict[Path, list[Item]] = defaultdict(list)
    for item in core.covered:
        by_file[item.file].append(item)
    rows = [(f"  {file.name}", items) for file, items in sorted(by_file.items())]
    rows.append(("  all", list(core.covered)))
    width = max(len(core.name), *(len(name) for name, _ in rows))
    print(
        f"{core.name:<{width}}{'lines':>9}{'covered':>9}{'excluded':>10}{'line':>8}"
        f"{'bits':>9}{'toggled':>9}{'excluded':>10}{'toggle':>8}"
    )
    for name, items in rows:
        print(f"{name:<{width}}{figures(core, items)}")
    print()


def bit_ranges(indexes: Iterable[int]) -> str:
    """Such as [31:28,6], or nothing for a signal of one bit."""
    runs: list[list[int]] = []
    for index in sorted(indexes, reverse=True):
        if runs and runs[-1][-1] == index + 1:
            runs[-1][1:] = [index]
        else:
            runs.append([index])
    return "" if runs == [[-1]] else f"[{','.join(':'.join(map(str, run)) for run in runs)}]"


def print_quiet_bits(core: Core) -> None:
    signals: dict[str, list[int]] = defaultdict(list)
    for item in core.holes():
        if isinstance(item, Bit):
            signals[item.name].append(item.index)
    for name, indexes in sorted(signals.items()):
        print(f"{core.name} does not toggle {name}{bit_ranges(indexes)}")


def merge(results: Path, name: str, files: list[Path]) -> Core:
    folder = results / name
    folder.mkdir(exist_ok=True)
    merged = folder / "coverage.dat"
    for options in (
        ["--write", merged, *files],
        # The filter is a wildcard, and this one keeps "line" and "branch".
        ["--filter-type", "*n*", "--write-info", folder / "lcov.info", merged],
        ["--annotate", folder, "--annotate-all", "--annotate-min", str(LEAST_HITS), merged],
    ):
        subprocess.run(
            ["verilator_coverage", *map(str, options)], check=True, stdout=subprocess.PIPE
        )
    core = Core(name, read_coverage(merged))
    if not any(isinstance(item, Line) for item in core.covered):
        raise InputError(f"{files[0]}: it counts no line")
    return core


def measure(results: Path, exclusions: Path) -> list[str]:
    """Returns the reasons to fail."""
    files: dict[str, list[Path]] = defaultdict(list)
    for file in sorted(results.glob("coverage-*-*.dat")):
        files[file.stem.removeprefix("coverage-").rpartition("-")[0]].append(file)
    if not files:
        raise InputError(f"{results}: there is no coverage-CORE-JOB.dat")

    faults = []
    for name, parts in files.items():
        core = merge(results, name, parts)
        faults += exclude(core, exclusions)
        print_table(core)
        print_quiet_bits(core)
        faults += [
            f"{line.file}:{line.number}: not covered on {name}: {source_text(line)}"
            for line in sorted(hole for hole in core.holes() if isinstance(hole, Line))
        ]
    return faults


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--exclusions", type=Path, required=True)
    parser.add_argument("results", type=Path, help="the --out folder of assay regress")
    args = parser.parse_args()
    try:
        faults = measure(args.results, args.exclusions)
    except (InputError, OSError, subprocess.CalledProcessError) as error:
        print(f"coverage: {error}", file=sys.stderr)
        return 2
    for fault in faults:
        print(fault)
    verdict = "failed" if faults else "passed"
    print(f"{verdict}: annotated sources and lcov.info are in {args.results}/CORE")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
