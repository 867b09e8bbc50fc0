"""A sample of the Hexagon proofs, with a packet of each shape, on RTL with three bugs."""

import os
import subprocess


def test_bugs_in_a_lane_and_an_extender_and_a_new_value_are_refuted_and_the_rest_is_proved(
    prove, plant
):
    rtl = plant(
        ("hexagon/xtype/hexagon_xtype_alu.sv", "8'h33 : 8'h0f", "8'h03 : 8'h0f"),
        ("hexagon/xtype/hexagon_xtype_decode.sv", "high[31:6] = ext", "low[31:6] = ext"),
        ("hexagon/hexagon_operands.sv", "dest_q[ordinal_i] <= ", "dest_q[ordinal_i] <= 5'd15 & "),
    )
    plain = ["A2_paddifnew", "S4_vxsubaddw", "F2_sfrecipa", "SA1_addi", "J2_endloop01"]
    wrong = ["S4_vxsubaddh", "A2_combineii", "J4_cmpeqi_t_jumpnv_t"]
    names = ",".join([*plain, *wrong, "M2_cmacs_s1", "F2_sfadd", "A4_ext", "S2_storeri_io"])
    proofs = prove("hexagon", "--instruction", names, "--rtl", rtl, core="hexagon-scalar")
    assert proofs.status == 1, proofs.output
    for name in plain:
        assert proofs[name] == "proved"
    for name in wrong:
        assert proofs[name].startswith("refuted")
    assert proofs["M2_cmacs_s1"] == "proved: with the product cut out"
    assert proofs["F2_sfadd"] == "out of scope: floating point"
    assert proofs["A4_ext"] == "out of scope: it has no meaning by itself"
    assert proofs["S2_storeri_io"] == "out of scope: a store, or a conditional load"
    # The true core passes them, so each is a legal packet with the model's result.
    replay = [os.environ["ASSAY"], "check", proofs.folder / "counterexamples.jsonl"]
    assert subprocess.check_output(replay, text=True).endswith("3 passed, 0 failed\n")
