"""A few mutants of gcn, against a regression so short that some survive it."""

import json
import os
import subprocess
from pathlib import Path

import pytest
from mutation.circuit import Circuit
from mutation.equivalence import Proof, Prover
from mutation.netlist import read_module

ROOT = Path(__file__).parents[3]
BUILD = Path(os.environ["ASSAY_BUILD"])
FOLDER = BUILD / "mutation" / "gcn"
MUTANTS = 20


def mutate(*options):
    command = [BUILD / "bin" / "assay-mutate", *options]
    return subprocess.run(command, capture_output=True, text=True)


@pytest.fixture(scope="module")
def output():
    options = ["--mutants", str(MUTANTS), "--instructions", "200", "--proof-seconds", "1"]
    done = mutate("--isa", "gcn", *options)
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def results(output):
    return json.loads((FOLDER / "results.json").read_text())


def those(results, verdict):
    return [mutant for mutant in results["mutants"] if mutant["verdict"] == verdict]


def test_each_verdict_occurs_and_is_counted(output, results):
    counts = [len(those(results, verdict)) for verdict in ("killed", "survived", "equivalent")]
    assert sum(counts) == MUTANTS
    assert min(counts) > 0
    assert "{} killed, {} survived, {} proved equivalent".format(*counts) in output
    assert f"{1000 * counts[0] // (counts[0] + counts[1]) / 10}%" in output


def test_the_median_is_that_of_the_kills(results):
    counts = sorted(mutant["instructions"] for mutant in those(results, "killed"))
    assert results["median_instructions_to_kill"] == counts[len(counts) // 2]
    assert counts[-1] <= results["instructions"]


def test_each_survivor_is_shown_at_a_line_of_the_source(output, results):
    for mutant in those(results, "survived"):
        assert f"{mutant['source']}: #{mutant['number']} " in output
        file, line, column = mutant["source"].split(":")
        assert (ROOT / file).read_text().splitlines()[int(line) - 1][int(column) - 1].strip()


@pytest.mark.parametrize("by_effect", [False, True])
def test_the_proof_fails_for_a_killed_mutant(results, by_effect):
    prover = Prover(Circuit(read_module(FOLDER / "mutants.json"), FOLDER), FOLDER)
    killed = sorted(those(results, "killed"), key=lambda mutant: mutant["instructions"])
    proofs = (prover.prove(mutant["number"], 1, by_effect) for mutant in killed)
    assert next(proof for proof in proofs if proof is not Proof.TIMED_OUT) is Proof.REFUTED


def test_the_proof_on_nearby_registers_tells_the_two_kinds_apart(results, monkeypatch):
    monkeypatch.setattr("mutation.equivalence.RUNS_OF_TIME", 0)
    prover = Prover(Circuit(read_module(FOLDER / "mutants.json"), FOLDER), FOLDER)

    def proves(mutant):
        return prover.prove(mutant["number"], 1) is Proof.EQUIVALENT

    assert any(map(proves, those(results, "equivalent")))
    assert not any(map(proves, those(results, "killed")[:3]))


@pytest.mark.parametrize("option", ["--mutants=0", "--seed=x", "--isa=vax"])
def test_bad_usage(option):
    done = mutate(option)
    assert done.returncode == 2
    assert option.partition("=")[2] in done.stderr
