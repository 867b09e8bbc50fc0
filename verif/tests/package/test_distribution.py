"""The ways to get assay. These take minutes, so `make examples` runs them and `make test` not."""

import os
import shutil
import sys
from pathlib import Path

import pytest
from conftest import BUILD, ISAS, PREFIX, ROOT, check_stands_alone, run

EXAMPLES = ROOT / "examples/packaging"
FUSESOC = "fusesoc==2.4.7"


def pack(generator: str, folder: Path) -> Path:
    run("cpack", "--config", BUILD / "CPackConfig.cmake", "-G", generator, "-B", folder)
    (package,) = folder.glob("assay*")
    return package


def test_the_archive(tmp_path: Path) -> None:
    shutil.unpack_archive(pack("TGZ", tmp_path / "made"), tmp_path / "else where", filter="data")
    (prefix,) = (tmp_path / "else where").iterdir()
    check_stands_alone(prefix, tmp_path)


def test_the_deb(tmp_path: Path) -> None:
    deb = pack("DEB", tmp_path / "made")
    assert run("dpkg-deb", "--field", deb, "Package") == "assay"
    assert run("dpkg-deb", "--field", deb, "Depends").startswith("libc6 (>= 2.")
    run("dpkg-deb", "--extract", deb, tmp_path / "root")
    check_stands_alone(tmp_path / "root/usr", tmp_path)


@pytest.fixture(scope="module")
def fusesoc(tmp_path_factory: pytest.TempPathFactory) -> list[object]:
    venv = tmp_path_factory.mktemp("venv")
    run(sys.executable, "-m", "venv", venv)
    run(venv / "bin/pip", "install", "--quiet", FUSESOC)
    return [venv / "bin/fusesoc", "--cores-root", PREFIX / "share/assay/rtl"]


@pytest.mark.parametrize("isa", ISAS)
def test_fusesoc_lints_a_core(fusesoc: list[object], isa: str, tmp_path: Path) -> None:
    log = run(*fusesoc, "run", "--target", "lint", f"assay:cores:{isa}", cwd=tmp_path)
    assert "Verilat" in log


def test_a_fusesoc_core_depends_on_ours(fusesoc: list[object], tmp_path: Path) -> None:
    roots = ["--cores-root", EXAMPLES / "fusesoc"]
    assert "Verilat" in run(*fusesoc, *roots, "run", "--target", "lint", "::filter", cwd=tmp_path)


def test_fetch_content_and_an_install_that_outlives_its_sources(tmp_path: Path) -> None:
    origin, build, prefix = tmp_path / "origin", tmp_path / "build", tmp_path / "prefix"
    # A repository of the files as they are now, committed or not.
    git = ["git", "--git-dir", origin, "--work-tree", ROOT]
    run("git", "init", "--bare", "--initial-branch=main", origin)
    run(*git, "add", "--all", cwd=ROOT)
    run(*git, "-c", "user.name=test", "-c", "user.email=", "commit", "-m", "Test", cwd=ROOT)

    url = f"-DASSAY_URL={origin.as_uri()}"
    run("cmake", "-S", EXAMPLES / "fetch-content", "-B", build, "-GNinja", url)
    run("ninja", "-C", build, "-j", os.environ["JOBS"], "trace", "assay-mine", "assay")
    run("ctest", "--test-dir", build, "--output-on-failure", "--no-tests=error")

    run("cmake", "--install", build, "--prefix", tmp_path / "staged")
    shutil.rmtree(origin)
    shutil.rmtree(build)
    check_stands_alone((tmp_path / "staged").rename(prefix), tmp_path)
