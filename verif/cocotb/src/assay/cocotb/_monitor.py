"""The monitor of the retire port."""

import re
from collections.abc import Callable

import cocotb
from cocotb.handle import HierarchyObject
from cocotb.task import Task

from .._model import Access, Commit, Write
from ._signals import Ports


class RetireMonitor:
    """Puts beats together, and passes each commit to its callbacks. It drives nothing."""

    def __init__(self, scope: HierarchyObject) -> None:
        self._ports = Ports(scope, "retire_")
        self._has_spills = hasattr(scope, "retire_spill_o")
        self._callbacks: list[Callable[[Commit], object]] = []

    def add_callback(self, callback: Callable[[Commit], object]) -> None:
        self._callbacks.append(callback)

    def start(self) -> Task[None]:
        return cocotb.start_soon(self._run())

    async def _run(self) -> None:
        ports = self._ports
        commit = Commit()
        while True:
            await ports.edge
            if ports.in_reset:
                commit = Commit()
            elif ports.read("valid_o") and ports.read("ready_i"):
                self._add_beat(commit)
                if ports.read("commit_o"):
                    self._close(commit)
                    commit = Commit()

    def _add_beat(self, commit: Commit) -> None:
        ports = self._ports
        for lane in ports.set_bits("reg_valid_o"):
            address = ports.read("reg_addr_o", lane, 16)
            commit.writes.append(Write(address, ports.read("reg_data_o", lane, 32)))
        for offset in ports.set_bits("mem_mask_o"):
            address = ports.read("mem_addr_o") + offset
            stores = commit.spills if self._has_spills and ports.read("spill_o") else commit.stores
            stores.append(Access(address, ports.read("mem_data_o", offset, 8), 1))

    def _close(self, commit: Commit) -> None:
        ports = self._ports
        commit.pc = ports.read("pc_o")
        commit.next_pc = ports.read("next_pc_o")
        commit.trap = ports.read("trap_o")
        # The bits past the instruction's end may be anything.
        digits = re.sub("[^01]", "0", ports.digits("insn_o"))
        commit.code = int(digits, 2).to_bytes((len(digits) + 7) // 8, "little")
        for callback in self._callbacks:
            callback(commit)
