"""Shards, merges, resumed runs, and workers that die."""

import json
import os
import re
import shutil
import signal
import subprocess
import time
from pathlib import Path

import pytest

BIN = Path(os.environ["ASSAY_BUILD"]) / "bin"
ASSAY, PLANTED = BIN / "assay", BIN / "assay-planted"
RUN = ["regress", "--isa", "gcn", "--instructions", "40000", "--test", "random/*"]
RUN += ["--test", "bins/s_a*"]
LONG_RUN = ["regress", "--isa", "gcn", "--instructions", "200000", "--test", "random/*", "-j", "1"]


def run(*command, status=0, cwd=None):
    done = subprocess.run([str(word) for word in command], capture_output=True, text=True, cwd=cwd)
    assert done.returncode == status, done.stdout + done.stderr
    return done


def without_times(path):
    return re.sub(r'time="[\d.]+"|[\d.]+ s\b', "", path.read_text())


def assert_same_results(a, b):
    assert (a / "results.json").read_text() == (b / "results.json").read_text()
    for name in ("junit.xml", "report.html"):
        assert without_times(a / name) == without_times(b / name)


def start_and_wait_for_a_test(out, *command):
    process = subprocess.Popen([*command, "--out", out], stdout=subprocess.PIPE, text=True)
    journal = out / "journal.jsonl"
    while not journal.exists() or journal.read_text().count("\n") < 2:
        assert process.poll() is None
        time.sleep(0.005)
    return process


def worker_of(process):
    return int(Path(f"/proc/{process.pid}/task/{process.pid}/children").read_text())


@pytest.fixture(scope="module")
def shards(tmp_path_factory):
    root = tmp_path_factory.mktemp("shards")
    for shard in (1, 2, 3):
        run(ASSAY, *RUN, "--shard", f"{shard}/3", "--out", root / str(shard))
    return [root / str(shard) for shard in (1, 2, 3)]


@pytest.fixture(scope="module")
def long_run(tmp_path_factory):
    out = tmp_path_factory.mktemp("long")
    run(ASSAY, *LONG_RUN, "--out", out)
    return out


def test_merged_shards_give_the_files_of_a_single_run(shards, tmp_path):
    run(ASSAY, *RUN, "--out", tmp_path / "single")
    run(ASSAY, "merge", *reversed(shards), "--out", tmp_path / "merged")
    assert_same_results(tmp_path / "single", tmp_path / "merged")


def test_a_merge_has_the_bugs_and_repros_of_a_single_run(tmp_path):
    command = [PLANTED, *RUN, "--core", "gcn-four-bugs"]
    single, farm = tmp_path / "single", tmp_path / "farm"
    single.mkdir()
    farm.mkdir()
    run(*command, status=1, cwd=single)
    for shard in (1, 2):
        run(*command, "--shard", f"{shard}/2", "--out", shard, status=1, cwd=farm)
    run(PLANTED, "merge", "1", "2", status=1, cwd=farm)
    assert_same_results(single / "assay-results", farm / "assay-results")
    bugs = json.loads((farm / "assay-results/results.json").read_text())["cores"][0]["bugs"]
    assert len(bugs) > 1
    for bug in bugs:
        assert (farm / bug["repro"]).read_text() == (single / bug["repro"]).read_text()


def test_bad_shards_are_refused_and_leave_no_old_verdict(shards, tmp_path):
    out = tmp_path / "merged"

    def refusal(*folders):
        message = run(ASSAY, "merge", *folders, "--out", out, status=2).stderr
        assert not (out / "results.json").exists()
        return message

    run(ASSAY, "merge", *shards, "--out", out)
    assert "only 2 of 3 shards are given; missing: 2" in refusal(shards[0], shards[2])
    assert "shard 1/3 is given twice" in refusal(*shards, shards[0])
    assert "has left no journal" in refusal(*shards, tmp_path)
    other = tmp_path / "other"
    run(ASSAY, *RUN, "--seed", "2", "--shard", "3/3", "--out", other)
    assert "are of different runs: seed 2 against 1" in refusal(*shards[:2], other)

    shutil.copy(shards[2] / "journal.jsonl", other)
    journal = other / "journal.jsonl"
    journal.write_bytes(journal.read_bytes()[:-5])
    assert f"{other} is unfinished" in refusal(*shards[:2], other)
    journal.write_bytes(journal.read_bytes() + b"\n")
    assert re.search(r"journal.jsonl:\d+: this is not the record", refusal(*shards[:2], other))

    assert "another build" in run(PLANTED, "merge", *shards, "--out", out, status=2).stderr
    assert "a run of its own" in run(ASSAY, "merge", *shards, "--out", shards[0], status=2).stderr


def test_a_killed_run_goes_on(long_run, tmp_path):
    process = start_and_wait_for_a_test(tmp_path, ASSAY, *LONG_RUN, "--resume")
    process.kill()
    process.communicate()
    assert json.loads((tmp_path / "results.json").read_text())["complete"] is False
    journal = tmp_path / "journal.jsonl"
    kept = journal.read_text()
    journal.write_text(kept + '{"core":"gc')

    message = run(ASSAY, *LONG_RUN, "--seed", "3", "--resume", "--out", tmp_path, status=2).stderr
    assert "holds another run: seed 3 against 1" in message
    run(ASSAY, *LONG_RUN, "--resume", "--out", tmp_path)
    assert_same_results(long_run, tmp_path)
    assert journal.read_text().startswith(kept)
    assert journal.read_text().count("\n") == (long_run / "journal.jsonl").read_text().count("\n")


def only_failure(process, out):
    printed = process.communicate()[0]
    assert process.returncode == 1
    (core,) = json.loads((out / "results.json").read_text())["cores"]
    assert (core["failed"], core["not_run"]) == (1, 0)
    (test,) = (test for test in core["tests"] if test["status"] == "failed")
    assert f"in {test['name']}, whose seed is {test['seed']}" in printed
    return core["bugs"][0]


def test_a_worker_that_crashes_fails_one_test(tmp_path):
    process = start_and_wait_for_a_test(tmp_path, ASSAY, *LONG_RUN)
    os.kill(worker_of(process), signal.SIGSEGV)
    bug = only_failure(process, tmp_path)
    assert bug["cause"] == "the worker crashed: Segmentation fault"
    assert re.search(r"gcn +1 +0 ", run("sh", "-c", bug["replay"], cwd=tmp_path).stdout)


def test_a_worker_that_hangs_fails_one_test(tmp_path):
    process = start_and_wait_for_a_test(tmp_path, ASSAY, *LONG_RUN, "--max-seconds", "3")
    os.kill(worker_of(process), signal.SIGSTOP)
    assert "the worker hung: a test took over 3 s" in only_failure(process, tmp_path)["cause"]
