"""scripts/fpga.py, with stand-ins for the slow tools. `make fpga` is what runs the real ones."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[3]
REPORT = {
    "utilization": {"ICESTORM_LC": {"used": 1234, "available": 5280}},
    "fmax": {"clk": {"achieved": "MHZ"}},
    "critical_paths": [],
}
STAND_INS = {
    "yosys": """[[ $1 == -V ]] && exit; echo "yosys" >>"$LOG"
        echo '{"modules": {"board_top": {"cells": {}}}}' >netlist.json""",
    "nextpnr-ice40": f"""echo "nextpnr $*" >>"$LOG"
        echo '{json.dumps(REPORT).replace('"MHZ"', "'$NEXTPNR'")}' >report.json""",
    "icetime": 'echo "Total path delay: 80.00 ns ($ICETIME MHz)"',
    "icepack": 'echo bits >"$2"',
    "openFPGALoader": 'echo "load $*" >>"$LOG"; exit "$LOADER"',
}


class Bench:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.board = shutil.copytree(ROOT / "rtl/fpga/boards/icebreaker", folder / "my board")
        self.bitstream = folder / "fpga/my board/assay.bin"
        (folder / "generated/gcn").mkdir(parents=True)
        (folder / "generated/gcn/gcn_opcode_pkg.sv").touch()
        for name, body in STAND_INS.items():
            (folder / name).write_text(f"#!/bin/bash\n{body}\n")
            (folder / name).chmod(0o755)

    def run(self, *words: str, status: int = 0, **variables: str) -> str:
        """Returns the output, and then the log of the tools."""
        log = self.folder / "log"
        log.write_text("")
        env = {"PATH": f"{self.folder}:{os.defpath}", "LOG": str(log), "LOADER": "0"}
        env |= {"NEXTPNR": "13", "ICETIME": "12.5"} | variables
        command = [sys.executable, ROOT / "scripts/fpga.py", "--build", self.folder]
        command += ["--board", self.board, *words]
        result = subprocess.run(command, env=env, capture_output=True, text=True)
        assert result.returncode == status, result.stderr
        return result.stdout + result.stderr + log.read_text()


@pytest.fixture
def bench(tmp_path: Path) -> Bench:
    return Bench(tmp_path)


def test_only_what_has_changed_is_built_again(bench: Bench) -> None:
    assert "13.00 MHz by nextpnr, 12.50 MHz by icetime" in bench.run("build")
    assert "1,234 of  5,280" in (bench.bitstream.parent / "area.txt").read_text()
    assert bench.run("build") == f"bitstream: {bench.bitstream}\n"
    again = bench.run("build", "--seed", "2")
    assert "--seed=2" in again
    assert "yosys" not in again
    with (bench.board / "board_top.sv").open("a") as top:
        top.write("\n")
    assert "yosys\nnextpnr" in bench.run("build", "--seed", "2")


@pytest.mark.parametrize("tool", ["NEXTPNR", "ICETIME"])
def test_missed_timing_leaves_no_bitstream(bench: Bench, tool: str) -> None:
    bench.run("build")
    for action in ("build", "program"):
        output = bench.run(action, "--seed", "2", status=1, **{tool: "11.99"})
        assert "timing is missed" in output
        assert "load --board" not in output
        assert not bench.bitstream.exists()
    assert "11.99 MHz" in (bench.bitstream.parent / "timing.txt").read_text()


@pytest.mark.parametrize("dsp", ["posedge $PACKER_GND_NET", "<async>"])
@pytest.mark.parametrize(("read_bit", "fmax", "status"), [(0, "12.10", 0), (16, "11.97", 1)])
def test_paths_through_dsps_are_added_up(
    bench: Bench, dsp: str, read_bit: int, fmax: str, status: int
) -> None:
    """Two DSPs: 30 + 3 + 36.2 ns outside them, a product, and a sum of 16 or of 32 bits."""
    bench.run("build")
    bench.bitstream.unlink()
    out = bench.bitstream.parent
    report = json.loads((out / "report.json").read_text())
    for start, end, delay in [("clk", dsp, 30), (dsp, dsp, 3), (dsp, "clk", 36.2)]:
        report["critical_paths"].append({"from": start, "to": end, "path": [{"delay": delay}]})
    (out / "report.json").write_text(json.dumps(report))
    cells = {"reader": {"type": "SB_LUT4", "connections": {"I0": [read_bit]}}}
    for select, outputs in [("11", []), ("00", list(range(32)))]:
        cells[select] = {"type": "SB_MAC16", "connections": {"O": outputs}}
        cells[select]["parameters"] = {"BOTOUTPUT_SELECT": select}
    (out / "netlist.json").write_text(json.dumps({"modules": {"board_top": {"cells": cells}}}))
    assert f"{fmax} MHz by a bound" in bench.run("build", status=status)
    assert bench.bitstream.exists() == (status == 0)


def test_a_dsp_with_a_register_is_refused(bench: Bench) -> None:
    bench.run("build")
    bench.bitstream.unlink()
    cells = {"dsp": {"type": "SB_MAC16", "connections": {"CLK": [2]}}}
    netlist = bench.bitstream.with_name("netlist.json")
    netlist.write_text(json.dumps({"modules": {"board_top": {"cells": cells}}}))
    assert "a DSP holds a register" in bench.run("build", status=1)
    assert not bench.bitstream.exists()


def test_program_builds_and_loads(bench: Bench) -> None:
    output = bench.run("program", "--baud", "115200")
    assert f"load --board ice40_generic {bench.bitstream}" in output
    assert "board --port DEVICE --baud 115200" in output
    assert "look at the cable" in bench.run("program", status=1, LOADER="1")


def test_bad_input(bench: Bench) -> None:
    assert "one of icebreaker, ulx3s" in bench.run("build", "--board", "", status=2)
    assert "the cores are gcn, mips32" in bench.run("build", "--core", "z80", status=2)
    assert "at most 3000000" in bench.run("build", "--baud", "4000000", status=2)
    file = bench.board / "board.json"
    file.write_text(file.read_text().replace("12000000", '"fast"'))
    assert "board.json: clock_hz must be of type int" in bench.run("build", status=2)
    file.write_text("{")
    assert "line 1" in bench.run("build", status=2)
