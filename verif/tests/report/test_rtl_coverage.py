"""scripts/rtl_coverage.py, on counts in Verilator's format."""

import subprocess
import sys
from pathlib import Path

import pytest

SCRIPT = Path(__file__).parents[3] / "scripts" / "rtl_coverage.py"
SOURCE = "module unit;\n  logic [1:0] q;\n  always_comb\n    if (rare) q = 1;\nendmodule\n"
RARE_LINE = 'lines = ["unit.sv: if (rare) q = 1;"]'


class Bench:
    def __init__(self, folder):
        self.folder = folder
        (folder / "unit.sv").write_text(SOURCE)

    def write_job(self, job, rare, core="toy-core"):
        """Bit 0 of q toggles, and bit 1 only rises."""
        points = [("line", 3, "block", 99), ("branch", 4, "if", rare), ("branch", 4, "else", 99)]
        points += [("toggle", 2, f"q[{bit}]:0->1", 99) for bit in (0, 1)]
        points += [("toggle", 2, "q[0]:1->0", 99), ("toggle", 2, "q[1]:1->0", 0)]
        text = "# SystemC::Coverage-3\n"
        for kind, line, comment, count in points:
            keys = {"f": self.folder / "unit.sv", "l": line, "n": 1, "t": kind}
            keys |= {"page": f"v_{kind}/unit", "o": comment, "h": "unit"}
            text += "C '" + "".join(f"\1{key}\2{value}" for key, value in keys.items())
            text += f"' {count}\n"
        (self.folder / f"coverage-{core}-{job}.dat").write_text(text)

    def run(self, status, exclusion=None, cores="toy-core"):
        path = self.folder / "exclusions.toml"
        path.write_text("" if exclusion is None else f'[["{cores}"]]\n{exclusion}\n')
        command = [sys.executable, SCRIPT, "--exclusions", path, self.folder]
        done = subprocess.run(command, capture_output=True, text=True)
        assert done.returncode == status, done.stdout + done.stderr
        return " ".join((done.stdout + done.stderr).split())


@pytest.fixture
def bench(tmp_path):
    return Bench(tmp_path)


def test_jobs_add_up_and_leave_annotations_and_lcov(bench):
    bench.write_job(0, rare=5)
    bench.write_job(1, rare=5)
    output = bench.run(0)
    assert "unit.sv 2 2 0 100% 2 1 0 50%" in output
    assert "does not toggle unit.q[1]" in output
    assert "if (rare)" in (bench.folder / "toy-core/unit.sv").read_text()
    lcov = (bench.folder / "toy-core/lcov.info").read_text()
    assert "DA:3,198" in lcov
    assert "DA:4," in lcov
    assert "DA:2," not in lcov


@pytest.mark.parametrize("hits", [0, 9])
def test_an_arm_that_is_missed_fails_its_line(bench, hits):
    bench.write_job(0, rare=hits)
    assert "unit.sv:4: not covered on toy-core: if (rare) q = 1;" in bench.run(1)


def test_an_exclusion_is_counted_apart(bench):
    bench.write_job(0, rare=0)
    output = bench.run(0, f'reason = "Tied off."\n{RARE_LINE}\ntoggles = ["*.q[1]"]')
    assert "unit.sv 2 1 1 100% 2 1 1 100%" in output


def test_an_exclusion_is_for_one_core(bench):
    bench.write_job(0, rare=0)
    bench.write_job(0, rare=0, core="other")
    output = bench.run(1, f'reason = "Tied off."\n{RARE_LINE}')
    assert "not covered on other" in output
    assert "not covered on toy-core" not in output


@pytest.mark.parametrize(
    ("exclusion", "status", "message"),
    [
        (RARE_LINE, 2, "exclusion 1 of toy-core has no reason"),
        ('reason = "x"\nline = []', 2, "has a key line"),
        ("reason =", 2, "exclusions.toml: Invalid value (at line 2"),
        (f'reason = "x"\n{RARE_LINE}', 1, "toy-core covers unit.sv: if (rare)"),
        ('reason = "x"\ntoggles = ["unit.q[1:0]"]', 1, "toy-core covers unit.q[1:0]"),
        ('reason = "x"\ntoggles = ["unit.gone"]', 1, "toy-core has no unit.gone"),
    ],
)
def test_a_bad_or_needless_exclusion_fails(bench, exclusion, status, message):
    bench.write_job(0, rare=99)
    assert message in bench.run(status, exclusion)


def test_no_counts_is_not_a_pass(bench):
    assert "there is no coverage-CORE-JOB.dat" in bench.run(2)
    (bench.folder / "coverage-toy-core-0.dat").write_text("# SystemC::Coverage-3\n")
    assert "it counts no line" in bench.run(2)


def test_an_exclusion_serves_each_core_that_its_pattern_matches(bench):
    bench.write_job(0, rare=0)
    exclusion = f'reason = "Rare."\n{RARE_LINE}'
    bench.run(0, exclusion, cores="toy-*")
    assert "not covered on toy-core" in bench.run(1, exclusion, cores="other-*")
