"""The scoreboard, and a whole bench for a core."""

import random
from typing import Any, cast

import cocotb
from cocotb.handle import HierarchyObject
from cocotb.triggers import ClockCycles

from .._checker import Checker, Request, RequestKind
from .._stimulus import Test
from ._drivers import DebugDriver, Hang, Memory, MemoryDriver
from ._monitor import RetireMonitor
from ._signals import Ports


class Scoreboard(Checker):
    """Checks each commit that the monitor sees. A mismatch fails the cocotb test at once."""

    def __init__(self, isa: str, monitor: RetireMonitor) -> None:
        super().__init__(isa)
        monitor.add_callback(self.check)


class CoreBench:
    """Drives every input of a core but its clock, and runs tests on it in lockstep.

    `stall` is the chance of a wait state on each port, drawn from cocotb's seed. A core that does
    nothing for `max_stall` cycles has hung.
    """

    def __init__(
        self, dut: HierarchyObject, isa: str, *, stall: float = 0.0, max_stall: int = 10_000
    ) -> None:
        if not 0 <= stall < 1:
            raise ValueError(f"stall is {stall}, but must be at least 0 and less than 1")
        self._dut = cast(Any, dut)
        self._retire = Ports(dut, "retire_")
        self._stall = stall
        self.memory = Memory()
        self.debug = DebugDriver(dut, max_stall)
        self.monitor = RetireMonitor(dut)
        self.scoreboard = Scoreboard(isa, self.monitor)

        self._dut.rst_ni.value = 0
        MemoryDriver(dut, "imem", self.memory, stall).start()
        MemoryDriver(dut, "dmem", self.memory, stall).start()
        cocotb.start_soon(self._accept_beats())
        self.monitor.start()

    async def reset(self) -> None:
        self._dut.rst_ni.value = 0
        await ClockCycles(self._dut.clk_i, 3)
        self._dut.rst_ni.value = 1

    async def run(self, test: Test) -> bytes:
        """Resets the core, and returns the test's standard output if it passes."""
        await self.reset()
        self.scoreboard.load(test)
        try:
            for request in self.scoreboard.requests():
                await self._serve(request)
        except Hang as hang:
            self.scoreboard.fail(str(hang))
        return self.scoreboard.model.take_output()

    async def _accept_beats(self) -> None:
        while True:
            self._retire.write("ready_i", random.random() >= self._stall)
            await self._retire.edge

    async def _serve(self, request: Request) -> None:
        address = request.address
        match request.kind:
            case RequestKind.WRITE_WORD:
                await self.debug.write(address, request.value)
            case RequestKind.WRITE_MEMORY:
                self.memory.write(address, request.data)
            case RequestKind.RESUME:
                await self.debug.resume()
                await self._until_halted()
            case RequestKind.CHECK_WORD:
                self.scoreboard.check_word(address, await self.debug.read(address))
            case RequestKind.CHECK_MEMORY:
                self.scoreboard.check_memory(address, self.memory.read(address, len(request.data)))

    async def _until_halted(self) -> None:
        commits = None
        while commits != (commits := self.scoreboard.model.commits):
            for _ in range(self.debug.max_stall):
                await self._retire.edge
                if self.debug.halted:
                    return
        raise Hang(f"the core retired nothing for {self.debug.max_stall} cycles")
