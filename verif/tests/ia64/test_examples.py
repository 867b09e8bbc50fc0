"""The programs of examples/programs/ia64, from their sources."""

from pathlib import Path

import pytest
from ia64 import ON, assay

EXAMPLES = Path(__file__).parents[3] / "examples/programs/ia64"
DIVIDEND, DIVISOR = 12345678901234567890, 998244353

OUTPUTS = {
    "dot_product": f"dot product = {sum(i * (101 - i) for i in range(1, 101))}\n",
    "division": f"{DIVIDEND} / {DIVISOR} = {DIVIDEND // DIVISOR} remainder {DIVIDEND % DIVISOR}\n"
    f"355 / 113 = 3.{355 % 113 * 10**15 // 113}\n",
    "recursion": f"1 + 2 + ... + 1000 = {sum(range(1001))}\n",
}


@pytest.mark.parametrize("name", OUTPUTS)
def test_it_prints_its_result(name):
    result = assay("run", EXAMPLES / f"{name}.s", "--isa", "ia64", "--on", ON)
    assert (result.returncode, result.stdout) == (0, OUTPUTS[name]), result.stderr
    assert "warning" not in result.stderr.lower()
