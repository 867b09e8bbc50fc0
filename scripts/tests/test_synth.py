"""scripts/synth.py with the real Yosys, on designs whose size is known."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

SYNTH = Path(__file__).parents[1] / "synth.py"

DESIGN = """
module toy_hold #(parameter int W = 1) (input clk, input [W-1:0] d, output logic [W-1:0] q);
  always_ff @(posedge clk) q <= d;
endmodule

module toy_store (input clk, input [9:0] a, b, input [15:0] d, output [3:0] x, output [15:0] y);
  logic [3:0] few[16];
  logic [15:0] many[1024], read_q;
  always_ff @(posedge clk) few[a[3:0]] <= d[3:0];
  always_ff @(posedge clk) if (b[9]) many[a] <= d; else read_q <= many[a];
  assign x = few[b[3:0]], y = read_q;
endmodule

module toy_core (input clk, input [15:0] a, b, output [15:0] sum, y, output [31:0] product,
                 output [3:0] x, output [toy_opcode_pkg::Width-1:0] held);
  assign sum = a + b, product = a * b;
  toy_hold #(.W(toy_opcode_pkg::Width)) u_hold (.clk, .d(a[$bits(held)-1:0]), .q(held));
  toy_store u_store (.clk, .a(a[9:0]), .b(b[9:0]), .d(b), .x, .y);
`ifndef SYNTHESIS
  not_hardware u_checker ();
`endif
endmodule
"""


def write_design(folder: Path, design: str, width: int = 5) -> None:
    files = {
        "rtl/toy/toy_core.f": "toy_core.sv\n",
        "rtl/toy/toy_core.sv": design,
        "build/generated/toy/toy_opcode_pkg.sv": (
            f"package toy_opcode_pkg; localparam int Width = {width}; endpackage"
        ),
    }
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)


def synth(folder: Path, *args: str) -> subprocess.CompletedProcess[str]:
    command = [sys.executable, SYNTH, "--rtl", "rtl", "--build", "build", "--jobs", "1", *args]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True)


def table(folder: Path, *args: str) -> dict[str, dict[str, int]]:
    result = synth(folder, *args)
    assert result.returncode == 0, result.stderr
    lines = result.stdout.split("\n\n")[0].splitlines()
    header, *rows = (re.split(r"  +", line.strip()) for line in lines)
    return {row[0]: dict(zip(header[1:], map(int, row[1:]), strict=True)) for row in rows}


def test_counts_cells_of_the_core_and_its_units(tmp_path: Path) -> None:
    folder = tmp_path / "with space"
    write_design(folder, DESIGN)
    sizes = table(folder, "--isa", "toy")
    assert list(sizes) == ["toy_core", "toy_hold u_hold", "toy_store u_store"]
    core, hold, store = sizes.values()
    assert hold["flip-flops"] == 5  # The core's parameter, not the default.
    assert (store["LUT RAM"], store["block RAM"], store["multipliers"]) == (1, 1, 0)
    assert (core["CCU2C"], core["multipliers"]) == (8, 1)
    assert store["LUT4"] >= 6
    assert core["LUT4"] == store["LUT4"] + 16


def test_a_wrapped_core_is_synthesized_once(tmp_path: Path) -> None:
    wrapper = """module toy_core (input clk, input [15:0] a, b, output [15:0] sum);
                   inner_core u_core (.clk, .a, .b, .sum, .y(), .product(), .x(), .held());
                 endmodule"""
    write_design(tmp_path, DESIGN.replace("toy_core", "inner_core") + wrapper)
    assert list(table(tmp_path)) == ["toy_core", "toy_hold u_hold", "toy_store u_store"]
    assert "[3/3]   toy_store u_store" in synth(tmp_path).stderr


def test_cache_follows_content(tmp_path: Path) -> None:
    design = """module toy_core (input clk, input [toy_opcode_pkg::Width-1:0] d,
                                 output logic [toy_opcode_pkg::Width-1:0] q);
                  always_ff @(posedge clk) q <= d;
                endmodule"""
    write_design(tmp_path, design)
    first = table(tmp_path)
    for log in tmp_path.glob("build/synth/*/yosys.log"):
        log.unlink()
    write_design(tmp_path, design)
    assert table(tmp_path) == first
    assert not list(tmp_path.glob("build/synth/*/yosys.log"))
    write_design(tmp_path, design, width=7)
    assert table(tmp_path)["toy_core"]["flip-flops"] == 7


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ("always_comb if (e) q = d;", "a latch"),
        ("always @* if (e) q = d;", "a latch"),
        ("always_latch if (e) q = d;", "a latch"),
        ("logic t; always_comb if (e) t = d; always_ff @(posedge clk) q <= t;", "a latch"),
        ("logic t; always_ff @(posedge clk) t <= d; assign q = t, q = e & d;", "drivers"),
        ("assign q = undeclared;", "toy_core.sv:1"),
    ],
)
def test_faulty_design_fails(tmp_path: Path, body: str, message: str) -> None:
    write_design(tmp_path, f"module toy_core (input clk, e, d, output logic q); {body} endmodule")
    result = synth(tmp_path)
    assert (result.returncode, result.stdout) == (1, "")
    assert message in result.stderr


def test_missing_input_is_named(tmp_path: Path) -> None:
    assert "found no core" in synth(tmp_path).stderr
    write_design(tmp_path, DESIGN)
    assert "no core runs 'vax'; choose from toy" in synth(tmp_path, "--isa", "vax").stderr
    (tmp_path / "build/generated/toy/toy_opcode_pkg.sv").unlink()
    result = synth(tmp_path)
    assert result.returncode == 1
    assert "has no toy_opcode_pkg.sv" in result.stderr
