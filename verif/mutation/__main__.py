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
from .regression import Regression, Run
from .score import Result, Score

ROOT = Path(__file__).resolve().parents[2]
MOST_MUTANTS = 10_000
FIRST_TESTS = 3
FIRST_PROOF_SECONDS = 1


def measure(name: str, build: Path, args: argparse.Namespace) -> Score:
    """Tests and proofs take turns, the cheap ones first, since each settles most of its share."""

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

    runs: dict[Mutant, Run] = {}
    proofs: dict[Mutant, Proof] = {}

    def prove(seconds: int, last: Proof = Proof.TIMED_OUT) -> None:
        """Tries again those that have passed every test so far, and whose last proof ended so."""
        by_effect = last is Proof.REFUTED
        open_cases = [
            mutant
            for mutant, run in runs.items()
            if run.test is None
            and not run.changes_timing
            and proofs.get(mutant, Proof.TIMED_OUT) is last
        ]
        manner = " in effect" if by_effect else ""
        say(f"trying to prove {len(open_cases)} equivalent{manner}, with {seconds} s for a query")
        with ThreadPoolExecutor(args.jobs) as pool:
            verdicts = pool.map(
                lambda mutant: prover.prove(mutant.number, seconds, by_effect), open_cases
            )
            proofs.update(zip(open_cases, verdicts, strict=True))

    say(f"running the first {FIRST_TESTS} tests")
    runs |= regression.run(mutants, FIRST_TESTS)
    prove(FIRST_PROOF_SECONDS)
    left = [m for m in mutants if runs[m].test is None and proofs.get(m) is not Proof.EQUIVALENT]
    say(f"running all tests on {len(left)}")
    runs |= regression.run(left)
    if args.proof_seconds > FIRST_PROOF_SECONDS:
        prove(args.proof_seconds)
    prove(args.proof_seconds, Proof.REFUTED)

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
        ("--instructions", 1, 10**9, 300_000, "the size of the regression"),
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
