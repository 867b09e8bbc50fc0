"""Where clang's scalar builtins need constants, and in what range, the definitions agree."""

import json
import os
import re
import subprocess
from pathlib import Path
from typing import Any

import pytest

Record = dict[str, Any]

CLANG = os.environ["ASSAY_CLANG"]
FLAGS = ["--target=hexagon-unknown-linux-musl", "-mv67", "-Xclang", "-target-feature", "-Xclang"]
FLAGS += ["+audio", "-fsyntax-only", "-ferror-limit=0", "-fno-caret-diagnostics", "-xc", "-"]
PREFIX = "__builtin_HEXAGON_"

# The assembler turns these into other instructions, so they have no definition.
ALIASES = re.compile(
    r"A2_(addsp|neg|not|tfrp|tfrpi|zxtb)|A4_boundscheck|C2_cmp(geu?i|ltu?)|M2_mpy(smi|ui)"
    r"|M2_vrcmpys_(acc_s1|s1|s1rp)|M7_vdmpy(_acc)?|Y2_dcfetch|.*_(map|goodsyntax)"
)
SUPERVISOR = re.compile(r"Y6_dm.*")


def run(*command: str, source: str = "") -> subprocess.CompletedProcess[str]:
    return subprocess.run(command, input=source, capture_output=True, text=True, check=False)


@pytest.fixture(scope="module")
def records() -> Record:
    loaded: Record = json.loads(Path(os.environ["ASSAY_RECORDS"]).read_text())
    return loaded


@pytest.fixture(scope="module")
def builtins() -> dict[str, list[str]]:
    """The parameter types of each. A call declares a builtin, even with no arguments."""
    files = [CLANG, *re.findall(r"/\S*libclang-cpp\S*", run("ldd", CLANG).stdout)]
    pattern = re.compile(PREFIX.encode() + rb"(?!V6_)[A-Z]\d_\w+")
    names = {name.decode() for file in files for name in pattern.findall(Path(file).read_bytes())}
    calls = "void f(void) {" + "".join(f"{name}();" for name in sorted(names)) + "}"
    dump = run(CLANG, *FLAGS, "-Xclang", "-ast-dump", source=calls).stdout
    found = re.findall(rf"used {PREFIX}(\w+) '.*\n((?:.*ParmVarDecl.*\n)*)", dump)
    assert len(found) == len(names) > 800
    return {name: re.findall(r"'(.*)'", parameters) for name, parameters in found}


def complaints(builtins: dict[str, list[str]], argument: str) -> dict[tuple[str, int], str]:
    """What clang says if one argument at a time is this one, and the others are 0."""
    places = [(name, i) for name, kinds in builtins.items() for i in range(len(kinds))]
    source = ""
    for line, (name, i) in enumerate(places):
        values = [argument if j == i else "0" for j in range(len(builtins[name]))]
        casts = ", ".join(f"({kind}){v}" for kind, v in zip(builtins[name], values, strict=True))
        source += f"void f{line}(int variable) {{ {PREFIX}{name}({casts}); }}\n"
    errors = re.findall(r"<stdin>:(\d+):\d+: error: (.*)", run(CLANG, *FLAGS, source=source).stderr)
    return {places[int(line) - 1]: message for line, message in errors}


def immediates(records: Record, builtins: dict[str, list[str]]) -> dict[tuple[str, int], Record]:
    """A builtin takes the operands in the order of the syntax, without those it only writes."""
    found = {}
    for name in builtins.keys() & records.keys():
        operands = [
            records[n] for n in dict.fromkeys(re.findall(r"{(\w+)}", records[name]["Syntax"]))
        ]
        inputs = [one for one in operands if "kWritten" not in one["Traits"] or one["ValueBits"]]
        # The accumulator is not first where the syntax has it among the sources.
        if re.search(r"{Rx}.*{Rx}", records[name]["Syntax"]):
            sources = re.findall(r"{(\w+)}", records[name]["Syntax"])[1:]
            inputs = [records[n] for n in sources]
        found |= {(name, i): one for i, one in enumerate(inputs) if not one["Forms"]}
    return found


def test_every_builtin_is_defined(records: Record, builtins: dict[str, list[str]]) -> None:
    missing = builtins.keys() - records.keys()
    assert [n for n in missing if not ALIASES.fullmatch(n) and not SUPERVISOR.fullmatch(n)] == []


def test_immediates_are_where_clang_needs_constants(
    records: Record, builtins: dict[str, list[str]]
) -> None:
    constants = {
        (name, i)
        for (name, i), message in complaints(builtins, "variable").items()
        if "must be a constant" in message and name in records
    }
    assert len(constants) > 150
    assert immediates(records, builtins).keys() == constants


def test_immediates_have_the_ranges_that_clang_checks(
    records: Record, builtins: dict[str, list[str]]
) -> None:
    ours = immediates(records, builtins)
    checked = 0
    for place, message in complaints(builtins, "0x100000").items():
        limits = re.search(r"valid range \[(-?\d+), (\d+)\]", message)
        if limits is None or place[0] not in records:
            continue
        operand = ours[place]
        lowest = -(1 << (operand["Bits"] - 1)) if operand["Signed"] else 0
        fields = [lowest, lowest + (1 << operand["Bits"]) - 1]
        assert [field * operand["Scale"] for field in fields] == [
            int(n) for n in limits.groups()
        ], place
        checked += 1
    assert checked > 100
