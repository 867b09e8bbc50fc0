"""The lockstep checker."""

import enum
from collections.abc import Iterator
from ctypes import byref, sizeof, string_at
from dataclasses import dataclass

from ._library import (
    Borrowed,
    Handle,
    RawAccess,
    RawCommit,
    RawRequest,
    RawWrite,
    call,
    functions,
    query,
    unsigned,
)
from ._model import Commit, Model
from ._stimulus import Test


class RequestKind(enum.IntEnum):
    WRITE_WORD = 1
    WRITE_MEMORY = 2
    RESUME = 3
    CHECK_WORD = 4
    CHECK_MEMORY = 5


@dataclass(frozen=True)
class Request:
    """One thing that a bench must do to a halted core or its memory."""

    kind: RequestKind
    address: int
    value: int
    data: bytes  # For CHECK_MEMORY, as long as what is to be read.


class Checker:
    """Steps `model` with each commit of a core. The checks raise CheckFailed."""

    def __init__(self, isa: str) -> None:
        self._handle = Handle("checker", "checker_new", isa.encode())
        model = Borrowed(functions()["checker_model"](self._handle), self._handle)
        self.model = Model(isa, _borrowed=model)

    def load(self, test: Test) -> None:
        """Begins a test, and forgets earlier failures."""
        call("checker_load", self._handle, test._handle)

    def requests(self) -> Iterator[Request]:
        """They load the test, run it and read back its state, and they end only if it passes."""
        while (raw := query(RawRequest, "checker_next_request", self._handle)).kind:
            data = string_at(raw.bytes, raw.count)
            yield Request(RequestKind(raw.kind), raw.address, raw.value, data)

    def check(self, commit: Commit) -> None:
        writes = [RawWrite(unsigned(w.address, 16), unsigned(w.value, 32)) for w in commit.writes]
        stores = [
            RawAccess(unsigned(s.address, 64), unsigned(s.value, 64), unsigned(s.bytes, 32))
            for s in commit.stores
        ]
        raw = RawCommit(
            sizeof(RawCommit),
            unsigned(commit.trap, 4),
            unsigned(commit.pc, 64),
            unsigned(commit.next_pc, 64),
            tuple(commit.code[:16]),
            (RawWrite * len(writes))(*writes),
            len(writes),
            (RawAccess * len(stores))(*stores),
            len(stores),
        )
        for spill in commit.spills:
            call("checker_add_spill", self._handle, *spill)
        call("checker_commit", self._handle, byref(raw))

    def check_word(self, address: int, value: int) -> None:
        call("checker_check_word", self._handle, address, value)

    def check_memory(self, address: int, data: bytes) -> None:
        call("checker_check_memory", self._handle, address, bytes(data), len(data))

    def fail(self, reason: str) -> None:
        """Raises CheckFailed for a reason of the bench's. The report adds the last commits."""
        call("checker_fail", self._handle, reason.encode())

    def finish(self) -> None:
        """Raises if any check failed, nothing was committed, or the test has not ended well."""
        call("checker_finish", self._handle)
