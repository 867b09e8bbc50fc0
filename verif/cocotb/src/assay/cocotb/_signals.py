"""Reads ports. An X in a bit that counts is an error, and one in another bit is not."""

from typing import Any, cast

from cocotb.handle import HierarchyObject
from cocotb.triggers import RisingEdge

from .._library import CheckFailed


class Ports:
    """The signals of a scope whose names begin with `prefix`."""

    def __init__(self, scope: HierarchyObject, prefix: str) -> None:
        self._scope = cast(Any, scope)
        self._prefix = prefix
        self.edge = RisingEdge(self._scope.clk_i)

    @property
    def in_reset(self) -> bool:
        return str(self._scope.rst_ni.value) != "1"

    def width(self, name: str) -> int:
        return len(self._scope[self._prefix + name])

    def write(self, name: str, value: int) -> None:
        self._scope[self._prefix + name].value = value

    def digits(self, name: str) -> str:
        """From the most significant."""
        return str(self._scope[self._prefix + name].value)

    def read(self, name: str, index: int = 0, bits: int | None = None) -> int:
        """The whole signal, or one of its fields of `bits` bits."""
        digits = self.digits(name)
        if bits is not None:
            end = len(digits) - index * bits
            digits = digits[end - bits : end]
        try:
            return int(digits, 2)
        except ValueError:
            raise CheckFailed(f"{self._prefix}{name} is not all 0 and 1: {digits}") from None

    def set_bits(self, name: str) -> list[int]:
        value = self.read(name)
        return [bit for bit in range(value.bit_length()) if value >> bit & 1]
