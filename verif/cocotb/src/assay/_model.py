"""The golden model, and what one instruction does."""

import enum
from ctypes import byref, c_size_t, c_uint32, c_uint64, c_void_p, create_string_buffer, string_at
from dataclasses import dataclass, field
from typing import NamedTuple

from ._isa import Isa, Register
from ._library import WORD_PC, Borrowed, Handle, RawCommit, RawProgress, call, query, unsigned
from ._stimulus import Test

_PC = Register("pc", WORD_PC, 64)


class Trap(enum.IntEnum):
    """The codes of the retire port."""

    NONE = 0
    ILLEGAL = 1
    OVERFLOW = 2
    ADDRESS = 3
    BREAK = 4
    TRAP = 5
    FP = 6
    SYSCALL = 7
    EXIT = 8


class Write(NamedTuple):
    address: int
    value: int
    unspecified: int = 0  # From the model: bits in which a correct core may differ.


class Access(NamedTuple):
    address: int
    value: int
    bytes: int


def _words(register: Register, value: int) -> list[Write]:
    unsigned(value, 32 * len(register.addresses))
    return [Write(at, value >> 32 * i & 0xFFFF_FFFF) for i, at in enumerate(register.addresses)]


@dataclass
class Commit:
    pc: int = 0
    next_pc: int = 0
    code: bytes = b""  # The instruction. What follows it is not compared.
    trap: int = Trap.NONE
    writes: list[Write] = field(default_factory=list)
    stores: list[Access] = field(default_factory=list)
    loads: list[Access] = field(default_factory=list)  # The checker does not read these.
    spills: list[Access] = field(default_factory=list)  # From a core with a register stack.

    def write(self, register: Register, value: int) -> None:
        """Adds a write of the whole register."""
        self.writes += _words(register, value)


class Model:
    """Index it by name for a register: `model["r4"] = 1`."""

    def __init__(self, isa: str, *, _borrowed: Borrowed | None = None) -> None:
        self.isa = Isa(isa)
        self._handle = _borrowed or Handle("model", "model_new", isa.encode())

    def load(self, test: Test) -> None:
        """From then on the model serves each trap as it commits it."""
        call("model_load", self._handle, test._handle)

    def read_word(self, address: int) -> int:
        value = c_uint32()
        call("model_read_word", self._handle, address, byref(value))
        return value.value

    def write_word(self, address: int, value: int) -> None:
        call("model_write_word", self._handle, address, value)

    def __getitem__(self, name: str) -> int:
        return self._get(self.isa.register(name))

    def __setitem__(self, name: str, value: int) -> None:
        self._set(self.isa.register(name), value)

    @property
    def pc(self) -> int:
        return self._get(_PC)

    @pc.setter
    def pc(self, value: int) -> None:
        self._set(_PC, value)

    def read_memory(self, address: int, count: int) -> bytes:
        buffer = create_string_buffer(unsigned(count, 32))
        call("model_read_memory", self._handle, address, buffer, count)
        return buffer.raw

    def write_memory(self, address: int, data: bytes) -> None:
        call("model_write_memory", self._handle, address, bytes(data), len(data))

    def peek(self) -> Commit:
        """What the next step would do."""
        return self._describe("model_peek")

    def fetch(self) -> Commit:
        """The next instruction as if it did nothing, for the bench of a unit to add results to."""
        step = self.peek()
        successor = c_uint64()
        call("model_successor", self._handle, byref(successor))
        return Commit(step.pc, successor.value, step.code)

    def step(self) -> Commit:
        return self._describe("model_step")

    def run(self, limit: int = 100_000_000) -> None:
        """Runs the test to its end, and raises ProgramFailed unless that is a good one."""
        call("model_run", self._handle, limit)

    @property
    def has_ended(self) -> bool:
        return bool(self._progress().ended)

    @property
    def commits(self) -> int:
        return int(self._progress().commits)

    @property
    def exit_status(self) -> int | None:
        status = int(self._progress().exit_status)
        return None if status < 0 else status

    def take_output(self, stream: int = 1) -> bytes:
        """What the program has written to stream 1 or 2 since the last call."""
        data, count = c_void_p(), c_size_t()
        call("model_take_output", self._handle, stream, byref(data), byref(count))
        return string_at(data, count.value)

    def _get(self, register: Register) -> int:
        return sum(self.read_word(at) << 32 * i for i, at in enumerate(register.addresses))

    def _set(self, register: Register, value: int) -> None:
        for write in _words(register, value):
            self.write_word(write.address, write.value)

    def _progress(self) -> RawProgress:
        return query(RawProgress, "model_progress", self._handle)

    def _describe(self, function: str) -> Commit:
        raw = query(RawCommit, function, self._handle)
        return Commit(
            raw.pc,
            raw.next_pc,
            bytes(raw.bits)[: raw.length],
            Trap(raw.trap),
            [Write(w.address, w.value, w.unspecified) for w in raw.writes[: raw.write_count]],
            [Access(a.address, a.value, a.bytes) for a in raw.stores[: raw.store_count]],
            [Access(a.address, a.value, a.bytes) for a in raw.loads[: raw.load_count]],
        )
