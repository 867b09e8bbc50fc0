"""Regressions that end in each of the four verdicts."""

import json
import os
import signal
import subprocess
import time
from dataclasses import dataclass
from pathlib import Path

import pytest

HOSTILE = '<img src=x onerror=alert(1)>&"'
# Between them: a mismatch, an unreported write, a failed assertion, a hang, and bins that are
# proved unreachable.
CHOSEN_TESTS = {
    "gcn": ["bins/s_addk_i32", "bins/s_nop", "bins/s_sleep", "bins/s_sub_u32"],
    "mips32": ["bins/addq_s.ph", "bins/mult"],
}


@dataclass
class Run:
    folder: Path

    @property
    def report(self):
        return self.folder / "report.html"

    @property
    def results(self):
        return json.loads((self.folder / "results.json").read_text())

    @property
    def bugs(self):
        return [bug for core in self.results["cores"] for bug in core["bugs"]]


def command(program, folder, *options):
    return [os.environ[program], "regress", "-j", "1", "--out", folder, *options]


def regress(program, folder, status, *options):
    done = subprocess.run(command(program, folder, *options), capture_output=True, text=True)
    assert done.returncode == status, done.stdout + done.stderr
    return Run(folder)


@pytest.fixture(scope="session")
def passed(tmp_path_factory):
    """So short that most bins stay empty, which makes the largest report."""
    return regress("ASSAY", tmp_path_factory.mktemp("passed"), 0, "--instructions", "2000")


@pytest.fixture(scope="session")
def failed(tmp_path_factory):
    isas = os.environ["ASSAY_ISAS"].split(",")
    tests = [name for isa, names in CHOSEN_TESTS.items() if isa in isas for name in names]
    options = [word for name in tests for word in ("--test", name)]
    folder = tmp_path_factory.mktemp("failed") / HOSTILE
    return regress("ASSAY_PLANTED", folder, 1, "--instructions", "40000", *options)


@pytest.fixture(scope="session")
def nothing_checked(tmp_path_factory):
    folder = tmp_path_factory.mktemp("nothing")
    return regress("ASSAY", folder, 1, "--instructions", "1", "--shard", "2/2")


@pytest.fixture(scope="session")
def incomplete(tmp_path_factory):
    run = Run(tmp_path_factory.mktemp("incomplete"))
    endless = command("ASSAY", run.folder, "--instructions", "100000000")
    with subprocess.Popen(endless, stdout=subprocess.DEVNULL) as process:
        while not run.report.exists() and process.poll() is None:
            time.sleep(0.05)
        process.send_signal(signal.SIGINT)
    return run
