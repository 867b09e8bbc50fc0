// The extender, traps, locks, and the control of caches and ordering.

// It acts on the next instruction: see extend() in operands.td.
def A4_ext : Op<"alu32", "immext(#{u26_6})", "0000iiii iiiiiiii PPiiiiii iiiiiiii", "",
                ["kExtender"]>;

class System<string syntax, string picture, code body = "">
    : Op<"system", syntax, picture, body, []>;

let Traits = ["kSolo", "kSlot2"] in {
  def J2_trap0 : System<"trap0(#{u8})", "01010100 00000000 PP0iiiii 000iii00", [{
    when (imm == 1) trap(Trap::kSyscall);
    trap(Trap::kTrap);
  }]>;
  def J2_pause : System<"pause(#{u10})", "01010100 010000ii PP0iiiii 000iii00">;
  def Y2_icinva : System<"icinva({Rs})", "01010110 110sssss PP000000 00000000">;
  def Y2_isync : System<"isync", "01010111 11000000 PP000000 00000010">;
}
let Traits = ["kSolo", "kSlot3"] in
  def Y2_break : System<"brkpt", "01101100 00100000 PP000000 00000000", [{ trap(Trap::kBreak); }]>;
let Traits = ["kSolo", "kSlot0"] in
  def Y2_syncht : System<"syncht", "10101000 01000000 PP000000 00000000">;

let Traits = ["kOnlyBesideArithmetic", "kSlot0"] in {
  def Y2_barrier : System<"barrier", "10101000 00000000 PP000000 00000000">;
  def Y4_l2fetch : System<"l2fetch({Rs},{Rt})", "10100110 000sssss PP0ttttt 00000000">;
  def Y5_l2fetch : System<"l2fetch({Rs},{Rtt})", "10100110 100sssss PP0ttttt 00000000">;
}

let Traits = ["kOnlyAlu32InSlot1", "kSlot0"] in {
  def Y2_dccleana : System<"dccleana({Rs})", "10100000 000sssss PP000000 00000000">;
  def Y2_dcinva : System<"dcinva({Rs})", "10100000 001sssss PP000000 00000000">;
  def Y2_dccleaninva : System<"dccleaninva({Rs})", "10100000 010sssss PP000000 00000000">;
}
let Traits = ["kOnlyAlu32InSlot1", "kSlot0", "kStore"] in
  def Y2_dczeroa : System<"dczeroa({Rs})", "10100000 110sssss PP000000 00000000", [{
    for (int i : lanes(4)) store((Rs & ~31) + 8 * i, 8, 0);
  }]>;
let Traits = ["kNoStoreInSlot1", "kSlot0"] in
  def Y2_dcfetchbo : System<"dcfetch({Rs}+#{u11_3})", "10010100 000sssss PP000iii iiiiiiii">;

//--- Locks -------------------------------------------------------------------------------------

class LoadLocked<string syntax, string picture> : System<syntax, picture, [{
  Rd = load_aligned(Rs, Rd.width() / 8);
  llbit = 1;
  lladdr = Rs;
}]> {
  let Traits = ["kOnlyBesideArithmetic", "kSlot0", "kLoad"];
}

class StoreLocked<string syntax, string picture> : System<syntax, picture, [{
  require_aligned(Rs, Rt.width() / 8);
  const Int is_reserved = select(llbit, lladdr == Rs.u(), 0);
  when (is_reserved) store(Rs, Rt.width() / 8, Rt);
  Pd = truth(is_reserved);
  llbit = 0;
}]> {
  let Traits = ["kOnlyBesideArithmetic", "kSlot0", "kStore", "kLatePredicate"];
}

def L2_loadw_locked : LoadLocked<"{Rd}=memw_locked({Rs})", "10010010 000sssss PP000000 000ddddd">;
def L4_loadd_locked : LoadLocked<"{Rdd}=memd_locked({Rs})", "10010010 000sssss PP010000 000ddddd">;
def S2_storew_locked : StoreLocked<"memw_locked({Rs},{Pd})={Rt}",
    "10100000 101sssss PP0ttttt 000000dd">;
def S4_stored_locked : StoreLocked<"memd_locked({Rs},{Pd})={Rtt}",
    "10100000 111sssss PP0ttttt 000000dd">;
