"""The examples print in lockstep what they print under QEMU."""

import os
import subprocess
from pathlib import Path

import pytest

ASSAY = os.environ["ASSAY"]
EXAMPLES = Path(os.environ["ASSAY_EXAMPLES"])
ISAS = os.environ["ASSAY_ISAS"].split(",")


def output_of(*command: str | Path) -> str:
    result = subprocess.run(command, capture_output=True, text=True, check=False)
    assert (result.returncode, result.stderr) == (0, ""), result.stdout
    assert result.stdout != ""
    return result.stdout


@pytest.mark.parametrize("level", ["O0", "Os", "O2"])
@pytest.mark.parametrize("name", ["huffman", "fft"])
def test_scalar_code(name: str, level: str) -> None:
    program = EXAMPLES / "hexagon" / f"{name}-{level}.elf"
    assert output_of(ASSAY, "run", program) == output_of("qemu-hexagon", program)


# QEMU has only 128 bytes, so that build judges both.
@pytest.mark.parametrize("isa", ISAS)
@pytest.mark.parametrize(
    ("name", "texts"),
    [
        ("hvx_loops", [".cur = vmem", "vunpack(", "vmpyieo(", "vmux(", "vmax("]),
        ("hvx_filter", ["vmemu(", "vlalign(", "vlut32(", ":rnd:sat", "if (q", "+= vrmpy("]),
    ],
)
def test_vector_code(isa: str, name: str, texts: list[str], tmp_path: Path) -> None:
    trace = tmp_path / "trace"
    ours = output_of(ASSAY, "run", "--isa", isa, EXAMPLES / isa / f"{name}.elf", "--trace", trace)
    assert ours == output_of("qemu-hexagon", EXAMPLES / "hexagon" / f"{name}.elf")
    ran = trace.read_text()
    assert [text for text in texts if text not in ran] == []
