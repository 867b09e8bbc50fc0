"""Sound boards pass, and sick ones fail at the right step with the right advice."""

import json
from pathlib import Path

import pytest
from rig import (
    BIN,
    PATIENT,
    Board,
    Cable,
    assert_passed,
    assert_stopped,
    by_frame,
    generate,
    host,
)

ON_BOTH = pytest.mark.parametrize("isa", ["gcn", "mips32"])
ON_MIPS = pytest.mark.parametrize("isa", ["mips32"])
EXAMPLES = BIN.parent / "examples"
STEPS = ["link", "identity", "memory", "registers", "instruction"]


@ON_BOTH
def test_bring_up_and_vectors(board: Board, isa: str) -> None:
    result = host(board.port, *PATIENT, "--isa", isa, vectors=generate(isa, 100))
    assert_passed(result, 100)
    lines = result.stdout.splitlines()
    assert [line.split()[:2] for line in lines[:5]] == [[step, "pass"] for step in STEPS]
    assert isa in lines[1]


@ON_BOTH
def test_the_tests_of_the_regression(board: Board) -> None:
    """The random one has traps, and pages that take each other's places."""
    result = host(board.port, *PATIENT, "--instructions", 1000, "--test", "random/1")
    assert_passed(result, 1)


@ON_MIPS
def test_programs_read_and_write(board: Board) -> None:
    programs = [EXAMPLES / "mips32/hello.elf", EXAMPLES / "mips32/word_count-O2.elf"]
    result = host(board.port, *PATIENT, *programs, typed="one two\nthree\n")
    assert_passed(result, 2)
    assert "Hello from MIPS\n2 3 14\n" in result.stdout


@ON_MIPS
def test_what_the_core_lacks_is_left_out(board: Board) -> None:
    vectors = generate("mips32", 3, "--op", "addv.b", whole=True) + generate("mips32", 2)
    result = host(board.port, *PATIENT, EXAMPLES / "mips32/msa_image.elf", vectors=vectors)
    assert_stopped(
        result,
        "words, which are those of mips32-small",
        "is outside the subset of mips32-small",
        "3 of 5 cases are outside the subset of mips32-small, and were not checked",
        "2 passed, 1 failed",
    )


@ON_MIPS
def test_code_and_data_that_want_one_place(board: Board, tmp_path: Path) -> None:
    source = "lui $8, 0x8000\nli $9, 77\nsw $9, 4($8)\nsb $9, 0x2004($8)\nlw $10, 4($8)\n"
    (tmp_path / "clash.s").write_text(source + "tne $9, $10\n")
    assert_passed(host(board.port, *PATIENT, tmp_path / "clash.s"), 1)


@ON_MIPS
def test_an_endless_program_is_halted(board: Board, tmp_path: Path) -> None:
    (tmp_path / "spin.s").write_text("spin: b spin\n")
    files = [tmp_path / "spin.s", EXAMPLES / "mips32/hello.elf"]
    result = host(board.port, *PATIENT, "--max-instructions", 100, *files)
    assert_stopped(result, "still running after the limit of 100", "1 passed, 1 failed")


@pytest.mark.parametrize("isa", ["gcn"])
def test_a_short_case_resumes_after_its_traps(board: Board) -> None:
    code = "ffffffff 810380be ffffffff ffffffff 820381be".replace(" ", "")
    vector = {"name": "two moves", "isa": "gcn", "code": code, "assay": {"resume": True}}
    vector |= {"initial": {}, "final": {"s0": "1", "s1": "2", "pc": "10014"}}
    assert_passed(host(board.port, *PATIENT, vectors=json.dumps(vector)), 1)


def test_a_wrong_vector_fails(board: Board, isa: str) -> None:
    vector = json.loads(generate(isa, 1))
    vector["final"]["pc"] = "4"
    result = host(board.port, *PATIENT, vectors=json.dumps(vector))
    assert_stopped(result, "the final state is not the vector's", "0 passed, 1 failed")


def test_bad_input(board: Board, vectors: str) -> None:
    result = host(board.port, *PATIENT, vectors=vectors + "{\n")
    assert_stopped(result, ":21:", "after 20 cases of which 0 failed", status=2)
    assert_stopped(host(board.port, *PATIENT, "--test", "none"), "no test of this run", status=2)
    assert_stopped(host(board.port, "--seed", 2, vectors=vectors), "excludes", status=2)


def test_a_bug_in_the_bitstream_has_the_usual_report(planted_board: Board) -> None:
    result = host(planted_board.port, *PATIENT, "--test", "bins/s_add_i32")
    report = ["FAIL bins/s_add_i32", "mismatch at instruction 1", "scc", "definition: "]
    advice = ["The simulated core does not fail this", "--test bins/s_add_i32"]
    assert_stopped(result, *report, *advice)


def test_a_hung_core_is_reported_and_the_run_goes_on(planted_board: Board) -> None:
    vectors = generate("gcn", 1, "--op", "s_sleep") + generate("gcn", 3, "--op", "s_mov_b32")
    result = host(planted_board.port, *PATIENT, vectors=vectors)
    assert_stopped(result, "the core stopped retiring", "s_sleep", "3 passed, 1 failed")


def test_the_bitstream_of_another_core(planted_board: Board) -> None:
    hello = EXAMPLES / "mips32/hello.elf"
    if not hello.exists():
        pytest.skip("mips32 is not built")
    result = host(planted_board.port, *PATIENT, "--isa", "mips32")
    assert_stopped(result, "identity     FAIL", '"gcn", not mips32', "CORE=")
    for files, vectors in [([hello], None), ([], generate("mips32", 1))]:
        result = host(planted_board.port, *PATIENT, *files, vectors=vectors)
        assert_stopped(result, "this is for mips32, but the board has gcn", status=2)


@pytest.mark.parametrize(
    ("offset", "value", "finding"),
    [
        (0, ord("x"), "design is not assay's"),
        (2, 9, "version 9 of the link"),
        (5, 8, "with other widths"),
        (8, 0x1B, "which this assay was built without"),
    ],
)
def test_a_foreign_identity(board: Board, offset: int, value: int, finding: str) -> None:
    def forge(reply: bytearray) -> bytes:
        reply[1 + offset] = value
        return reply

    with Cable(board, to_host=by_frame(forge)) as cable:
        result = host(cable.port, *PATIENT)
    assert_stopped(result, "identity     FAIL", finding, "look at")
    assert "\x1b" not in result.stdout


CORE, MEMORY, TAGS, WRITE = 1, 2, 3, 1


@pytest.mark.parametrize(
    ("target", "address", "stuck", "findings"),
    [
        (MEMORY, 0x21, 0x04, ["memory       FAIL  the word at 0x84", "in the bits 0x00000004"]),
        (CORE, 7, 0x80, ["registers    FAIL", "7 reads as", "wrong in 1 of"]),
        (TAGS, None, 0x01, ["instruction  FAIL", "waits for the page", "look at the page tags"]),
    ],
)
def test_a_stuck_bit_fails_its_step(
    board: Board, target: int, address: int | None, stuck: int, findings: list[str]
) -> None:
    """To the host, a bit that never arrives is a bit that is stuck at 0."""

    def clear_bit(request: bytearray) -> bytes:
        at = 1
        while at + 4 < len(request):
            code, count = request[at], request[at + 1] + 1
            first = int.from_bytes(request[at + 2 : at + 4], "little")
            at += 4
            for word in range(first, first + count if code & 7 == WRITE else first):
                if code >> 4 == target and address in (None, word):
                    request[at] &= ~stuck
                at += 4
        return request

    with Cable(board, to_board=by_frame(clear_bit)) as cable:
        result = host(cable.port, *PATIENT)
    assert_stopped(result, *findings)
    assert result.stdout.count("FAIL") == 1
