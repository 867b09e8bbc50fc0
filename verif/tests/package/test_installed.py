"""The copy that scripts/examples.sh installed and then moved."""

from pathlib import Path

import pytest
from conftest import BUILD, ISAS, PREFIX, ROOT, check_stands_alone, run


def test_it_stands_alone(tmp_path: Path) -> None:
    check_stands_alone(PREFIX, tmp_path)


def test_nothing_in_it_leads_back_to_the_checkout_or_the_build() -> None:
    files = list(PREFIX.rglob("*"))
    assert [file for file in files if not file.resolve().is_relative_to(PREFIX.resolve())] == []
    texts = [file for file in files if file.suffix in (".cmake", ".f", ".core")]
    assert PREFIX / "lib/cmake/assay/assay-targets.cmake" in texts
    for file in texts:
        assert f"{ROOT}/" not in file.read_text(), file
        assert f"{BUILD}/" not in file.read_text(), file


@pytest.mark.parametrize("isa", ISAS)
def test_a_file_list_is_complete(isa: str) -> None:
    listed = PREFIX / f"share/assay/rtl/{isa}.f"
    top = Path(listed.read_text().split()[-1]).stem
    run("verilator", "--lint-only", "-Wall", "--top-module", top, "-F", listed)
