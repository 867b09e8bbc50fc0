"""The golden model, stimulus generator and lockstep checker of assay, over libassay.so.

`assay.cocotb` has the drivers, the monitor and the scoreboard.
"""

from ._checker import Checker, Request, RequestKind
from ._isa import Instruction, Isa, Register, isa_names
from ._library import AssayError, BadInput, CheckFailed, LibraryNotFound, ProgramFailed
from ._model import Access, Commit, Model, Trap, Write
from ._stimulus import Generator, Test

__all__ = [
    "Access",
    "AssayError",
    "BadInput",
    "CheckFailed",
    "Checker",
    "Commit",
    "Generator",
    "Instruction",
    "Isa",
    "LibraryNotFound",
    "Model",
    "ProgramFailed",
    "Register",
    "Request",
    "RequestKind",
    "Test",
    "Trap",
    "Write",
    "isa_names",
]
