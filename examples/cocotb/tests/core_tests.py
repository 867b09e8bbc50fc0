"""cocotb tests of a core, whose instruction set is in $ISA."""

import os
from pathlib import Path

import assay
import cocotb
import pytest
from assay.cocotb import CoreBench
from cocotb.clock import Clock
from cocotb.handle import HierarchyObject

ISA = os.environ["ISA"]
PROGRAMS = Path(os.environ["ASSAY_DATA_DIR"], "programs", ISA)
# What the core has of its ISA, a program, and the first line that it prints.
SUBSET, PROGRAM, OUTPUT = {
    "gcn": ("gcn", "gcd.elf", b""),
    "mips32": ("mips32-small", "word_count-O2.elf", b"1 3 18"),
    "mips64": ("mips64", "msa_image.elf", b"energy 2263838"),
    "ia64": ("ia64", "recursion.elf", b"1 + 2 + ... + 1000 = 500500"),
}[ISA]


def start(dut: HierarchyObject, **options: float) -> CoreBench:
    Clock(dut.clk_i, 10, "ns").start()
    return CoreBench(dut, SUBSET, **options)


@cocotb.test
async def a_program_runs(dut: HierarchyObject) -> None:
    test = assay.Test.from_file(PROGRAMS / PROGRAM, stdin=b"all that glitters\n")
    assert (await start(dut).run(test)).partition(b"\n")[0] == OUTPUT


@cocotb.test
async def random_programs_run_under_wait_states(dut: HierarchyObject) -> None:
    bench = start(dut, stall=0.25)
    generator = assay.Generator(SUBSET, cocotb.RANDOM_SEED)
    for _ in range(3):
        await bench.run(generator.program(500))


@cocotb.test
async def sums_are_right(dut: HierarchyObject) -> None:
    await start(dut).run(assay.Generator(SUBSET, cocotb.RANDOM_SEED, "*add*").program(500))


@cocotb.test
async def a_starved_core_is_a_hang(dut: HierarchyObject) -> None:
    bench = start(dut, stall=0.999_999, max_stall=50)
    with pytest.raises(assay.CheckFailed, match="retired nothing for 50 cycles"):
        await bench.run(assay.Test.from_file(PROGRAMS / PROGRAM))
