// SOPP: branches and program control, with a 16-bit constant.

defvar SOPP = 0b101111111;

class Sopp<string name, string unit, bits<7> op, code body = "">
    : Instruction<name, unit, "{k}", (encoding SOPP, op, Constant16:$k), body>;

class BareSopp<string name, bits<7> op>
    : Instruction<name, "hint", "", (encoding SOPP, op, 0b0000000000000000), "">;

class Branch<string name, bits<7> op, string condition>
    : Sopp<"s_cbranch_" # name, "branch", op, [{ when (taken) jump(branch_target(k)); }]> {
  let Where = (where condition:$taken);
}

def : Sopp<"s_branch", "branch", 2, [{ jump(branch_target(k)); }]>;
def : Branch<"scc0",   4, "scc == 0">;
def : Branch<"scc1",   5, "scc == 1">;
def : Branch<"vccz",   6, "vcc == 0">;
def : Branch<"vccnz",  7, "vcc != 0">;
def : Branch<"execz",  8, "exec == 0">;
def : Branch<"execnz", 9, "exec != 0">;

// These test status bits that only a debugger sets.
def : Sopp<"s_cbranch_cdbgsys",          "branch", 23>;
def : Sopp<"s_cbranch_cdbguser",         "branch", 24>;
def : Sopp<"s_cbranch_cdbgsys_or_user",  "branch", 25>;
def : Sopp<"s_cbranch_cdbgsys_and_user", "branch", 26>;

def : Sopp<"s_endpgm",      "trap", 1,  [{ trap(Trap::kExit); }]>;
def : Sopp<"s_setkill",     "trap", 11, [{ when (k & 1) trap(Trap::kExit); }]>;
def : Sopp<"s_sethalt",     "trap", 13, [{ when (k & 1) trap(Trap::kBreak); }]>;
def : Sopp<"s_sendmsghalt", "trap", 17, [{ trap(Trap::kBreak); }]>;
def : Sopp<"s_trap",        "trap", 18, [{ trap(Trap::kTrap); }]>;

// These concern the scheduler, the caches or other units.
def : Sopp<"s_nop",          "hint", 0>;
def : Sopp<"s_waitcnt",      "hint", 12>;
def : Sopp<"s_sleep",        "hint", 14>;
def : Sopp<"s_setprio",      "hint", 15>;
def : Sopp<"s_sendmsg",      "hint", 16>;
def : Sopp<"s_incperflevel", "hint", 20>;
def : Sopp<"s_decperflevel", "hint", 21>;
def : BareSopp<"s_barrier",    10>;
def : BareSopp<"s_icache_inv", 19>;
def : BareSopp<"s_ttracedata", 22>;
