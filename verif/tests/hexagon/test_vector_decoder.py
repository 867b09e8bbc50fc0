"""Proves with Yosys that hexagon_hvx_decode takes exactly the vector words of the definitions."""

import os
import re
import subprocess
from pathlib import Path

RTL = Path(__file__).resolve().parents[3] / "rtl" / "hexagon"
PACKAGE = Path(os.environ["ASSAY_OPCODES"])
PATTERNS = re.findall(r"OP_V6_\w+", PACKAGE.read_text())
# They read a pair of general registers, whose number must be even.
TAKE_A_PAIR = "OP_V6_VLUT4, OP_V6_VMPAHHSAT, OP_V6_VMPAUHUHSAT, OP_V6_VMPSUHUHSAT"

BENCH = """
module bench import hexagon_opcode_pkg::*; (input logic [31:0] word_i, output logic [1:0] agree_o);
  logic legal, defined, pair;
  hexagon_pkg::gpr_use_t scalar;
  hexagon_hvx_decode u_decode (.enable_i(1'b1), .word_i, .legal_o(legal), .scalar_o(scalar));
  assign pair = word_i inside {{{pairs}}};
  assign defined = word_i inside {{{patterns}}} && !(pair && word_i[16]);
  assign agree_o[0] = legal == defined && (!legal || scalar.pair == pair);
  assign agree_o[1] = legal == (defined && !(word_i inside {{OP_V6_VS32B_NT_NEW_NPRED_PPU}}));
endmodule
"""


def test_the_decoder_takes_the_defined_words_and_no_others(tmp_path: Path) -> None:
    bench = BENCH.format(pairs=TAKE_A_PAIR, patterns=", ".join(PATTERNS))
    (tmp_path / "bench.sv").write_text(bench)
    listed = (RTL / "hvx" / "hexagon_hvx.f").read_text().splitlines()
    own = [RTL / "hvx" / name for name in listed if name.endswith(("_pkg.sv", "_decode.sv"))]
    sources = [PACKAGE, RTL / "hexagon_pkg.sv", *own, "bench.sv"]
    (tmp_path / "sources.f").write_text("".join(f'"{source}"\n' for source in sources))
    script = [
        "read_slang -f sources.f --top bench",
        "opt -fast",
        "sat -prove agree_o[0] 1 -verify",
        "sat -prove agree_o[1] 1 -falsify",  # The proof sees one instruction too many.
    ]
    command = ["yosys", "-p", "; ".join(script)]
    result = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)
    assert result.returncode == 0, result.stdout[-2000:] + result.stderr
    assert re.findall(r"SAT proof finished - .*: (\w+)", result.stdout) == ["SUCCESS", "FAIL"]
