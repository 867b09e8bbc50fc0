"""Runs the regression on random mutants of each core, and reports those that it misses."""

import argparse
import json
import os
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from synth import Core, SynthError

from .circuit import Circuit
from .equivalence import Proof, Prover
from .netlist import Mutant, MutationError, draw_mutants, write_mutants
from .regression import Regression
from .score import Result, Score

ROOT = Path(__file__).resolve().parents[2]
MOST_MUTANTS = 10_000


def measure(name: str, build: Path, args: argparse.Namespace) -> Score:
    def say(text: str) -> None:
        print(f"mutate: {name}: {text}", file=sys.stderr)

    folder = build / "mutation" / name
    (folder / "results.json").unlink(missing_ok=True)
    say(f"building {args.mutants} mutants in {folder}")
    top, *sources = (folder / "core.txt").read_text().splitlines()  # CMake writes it.
    core = Core(top, tuple(map(Path, sources)))
    mutants = draw_mutants(core, args.mutants, args.seed, folder, ROOT)
    prover = Prover(Circuit(write_mutants(core, mutants, folder), folder), folder)
    regression = Regression(build, name, args.seed, args.instructions, args.jobs)
    regression.build()

    say("running the tests")
    runs = regression.run(mutants)

    def prove(unsettled: list[Mutant], by_effect: bool) -> dict[Mutant, Proof]:
        say(f"trying to prove {len(unsettled)} equivalent{' in effect' if by_effect else ''}")
        with ThreadPoolExecutor(args.jobs) as pool:
            verdicts = pool.map(
                lambda mutant: prover.prove(mutant.number, args.proof_seconds, by_effect), unsettled
            )
            return dict(zip(unsettled, verdicts, strict=True))

    unseen = [mutant for mutant, run in runs.items() if run.test is None and not run.changes_timing]
    proofs = prove(unseen, by_effect=False)
    proofs |= prove(
        [mutant for mutant in unseen if proofs[mutant] is Proof.REFUTED], by_effect=True
    )

    results = [Result(mutant, runs[mutant], proofs.get(mutant)) for mutant in mutants]
    score = Score(name, args.seed, regression.instructions, results)
    (folder / "results.json").write_text(json.dumps(score.to_json(), indent=1) + "\n")
    return score


def number(least: int, most: int) -> Callable[[str], int]:
    def parse(text: str) -> int:
        if not text.isdecimal() or not least <= int(text) <= most:
            raise argparse.ArgumentTypeError(f"'{text}' is not a number from {least} to {most}")
        return int(text)

    return parse


def main() -> int:
    # The launcher that CMake writes sets these.
    build, isas = Path(os.environ["ASSAY_BUILD"]), os.environ["ASSAY_ISAS"].split()
    cores = os.environ["ASSAY_CORES"].split()
    parser = argparse.ArgumentParser("assay-mutate", description=__doc__)
    only = parser.add_mutually_exclusive_group()
    only.add_argument("--isa", type=str.lower, choices=isas, help="only its whole core")
    only.add_argument("--core", type=str.lower, choices=cores, help="only this core")
    for option, least, most, default, meaning in [
        ("--mutants", 1, MOST_MUTANTS, 500, "of each core"),
        ("--seed", 0, 2**31 - 1, 1, "of the mutants and of the tests"),
        ("--instructions", 1, 10**9, 5_000_000, "the size of the regression"),
        ("--proof-seconds", 1, 10**6, 60, "CPU time for each query of a proof"),
        ("--jobs", 1, 1024, len(os.sched_getaffinity(0)), "tests or proofs at a time"),
    ]:
        text = f"{meaning} (default: {default})"
        parser.add_argument(
            option, type=number(least, most), default=default, metavar="N", help=text
        )
    args = parser.parse_args()

    try:
        for name in [chosen] if (chosen := args.core or args.isa) else cores:
            print(measure(name, build, args).to_text(), flush=True)
    except (MutationError, SynthError, OSError) as error:
        print(f"mutate: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        print("mutate: interrupted", file=sys.stderr)
        return 130
    return 0


if __name__ == "__main__":
    sys.exit(main())
