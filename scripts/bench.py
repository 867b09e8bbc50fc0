#!/usr/bin/env python3
"""Measures the model, the cores, lockstep, the regression and QEMU side by side: docs/speed.md."""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
BARE_C = ["-O2", "-ffreestanding", "-nostdlib", "-static", "-fuse-ld=lld"]
MIPS_C = [*BARE_C, "-mno-abicalls", "-fno-pic", "-G0", "-msoft-float"]
HEXAGON_C = [*BARE_C, "--target=hexagon-unknown-linux-musl", "-mv67"]
# The model and QEMU run this many times more rounds than a core does, and QEMU's log fewer.
LONGER, SHORTER = 30, 6
RANDOM_TESTS = ("-j", 1, "--test", "random/*")


@dataclass(frozen=True)
class Load:
    """The work for one ISA, sized to take a second or two."""

    rounds: int
    random_commits: int
    source: str
    runtime: str | None = None
    flags: tuple[str, ...] = ()
    qemu: tuple[str, ...] = ()


HEXAGON = Load(150, 400_000, "filter.c", "hexagon", tuple(HEXAGON_C), ("qemu-hexagon",))
LOADS = {
    "gcn": Load(12_000, 2_000_000, "gcn.s"),
    "mips32": Load(
        300,
        1_000_000,
        "filter.c",
        "mips32",
        (*MIPS_C, "--target=mipsel-linux-gnu", "-march=mips32r2", "-mdspr2"),
        ("qemu-mipsel", "-cpu", "74Kf"),
    ),
    "mips64": Load(
        200,
        1_000_000,
        "filter.c",
        "mips32",
        (*MIPS_C, "--target=mips64el-linux-gnuabi64", "-march=mips64r2"),
        ("qemu-mips64el",),
    ),
    "hexagon": HEXAGON,
    "hexagon-hvx64": HEXAGON,
    "ia64": Load(1_500, 1_000_000, "ia64.s"),
}

COLUMNS = ["model", "bare core", "lockstep", "tests", "regress", "QEMU", "QEMU log"]
RATIOS = [
    ("lockstep", "bare core"),
    ("regress", "bare core"),
    ("regress", "tests"),
    ("lockstep", "QEMU log"),
    ("model", "QEMU"),
]


@dataclass(frozen=True)
class Cost:
    cpu: float
    elapsed: float
    megabytes: float  # Of the largest process.
    output: str


Run = Callable[[], tuple[float, float]]  # Gives its commits and CPU seconds.


@dataclass(frozen=True)
class Trial:
    """A command, and the same with almost no work, which shows how long it takes to start."""

    run: Run
    start: Run = lambda: (0, 0)


def measure(*command: object) -> Cost:
    start = time.monotonic()
    words = [str(word) for word in command]
    with subprocess.Popen(words, stdout=subprocess.PIPE, text=True) as process:
        output = process.stdout.read() if process.stdout else ""
        _, status, usage = os.wait4(process.pid, 0)
    if status != 0:
        sys.exit(f"bench: this failed: {' '.join(words)}\n{output}")
    cpu = usage.ru_utime + usage.ru_stime
    return Cost(cpu, time.monotonic() - start, usage.ru_maxrss / 1024, output)


class Bench:
    def __init__(self, build: Path, folder: Path, isa: str, scale: float) -> None:
        self.assay, self.bare = build / "bin/assay", build / "bin/assay-bare"
        self.folder, self.isa, self.load = folder, isa, LOADS[isa]
        self.rounds = max(SHORTER, round(self.load.rounds * scale))
        self.random_commits = max(20_000, round(self.load.random_commits * scale))

    def program(self, rounds: int) -> Path:
        source = ROOT / "verif/bench" / self.load.source
        if self.load.runtime is None:
            program = self.folder / f"{self.isa}-{rounds}.s"
            program.write_text(f".set ROUNDS, {rounds}\n{source.read_text()}")
            return program
        program = self.folder / f"{self.isa}-{rounds}.elf"
        runtime = ROOT / "examples/programs" / self.load.runtime / "runtime.h"
        macros = [f'-DRUNTIME="{runtime}"', f"-DROUNDS={rounds}"]
        measure("clang-19", *self.load.flags, *macros, source, "-o", program)
        return program

    def bare_run(self, *arguments: object) -> tuple[int, float]:
        commits, _, seconds = measure(self.bare, self.isa, *arguments).output.split()
        return int(commits), float(seconds)

    def regress(self, commits: int, *options: object) -> tuple[int, Cost]:
        out = self.folder / "results"
        command = [self.assay, "regress", "--isa", self.isa, "--instructions", commits]
        cost = measure(*command, "--out", out, *options)
        # To parse results.json would swell this process, whose size its children then report.
        _, _, _, done, *_ = cost.output.splitlines()[1].split()
        return int(done.replace(",", "")), cost

    def random_tests(self, commits: int) -> tuple[int, Cost]:
        """Less the CPU time of a regression of one test, which is all start and report."""
        done, cost = self.regress(commits, *RANDOM_TESTS)
        least, start = self.regress(1, *RANDOM_TESTS)
        return done - least, replace(cost, cpu=max(cost.cpu - start.cpu, 1e-6))

    def trials(self) -> dict[str, Trial]:
        usual = self.program(self.rounds)
        commits_a_round = self.bare_run("program", usual)[0] / self.rounds

        def on_program(rounds: int, *command: object) -> Trial:
            def timed(count: int, program: Path) -> Run:
                return lambda: (count * commits_a_round, measure(*command, program).cpu)

            return Trial(timed(rounds, self.program(rounds)), timed(1, self.program(1)))

        def regression(commits: int) -> tuple[float, float]:
            done, cost = self.regress(commits, *RANDOM_TESTS)
            return done, cost.cpu

        run = (self.assay, "run", "--isa", self.isa)
        trials = {
            "model": on_program(self.rounds * LONGER, *run, "--on", "model"),
            "bare core": Trial(lambda: self.bare_run("program", usual)),
            "lockstep": on_program(self.rounds, *run),
            "tests": Trial(lambda: self.bare_run("tests", self.random_commits)),
            "regress": Trial(lambda: regression(self.random_commits), lambda: regression(1)),
        }
        if self.load.qemu:
            qemu = (*self.load.qemu, "-singlestep")
            log = ("-d", "cpu,nochain", "-D", self.folder / "qemu.log")
            trials["QEMU"] = on_program(self.rounds * LONGER, *qemu)
            trials["QEMU log"] = on_program(1 + self.rounds // SHORTER, *qemu, *log)
        return trials


def print_table(title: str, heads: list[str], rows: dict[str, list[str]]) -> None:
    print(f"\n| {' | '.join([title, *heads])} |\n|{' --- |' * (1 + len(heads))}")
    for name, cells in rows.items():
        print(f"| `{name}` | {' | '.join(cells)} |", flush=True)


def best_speeds(bench: Bench, repeats: int) -> dict[str, float]:
    """Other work on the host only ever slows a run, so the best one is the nearest to the truth."""
    trials = bench.trials()
    laps = [
        {name: (one.run(), one.start()) for name, one in trials.items()} for _ in range(repeats)
    ]

    def speed(name: str) -> float:
        # Every run of a command has the same commits, so the least is the quickest.
        commits, seconds = min(lap[name][0] for lap in laps)
        few, start = min(lap[name][1] for lap in laps)
        return (commits - few) / max(seconds - start, 1e-6)

    return {name: speed(name) for name in trials}


def print_speeds(speeds: dict[str, dict[str, float]]) -> None:
    def millions(of: dict[str, float]) -> list[str]:
        return [f"{of[name] / 1e6:.3g}" if name in of else "" for name in COLUMNS]

    def ratios(of: dict[str, float]) -> list[str]:
        return [f"{of[ours] / of[other]:.2f}" if other in of else "" for ours, other in RATIOS]

    rows = {isa: millions(of) for isa, of in speeds.items()}
    print_table("Million commits a CPU second", COLUMNS, rows)
    rows = {isa: ratios(of) for isa, of in speeds.items()}
    print_table("Ratios", [" / ".join(pair) for pair in RATIOS], rows)


def scaling(bench: Bench) -> list[str]:
    """Only the random tests grow with --instructions, so growth is measured on them alone."""
    commits = bench.random_commits
    _, one = bench.regress(commits, "-j", 1)
    _, two = bench.regress(commits, "-j", 2)
    few, short = bench.random_tests(commits)
    many, long = bench.random_tests(10 * commits)
    return [
        f"{one.elapsed / two.elapsed:.2f}",
        f"{max(one.megabytes, two.megabytes):.0f}",
        f"{few:,} and {many:,}",
        f"{long.cpu / short.cpu:.1f}",
        f"{short.megabytes:.0f} and {long.megabytes:.0f}",
    ]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--build", type=Path, default=ROOT / "build", help="the build folder")
    parser.add_argument("--isa", type=str.lower, choices=LOADS, help="only this instruction set")
    parser.add_argument("--repeats", type=int, default=5, help="a speed is the best of these")
    parser.add_argument("--scale", type=float, default=1, help="times the usual amount of work")
    parser.add_argument("--no-scaling", action="store_true", help="leave out the last table")
    args = parser.parse_args()
    if args.repeats < 1 or args.scale <= 0:
        parser.error("--repeats and --scale must be above 0")
    if shutil.which(args.build / "bin/assay-bare") is None:
        parser.error(f"{args.build} has no bin/assay-bare; run make bench")

    with tempfile.TemporaryDirectory() as folder:
        isas = [args.isa] if args.isa else LOADS
        benches = [Bench(args.build, Path(folder), isa, args.scale) for isa in isas]
        print_speeds({one.isa: best_speeds(one, args.repeats) for one in benches})
        if not args.no_scaling:
            heads = ["`-j 1` / `-j 2`", "MB", "random commits", "time, long / short", "MB"]
            print_table("Regressions", heads, {one.isa: scaling(one) for one in benches})
    return 0


if __name__ == "__main__":
    sys.exit(main())
