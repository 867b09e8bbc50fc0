"""What the tests of IA-64 share: the assembler, the command, and vectors."""

import functools
import json
import os
import subprocess
import tempfile
from pathlib import Path

# Lockstep, unless a build without the core asks for the model.
ON = os.environ.get("ASSAY_ON", "both")

NAT_VALUE = 0x1FFFE << 64
ONE = 0xFFFF << 64 | 1 << 63
FPSR = 0x0009804C0270033F


def assay(*arguments, text=""):
    command = [os.environ["ASSAY"], *map(str, arguments)]
    return subprocess.run(command, input=text, capture_output=True, text=True)


@functools.cache
def assemble(source):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "code.o")
        assembler = ["ia64-linux-gnu-as", "-xexplicit", "-W", "-o", path]
        subprocess.run(assembler, input=source + "\n", text=True, check=True)
        subprocess.run(["ia64-linux-gnu-objcopy", "-Obinary", "-j.text", path], check=True)
        return path.read_bytes()


def frame(size, locals_=0, rotating=0, rrb_gr=0, rrb_fr=0, rrb_pr=0):
    return size | locals_ << 7 | rotating // 8 << 14 | rrb_gr << 18 | rrb_fr << 25 | rrb_pr << 32


def _state(values):
    state = {name.replace("_", "."): f"{v:x}" for name, v in values.items() if name != "mem"}
    if "mem" in values:
        state["mem"] = {f"{address:x}": data.hex() for address, data in values["mem"].items()}
    return state


def vector(code, initial, final, trap=None, ignore=None):
    """`code` is assembly or bytes. A name such as ar_lc stands for ar.lc."""
    case = {
        "name": code.hex() if isinstance(code, bytes) else " ".join(code.split()),
        "isa": "ia64",
        "code": (code if isinstance(code, bytes) else assemble(code)).hex(),
        "initial": _state(initial),
        "final": _state(final),
    }
    if trap:
        case["trap"] = trap
    if ignore:
        case["ignore"] = _state(ignore)
    return case


def check(cases, on=ON):
    return assay("check", "-", "--on", on, text="".join(json.dumps(c) + "\n" for c in cases))


def require_pass(cases, on=ON):
    result = check(cases, on)
    assert result.stdout.endswith(f"{len(cases)} passed, 0 failed\n"), result.stdout + result.stderr
