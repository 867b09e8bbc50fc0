"""Outside projects, which see an installed copy and nothing else."""

import os
import re
import subprocess
from dataclasses import dataclass
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[3]
BUILD = Path(os.environ["ASSAY_BUILD"])
PREFIX = BUILD / "installed/prefix"
ISAS = sorted(path.stem for path in PREFIX.glob("share/assay/rtl/*.f"))


def run(*command: object, status: int = 0, **options: object) -> str:
    """Returns both streams, with each run of white space as one space, since CMake wraps lines."""
    result = subprocess.run(
        list(map(str, command)),
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        **options,
    )
    assert result.returncode == status, result.stdout
    return " ".join(result.stdout.split())


def check_stands_alone(prefix: Path, scratch: Path) -> None:
    """With no environment, the copy loads only its own libraries and glibc's, and passes."""
    glibc = ("libc.", "libm.", "libdl.", "libpthread.", "librt.", "ld-linux")
    for binary in ("bin/assay", "bin/assay-gen", "lib/libassay.so.1"):
        listing = run("/usr/bin/ldd", prefix / binary, env={})
        assert "not found" not in listing
        assert "libelf" in listing or binary == "bin/assay-gen"
        for library in (Path(path).resolve() for path in re.findall(r"=> (.*?) \(0x", listing)):
            assert library.is_relative_to(prefix.resolve()) or library.name.startswith(glibc)
    regress = ["regress", "--instructions", 50_000, "--test", "random/1", "--test", "programs/*"]
    run(prefix / "bin/assay", *regress, "--out", scratch / "results", env={}, cwd=scratch)
    assert "<testcase" in (scratch / "results/junit.xml").read_text()


@dataclass
class Project:
    folder: Path

    def write(self, name: str, text: str) -> Path:
        (self.folder / name).write_text(text)
        return self.folder / name

    def configure(self, calls: str, status: int = 0) -> str:
        head = (
            "cmake_minimum_required(VERSION 3.27)\nproject(mine CXX)\nfind_package(assay REQUIRED)"
        )
        self.write("CMakeLists.txt", f"{head}\n{calls}\n")
        options = ["-GNinja", f"-DCMAKE_PREFIX_PATH={PREFIX}"]
        return run("cmake", "-S.", "-Bbuild", *options, cwd=self.folder, status=status)

    def build(self, target: str, status: int = 0) -> str:
        """Ninja's status is that of the command that failed."""
        return run("ninja", "-j1", "-Cbuild", target, cwd=self.folder, status=status)


@pytest.fixture(scope="module")
def project(tmp_path_factory: pytest.TempPathFactory) -> Project:
    return Project(tmp_path_factory.mktemp("project"))
