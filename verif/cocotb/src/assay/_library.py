"""Loads libassay.so, and declares <assay/assay.h> to ctypes."""

import ctypes
import functools
import os
import weakref
from ctypes import (
    POINTER,
    Structure,
    byref,
    c_char_p,
    c_int,
    c_int32,
    c_size_t,
    c_uint8,
    c_uint32,
    c_uint64,
    c_void_p,
    sizeof,
)
from typing import Any, TypeVar

SONAME = "libassay.so.1"
WORD_PC = 0x3F0
NEXT_WORD = 0x400


class AssayError(Exception):
    """The base of this package's errors."""


class LibraryNotFound(AssayError):
    """libassay.so cannot be loaded."""


class CheckFailed(AssayError, AssertionError):
    """The core is at fault. The text is the checker's report."""


class BadInput(AssayError, ValueError):
    """An argument or a file cannot be used."""


class ProgramFailed(AssayError):
    """The program faulted, exited with an error or did something forbidden."""


class RawIsa(Structure):
    _fields_ = (
        ("size", c_uint32),
        ("address_bits", c_uint32),
        ("longest_instruction", c_uint32),
        ("registers", c_uint32),
        ("instructions", c_uint32),
        ("name", c_char_p),
    )


class RawRegister(Structure):
    _fields_ = (
        ("size", c_uint32),
        ("number", c_uint32),
        ("bits", c_uint32),
        ("internal", c_uint32),
        ("name", c_char_p),
    )


class RawInstruction(Structure):
    _fields_ = (("size", c_uint32), ("name", c_char_p), ("unit", c_char_p))


class RawWrite(Structure):
    _fields_ = (("address", c_uint32), ("value", c_uint32), ("unspecified", c_uint32))


class RawAccess(Structure):
    _fields_ = (("address", c_uint64), ("value", c_uint64), ("bytes", c_uint32))


class RawCommit(Structure):
    _fields_ = (
        ("size", c_uint32),
        ("trap", c_uint32),
        ("pc", c_uint64),
        ("next_pc", c_uint64),
        ("bits", c_uint8 * 16),
        ("writes", POINTER(RawWrite)),
        ("write_count", c_size_t),
        ("stores", POINTER(RawAccess)),
        ("store_count", c_size_t),
        ("loads", POINTER(RawAccess)),
        ("load_count", c_size_t),
        ("length", c_size_t),
    )


class RawProgress(Structure):
    _fields_ = (
        ("size", c_uint32),
        ("ended", c_uint32),
        ("commits", c_uint64),
        ("exit_status", c_int32),
    )


class RawRequest(Structure):
    _fields_ = (
        ("size", c_uint32),
        ("kind", c_uint32),
        ("address", c_uint64),
        ("value", c_uint32),
        ("bytes", c_void_p),
        ("count", c_size_t),
    )


# By name without its prefix: the arguments of each function that returns a status.
_STATUS_FUNCTIONS: dict[str, tuple[Any, ...]] = {
    "isa_describe": (c_char_p, c_void_p),
    "isa_register": (c_char_p, c_size_t, c_void_p),
    "isa_find_register": (c_char_p, c_char_p, c_void_p),
    "isa_instruction": (c_char_p, c_size_t, c_void_p),
    "disassemble": (c_char_p, c_char_p, c_size_t, c_void_p, c_void_p),
    "test_from_file": (c_char_p, c_char_p, c_void_p),
    "test_set_input": (c_void_p, c_char_p, c_size_t),
    "test_save": (c_void_p, c_char_p),
    "generator_new": (c_char_p, c_uint64, c_char_p, c_void_p),
    "generator_single": (c_void_p, c_void_p),
    "generator_program": (c_void_p, c_uint64, c_void_p),
    "model_new": (c_char_p, c_void_p),
    "model_load": (c_void_p, c_void_p),
    "model_read_word": (c_void_p, c_uint32, c_void_p),
    "model_write_word": (c_void_p, c_uint32, c_uint32),
    "model_read_memory": (c_void_p, c_uint64, c_void_p, c_size_t),
    "model_write_memory": (c_void_p, c_uint64, c_char_p, c_size_t),
    "model_peek": (c_void_p, c_void_p),
    "model_successor": (c_void_p, c_void_p),
    "model_step": (c_void_p, c_void_p),
    "model_run": (c_void_p, c_uint64),
    "model_progress": (c_void_p, c_void_p),
    "model_take_output": (c_void_p, c_int, c_void_p, c_void_p),
    "checker_new": (c_char_p, c_void_p),
    "checker_load": (c_void_p, c_void_p),
    "checker_next_request": (c_void_p, c_void_p),
    "checker_add_spill": (c_void_p, c_uint64, c_uint64, c_uint32),
    "checker_commit": (c_void_p, c_void_p),
    "checker_check_word": (c_void_p, c_uint32, c_uint32),
    "checker_check_memory": (c_void_p, c_uint64, c_char_p, c_size_t),
    "checker_fail": (c_void_p, c_char_p),
    "checker_finish": (c_void_p,),
}
# The result and then the arguments of the others.
_OTHER_FUNCTIONS: dict[str, tuple[Any, ...]] = {
    "last_error": (c_char_p,),
    "isa_name": (c_char_p, c_size_t),
    "test_name": (c_char_p, c_void_p),
    "test_isa": (c_char_p, c_void_p),
    "checker_model": (c_void_p, c_void_p),
    **{f"{kind}_free": (None, c_void_p) for kind in ("test", "generator", "model", "checker")},
}
_ERRORS = {1: CheckFailed, 2: BadInput, 3: ProgramFailed}
_WIDTHS = {c_uint32: 32, c_uint64: 64}


@functools.cache
def functions() -> dict[str, Any]:
    path = os.environ.get("ASSAY_LIBRARY") or SONAME
    signatures = {name: (c_int, *types) for name, types in _STATUS_FUNCTIONS.items()}
    declared = {}
    try:
        library = ctypes.CDLL(path)
        for name, (result, *arguments) in (signatures | _OTHER_FUNCTIONS).items():
            declared[name] = function = getattr(library, f"assay_{name}")
            function.restype, function.argtypes = result, arguments
    except (OSError, AttributeError) as error:
        raise LibraryNotFound(
            f"cannot load assay's library ({error}); set ASSAY_LIBRARY to the path of "
            f"{SONAME}, which is in lib/ of a build or an installation"
        ) from None
    return declared


def unsigned(value: int, bits: int) -> int:
    """ctypes would cut a number down without a word."""
    if not 0 <= value < 1 << bits:
        raise BadInput(f"{value:#x} is not an unsigned number of {bits} bits")
    return value


def call(name: str, *arguments: object) -> None:
    for kind, argument in zip(_STATUS_FUNCTIONS[name], arguments, strict=True):
        if kind in _WIDTHS and isinstance(argument, int):
            unsigned(argument, _WIDTHS[kind])
    if status := functions()[name](*arguments):
        raise _ERRORS.get(status, AssayError)(os.fsdecode(functions()["last_error"]()))


Struct = TypeVar("Struct", bound=Structure)


def query(kind: type[Struct], name: str, *arguments: object) -> Struct:
    result = kind(sizeof(kind))
    call(name, *arguments, byref(result))
    return result


class Handle:
    """Owns what the function `name` makes, and passes as that pointer."""

    def __init__(self, kind: str, name: str, *arguments: object) -> None:
        self._as_parameter_ = c_void_p()
        call(name, *arguments, byref(self._as_parameter_))
        weakref.finalize(self, functions()[f"{kind}_free"], self._as_parameter_)


class Borrowed:
    """Passes as a pointer that lasts as long as its owner."""

    def __init__(self, pointer: int, owner: Handle) -> None:
        self._as_parameter_ = c_void_p(pointer)
        self._owner = owner
