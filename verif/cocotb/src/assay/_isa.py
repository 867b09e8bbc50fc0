"""What the definitions say of an instruction set."""

import itertools
from ctypes import byref, c_char_p
from dataclasses import dataclass

from ._library import NEXT_WORD, RawInstruction, RawIsa, RawRegister, call, functions, query


@dataclass(frozen=True)
class Register:
    name: str
    number: int
    bits: int
    internal: bool = False

    @property
    def addresses(self) -> range:
        """Those of its words on the retire and debug ports, from the lowest."""
        return range(self.number, self.number + NEXT_WORD * ((self.bits + 31) // 32), NEXT_WORD)


@dataclass(frozen=True)
class Instruction:
    name: str
    unit: str


def isa_names() -> list[str]:
    """The instruction sets of the library."""
    names = map(functions()["isa_name"], itertools.count())
    return [name.decode() for name in itertools.takewhile(bool, names)]


def _register(raw: RawRegister) -> Register:
    return Register(raw.name.decode(), raw.number, raw.bits, bool(raw.internal))


class Isa:
    def __init__(self, name: str) -> None:
        self._raw = query(RawIsa, "isa_describe", name.encode())
        self.name: str = self._raw.name.decode()
        self.address_bits: int = self._raw.address_bits

    def register(self, name: str) -> Register:
        return _register(query(RawRegister, "isa_find_register", self._raw.name, name.encode()))

    def registers(self) -> list[Register]:
        return [
            _register(query(RawRegister, "isa_register", self._raw.name, index))
            for index in range(self._raw.registers)
        ]

    def instructions(self) -> list[Instruction]:
        raws = (
            query(RawInstruction, "isa_instruction", self._raw.name, index)
            for index in range(self._raw.instructions)
        )
        return [Instruction(raw.name.decode(), raw.unit.decode()) for raw in raws]

    def disassemble(self, code: bytes) -> str:
        """The first instruction or packet."""
        text = c_char_p()
        call("disassemble", self._raw.name, bytes(code), len(code), byref(text), None)
        return (text.value or b"").decode()
