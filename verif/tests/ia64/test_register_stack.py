"""The backing store, and the checker's rules for spills and renaming, each seen to fail."""

import json

import pytest
from ia64 import ON, assay, check, frame, require_pass, vector

BASE = 0x8000_0000
COLLECTION = 0x21F8


def words(*values):
    return b"".join(value.to_bytes(8, "little") for value in values)


def test_flushrs_stores_the_callers_and_their_nats():
    initial = {"cfm": frame(4, 3), "ar_bsp": COLLECTION - 16, "nat": 0b110 << 32}
    initial |= {"r32": 1, "r33": 2, "r34": 3, "r35": 4}
    final = {"cfm": frame(1), "r32": 4, "nat": 0, "b0": 0x10010, "ar_pfs": 3 << 62 | frame(4, 3)}
    final |= {"ar_bsp": COLLECTION + 16, "ar_bspstore": COLLECTION + 16, "ar_rnat": 1 << 62 | 1}
    final["mem"] = {COLLECTION - 16: words(1, 2, 1 << 62, 3)}
    case = vector("br.call.sptk b0 = f;; f: flushrs;;", initial, final)
    require_pass([case])
    require_pass([case], "model")


def test_a_return_fills_and_then_rotates():
    caller = frame(10, 8, 8, rrb_gr=3)
    initial = {"cfm": frame(1), "r32": 9, "ar_pfs": caller, "b0": 0x40, "ar_rnat": 0b10}
    initial |= {"ar_bsp": COLLECTION + 24}
    initial["mem"] = {COLLECTION - 48: words(1, 2, 3, 4, 5, 6, 1 << 57, 7, 8)}
    final = {f"r{32 + i}": value for i, value in enumerate([4, 5, 6, 7, 8, 1, 2, 3, 9])}
    final |= {"cfm": caller, "nat": 1 << 36 | 1 << 37, "ar_bsp": COLLECTION - 48, "pc": 0x40}
    require_pass([vector("br.ret.sptk b0", initial, final, ignore={"r41": 2**64 - 1})])


def test_a_vector_need_not_know_when_a_core_spills():
    code = "br.call.sptk b0 = f;; f: alloc r2 = ar.pfs, 0, 96, 0, 0;; mov r3 = r127"
    marker = 3 << 62 | frame(96, 96)
    initial = {"cfm": frame(96, 96), "ar_bsp": 0x2000, "r33": 5}
    final = {"r33": 0, "r2": marker, "ar_pfs": marker, "b0": 0x10010, "ar_bsp": 0x2308}
    for on in {"model", "rtl" if ON == "both" else ON, ON}:
        require_pass([vector(code, initial, final)], on)


def test_a_vector_compares_nats_but_nothing_past_the_frame():
    code = "add r32 = r2, r3"
    initial = {"cfm": frame(1), "nat": 4, "r33": 1}
    require_pass([vector(code, initial, {"nat": 4 | 3 << 32, "r33": 2})])
    wrong = check([vector(code, initial, {})], "model")
    assert "r32[64:64]: got 0x1, expected 0x0" in wrong.stdout


@pytest.mark.parametrize(
    ("initial", "message"),
    [
        ({"nat": 1}, "nat: 1 sets a bit that no register has"),
        ({"r2": 1 << 64}, "r2"),
        ({"ar_bspstore": 8}, "ar.bspstore must equal ar.bsp"),
    ],
)
def test_a_state_that_cannot_be_loaded_is_refused(initial, message):
    result = check([vector("nop.m 0", initial, {})], "model")
    assert result.returncode == 2
    assert message in result.stderr


PROGRAM = """
    { .mmi; alloc r2 = ar.pfs, 0, 8, 0, 8;; mov r32 = 0x11; mov r33 = 0x22 }
    { .mib; nop.m 0; mov ar.ec = 1; nop.b 0;; }
    { .mib; nop.m 0; nop.i 0; br.ctop.sptk .;; }
    { .mib; mov r3 = r33; nop.i 0; br.call.sptk b0 = callee;; }
    callee: { .mii; nop.m 1; nop.i 0; nop.i 0 }
"""


@pytest.fixture
def replay(tmp_path):
    """Compares the model's own trace, once `change` has edited the commit of an instruction."""
    program, trace = tmp_path / "program.s", tmp_path / "trace.jsonl"
    program.write_text(PROGRAM)
    assert assay("run", program, "--isa", "ia64", "--on", "model", "--trace", trace).returncode == 0

    def compare(instruction, **change):
        commits = [json.loads(line) for line in trace.read_text().splitlines()]
        [commit] = [c for c in commits if c.get("asm", "").startswith(instruction)]
        for key, values in change.items():
            commit[key] = commit.get(key, {}) | values
        text = "".join(json.dumps(c) + "\n" for c in commits)
        return assay("compare", program, "-", "--isa", "ia64", text=text)

    return compare


def test_a_core_may_spill_early(replay):
    spills = {f"{BASE:x}": words(0x11, 0x22).hex()}
    assert replay("nop.m 0x1", spills=spills).returncode == 0


@pytest.mark.parametrize(
    ("instruction", "address", "data", "report"),
    [
        # 0x22 is what r33 holds if the call forgets to undo the rotation.
        ("nop.m 0x1", BASE, words(0x22), "rtl 0x0000000000000022, model 0x0000000000000011"),
        ("nop.m 0x1", BASE + 8, words(0x22), "address of a spill: rtl 0x0000000080000008"),
        ("nop.m 0x1", BASE, b"\x11", "not all of its bytes"),
        ("br.call", BASE, words(0x11), "model has nothing to spill"),
    ],
)
def test_a_wrong_spill_fails(replay, instruction, address, data, report):
    result = replay(instruction, spills={f"{address:x}": data.hex()})
    assert result.returncode == 1
    assert report in result.stdout


def test_a_spill_without_its_tag_fails(replay):
    result = replay("nop.m 0x1", mem={f"{BASE:x}": words(0x11).hex()})
    assert "byte at 0x0000000080000000: rtl 0x11, model 0x00 (not written)" in result.stdout


def test_writes_use_the_new_names(replay):
    assert replay("br.ctop", regs={"r33": "11", "r34": "22"}).returncode == 0
    stale = replay("br.ctop", regs={"r33": "22"})
    assert "r33[31:0]: rtl 0x00000022, model 0x00000011" in stale.stdout


def test_a_core_that_does_not_rotate_fails(replay):
    result = replay("adds r3 = 0, r33", regs={"r3.0": "22"})
    assert "r3[31:0]: rtl 0x00000022, model 0x00000011" in result.stdout


def test_a_new_register_takes_the_value_that_the_core_reports(replay):
    assert replay("alloc", regs={"r39": "1dead0000dead0000"}).returncode == 0
    assert replay("alloc", regs={"r40": "1"}).returncode == 1
