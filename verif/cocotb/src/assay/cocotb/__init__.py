"""cocotb components for a core with assay's ports. `CoreBench` puts them together.

Each takes the scope that holds the ports, and samples them at the rising edge of its `clk_i`.
"""

from ._bench import CoreBench, Scoreboard
from ._drivers import DebugDriver, Hang, Memory, MemoryDriver
from ._monitor import RetireMonitor

__all__ = [
    "CoreBench",
    "DebugDriver",
    "Hang",
    "Memory",
    "MemoryDriver",
    "RetireMonitor",
    "Scoreboard",
]
