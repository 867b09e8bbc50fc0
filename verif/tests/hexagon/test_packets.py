"""Packets through the command: their text, their assembly, and the report of forbidden ones."""

import os
import re
import subprocess
from pathlib import Path

import pytest

ASSAY = os.environ["ASSAY"]
LLVM_MC = [os.environ["ASSAY_LLVM_MC"], "-triple=hexagon", "-mcpu=hexagonv67", "-show-encoding"]
LLVM_MC += ["-mattr=+hvxv67,+hvx-length128b"]
PARSE_BITS = 0xC000


def run(*command: str | Path, source: str = "") -> subprocess.CompletedProcess[str]:
    return subprocess.run(command, input=source, capture_output=True, text=True, check=False)


def assemble(lines: list[str]) -> list[str]:
    result = run(*LLVM_MC, source="\n".join(lines))
    assert result.stderr == ""
    encodings = re.findall(r"encoding: \[(.*)\]", result.stdout)
    return [re.sub("0x|,", "", encoding) for encoding in encodings]


def run_source(source: str, folder: Path) -> subprocess.CompletedProcess[str]:
    path = folder / "program.s"
    path.write_text(source + "\n")
    return run(ASSAY, "run", "--isa", "hexagon", "--on", "model", path)


def test_what_llvm_emits_assembles_back() -> None:
    packets = assemble(
        [
            "{ r1=add(r2,##-100000); r3=memw(##0x12345678) }",
            "{ r0=memw(gp+#64); r1=##4000000000 }",
            "{ r0=##70000; r1=memub(r2+#3) }",
            "{ r17:16=memd(r29+#8); dealloc_return }",
            "{ p0=cmp.eq(r1,#2); if (p0.new) jumpr:nt r31 }",
            "{ allocframe(#16); memd(r29+#-16)=r17:16 }",
            "{ r8=mpyi(r9,r10); r11=##1000000; memw(r12+#4)=r8.new }",
            "{ r9=add(r9,#1); if (!cmp.gtu(r9.new,#5)) jump:t -64 }",
            "{ p1=cmp.gt(r2,r3); if (!p1.new) jump:nt 32; jump -8 }",
            "{ call ##-1048576 }",
            "{ p3=sp2loop0(16,#100); r4=add(r4,r9) }",
            "{ memh(r10+#4)=r19; r9=memh(r10+#4) }:mem_noshuf",
            "{ r9=memw(r10++#4:circ(m1)); r11=memuh(r12++m0:brev) }:endloop0",
            "{ r9+=mpy(r10.h,r11.l):<<1:sat }:endloop0:endloop1",
            "{ r9=sfadd(r10,r11) }:endloop1",
            "{ c1:0=r9:8; r10=#0 }",
            "{ r10=p3:0 }",
        ]
    )
    lines = run(ASSAY, "disasm", "--isa", "hexagon", *packets).stdout.splitlines()
    assert len(lines) == 17
    assert assemble(lines) == packets


def test_assembly_runs_with_loops_and_system_calls(tmp_path: Path) -> None:
    result = run_source(
        """
        .globl _start
        _start: { r1=##text; r2=#0; loop0(next,#3) }
        next:   { r3=add(r2,#65); memb(r1+r2<<#0)=r3.new; r2=add(r2,#1) }:endloop0
                { r0=#1; r6=#64 }
                trap0(#1)
                { r0=#0; r6=#93 }
                trap0(#1)
        .data
        text:   .space 3
        """,
        tmp_path,
    )
    assert (result.returncode, result.stdout) == (0, "ABC")


# Each word is assembled apart, as the last of a packet, since llvm-mc would refuse them together.
@pytest.mark.parametrize(
    ("words", "reason"),
    [
        (["r0=memw(r8+#0)", "r1=mpyi(r2,r3)"], "do not fit the slots"),
        (["isync", "nop"], "must be alone"),
        (["r1=sfadd(r2,r3)", "r0=memw_locked(r8)"], "a lock or a barrier"),
        (["r0=memw(r8+#0)", "dczeroa(r8)"], "do not fit the slots"),
        (["memw(r8+#0)=r1", "memw(r8+#4)+=r1"], "a store in slot 1"),
        (["jump 8", "jump 8"], "two jumps"),
        (["r1=memw(r8=##64)"], "without an extender"),
        (["r1=#1", "r1=#2"], "two writes"),
        (["if (!p0) r1=#1", "if (!p1) r1=#2"], "two writes"),
        (["usr=r0", "r1=add(r2,r3):sat"], "a transfer to usr"),
        (["p3:0=r0", "p1=cmp.eq(r2,r3)"], "a late write"),
        (["{ p1=cmp.eq(r8,r9); if (p1.new) r1=#1 }"], "a new predicate"),
        (["r1:0=combine(r2,r3)", "{ r8=#1; memw(r9+#0)=r8.new }"], "no producer"),
        (["if (p0) r8=#1", "{ r8=#1; memw(r9+#0)=r8.new }"], "another condition"),
        (["r8=sfadd(r1,r2)", "{ r8=#1; if (cmp.eq(r8.new,#0)) jump:nt 8 }"], "floating-point"),
    ],
)
def test_a_forbidden_packet_is_reported(words: list[str], reason: str, tmp_path: Path) -> None:
    last = [int.from_bytes(bytes.fromhex(packet[-8:]), "little") for packet in assemble(words)]
    packet = [word & ~PARSE_BITS | 0x4000 for word in last[:-1]] + last[-1:]
    result = run_source(".long " + ", ".join(map(hex, packet)), tmp_path)
    assert result.returncode == 1
    assert reason in result.stderr
