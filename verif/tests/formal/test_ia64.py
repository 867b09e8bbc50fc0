"""A sample of the ia64 proofs, each with a bug to find."""


def test_a_bug_in_one_result_is_refuted_and_a_sample_is_proved(prove, plant):
    rtl = plant(("ia64/ia64_alu.sv", "result_o = a_i ^ b;", "result_o = a_i ^ b | 64'(&a_i);"))
    proofs = prove("ia64", "--instruction", "movl,xor,st2,alloc,fma,xma.l", "--rtl", rtl)
    assert proofs.status == 1, proofs.output
    assert proofs["movl"] == "proved"
    assert proofs["st2"] == "proved"
    assert proofs["xor"].startswith("refuted")
    assert '"op":"xor"' in (proofs.folder / "counterexamples.jsonl").read_text()
    assert proofs["alloc"] == "out of scope: it renames registers"
    assert proofs["fma"] == "out of scope: floating point"
    assert proofs["xma.l"].startswith("out of scope")


def test_a_wrong_ring_and_a_wrong_template_are_refuted(prove, plant):
    rtl = plant(
        ("ia64/ia64_rename.sv", "cfm_i.rrb_fr, RingSize", "cfm_i.rrb_fr, RingSize - 7'd1"),
        ("ia64/ia64_decode.sv", "types = {M, M, F};", "types = {M, I, F};"),
    )
    proofs = prove("ia64", "--units", "--rtl", rtl)
    refuted = {line.split(":")[0].rsplit("/")[-1] for line in proofs.lines if ": refuted" in line}
    assert refuted == {"renaming_properties.sv", "placement_properties.sv"}, proofs.output
