"""cocotb tests of the MIPS execute unit: the model gives the operands, and judges the result."""

import assay
import cocotb
from cocotb.clock import Clock
from cocotb.handle import HierarchyObject
from cocotb.triggers import ClockCycles, RisingEdge, with_timeout

# Of a load, a store or a branch, the unit works out only the address.
UNITS = ["alu", "shift", "bits", "multiply", "divide", "dsp_add", "dsp_compare", "dsp_shift"]
UNITS += ["dsp_pack", "dsp_multiply", "dsp_dot", "dsp_extract", "dsp_control"]


async def execute(dut: HierarchyObject, model: assay.Model) -> assay.Commit:
    commit = model.fetch()
    dut.insn_i.value = word = int.from_bytes(commit.code, "little")
    dut.rs_i.value = model[f"r{word >> 21 & 31}"]
    dut.rt_i.value = model[f"r{word >> 16 & 31}"]
    dut.accs_i.value = [model[f"hi{ac}"] << 32 | model[f"lo{ac}"] for ac in range(4)]
    dut.dspcontrol_i.value = model["dspcontrol"]
    dut.valid_i.value = 1
    await RisingEdge(dut.clk_i)
    while not dut.valid_o.value:
        await RisingEdge(dut.clk_i)
    dut.valid_i.value = 0

    commit.trap = int(dut.trap_o.value)
    if commit.trap:
        commit.next_pc = commit.pc
    if dut.writes_gpr_o.value and (number := int(dut.dest_o.value)):
        commit.write(model.isa.register(f"r{number}"), int(dut.gpr_o.value))
    if dut.writes_acc_o.value:
        ac, acc = int(dut.ac_o.value), int(dut.acc_o.value)
        commit.write(model.isa.register(f"hi{ac}"), acc >> 32)
        commit.write(model.isa.register(f"lo{ac}"), acc & 0xFFFF_FFFF)
    commit.write(model.isa.register("dspcontrol"), int(dut.dspcontrol_o.value))
    return commit


@cocotb.test
async def the_unit_does_what_the_definitions_say(dut: HierarchyObject) -> None:
    Clock(dut.clk_i, 10, "ns").start()
    dut.rst_ni.value = dut.valid_i.value = 0
    await ClockCycles(dut.clk_i, 2)
    dut.rst_ni.value = 1

    patterns = [f"unit:{unit}" for unit in UNITS]
    generator = assay.Generator("mips32-small", cocotb.RANDOM_SEED, patterns)
    checker = assay.Checker("mips32-small")
    for _ in range(2000):
        checker.load(generator.single())
        checker.check(await with_timeout(execute(dut, checker.model), 1, "us"))
        checker.finish()
