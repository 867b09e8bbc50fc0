"""Runs assay-prove on the RTL, or on a copy of it with bugs."""

import os
import re
import shutil
import subprocess
from dataclasses import dataclass
from pathlib import Path

import pytest

RTL = Path(__file__).parents[3] / "rtl"


@dataclass
class Proofs:
    status: int
    output: str
    folder: Path

    @property
    def lines(self):
        return (self.folder / "proofs.txt").read_text().splitlines()

    @property
    def answers(self):
        """Those that came from the cache, and all."""
        return tuple(map(int, re.search(r"(\d+) of (\d+) answers", self.output).groups()))

    def __getitem__(self, name):
        (line,) = (line for line in self.lines if line.startswith(f"{name}: "))
        return line.removeprefix(f"{name}: ")


@pytest.fixture(scope="session")
def prove(tmp_path_factory):
    out = tmp_path_factory.mktemp("proofs with a space")

    def run(isa, *options, core=None):
        command = [os.environ["ASSAY_PROVE"], "--isa", isa, "-j", "1", "--out", out, *options]
        command += ["--core", core] if core else []
        done = subprocess.run(command, capture_output=True, text=True)
        return Proofs(done.returncode, done.stdout + done.stderr, out / (core or isa))

    return run


@pytest.fixture(scope="session")
def plant(tmp_path_factory):
    def copy_with(*edits):
        rtl = shutil.copytree(RTL, tmp_path_factory.mktemp("planted") / "rtl")
        for file, right, wrong in edits:
            text = (rtl / file).read_text()
            assert text.count(right) == 1, f"{file} has changed"
            (rtl / file).write_text(text.replace(right, wrong))
        return rtl

    return copy_with
