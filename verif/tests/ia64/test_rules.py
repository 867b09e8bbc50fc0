"""The rules of docs/ia64.md that Ski's vectors leave out, with values worked out from that page."""

import pytest
from ia64 import FPSR, NAT_VALUE, ONE, assay, assemble, frame, require_pass, vector

PC = 0x10000
INFINITY = 0x1FFFF << 64 | 1 << 63
LEAD = 1 << 63
V, D, Z, OVERFLOW, U, INEXACT = (1 << bit for bit in range(6))


def patched(source, slot, lsb, value):
    """A bundle with some bits of a slot inverted, since the assembler refuses what is illegal."""
    bundle = int.from_bytes(assemble(source), "little")
    return (bundle ^ value << (5 + 41 * slot + lsb)).to_bytes(16, "little")


def test_traps_change_nothing():
    faults = {
        "illegal": [
            ("add r0 = r1, r2", {}),
            ("add r40 = r1, r2", {"cfm": frame(8)}),
            ("ld8 r2 = [r0], 8", {}),
            ("ld8 r2 = [r2], 8", {"nat": 4, "r2": 1}),
            ("setf.sig f1 = r2", {}),
            ("cmp.eq p6, p6 = r1, r2", {}),
            ("cmp.eq.or p0, p0 = r1, r2", {}),
            ("(p1) cmp.eq.unc p6, p6 = r1, r2", {}),
            ("alloc r40 = ar.pfs, 0, 8, 0, 0", {"cfm": frame(20)}),
            ("alloc r2 = ar.pfs, 0, 16, 0, 16", {"cfm": frame(8, 8, 8, rrb_fr=1)}),
            (patched("alloc r2 = ar.pfs, 0, 0, 96, 0", 0, 13, 1), {}),
            ("mov ar.pfs = r2", {"r2": 1 << 38}),
            ("mov.m ar.fpsr = r2", {"r2": FPSR | 1 << 12}),
            ("mov.m ar.fpsr = r2", {"r2": FPSR ^ 2 << 21}),
            ("mov.m r2 = ar.rnat", {"ar_rsc": 1}),
            ("ld8.s r2 = [r3]", {}),
            (bytes([6]) + bytes(15), {}),
            (patched("{ .mbb; nop.m 0; br.cond.sptk .; nop.b 0 }", 1, 6, 5), {}),
            ("{ .mlx; nop.m 0; movl r2 = 1 }", {"pc": PC + 2}),
        ],
        "trap": [
            ("ld8 r2 = [r3]", {"nat": 8, "r3": 1}),
            ("st8 [r3] = r2, 8", {"nat": 4}),
            ("mov b1 = r2", {"nat": 4}),
            ("mov pr = r2, -1", {"nat": 4}),
            ("mov ar.pfs = r2", {"nat": 4, "r2": 1 << 38}),
            ("stfd [r3] = f6", {"f6": NAT_VALUE}),
        ],
        "address": [
            ("ld4 r2 = [r3], 4", {"r3": 2}),
            ("stfe [r3] = f1", {"r3": 8}),
            ("nop.m 0", {"pc": PC + 3}),
        ],
        "break": [("break.m 1", {}), ("{ .mlx; nop.m 0; break.x 5 }", {})],
        "fp": [
            ("fmpy f6 = f7, f0", {"f7": INFINITY, "ar_fpsr": FPSR & ~V}),
            ("fnorm f6 = f7", {"f7": 0xFFFF << 64 | 1, "ar_fpsr": FPSR & ~D}),
            ("frcpa f6, p6 = f1, f0", {"ar_fpsr": FPSR & ~Z}),
            ("fnorm.s f6 = f7", {"f7": 0x10100 << 64 | LEAD, "ar_fpsr": FPSR & ~OVERFLOW}),
            ("fnorm.s f6 = f7", {"f7": 0xFF80 << 64 | LEAD, "ar_fpsr": FPSR & ~U}),
            ("fnorm.s f6 = f7", {"f7": ONE | 1, "ar_fpsr": FPSR & ~INEXACT}),
            ("frcpa f6, p6 = f1, f7", {"f7": 0x1FFFC << 64 | LEAD, "pr": 0x41}),
            ("frcpa f6, p6 = f7, f7", {"f7": 64 << 64 | LEAD}),
            ("frcpa f6, p6 = f7, f8", {"f7": 0x1FFFE << 64 | LEAD, "f8": ONE}),
        ],
    }
    cases = [vector(code, state, {}, trap) for trap in faults for code, state in faults[trap]]
    require_pass(cases)


def test_what_does_not_trap():
    require_pass(
        [
            vector("(p1) add r0 = r1, r2", {}, {}),
            vector("(p1) cmp.eq p6, p6 = r1, r2", {}, {}),
            vector("(p1) break.m 0", {}, {}),
            # Field 1 has td set.
            vector(
                "fnorm.s.s1 f6 = f7",
                {"f7": ONE | 1, "ar_fpsr": FPSR & ~INEXACT},
                {"f6": ONE, "ar_fpsr": FPSR & ~INEXACT | INEXACT << 26},
            ),
            vector(
                "stf.spill [r3] = f6",
                {"r3": 32, "f6": NAT_VALUE},
                {"mem": {32: NAT_VALUE.to_bytes(16, "little")}},
            ),
            vector("mov.m r2 = ar.rsc", {"ar_rsc": 3}, {"r2": 15}),
            # Bit 36 of this format is blank.
            vector(patched("add r2 = r3, r3", 0, 36, 1), {"r3": 4}, {"r2": 8}),
        ]
    )


def test_moves_of_predicates_take_them_in_physical_order():
    # With this base, p16 is the physical predicate 19, and p63 is 18.
    turned = {"cfm": frame(0, rrb_pr=3)}
    named, physical = 1 << 63 | 1 << 16 | 0x21, 1 << 18 | 1 << 19 | 0x21
    require_pass(
        [
            vector("mov r2 = pr", turned | {"pr": named}, {"r2": physical}),
            vector("mov pr = r2, -1", turned | {"r2": physical}, {"pr": named}),
            vector("mov pr.rot = 0xc0000", turned | {"pr": 0x21}, {"pr": named}),
        ]
    )


def test_the_pc_names_a_slot():
    three = "{ .mii; adds r1 = 1, r0; adds r2 = 2, r0; mov r3 = ip }"
    require_pass(
        [
            vector(three, {"pc": PC + 1}, {"r2": 2, "r3": PC, "pc": PC + 16}),
            vector("{ .mii; nop.m 0; break.i 0; nop.i 0 }", {}, {"pc": PC + 1}, "break"),
            vector("{ .mii; nop.m 0; break.i 0x100000; nop.i 0 }", {}, {"pc": PC + 2}, "syscall"),
            vector("{ .mlx; nop.m 0; break.x 0x100000 }", {}, {"pc": PC + 16}, "syscall"),
            vector(three, {}, {"r1": 1, "r2": 2, "pc": PC + 2}) | {"assay": {"until": "10002"}},
        ]
    )


@pytest.mark.parametrize(
    ("source", "reason"),
    [
        ("add r2 = r32, r0", "a source register past the frame"),
        ("mov r2 = 97;; mov ar.pfs = r2;; br.ret.sptk b0", "an ar.pfs that holds no frame"),
        (
            "alloc r2 = ar.pfs, 0, 1, 0, 0; mov r3 = ar.bsp;;"
            "br.call.sptk b0 = f;; f: st8 [r3] = r0",
            "a store to the backing store of dirty registers",
        ),
    ],
)
def test_a_forbidden_input_is_reported(tmp_path, source, reason):
    (tmp_path / "program.s").write_text(source + "\n")
    result = assay("run", tmp_path / "program.s", "--isa", "ia64", "--on", "model")
    assert result.returncode == 1
    assert f"is unpredictable: {reason}" in result.stderr
