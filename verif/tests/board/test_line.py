"""Faults of the line. Each is recovered from or explained, and none gives a pass."""

import fcntl
import random
import signal
import subprocess
from pathlib import Path

import pytest
from rig import (
    ASSAY,
    PATIENT,
    Board,
    Cable,
    Filter,
    after,
    assert_passed,
    assert_stopped,
    by_frame,
    generate,
    host,
    retries,
)

OPEN, REPLAY = 0x80, 0x40
MID_RUN = 19_000  # Bytes from either board: past the bring-up, and short of the last vector.


def noise(kind: str, period: int) -> Filter:
    """Harms one byte in about every `period`."""
    chance = random.Random(1)

    def harm(byte: int) -> bytes:
        if chance.randrange(period):
            return bytes([byte])
        flipped = byte ^ (1 << chance.randrange(8))
        return bytes({"drop": [], "flip": [flipped], "flag": [0x7E, byte]}[kind])

    return lambda data: b"".join(map(harm, data))


@pytest.mark.parametrize("direction", ["to_board", "to_host"])
@pytest.mark.parametrize("kind", ["drop", "flip", "flag"])
def test_damaged_bytes_are_sent_again(
    board: Board, vectors: str, direction: str, kind: str
) -> None:
    with Cable(board, **{direction: noise(kind, 4000)}) as cable:
        result = host(cable.port, "--timeout", 5, vectors=vectors)
    assert_passed(result, 20)
    assert retries(result) > 0


def test_a_lost_reply_loses_no_commit(board: Board) -> None:
    with Cable(board, noise("drop", 4000), noise("flip", 4000)) as cable:
        result = host(cable.port, "--timeout", 5, "--instructions", 500, "--test", "random/1")
    assert_passed(result, 1)
    assert retries(result) > 0


def test_a_second_opening_whose_request_is_lost(board: Board, vectors: str) -> None:
    """The board forgets request 0 after it has answered it, and is then asked for reply 1."""
    headers = []

    def reopen(body: bytearray) -> bytes:
        headers.append(body[0])
        return bytes([OPEN]) if body[0] == 1 and headers.count(1) == 1 else body

    with Cable(board, by_frame(reopen)) as cable:
        assert_passed(host(cable.port, "--timeout", 5, vectors=vectors), 20)
    assert REPLAY + 1 in headers


def test_a_line_too_noisy_for_long_frames(board: Board, vectors: str) -> None:
    with Cable(board, by_frame(lambda body: body if len(body) < 100 else None)) as cable:
        assert_stopped(host(cable.port, vectors=vectors), "memory       FAIL", "too noisy")


def test_a_wrong_baud_rate_names_the_right_one(board: Board, vectors: str) -> None:
    result = host(board.port, "--baud", 1_000_000, vectors=vectors)
    assert_stopped(result, "link         FAIL", "the board answers to --baud 3000000")
    assert_passed(host(board.port, *PATIENT, vectors=vectors), 20)


def test_reset_in_mid_run(board: Board, vectors: str) -> None:
    press = after(MID_RUN, lambda: board.process.send_signal(signal.SIGUSR1))
    with Cable(board, to_host=press) as cable:
        result = host(cable.port, vectors=vectors)
    assert_stopped(result, "the board was reset", "this run is incomplete")
    assert_passed(host(board.port, *PATIENT, vectors=vectors), 20)


def test_unplugged_in_mid_run(board: Board, vectors: str) -> None:
    with Cable(board, to_host=after(MID_RUN, lambda: setattr(cable, "plugged", False))) as cable:
        result = host(cable.port, *PATIENT, vectors=vectors)
    assert_stopped(result, "the board was unplugged", "this run is incomplete")
    assert_passed(host(board.port, *PATIENT, vectors=vectors), 20)


def test_silent_from_mid_run(board: Board, vectors: str) -> None:
    with Cable(board, to_host=after(MID_RUN, then=lambda _: b"")) as cable:
        result = host(cable.port, vectors=vectors)
    assert_stopped(result, "the board stopped answering", "this run is incomplete")


def test_ctrl_c_is_no_pass(board: Board, isa: str, tmp_path: Path) -> None:
    (tmp_path / "many.jsonl").write_text(generate(isa, 200))
    with Cable(board, to_host=after(MID_RUN, lambda: run.send_signal(signal.SIGTERM))) as cable:
        command = [ASSAY, "board", "--port", cable.port, *PATIENT, tmp_path / "many.jsonl"]
        run = subprocess.Popen(command, stdout=subprocess.PIPE, text=True)
        assert "interrupted: this run is incomplete" in run.communicate()[0]
    assert run.returncode == 130


@pytest.mark.parametrize(
    ("answer", "finding"),
    [
        (lambda _: b"", "nothing came in 1 s"),
        (bytes, "the port echoes what is sent to it"),
        (lambda _: b"login: ", "bytes came, but no good reply"),
    ],
    ids=["silence", "loopback", "console"],
)
def test_some_other_design(answer: Filter, finding: str) -> None:
    with Cable(None, to_host=answer) as cable:
        result = host(cable.port, "--timeout", 1)
    assert_stopped(result, "link         FAIL", finding, "look at the heartbeat LED")


def test_ports_that_cannot_be_used(tmp_path: Path) -> None:
    assert_stopped(host(str(tmp_path / "absent")), "absent: No such file", status=2)
    (tmp_path / "file").touch()
    assert_stopped(host(str(tmp_path / "file")), "not a serial port", status=2)
    with Cable(None) as cable:
        assert_stopped(host(cable.port, "--baud", 9601), "9601 is not one of", status=2)
        fcntl.flock(cable.host_side, fcntl.LOCK_EX)
        assert_stopped(host(cable.port), "another program is using", status=2)
