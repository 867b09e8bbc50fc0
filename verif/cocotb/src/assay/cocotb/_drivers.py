"""The drivers of the memory ports and of the debug port."""

import enum
import random
from collections import deque
from typing import Literal

import cocotb
from cocotb.handle import HierarchyObject
from cocotb.task import Task

from .._library import CheckFailed
from ._signals import Ports


class Hang(CheckFailed):
    """The core does not answer."""


class Memory:
    """Sparse bytes, which are 0 until they are written."""

    def __init__(self) -> None:
        self._bytes: dict[int, int] = {}

    def read(self, address: int, count: int) -> bytes:
        return bytes(self._bytes.get(address + offset, 0) for offset in range(count))

    def write(self, address: int, data: bytes) -> None:
        self._bytes.update(enumerate(data, address))


class MemoryDriver:
    """Serves a port from `memory`. `stall` is the chance that a request or a response waits."""

    def __init__(
        self,
        scope: HierarchyObject,
        port: Literal["imem", "dmem"],
        memory: Memory,
        stall: float = 0.0,
    ) -> None:
        self._ports = Ports(scope, f"{port}_")
        self._stores = port == "dmem"
        self._memory = memory
        self._width = self._ports.width("rdata_i") // 8
        self.stall = stall

    def start(self) -> Task[None]:
        return cocotb.start_soon(self._run())

    async def _run(self) -> None:
        ports = self._ports
        responses: deque[int] = deque()
        while True:
            ready = random.random() >= self.stall
            responds = bool(responses) and random.random() >= self.stall
            ports.write("ready_i", ready)
            ports.write("rvalid_i", responds)
            noise = random.getrandbits(8 * self._width)
            ports.write("rdata_i", responses.popleft() if responds else noise)
            await ports.edge
            if ports.in_reset:
                responses.clear()
            elif ready and ports.read("valid_o"):
                responses.append(self._serve())

    def _serve(self) -> int:
        ports = self._ports
        address = ports.read("addr_o")
        before = self._memory.read(address, self._width)
        if self._stores and ports.read("write_o"):
            for offset in ports.set_bits("mask_o"):
                self._memory.write(address + offset, bytes([ports.read("wdata_o", offset, 8)]))
        return int.from_bytes(before, "little")


class _Op(enum.IntEnum):
    READ = 0
    WRITE = 1
    HALT = 2
    RESUME = 3
    STEP = 4


class DebugDriver:
    """Each call returns at a rising edge, and must begin at one or between two."""

    def __init__(self, scope: HierarchyObject, max_stall: int = 10_000) -> None:
        self._ports = Ports(scope, "debug_")
        self._ports.write("valid_i", 0)
        self.max_stall = max_stall

    @property
    def halted(self) -> bool:
        return bool(self._ports.read("halted_o"))

    async def read(self, address: int) -> int:
        await self._operate(_Op.READ, address)
        return self._ports.read("rdata_o")

    async def write(self, address: int, value: int) -> None:
        await self._operate(_Op.WRITE, address, value)

    async def resume(self) -> None:
        """Like `step` and `halt`, this returns once the core has taken the operation."""
        await self._operate(_Op.RESUME)

    async def step(self) -> None:
        await self._operate(_Op.STEP)

    async def halt(self) -> None:
        await self._operate(_Op.HALT)

    async def _operate(self, op: _Op, address: int = 0, value: int = 0) -> None:
        ports = self._ports
        ports.write("valid_i", 1)
        ports.write("op_i", op)
        ports.write("addr_i", address)
        ports.write("wdata_i", value)
        for _ in range(self.max_stall):
            await ports.edge
            if ports.read("ready_o"):
                ports.write("valid_i", 0)
                return
        raise Hang(f"the core took no debug operation for {self.max_stall} cycles")
