"""The Python package over libassay, without a simulator."""

import ctypes
import gc
import os
import subprocess
import sys
from pathlib import Path

import assay
import pytest
from assay import _library

each_isa = pytest.mark.parametrize("isa", assay.isa_names())


def test_the_structs_are_laid_out_as_in_the_header(tmp_path: Path) -> None:
    structs = {
        "isa_info": _library.RawIsa,
        "register_info": _library.RawRegister,
        "instruction_info": _library.RawInstruction,
        "write": _library.RawWrite,
        "access": _library.RawAccess,
        "commit": _library.RawCommit,
        "progress": _library.RawProgress,
        "request": _library.RawRequest,
    }
    facts = [f"ASSAY_TRAP_{trap.name} == {trap.value}" for trap in assay.Trap]
    facts += [f"ASSAY_REQUEST_{kind.name} == {kind.value}" for kind in assay.RequestKind]
    for name, struct in structs.items():
        facts.append(f"sizeof(assay_{name}) == {ctypes.sizeof(struct)}")
        for field, _ in struct._fields_:
            facts.append(f"offsetof(assay_{name}, {field}) == {getattr(struct, field).offset}")
    source = tmp_path / "facts.cpp"
    source.write_text("#include <assay/assay.h>\n" + "".join(f"static_assert({f});" for f in facts))
    include = Path(__file__).parents[2] / "api/include"
    subprocess.run([os.environ["CXX"], "-fsyntax-only", "-I", include, source], check=True)


def test_the_library_exports_c_alone() -> None:
    command = ["nm", "--dynamic", "--defined-only", "--just-symbols", os.environ["ASSAY_LIBRARY"]]
    names = subprocess.check_output(command, text=True).split()
    assert "assay_model_new@@ASSAY_1" in names
    assert [name for name in names if not name.lower().startswith("assay_")] == []


def test_a_missing_library_says_what_to_set() -> None:
    result = subprocess.run(
        [sys.executable, "-c", "import assay; assay.isa_names()"],
        env=os.environ | {"ASSAY_LIBRARY": "/no/such/libassay.so"},
        capture_output=True,
        text=True,
    )
    assert "LibraryNotFound" in result.stderr
    assert "set ASSAY_LIBRARY" in result.stderr


@each_isa
def test_a_model_agrees_with_a_checker_until_a_commit_is_wrong(isa: str) -> None:
    test = assay.Generator(isa, 1).program(200)
    model, checker = assay.Model(isa), assay.Checker(isa)
    model.load(test)
    checker.load(test)
    while not model.has_ended:
        checker.check(model.step())
    checker.finish()
    assert model.commits >= 200

    checker.load(test)
    commit = checker.model.peek()
    commit.next_pc += 4
    with pytest.raises(assay.CheckFailed, match="mismatch at instruction 1"):
        checker.check(commit)


@each_isa
def test_a_saved_test_replays_on_the_core(isa: str, tmp_path: Path) -> None:
    assay.Generator(isa, 2).program(100).save(tmp_path / "t.jsonl")
    output = subprocess.check_output([os.environ["ASSAY"], "check", tmp_path / "t.jsonl"])
    assert output.endswith(b"1 passed, 0 failed\n")


@each_isa
def test_a_number_is_never_cut_down(isa: str) -> None:
    model = assay.Model(isa)
    name = model.isa.registers()[5].name
    model[name] = 7
    for value in (-1, 1 << 2048):
        with pytest.raises(assay.BadInput, match="not an unsigned number"):
            model[name] = value
    with pytest.raises(assay.BadInput, match="not an unsigned number"):
        model.read_word(1 << 32)
    assert model[name] == 7


@pytest.mark.skipif("mips64" not in assay.isa_names(), reason="mips64 is not built")
def test_registers_and_addresses_may_be_wide() -> None:
    checker = assay.Checker("mips64")
    model, value = checker.model, 0x0123_4567_89AB_CDEF
    model.pc, model["r2"] = 0x1234_0000_1000, value
    model.write_memory(model.pc, bytes.fromhex("5e10037b"))  # fill.d $w1, $2
    wrong, right = model.fetch(), model.fetch()
    wrong.write(model.isa.register("w1"), value)
    right.write(model.isa.register("w1"), value << 64 | value)
    with pytest.raises(assay.CheckFailed, match="w1"):
        checker.check(wrong)
    checker.check(right)
    assert (model["w1"], model.pc) == (value << 64 | value, 0x1234_0000_1004)


@pytest.mark.skipif("ia64" not in assay.isa_names(), reason="ia64 is not built")
def test_a_commit_may_be_a_slot_and_carry_spills() -> None:
    checker = assay.Checker("ia64")
    model = checker.model
    model["cfm"], model["r32"], model["ar.bsp"], model.pc = 1 | 1 << 7, 0x55, 0x8000, 0x1001
    # { .mib; nop.m 0; nop.i 0; br.call.sptk b0 = .;; }
    model.write_memory(0x1000, bytes.fromhex("11000000010000000002000000000050"))
    assert model["ar.bspstore"] == 0x8000
    assert model.fetch().next_pc == 0x1002
    checker.check(model.fetch())
    checker.check(model.peek())

    wrong, right = model.fetch(), model.fetch()
    wrong.spills.append(assay.Access(0x8000, 0x56, 8))
    right.spills += [assay.Access(0x8000, 0x55, 4), assay.Access(0x8004, 0, 4)]
    with pytest.raises(assay.CheckFailed, match="spill to"):
        checker.check(wrong)
    checker.check(right)
    assert (model["ar.bspstore"], model.read_memory(0x8000, 1)) == (0x8008, b"\x55")


def test_errors_carry_the_cause() -> None:
    with pytest.raises(assay.BadInput, match="z80"):
        assay.Model("z80")
    with pytest.raises(assay.BadInput, match=r"missing\.elf"):
        assay.Test.from_file("missing.elf")


def test_a_model_keeps_its_checker_alive() -> None:
    model = assay.Checker(assay.isa_names()[0]).model
    gc.collect()
    model.write_memory(0x100, b"gold")
    assert model.read_memory(0x100, 4) == b"gold"
