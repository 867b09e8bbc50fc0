"""A virtual board, the host command, and a cable between them that can be made to misbehave."""

import binascii
import os
import pty
import re
import select
import subprocess
import termios
import threading
import tty
from collections.abc import Callable
from pathlib import Path

BIN = Path(os.environ["ASSAY_BIN"])
ASSAY = BIN / "assay"
PATIENT = ("--timeout", "20")
SUBSETS = {"mips32": "mips32-small"}
FLAG = b"\x7e"

Filter = Callable[[bytes], bytes]


def generate(isa: str, count: int, *options: str, whole: bool = False) -> str:
    """Vectors for the core on the board of that ISA, unless they are for the whole ISA."""
    subset = isa if whole else SUBSETS.get(isa, isa)
    command = [ASSAY, "gen", "--isa", subset, "--count", str(count), *options]
    return subprocess.check_output(command, text=True)


def host(
    port: str, *words: object, vectors: str | None = None, typed: str = ""
) -> subprocess.CompletedProcess[str]:
    command = [ASSAY, "board", "--port", port, *map(str, words), *(["-"] if vectors else [])]
    return subprocess.run(
        command, input=vectors or typed, capture_output=True, text=True, timeout=600
    )


def assert_passed(result: subprocess.CompletedProcess[str], cases: int) -> None:
    assert result.returncode == 0, result.stdout + result.stderr
    assert result.stdout.endswith(f"\n{cases} passed, 0 failed\n")


def assert_stopped(result: subprocess.CompletedProcess[str], *causes: str, status: int = 1) -> None:
    text = result.stdout + result.stderr
    assert result.returncode == status, text
    assert "passed, 0 failed" not in text
    for cause in causes:
        assert cause in text, text


def retries(result: subprocess.CompletedProcess[str]) -> int:
    return int(re.search(r"(\d+) retries", result.stdout)[1])


class Board:
    def __init__(self, name: str) -> None:
        self.process = subprocess.Popen([BIN / name], stdout=subprocess.PIPE, text=True)
        self.port = self.process.stdout.readline().strip()

    def switch_off(self) -> None:
        self.process.terminate()
        self.process.communicate()


class Cable:
    """Passes bytes through a filter each way. With no board, what is sent comes to `to_host`."""

    def __init__(self, board: Board | None, to_board: Filter = bytes, to_host: Filter = bytes):
        self.near, self.host_side = pty.openpty()
        tty.setraw(self.host_side)
        self.port = os.ttyname(self.host_side)
        self.routes = {self.near: (to_host, self.near)}
        if board:
            far = os.open(board.port, os.O_RDWR | os.O_NOCTTY)
            settings = termios.tcgetattr(far)
            settings[tty.ISPEED] = settings[tty.OSPEED] = termios.B3000000
            termios.tcsetattr(far, termios.TCSAFLUSH, settings)
            self.routes = {self.near: (to_board, far), far: (to_host, self.near)}
        self.plugged = True
        self.thread = threading.Thread(target=self.carry)
        self.thread.start()

    def carry(self) -> None:
        while self.plugged:
            for source in select.select(list(self.routes), [], [], 0.05)[0]:
                change, destination = self.routes[source]
                os.write(destination, change(os.read(source, 4096)))
        for end in (*self.routes, self.host_side):
            os.close(end)

    def __enter__(self) -> "Cable":
        return self

    def __exit__(self, *_: object) -> None:
        self.plugged = False
        self.thread.join()


def frame(body: bytes) -> bytes:
    """As docs/fpga.md has it, and with a checksum that is not ours."""
    body += (binascii.crc_hqx(body, 0xFFFF) ^ 0xFFFF).to_bytes(2, "big")
    return FLAG + body.replace(b"\x7d", b"\x7d\x5d").replace(FLAG, b"\x7d\x5e") + FLAG


def by_frame(change: Callable[[bytearray], bytes | None]) -> Filter:
    """A filter that changes or drops each frame, and gives it a good checksum."""
    pending = b""

    def apply(data: bytes) -> bytes:
        nonlocal pending
        *whole, pending = (pending + data).split(FLAG)
        plain = (part.replace(b"\x7d\x5e", FLAG).replace(b"\x7d\x5d", b"\x7d") for part in whole)
        bodies = (change(bytearray(one[:-2])) for one in plain if one and is_sound(one))
        return b"".join(frame(bytes(body)) for body in bodies if body)

    return apply


def is_sound(plain: bytes) -> bool:
    return binascii.crc_hqx(plain, 0xFFFF) == 0x1D0F


def after(count: int, action: Callable[[], None] = lambda: None, then: Filter = bytes) -> Filter:
    """A filter that acts once, when `count` bytes have passed, and is `then` from there on."""
    passed = 0

    def apply(data: bytes) -> bytes:
        nonlocal passed
        before, passed = passed, passed + len(data)
        if before < count <= passed:
            action()
        return data if before < count else then(data)

    return apply
