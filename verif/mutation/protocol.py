"""docs/ports.md for a proof: what surrounds a core may do, and what it can see."""

from .aig import TRUE, Bit, Bits, invert
from .circuit import Cycle

READ, WRITE, HALT, RESUME, STEP = range(5)
MOST_OUTSTANDING = 4


def stray_response(core: Cycle, port: str) -> Bit:
    aig = core.aig
    (response,) = core[f"{port}_rvalid_i"]
    request = aig.both(*core[f"{port}_valid_o"], *core[f"{port}_ready_i"])
    count = aig.word(MOST_OUTSTANDING.bit_length())
    carry = aig.xor(request, response)
    for bit in count:
        aig.next[bit] = aig.xor(bit, carry)
        carry = aig.both(carry, aig.xor(bit, response))
    return aig.both(response, aig.equals(count, 0))


def bad_debug_operation(core: Cycle) -> Bit:
    aig = core.aig
    (valid,), (ready,), op = core["debug_valid_i"], core["debug_ready_o"], core["debug_op_i"]
    while_halted = aig.any(aig.equals(op, code) for code in (READ, WRITE, RESUME, STEP))
    allowed = aig.either(aig.equals(op, HALT), aig.both(while_halted, *core["debug_halted_o"]))
    offer = [valid, *op, *core["debug_addr_i"], *core["debug_wdata_i"]]
    changed = aig.differ(offer, [aig.delayed(bit) for bit in offer])
    waited = aig.delayed(aig.both(valid, invert(ready)))
    return aig.either(aig.both(valid, invert(allowed)), aig.both(waited, changed))


def breaks_a_rule(core: Cycle) -> Bit:
    """High in a cycle in which the memory or the host does what it must not."""
    strays = [stray_response(core, port) for port in ("imem", "dmem")]
    return core.aig.any([*strays, bad_debug_operation(core)])


class WatchedWord:
    """Any register word that the host has read, followed through the core's retire beats."""

    def __init__(self, core: Cycle) -> None:
        self.aig = aig = core.aig
        self.known, self.address, self.value = aig.fresh(), aig.word(16), aig.word(32)
        transfer = aig.both(*core["debug_valid_i"], *core["debug_ready_o"])
        read, write = (aig.both(transfer, aig.equals(core["debug_op_i"], x)) for x in (READ, WRITE))
        picked = aig.both(read, aig.fresh())
        beat = aig.both(*core["retire_valid_o"], *core["retire_ready_i"])
        aig.next[self.known] = aig.either(picked, aig.both(self.known, invert(write)))
        for latch, new in zip(self.address, core["debug_addr_i"], strict=True):
            aig.next[latch] = aig.choose(picked, new, latch)
        after = self.after_beat(core)
        for latch, new, retired in zip(self.value, core["debug_rdata_o"], after, strict=True):
            aig.next[latch] = aig.choose(picked, new, aig.choose(beat, retired, latch))

    def after_beat(self, copy: Cycle) -> Bits:
        aig, value = self.aig, self.value
        addresses, data = copy["retire_reg_addr_o"], copy["retire_reg_data_o"]
        for lane, valid in enumerate(copy["retire_reg_valid_o"]):
            hit = aig.both(valid, invert(aig.differ(addresses[16 * lane :][:16], self.address)))
            value = [aig.choose(hit, data[32 * lane + i], old) for i, old in enumerate(value)]
        return value

    def differs(self, core: Cycle, mutant: Cycle) -> Bit:
        aig = self.aig
        return aig.both(self.known, aig.differ(self.after_beat(core), self.after_beat(mutant)))


def ports_differ(core: Cycle, mutant: Cycle, watched: WatchedWord | None) -> Bit:
    """High if a handshake differs in this cycle, or a payload that counts in this cycle.

    With a watched word, register writes compare by their effect, and not lane by lane.
    """
    aig = core.aig
    differences: list[Bit] = []

    def compare(when: Bit, *ports: str) -> None:
        differences.extend(aig.both(when, aig.differ(core[p], mutant[p])) for p in ports)

    def compare_lanes(when: Bit, mask: str, port: str) -> None:
        enables, ours, theirs = core[mask], core[port], mutant[port]
        width = len(ours) // len(enables)
        for index, enable in enumerate(enables):
            lane = slice(index * width, (index + 1) * width)
            differences.append(
                aig.both(aig.both(when, enable), aig.differ(ours[lane], theirs[lane]))
            )

    compare(TRUE, "imem_valid_o", "dmem_valid_o", "retire_valid_o", "debug_halted_o")
    compare(core["imem_valid_o"][0], "imem_addr_o")

    (access,) = core["dmem_valid_o"]
    compare(access, "dmem_addr_o", "dmem_write_o", "dmem_mask_o")
    compare_lanes(aig.both(access, *core["dmem_write_o"]), "dmem_mask_o", "dmem_wdata_o")

    (beat,) = core["retire_valid_o"]
    compare(beat, "retire_mem_mask_o", "retire_commit_o")
    writes = aig.both(beat, watched.differs(core, mutant)) if watched else beat
    compare(writes, "retire_reg_valid_o")
    compare_lanes(writes, "retire_reg_valid_o", "retire_reg_addr_o")
    compare_lanes(writes, "retire_reg_valid_o", "retire_reg_data_o")
    compare_lanes(beat, "retire_mem_mask_o", "retire_mem_data_o")
    compare(aig.both(beat, aig.any(core["retire_mem_mask_o"])), "retire_mem_addr_o")
    commit = aig.both(beat, *core["retire_commit_o"])
    compare(commit, "retire_pc_o", "retire_next_pc_o", "retire_insn_o", "retire_trap_o")

    (operation,) = core["debug_valid_i"]
    compare(operation, "debug_ready_o")
    transfer = aig.both(operation, *core["debug_ready_o"])
    compare(aig.both(transfer, aig.equals(core["debug_op_i"], READ)), "debug_rdata_o")
    return aig.any(differences)
