// Branches, jumps and traps.

class Branch<string name, string syntax, dag layout, string condition, bit likely, bit link = false>
    : Instruction<name, "branch", syntax, layout, [{
  if (Link) gpr[31] = pc() + 8;
  when (taken) jump_after_slot(pc() + 4 + offset);
  when (!taken) {
    if (Likely) jump(pc() + 8);
    if (!Likely) jump_after_slot(pc() + 8);
  }
}]> {
  let Where = (where condition:$taken, likely:$Likely, link:$Link);
}

class BranchOnTwo<string name, bits<6> major, string condition, bit likely>
    : Branch<name, "{rs}, {rt}, {offset}",
             (encoding major, Gpr:$rs, Gpr:$rt, BranchOffset:$offset), condition, likely>;

class BranchOnOne<string name, bits<6> major, bits<5> op, string condition, bit likely,
                  bit link = false>
    : Branch<name, "{rs}, {offset}", (encoding major, Gpr:$rs, op, BranchOffset:$offset),
             condition, likely, link>;

def : Library<[{
  Int linking(const Reg& tested) {
    forbid(same_register(tested, gpr[31]), "a branch-and-link tests $31");
    return tested;
  }
}]>;

foreach likely = [false, true] in {
  defvar l = !if(likely, "l", "");
  def : BranchOnTwo<"beq" # l, {0, likely, 0b0100}, "compare(rs, rt) == 0", likely>;
  def : BranchOnTwo<"bne" # l, {0, likely, 0b0101}, "compare(rs, rt) != 0", likely>;
  def : BranchOnOne<"blez" # l, {0, likely, 0b0110}, 0, "rs <= 0", likely>;
  def : BranchOnOne<"bgtz" # l, {0, likely, 0b0111}, 0, "rs > 0", likely>;
  def : BranchOnOne<"bltz" # l, REGIMM, {0b000, likely, 0}, "rs < 0", likely>;
  def : BranchOnOne<"bgez" # l, REGIMM, {0b000, likely, 1}, "rs >= 0", likely>;
  def : BranchOnOne<"bltzal" # l, REGIMM, {0b100, likely, 0}, "linking(rs) < 0", likely, true>;
  def : BranchOnOne<"bgezal" # l, REGIMM, {0b100, likely, 1}, "linking(rs) >= 0", likely, true>;
}

def : Branch<"bposge32", "{offset}", (encoding REGIMM, 0b00000, 0b11100, BranchOffset:$offset),
             "pos >= 32", false>;

class Jump<string name, bits<6> major, bit link>
    : Instruction<name, "branch", "{target}", (encoding major, JumpTarget:$target), [{
  if (Link) gpr[31] = pc() + 8;
  jump_after_slot(merge(ones(28), target, pc() + 4));
}]> {
  let Where = (where link:$Link);
}

def : Jump<"j", 0b000010, false>;
def : Jump<"jal", 0b000011, true>;

// The hazard barrier of the .hb forms has nothing to wait for at user level.
foreach barrier = [0b0, 0b1] in {
  defvar hb = !if(barrier{0}, ".hb", "");
  def : Instruction<"jr" # hb, "branch", "{rs}",
                    (encoding SPECIAL, Gpr:$rs, 0b0000000000, barrier, 0b0000, 0b001000),
                    [{ jump_after_slot(rs.u()); }]>;
  def : Instruction<"jalr" # hb, "branch", "{rd}, {rs}",
                    (encoding SPECIAL, Gpr:$rs, 0b00000, GprOut:$rd, barrier, 0b0000, 0b001001), [{
    forbid(same_register(rd, rs), "jalr links into its own target register");
    rd = pc() + 8;
    jump_after_slot(rs.u());
  }]>;
}

multiclass TrapIf<string name, string immediateName, bits<3> op, string condition> {
  defvar body = [{ when (condition) trap(Trap::kTrap); }];
  let Where = (where "rt":$other, condition:$condition) in
  def : Instruction<name, "trap", "{rs}, {rt}, {code}",
                    (encoding SPECIAL, Gpr:$rs, Gpr:$rt, U10:$code, 0b110, op), body>;
  let Where = (where "imm":$other, condition:$condition) in
  def : Instruction<immediateName, "trap", "{rs}, {imm}",
                    (encoding REGIMM, Gpr:$rs, 0b01, op, S16:$imm), body>;
}

defm : TrapIf<"tge",  "tgei",  0b000, "compare(rs, other) >= 0">;
defm : TrapIf<"tgeu", "tgeiu", 0b001, "compare(rs.u(), zext(other, kXlen)) >= 0">;
defm : TrapIf<"tlt",  "tlti",  0b010, "compare(rs, other) < 0">;
defm : TrapIf<"tltu", "tltiu", 0b011, "compare(rs.u(), zext(other, kXlen)) < 0">;
defm : TrapIf<"teq",  "teqi",  0b100, "compare(rs, other) == 0">;
defm : TrapIf<"tne",  "tnei",  0b110, "compare(rs, other) != 0">;

def : Instruction<"syscall", "trap", "{code}", (encoding SPECIAL, U20:$code, 0b001100),
                  [{ trap(Trap::kSyscall); }]>;
def : Instruction<"break", "trap", "{code}, {subcode}",
                  (encoding SPECIAL, U10:$code, U10:$subcode, 0b001101), [{ trap(Trap::kBreak); }]>;
