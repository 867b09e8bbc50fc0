"""Proves that a mutant and the core show the same at their ports, in every cycle, for ever.

Two whole cores side by side are too much for a model checker. So the mutant at first has no state
of its own: it reads the core's registers, and ABC must also prove that it would write the same to
them. Where ABC refutes that, the register gets a second copy, and the proof starts again.

A difference that takes a long run to show, such as one in a divider, defeats that. Then the proof
is tried with all registers but the nearest holding anything, which can only add differences.
"""

import os
import re
import signal
from collections import defaultdict
from enum import Enum
from pathlib import Path
from subprocess import PIPE, STDOUT, Popen

from .aig import FALSE, TRUE, Aig, Bit, Bits, constant, invert, is_constant
from .circuit import MEMORY_WRITE, Circuit, Cycle
from .netlist import SELECTOR, MutationError
from .protocol import WatchedWord, breaks_a_rule, ports_differ

RESET_CYCLES = 2
RUNS_OF_TIME = 3  # A proof may start again many times, but has the time of this many runs.
DEPTHS = (1, 2, 3)  # Of the registers that such a proof follows, back from a difference.
PORTS = "ports"  # Beside the names of registers, for a difference that ends the proof.

State = dict[str, Bits]  # By register.
RegisterBit = tuple[str, int]


class Proof(Enum):
    EQUIVALENT = "equivalent"
    REFUTED = "refuted"
    TIMED_OUT = "timed out"


def selection(circuit: Circuit, mutant: int) -> Bits:
    return constant((1 << mutant) >> 1, circuit.width(SELECTOR))


def state_after_reset(circuit: Circuit, mutant: int) -> State:
    """A bit that reset may leave with either value is not a constant."""
    aig = Aig()
    inputs: State = {
        SELECTOR: selection(circuit, mutant),
        "rst_ni": [FALSE],
        "debug_valid_i": [FALSE],
    }
    state: State = {}
    for _ in range(RESET_CYCLES):
        cycle = Cycle(circuit, aig, inputs | {f"{name}:Q": bits for name, bits in state.items()})
        state = {name: cycle[f"{name}:D"] for name in circuit.registers}
    return state


class Miter:
    """The core and a mutant on the same inputs."""

    def __init__(
        self,
        circuit: Circuit,
        mutant: int,
        resets: tuple[State, State],
        own: set[RegisterBit],
        by_effect: bool,
    ) -> None:
        self.circuit = circuit
        self.aig = aig = Aig()
        # Every latch begins as 0, so the first cycle only loads the state that reset leaves.
        self.started = aig.delayed(TRUE)
        # The mutant's own state is kept as its difference from the core's, which is mostly 0.
        self.deltas = {bit: aig.fresh() for bit in sorted(own)}
        self.add_copies(mutant)
        # By register, the bits that the two share and may write differently.
        self.suspects = {name: self.add_register(name, resets) for name in circuit.registers}

        claims = {name: aig.any(bits.values()) for name, bits in self.suspects.items()}
        watched = self.watch_a_word() if by_effect else None
        claims[PORTS] = aig.either(
            ports_differ(self.core, self.mutant, watched), writes_differ(self.core, self.mutant)
        )
        counts = aig.both(self.started, invert(self.has_broken_a_rule()))
        # These must never rise.
        self.claims = {name: aig.both(counts, bit) for name, bit in claims.items() if bit != FALSE}

    def add_copies(self, mutant: int) -> None:
        circuit, aig = self.circuit, self.aig
        ports = [port for port, direction in circuit.ports.items() if direction == "input"]
        ports += [f"{name}:Q" for name in circuit.registers]
        inputs: State = {port: aig.word(circuit.width(port)) for port in ports}
        inputs["rst_ni"] = [TRUE]
        self.core = Cycle(circuit, aig, inputs | {SELECTOR: selection(circuit, 0)})

        inputs[SELECTOR] = selection(circuit, mutant)
        own_state: State = {
            f"{name}:Q": [
                aig.flipped(bit, self.deltas.get((name, index), FALSE))
                for index, bit in enumerate(inputs[f"{name}:Q"])
            ]
            for name in circuit.registers
        }
        self.mutant = Cycle(circuit, aig, inputs | own_state, twin=self.core)

    def add_register(self, name: str, resets: tuple[State, State]) -> dict[RegisterBit, Bit]:
        aig = self.aig
        suspects = {}
        for index, latch in enumerate(self.core[f"{name}:Q"]):
            pin = self.circuit.bits[f"{name}:D"][index]
            value = self.core.bit(pin)
            delta = aig.xor(value, self.mutant.bit(pin))
            ours, theirs = (reset[name][index] for reset in resets)
            first = ours if is_constant(ours) else aig.fresh()
            aig.next[latch] = aig.choose(self.started, value, first)
            if own := self.deltas.get((name, index)):
                own_first = theirs if is_constant(theirs) else aig.fresh()
                first_delta = aig.xor(first, own_first) if is_constant(ours) else FALSE
                aig.next[own] = aig.choose(self.started, delta, first_delta)
            elif delta != FALSE:
                suspects[name, index] = delta
        return suspects

    def watch_a_word(self) -> WatchedWord:
        watched = WatchedWord(self.core)
        self.aig.next[watched.known] = self.aig.both(self.started, self.aig.next[watched.known])
        return watched

    def has_broken_a_rule(self) -> Bit:
        """In this cycle or an earlier one."""
        aig = self.aig
        other_latches = set(aig.next)
        earlier = aig.fresh()
        aig.next[earlier] = broken = aig.either(earlier, breaks_a_rule(self.core))
        for latch in sorted(set(aig.next) - other_latches):
            aig.next[latch] = aig.both(self.started, aig.next[latch])
        return broken


def writes_differ(core: Cycle, mutant: Cycle) -> Bit:
    """While this stays low, the memories of the two hold the same."""
    aig = core.aig
    differences = []
    for name, kind in core.circuit.cut.items():
        if kind == MEMORY_WRITE:
            enable, *payload = (f"{name}:{pin}" for pin in ("EN", "ADDR", "DATA"))
            differences.append(aig.differ(core[enable], mutant[enable]))
            writes = aig.any(core[enable])
            differences += [aig.both(writes, aig.differ(core[p], mutant[p])) for p in payload]
    return aig.any(differences)


class Prover:
    def __init__(self, circuit: Circuit, folder: Path) -> None:
        self.circuit, self.folder = circuit, folder
        self.reset = state_after_reset(circuit, 0)
        self.own: dict[int, set[RegisterBit]] = defaultdict(set)  # Kept for a second attempt.

    def prove(self, mutant: int, seconds: int, by_effect: bool = False) -> Proof:
        """`seconds` limits the CPU time of each run of ABC.

        `by_effect` lets the two disagree on reporting a write that changes nothing. It is slower.
        """
        reset = state_after_reset(self.circuit, mutant)
        own = self.own[mutant]
        own.update(
            (name, index)
            for name, bits in self.reset.items()
            for index, bit in enumerate(bits)
            if is_constant(bit) and reset[name][index] != bit
        )

        def attempt(own: set[RegisterBit], depth: int | None, runs: int) -> Proof:
            spent = 0.0
            while spent < runs * seconds:
                miter = Miter(self.circuit, mutant, (self.reset, reset), own, by_effect)
                result, used = self.check(miter, depth, f"miter-{mutant}.aig", seconds)
                spent += used
                if isinstance(result, Proof):
                    return result
                own.update(miter.suspects[result])
            return Proof.TIMED_OUT

        result = attempt(own, None, RUNS_OF_TIME)
        for depth in DEPTHS if result is Proof.TIMED_OUT else ():
            nearby = attempt(set(own), depth, 1)
            if nearby is not Proof.REFUTED:
                return nearby
        return result

    def check(
        self, miter: Miter, depth: int | None, file: str, seconds: int
    ) -> tuple[Proof | str, float]:
        """A verdict, or a register that the two cannot share; and the CPU time that it took."""
        if not miter.claims:
            return Proof.EQUIVALENT, 0
        exempt = {miter.started, *miter.deltas.values()}
        (self.folder / file).write_bytes(
            miter.aig.to_aiger([*miter.claims.values()], depth, exempt)
        )
        # ABC's own limit counts the time on the wall, which a busy machine would cut short.
        # With -o, most of its queries leave out the claims, and so the datapath.
        command = ["prlimit", f"--cpu={seconds}", "yosys-abc", "-c", f"read {file}; pdr -o"]
        with Popen(command, cwd=self.folder, stdout=PIPE, stderr=STDOUT, text=True) as abc:
            assert abc.stdout
            output = abc.stdout.read()
            _, status, usage = os.wait4(abc.pid, 0)
            abc.returncode = os.waitstatus_to_exitcode(status)
        (self.folder / file).unlink()
        if abc.returncode == -signal.SIGKILL:
            return Proof.TIMED_OUT, usage.ru_utime
        if "Property proved" in output:
            return Proof.EQUIVALENT, usage.ru_utime
        failed = re.search(r"Output (\d+) of miter .* was asserted", output)
        if not failed:
            raise MutationError(f"ABC gave no verdict on {file}:\n{output}")
        name = list(miter.claims)[int(failed[1])]
        return Proof.REFUTED if name == PORTS else name, usage.ru_utime
