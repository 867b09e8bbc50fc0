"""HVX against clang's builtins, its two lengths against each other, and its packet rules."""

import json
import os
import re
from pathlib import Path
from typing import Any

import pytest
from test_builtins import CLANG, PREFIX
from test_packets import ASSAY, PARSE_BITS, assemble, run, run_source

Record = dict[str, Any]

FLAGS = ["--target=hexagon-unknown-linux-musl", "-mv67", "-mhvx", "-mhvx-length=128b"]
FLAGS += ["-fsyntax-only", "-ferror-limit=0", "-fno-caret-diagnostics", "-xc", "-"]
# These have no encoding of their own.
ALIASES = {"V6_hi", "V6_lo", "V6_vassignp", "V6_vd0", "V6_vdd0"}


@pytest.fixture(scope="module")
def inputs() -> dict[str, list[Record]]:
    """The operands that each instruction reads, in the order of its syntax."""
    records = json.loads(Path(os.environ["ASSAY_RECORDS"]).read_text())
    found = {}
    for key in records["!instanceof"]["Hvx"]:
        one = records[key]
        types = {
            name: records[value["def"]]
            for value, name in one["Encoding"]["args"]
            if name and "def" in value
        }
        operands = [
            types.get(name) for name in dict.fromkeys(re.findall(r"{(\w+)}", one["Syntax"]))
        ]
        found[one["Name"]] = [t for t in operands if t and (t["ValueBits"] or not t["Forms"])]
    return found


@pytest.fixture(scope="module")
def builtins() -> dict[str, list[str]]:
    """The parameter types of those that clang's header gives to V67."""
    source = "#include <hvx_hexagon_protos.h>"
    macros = run(CLANG, *FLAGS, "-E", "-dM", source=source).stdout
    names = set(re.findall(rf"{PREFIX}(V6_\w+)", macros))
    calls = "void f(void) {" + "".join(f"{PREFIX}{name}_128B();" for name in sorted(names)) + "}"
    dump = run(CLANG, *FLAGS, "-Xclang", "-ast-dump", source=calls).stdout
    found = re.findall(rf"used {PREFIX}(\w+)_128B '.*\n((?:.*ParmVarDecl.*\n)*)", dump)
    assert len(found) == len(names) > 390
    return {name: re.findall(r"'(.*)'", parameters) for name, parameters in found}


def complaints(builtins: dict[str, list[str]], number: str) -> dict[tuple[str, int], str]:
    """What clang says if one scalar argument at a time is this one."""
    places = [
        (n, i) for n in builtins for i, kind in enumerate(builtins[n]) if "vector" not in kind
    ]
    source = ""
    for line, (name, i) in enumerate(places):
        values = [
            f"({kind}){{}}" if "vector" in kind else f"({kind}){number if j == i else 0}"
            for j, kind in enumerate(builtins[name])
        ]
        source += f"void f{line}(int variable) {{ {PREFIX}{name}_128B({', '.join(values)}); }}\n"
    errors = re.findall(r"<stdin>:(\d+):\d+: error: (.*)", run(CLANG, *FLAGS, source=source).stderr)
    return {places[int(line) - 1]: message for line, message in errors}


def test_builtins_have_our_instructions_and_immediates(
    inputs: dict[str, list[Record]], builtins: dict[str, list[str]]
) -> None:
    assert builtins.keys() - inputs.keys() == ALIASES
    # The builtin of a store takes a pointer in place of a base and an offset.
    shared = {n: kinds for n, kinds in builtins.items() if n in inputs and "vS32b" not in n}
    ours = {
        (name, i): f"[0, {(1 << operand['Bits']) - 1}]"
        for name in shared
        for i, operand in enumerate(inputs[name])
        if not operand["Forms"]
    }
    assert len(ours) == 12
    needed = complaints(shared, "variable").items()
    assert {place for place, text in needed if "must be a constant" in text} == ours.keys()
    ranges = complaints(shared, "0x100000").items()
    assert {place: text.split("range ")[1] for place, text in ranges if "range " in text} == ours


def lower_halves(state: dict[str, str]) -> dict[str, str]:
    digits = {"v": 128, "q": 16}
    return {k: v[-digits[k[0]] :] if k[0] in digits else v for k, v in state.items()}


@pytest.mark.skipif("hexagon-hvx64" not in os.environ["ASSAY_ISAS"], reason="it is not built")
def test_lanes_of_64_bytes_are_the_lower_lanes_of_128() -> None:
    units = ["unit:hvx_alu", "unit:hvx_multiply", "unit:hvx_shift"]
    lines = run(ASSAY, "gen", "--isa", "hexagon", "--count", "1000", "--op", *units).stdout
    cases = [json.loads(line) for line in lines.splitlines()]
    for case in cases:
        case["isa"] = "hexagon-hvx64"
        case["initial"], case["final"] = lower_halves(case["initial"]), lower_halves(case["final"])
    result = run(ASSAY, "check", "--on", "model", "-", source="\n".join(map(json.dumps, cases)))
    assert result.stdout.splitlines()[-1] == "1000 passed, 0 failed"


def test_what_llvm_emits_assembles_back() -> None:
    packets = assemble(
        [
            "{ if (!p1) v1.tmp=vmem(r0++m1):nt; v2:3.w+=vmpy(v1.h,r4.h):sat }",
            "{ vshuff(v2,v3,r0); r5=r6; v7=v8; vmem(r1+#-8)=v2.new }",
            "{ if (q2) vtmp.h=vgather(r8,m1,v5:4.w).h; vmem(r1++#1)=vtmp.new }",
            "{ v1.w,q2=vsub(v3.w,v4.w):carry; q1|=vand(v5,r6) }",
        ]
    )
    lines = run(ASSAY, "disasm", "--isa", "hexagon", *packets).stdout.splitlines()
    assert len(lines) == 4
    assert assemble(lines) == packets


NEW_STORE = "{ v8=v9; vmem(r1+#0)=v8.new }"


# Each word is assembled apart, as the last of a packet, since llvm-mc would refuse them together.
@pytest.mark.parametrize(
    ("words", "reason"),
    [
        (["v1=v2", "v1:0=vcombine(v2,v3)"], "two writes"),
        (["q1=not(q2)", "q1=vcmp.eq(v2.b,v3.b)"], "two writes"),
        (["if (!p0) v1=v2", "if (!p1) v1=v3"], "two writes"),
        (["v1.w+=vasl(v2.w,r0)", "{ v2=v1; v1.tmp=vmem(r0+#0) }"], "an accumulation"),
        (["q1=not(q2)", NEW_STORE], "no producer"),
        (["if (p0) v8=v1", NEW_STORE], "another condition"),
        (["vtmp.w=vgather(r8,m1,v2.w).w"], "a gather that no store names"),
        (["memw(r0+#0)=r29", "vscatter(r0,m0,v1.w).w+=v2"], "a scatter adds"),
        (["v1=vmem(r0+#0)", "v2=vmem(r0+#0)"], "two vector loads"),
        (["r1=memw(r0+#0)", "v2=vmemu(r0+#0)"], "do not fit the slots"),
        (["v1=vror(v2,r0)", "v3=valign(v4,v5,#1)"], "the vector units"),
        (["v1=vsplat(r0)", "v3=vror(v2,r0)", "v5:4=vcombine(v6,v7)"], "the vector units"),
        (["nop", "r1=vextract(v2,r0)"], "must be alone"),
    ],
)
def test_a_forbidden_packet_is_reported(words: list[str], reason: str, tmp_path: Path) -> None:
    last = [int.from_bytes(bytes.fromhex(packet[-8:]), "little") for packet in assemble(words)]
    packet = [word & ~PARSE_BITS | 0x4000 for word in last[:-1]] + last[-1:]
    result = run_source("r29=#1\n.long " + ", ".join(map(hex, packet)), tmp_path)
    assert result.returncode == 1
    assert reason in result.stderr
