"""A sample of the gcn proofs, and each way in which a proof can fail."""

import json
import os
import subprocess
from pathlib import Path

import pytest

SAMPLE = ["s_movk_i32", "s_addk_i32", "s_mul_i32", "s_lshl_b64", "s_cbranch_join"]


def assay(program, *arguments):
    return subprocess.run([os.environ[program], *arguments], capture_output=True, text=True)


@pytest.fixture(scope="module")
def planted(plant):
    rtl = plant(
        ("gcn/gcn_decoder.sv", "FormGFork: allowed = !control_o.has_literal;", ""),
        # Still right, but no longer one product of the two operands.
        ("gcn/gcn_multiplier.sv", "a_i * b_i", "(a_i + 32'd1) * b_i - b_i"),
    )
    patch = Path(__file__).with_name("one-value.patch")
    subprocess.run(["patch", "--silent", "-p1", "-d", rtl.parent, "-i", patch], check=True)
    return rtl


def test_a_sample_is_proved_and_then_cached(prove):
    options = ["--instruction", ",".join(SAMPLE), "--illegal"]
    proofs = prove("gcn", *options)
    assert proofs.status == 0, proofs.output
    assert len(proofs.lines) == len(SAMPLE) + 1
    assert proofs["s_addk_i32"] == proofs["illegal words"] == "proved"
    assert proofs["s_mul_i32"] == "proved: with the product cut out"

    cached, asked = prove("gcn", *options).answers
    assert cached == asked > 0


def test_an_edit_elsewhere_leaves_a_proof_in_the_cache(prove, planted):
    assert prove("gcn", "--instruction", "s_movk_i32").status == 0
    assert prove("gcn", "--instruction", "s_movk_i32", "--rtl", planted).answers == (1, 1)


def test_a_bug_in_one_value_is_missed_by_the_regression_and_found(prove, planted, tmp_path):
    regression = assay("ASSAY_ONE_VALUE", "regress", "--instructions", "100000", "--out", tmp_path)
    assert regression.returncode == 0, regression.stdout

    proofs = prove("gcn", "--instruction", "s_addk_i32", "--rtl", planted)
    assert proofs.status == 1
    assert proofs["s_addk_i32"].startswith("refuted: s_addk_i32 ")
    vectors = proofs.folder / "counterexamples.jsonl"
    assert "5eed1e55" in json.dumps(json.loads(vectors.read_text()))
    assert assay("ASSAY_ONE_VALUE", "check", vectors).stdout.endswith("0 passed, 1 failed\n")
    assert assay("ASSAY", "check", vectors).stdout.endswith("1 passed, 0 failed\n")


def test_an_undefined_word_that_runs_is_refuted(prove, planted):
    proofs = prove("gcn", "--illegal", "--rtl", planted)
    assert proofs.status == 1
    assert proofs["illegal words"].startswith("refuted: the word 0x9580")


def test_a_time_out_is_no_pass(prove, planted):
    proofs = prove("gcn", "--instruction", "s_mulk_i32", "--rtl", planted, "--seconds", "1")
    assert proofs.status == 1
    assert proofs["s_mulk_i32"] == "timed out: it fails with the product cut out"


@pytest.mark.parametrize(
    ("options", "complaint"),
    [
        (["--instruction", "s_nonesuch"], "s_nonesuch"),
        (["--units"], "nothing to prove"),
        (["--seconds", "0"], "--seconds"),
        (["--rtl", Path(__file__).parent], "cannot read it"),
    ],
)
def test_bad_usage(prove, options, complaint):
    proofs = prove("gcn", *options)
    assert proofs.status == 2
    assert complaint in proofs.output


def test_rtl_that_does_not_elaborate_is_named(prove, plant):
    rtl = plant(("gcn/gcn_multiplier.sv", "a_i * b_i", "nonesuch"))
    proofs = prove("gcn", "--illegal", "--rtl", rtl)
    assert proofs.status == 2
    assert "gcn_multiplier.sv:9:" in proofs.output
