"""IA-64 through the commands that take or give assembly."""

import json
import subprocess
from pathlib import Path

from ia64 import ON, assay, assemble

# It prints its first argument from a frame with locals, fails a call, and exits with that errno.
ECHO = """
    .global _start
    _start:
    alloc r2 = ar.pfs, 0, 2, 3, 0
    adds r3 = 32, sp;;
    mov out0 = 1; ld8 out1 = [r3]; mov out2 = 5; mov r15 = 1027;;
    break 0x100000;;
    mov out0 = 99; mov r15 = 1027;;
    break 0x100000;;
    and out0 = r8, r10; mov r15 = 1025;;
    break 0x100000;;
"""


def test_disassembly_assembles_back():
    lines = Path(__file__).with_name("ski.jsonl").read_text().splitlines()
    code = "".join(json.loads(line)["code"] for line in lines)
    text = assay("disasm", "--isa", "ia64", code).stdout
    assert text.count("\n") == text.count("{") == len(code) // 32
    assert assemble(text).hex() == code


def test_an_illegal_bundle_is_shown_as_data():
    code = assemble("ld8.s r2 = [r3]").hex()
    text = assay("disasm", "--isa", "ia64", code).stdout
    assert text.startswith(".long")
    assert assemble(text).hex() == code


def test_assembly_and_elf_make_system_calls(tmp_path):
    source, elf = tmp_path / "echo.s", tmp_path / "echo"
    source.write_text(ECHO)
    subprocess.run(["ia64-linux-gnu-as", "-o", tmp_path / "echo.o", source], check=True)
    subprocess.run(["ia64-linux-gnu-ld", "-o", elf, tmp_path / "echo.o"], check=True)
    for program in ([source, "--isa", "ia64"], [elf]):
        result = assay("run", *program, "--on", ON, "--", "hello")
        assert result.stdout == "hello"
        assert "exited with status 9" in result.stderr


def test_assembly_may_have_any_line_ends(tmp_path):
    for end in ("\n", "\r\n", "\r"):
        source = tmp_path / "five.s"
        source.write_bytes(end.join(["// five", "mov r8 = 5", ""]).encode())
        result = assay("run", source, "--isa", "ia64", "--registers")
        assert "r8 = 0x00000000000000005" in result.stderr


def test_a_broken_dependence_rule_is_a_warning(tmp_path):
    (tmp_path / "group.s").write_text("mov r2 = 1\nmov r3 = r2\n")
    result = assay("run", tmp_path / "group.s", "--isa", "ia64", "--on", "model")
    assert result.returncode == 0
    assert "group.s:2: Warning: Use of 'mov' violates RAW dependency" in result.stderr
