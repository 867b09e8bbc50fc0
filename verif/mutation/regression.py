"""Builds the mutants of a core into one program, and runs the regression's tests on them."""

import json
import subprocess
from dataclasses import dataclass
from pathlib import Path

from .netlist import Mutant, MutationError


@dataclass(frozen=True)
class Run:
    """What the tests made of one mutant."""

    changes_timing: bool  # A test that passed took another number of cycles.
    test: str | None = None  # The first that failed.
    instructions: int = 0  # That passed before the failure.
    failure: str = ""


class Regression:
    def __init__(self, build: Path, core: str, seed: int, instructions: int, jobs: int) -> None:
        self.build_folder, self.jobs = build, jobs
        self.program = build / "mutation" / core / f"assay-mutants-{core}"
        self.request = {"seed": seed, "instructions": instructions, "jobs": jobs}
        self.instructions = 0  # In the last run, for a mutant that passed it.

    def build(self) -> None:
        command = ["cmake", "--build", str(self.build_folder), "--target", self.program.name]
        log = self.program.parent / "build.log"
        with log.open("w") as output:
            if subprocess.call([*command, "-j", str(self.jobs)], stdout=output, stderr=output):
                raise MutationError(f"the mutants do not build; see {log}")

    def run(self, mutants: list[Mutant]) -> dict[Mutant, Run]:
        """The unmutated core runs the tests too, and must pass."""
        by_number = {mutant.number: mutant for mutant in mutants}
        request = {**self.request, "mutants": list(by_number)}
        done = subprocess.run(
            [self.program], input=json.dumps(request), capture_output=True, text=True, check=False
        )
        if done.returncode != 0:
            raise MutationError(done.stderr.strip() or f"{self.program} ended: {done.returncode}")
        results = json.loads(done.stdout)
        self.instructions = results["instructions"]
        runs = {}
        for entry in results["mutants"]:
            mutant = by_number[entry.pop("number")]
            runs[mutant] = Run(**entry)
        return runs
