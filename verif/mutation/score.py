"""What became of each mutant, as a score, as text and as JSON."""

import statistics
from dataclasses import dataclass

from .equivalence import Proof
from .netlist import Json, Mutant
from .regression import Run


@dataclass(frozen=True)
class Result:
    mutant: Mutant
    run: Run
    proof: Proof | None  # None if a test failed before any proof was tried.

    @property
    def verdict(self) -> str:
        if self.run.test is not None:
            return "killed"
        return "equivalent" if self.proof is Proof.EQUIVALENT else "survived"

    @property
    def reason(self) -> str:
        """What is known of a survivor."""
        if self.run.changes_timing:
            return "changes the timing"
        return "proof refuted" if self.proof is Proof.REFUTED else "proof timed out"

    def to_json(self) -> Json:
        mutant, run = self.mutant, self.run
        entry: Json = {
            "number": mutant.number,
            "verdict": self.verdict,
            "source": mutant.source,
            "change": mutant.change,
        }
        if self.verdict == "killed":
            entry |= {"test": run.test, "instructions": run.instructions, "failure": run.failure}
        elif self.verdict == "survived":
            entry["reason"] = self.reason
        return entry


@dataclass(frozen=True)
class Score:
    core: str
    seed: int
    instructions: int  # That the unmutated core and each survivor passed.
    results: list[Result]

    def those(self, verdict: str) -> list[Result]:
        return [result for result in self.results if result.verdict == verdict]

    @property
    def median_to_kill(self) -> int | None:
        counts = [result.run.instructions for result in self.those("killed")]
        return statistics.median_high(counts) if counts else None

    def to_json(self) -> Json:
        return {
            "core": self.core,
            "seed": self.seed,
            "instructions": self.instructions,
            **{name: len(self.those(name)) for name in ("killed", "survived", "equivalent")},
            "median_instructions_to_kill": self.median_to_kill,
            "mutants": [result.to_json() for result in self.results],
        }

    def to_text(self) -> str:
        killed, survivors = len(self.those("killed")), self.those("survived")
        lines = [
            f"{self.core}: {len(self.results)} mutants from seed {self.seed}, "
            f"{self.instructions:,} instructions: {killed} killed, {len(survivors)} survived, "
            f"{len(self.those('equivalent'))} proved equivalent"
        ]
        if killed:
            # Rounded down, so that 100% means all.
            percent = 1000 * killed // (killed + len(survivors)) / 10
            lines.append(
                f"{self.core}: {percent}% of those not proved equivalent are killed, "
                f"after a median of {self.median_to_kill:,} instructions"
            )
        for result in sorted(survivors, key=lambda result: result.mutant.source):
            mutant = result.mutant
            lines.append(f"  {mutant.source}: #{mutant.number} {mutant.change}: {result.reason}")
        return "\n".join(lines)
