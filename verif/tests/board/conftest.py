import os
from collections.abc import Iterator

import pytest
from rig import Board, generate

BOARDS = {"gcn": "virtual-icebreaker", "mips32": "virtual-ulx3s"}
BUILT = [isa for isa in BOARDS if isa in os.environ["ASSAY_ISAS"].split(",")]


def switched_on(name: str) -> Iterator[Board]:
    board = Board(name)
    yield board
    board.switch_off()


@pytest.fixture
def isa() -> str:
    """The line is the same for every core, so most tests take the first."""
    return BUILT[0]


@pytest.fixture
def board(isa: str) -> Iterator[Board]:
    if isa not in BUILT:
        pytest.skip(f"{isa} is not built")
    yield from switched_on(BOARDS[isa])


@pytest.fixture
def planted_board() -> Iterator[Board]:
    if "gcn" not in BUILT:
        pytest.skip("gcn is not built")
    yield from switched_on("virtual-planted")


@pytest.fixture
def vectors(isa: str, board: Board) -> str:
    return generate(isa, 20)
