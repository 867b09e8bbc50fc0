"""What assay_add_core makes of a core with mistakes, and of one without the debug port."""

import re
import subprocess
from pathlib import Path

import pytest
from conftest import PREFIX, ROOT, Project, run

TINY = (ROOT / "examples/own-core/tiny_core.sv").read_text()
PORTS = TINY[: TINY.index("\n);")] + "\n);\nendmodule\n"
CALL = "assay_add_core(mine ISA mips32 TOP tiny_core SOURCES core.sv VERILATOR_ARGS -Wno-lint {})"


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        ("assay_add_core(mine ISA z80 TOP t SOURCES core.sv)", 'there is no ISA "z80"'),
        ("assay_add_core(mine ISA mips32 SOURCES core.sv)", "needs ISA, TOP, and SOURCES"),
        ("assay_add_core(mine ONLY addu ISA mips32)", "knows no ONLY"),
        (CALL.format("SUBSET mips32-tiny"), 'there is no subset "mips32-tiny"'),
        (CALL.format("RESET_ADDRESS bfc0"), "RESET_ADDRESS is a decimal or 0x number"),
        (CALL.format("INSTRUCTIONS"), "INSTRUCTIONS names none"),
        ("assay_add_command(mine CORES nobody)", 'there is no core "nobody"'),
    ],
)
def test_a_wrong_call_is_refused(project: Project, call: str, cause: str) -> None:
    assert cause in project.configure(call, status=1)


def test_each_wrong_port_is_named(project: Project) -> None:
    text = PORTS.replace("imem_ready_i", "imem_grant_i")
    text = text.replace("[31:0] retire_pc_o", "[29:0] retire_pc_o")
    text = text.replace("[31:0] imem_rdata_i", "[47:0] imem_rdata_i")
    text = re.sub(r"output( logic +retire_commit_o)", r"input\1", text)
    project.write("core.sv", text)
    project.configure(CALL.format("RESET_ADDRESS 0"))
    log = project.build("assay_core_mine", status=1)
    assert "tiny_core: error: imem_ready_i is missing: a packed input of width 1" in log
    assert "tiny_core: error: retire_pc_o has width 30, and must have 32" in log
    assert "tiny_core: error: imem_rdata_i has width 48, and must have a power of two" in log
    assert "tiny_core: error: retire_commit_o must be an output" in log
    assert "tiny_core: warning: assay does not drive imem_grant_i" in log
    assert log.count("tiny_core: error:") == 4


def test_a_missing_debug_port_points_to_the_reset_address(project: Project) -> None:
    project.write("core.sv", PORTS)
    project.configure(CALL.format(""))
    assert "give assay_add_core a RESET_ADDRESS" in project.build("assay_core_mine", status=1)


def test_a_pipeline_of_another_family_runs_without_the_debug_port(project: Project) -> None:
    project.configure(f"""
        assay_add_core(free ISA gcn TOP free_running_core COMMAND assay-free OPTIMIZE -O0
                       FILE_LISTS "${{ASSAY_RTL_DIR}}/gcn.f" RESET_ADDRESS 0x4000
                       EXCEPT s_getreg_b32
                       SOURCES "{Path(__file__).with_name("free_running_core.sv")}")""")
    project.build("assay-free")
    command = project.folder / "build/assay-free"
    run(command, "regress", "--instructions", 20_000, "--test", "random/*", cwd=project.folder)
    run(command, "run", PREFIX / "share/assay/programs/gcn/gcd.elf")

    def vectors(pattern: str) -> str:
        generate = [command, "gen", "--isa=gcn", "--count=50", "--instruction", pattern]
        return subprocess.check_output(generate, text=True)

    assert run(command, "check", "-", input=vectors("s_add*")).endswith("50 passed, 0 failed")
    log = run(command, "check", "-", input=vectors("s_getreg_b32"), status=2)
    assert "outside the subset of free, so nothing was checked" in log
