"""Tests, from files and from the generator."""

import os
from collections.abc import Iterable

from ._library import Handle, call, functions


class Test:
    """A starting state, code, and what the host does about traps."""

    __test__ = False  # It is not for pytest to collect.

    def __init__(self, handle: Handle) -> None:
        """Use `from_file` or a `Generator`."""
        self._handle = handle
        self.name = os.fsdecode(functions()["test_name"](handle))
        self.isa: str = functions()["test_isa"](handle).decode()

    @classmethod
    def from_file(cls, path: str | os.PathLike[str], isa: str = "", stdin: bytes = b"") -> "Test":
        """An ELF file, which names its own ISA; assembly (*.s); or a raw image."""
        handle = Handle("test", "test_from_file", os.fsencode(path), isa.encode())
        call("test_set_input", handle, bytes(stdin), len(stdin))
        return cls(handle)

    def save(self, path: str | os.PathLike[str]) -> None:
        """Writes a generated test as a vector file, for `assay check`."""
        call("test_save", self._handle, os.fsencode(path))


class Generator:
    """Seeded stimulus. `instructions` are names, patterns (mul*) and units (unit:alu)."""

    def __init__(self, isa: str, seed: int, instructions: str | Iterable[str] = "") -> None:
        patterns = instructions if isinstance(instructions, str) else ",".join(instructions)
        seed %= 1 << 64  # cocotb's own seeds are longer.
        self._handle = Handle("generator", "generator_new", isa.encode(), seed, patterns.encode())

    def single(self) -> Test:
        """One instruction, with its delay slot if it has one. The instructions take turns."""
        return Test(Handle("test", "generator_single", self._handle))

    def program(self, length: int) -> Test:
        """A random program that commits about `length` instructions."""
        return Test(Handle("test", "generator_program", self._handle, length))
