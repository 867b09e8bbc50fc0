"""Mistakes in an outside .td file, and in assembly that uses its instruction."""

import os

import pytest
from conftest import Project, run

# Its lines are numbered in the tests.
GOOD = """\
include "gcn/gcn.td"

def : Instruction<"s_mine", "mine", "{k}",
                  (encoding 0b101111111, 0b1111110, Signed<16>:$k), [{
  scc = holds(k > 0);
}]>;
"""


@pytest.fixture(scope="module")
def extension(project: Project) -> Project:
    project.write("mine.td", GOOD)
    project.configure("assay_add_isa(mine EXTENDS gcn DEFINITIONS mine.td)")
    return project


@pytest.mark.parametrize(
    ("right", "wrong", "line", "cause", "status"),
    [
        ("Signed<16>", "Singed<16>", 4, "Singed", 1),
        ("0b1111110", "0b0000000", 3, "s_mine overlaps s_nop", 2),
        ("0b1111110", "0b111111", 3, "assigns 31 bits, not 32", 2),
        ("{k}", "{j}", 3, "the syntax names j", 2),
        ("s_mine", "s_nop", 3, "s_nop", 2),
        ("holds(k", "holds(kk", 5, "kk", 1),
    ],
)
def test_a_mistake_is_reported_at_its_line(
    extension: Project, right: str, wrong: str, line: int, cause: str, status: int
) -> None:
    path = extension.write("mine.td", GOOD.replace(right, wrong))
    log = extension.build("CMakeFiles/assay_isa_mine.dir/generated/mine/native.cpp.o", status)
    _, found, message = log.partition(f"{path}:{line}:")
    assert found, log
    assert cause in message.partition("error:")[2]


def test_the_definitions_must_include_their_base(extension: Project) -> None:
    path = extension.write("mine.td", 'include "mips/mips32.td"\n')
    log = extension.build("assay_generate_mine", status=2)
    assert f"{path}:1: error: this extends gcn, but includes the definitions of mips32" in log


def test_the_macro_encodes_its_operand_or_refuses_it(extension: Project) -> None:
    extension.write("mine.td", GOOD)
    extension.build("assay_generate_mine")
    assembler = [os.environ["LLVM_MC"], "-triple=amdgcn", "-mcpu=bonaire", "-Ibuild/generated/mine"]

    def assemble(line: str, status: int) -> str:
        source = f'.include "mine.inc"\n{line}\n'
        return run(*assembler, input=source, cwd=extension.folder, status=status)

    assert f".long {0xBFFE_FFFE}" in assemble("s_mine -2", 0)
    assert "32768 does not fit this operand" in assemble("s_mine 32768", 1)
