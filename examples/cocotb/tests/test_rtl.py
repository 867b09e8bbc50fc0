"""Builds each design with Verilator, and runs its cocotb tests."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest
from cocotb_tools.runner import get_runner

HERE = Path(__file__).parent
RTL = Path(os.environ["ASSAY_DATA_DIR"], "rtl")
CORES = {"gcn": "gcn_core", "mips32": "mips_core", "mips64": "mips64_core", "ia64": "ia64_core"}


def simulate(folder: Path, isa: str, top: str, module: str, rtl: Path = RTL) -> None:
    sources = [rtl / name for name in (rtl / f"{isa}.f").read_text().split()]
    runner = get_runner("verilator")
    runner.build(
        sources=[*sources, *HERE.glob(f"{top}.sv")],
        hdl_toplevel=top,
        build_dir=folder,
        timescale=("1ns", "1ns"),
    )
    runner.test(module, hdl_toplevel=top, seed=1, extra_env={"ISA": isa})


@pytest.mark.parametrize("isa", CORES)
def test_core(isa: str, tmp_path: Path) -> None:
    simulate(tmp_path, isa, CORES[isa], "core_tests")


def test_unit(tmp_path: Path) -> None:
    simulate(tmp_path, "mips32", "dsp_unit", "unit_tests")


def test_a_planted_bug_is_reported(tmp_path: Path, capfd: pytest.CaptureFixture[str]) -> None:
    rtl = shutil.copytree(RTL, tmp_path / "rtl")
    subprocess.run(["patch", "-p1", "-i", HERE / "overflow.patch"], cwd=rtl, check=True)
    with pytest.raises(SystemExit):
        simulate(tmp_path, "gcn", "gcn_core", "core_tests", rtl)
    log = capfd.readouterr().out
    assert "CheckFailed: mismatch at instruction" in log
    assert "scc: rtl 0x0" in log
