"""A sample of the mips32 proofs, its assertions, and the array that the proofs cut out."""

import os
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[3]
SMALL = "mips32-small"  # Yosys reads it in a fraction of the time.


def failures(proofs):
    """The source line of each assertion that is not proved, and how it ended."""
    found = {}
    for line in proofs.lines:
        place, status, *_ = line.split(": ")
        file, _, number = place.partition(":")
        if status != "proved":
            text = (ROOT / file).read_text().splitlines()[int(number) - 1] if number else place
            found[text.strip()] = status
    return found


def test_bugs_in_one_lane_and_in_a_register_pair_are_refuted_and_a_sample_is_proved(prove, plant):
    rtl = plant(
        ("common/assay_vector_alu.sv", "{8{controls_i.round}}", "{1'b0, {7{controls_i.round}}}"),
        ("mips/mips_cop_file.sv", "if (paired_i) value[1] = odd;", ""),
    )
    plain = ["addq_s.ph", "lwl", "beql", "mtc1", "ctc1", "aver_s.h", "vshf.b"]
    multiplies = ["mul.ph", "mulv.d"]
    wrong = ["aver_s.b", "mfhc1"]
    names = ",".join([*plain, *multiplies, *wrong, "div", "add.s"])
    proofs = prove("mips32", "--instruction", names, "--illegal", "--rtl", rtl)
    assert proofs.status == 1, proofs.output
    for name in [*plain, "illegal words"]:
        assert proofs[name] == "proved"
    for name in multiplies:
        assert proofs[name] == "proved: with the product cut out"
    for name in wrong:
        assert proofs[name].startswith("refuted")
    assert '"fr":"0"' in (proofs.folder / "counterexamples.jsonl").read_text()
    assert proofs["div"].startswith("out of scope")
    assert proofs["add.s"] == "out of scope: floating point"
    assert ["instructions", "9", "2", "0", "2"] in map(str.split, proofs.output.splitlines())


@pytest.fixture(scope="module")
def planted(plant):
    return plant(
        ("common/assay_multiplier.sv", "(crossed) << Half", "(crossed) << (Half % 15)"),
        ("mips/mips_execute.sv", "AccessHalf: misaligned = sum[0];", ""),
        ("mips/mips_execute.sv", "result_o.target = target;", "result_o.target = target | 32'd8;"),
        ("mips/mips_core.sv", ".rt_i        (x_rt_q),", ".rt_i(x_rt_q & ~32'd1),"),
    )


def test_a_wrong_trap_target_and_store_become_vectors(prove, planted):
    proofs = prove("mips32", "--instruction", "lh,jr,sw,addu", "--rtl", planted, core=SMALL)
    assert proofs.status == 1
    assert proofs["lh"].endswith("is wrong in the trap")
    assert proofs["jr"].endswith("is wrong in the pc after the delay slot")
    assert proofs["sw"].endswith("is wrong in a store")
    assert proofs["addu"] == "proved"
    replay = [os.environ["ASSAY"], "check", proofs.folder / "counterexamples.jsonl"]
    assert subprocess.check_output(replay, text=True).endswith("3 passed, 0 failed\n")


def test_a_wrong_array_is_refuted(prove, planted):
    proofs = prove("mips32", "--units", "--rtl", planted, core=SMALL)
    assert proofs.status == 1
    # The bug is not there at 6 bits, nor in a split product.
    assert len(proofs.lines) == 3
    assert failures(proofs) == {"assert (whole == (en_i ? long_multiplication : '0));": "refuted"}


def test_bugs_in_forwarding_and_at_a_port_are_refuted_and_the_rest_is_proved(prove, plant):
    rtl = plant(
        ("mips/mips_core.sv", "newest(rt_addr, file_rt)", "file_rt"),
        ("mips/mips_core.sv", "_insn_o = w_insn_q;", "_insn_o = w_insn_q ^ 32'(imem_rvalid_i);"),
        ("mips/mips_core.sv", "x_accesses && w_free;", "x_accesses && w_free && dmem_ready_i;"),
    )
    proofs = prove("mips32", "--assertions", "--rtl", rtl, core=SMALL)
    assert proofs.status == 1
    assert len(proofs.lines) > 40
    assert failures(proofs) == {
        "assert (is_right(x_rt_addr_q, x_rt_q));": "refuted",
        "assert (retire_valid_o && retire_payload() == retire_payload_q)": "refuted",
        "dmem_valid_o does not depend on dmem_ready_i": "refuted",
    }
