// Coprocessor 2: 32 registers of 64 bits, with their moves, loads and stores. The architecture
// leaves its operations to each implementation, and ours has none.

class Cop2Operand<int valueBits> : Operand<5> {
  let Forms = [RegisterForm<"a register", 0, !foreach(i, !range(32), "$"#i), 96>];
  let Bind = "cop2r[field]";
  let ValueBits = valueBits;
}
def Cop2 : Cop2Operand<64>;
def Cop2Out : Cop2Operand<0>;

class Cop2Move<string name, bits<5> op, Operand gpr, Operand cop2, code body>
    : Instruction<name, "cop2", "{rt}, {cp}",
                  (encoding COP2, op, gpr:$rt, cop2:$cp, 0b00000000000), body>;

def : Cop2Move<"mfc2",  0b00000, GprOut, Cop2, [{ rt = cp.w(0); }]>;
def : Cop2Move<"mfhc2", 0b00011, GprOut, Cop2, [{ rt = cp.w(1); }]>;
def : Cop2Move<"mtc2",  0b00100, Low, Cop2Out, [{ cp.w(0) = rt; }]>;
def : Cop2Move<"mthc2", 0b00111, Low, Cop2Out, [{ cp.w(1) = rt; }]>;
if Is64 then {
  def : Cop2Move<"dmfc2", 0b00001, GprOut, Cop2, [{ rt = cp; }]>;
  def : Cop2Move<"dmtc2", 0b00101, Gpr, Cop2Out, [{ cp = rt; }]>;
}

def : Access<"lwc2", "cop2_memory", 0b110010, Cop2Out, [{ rt.w(0) = load_unsigned(address, 4); }]>;
def : Access<"ldc2", "cop2_memory", 0b110110, Cop2Out, [{ rt = load_unsigned(address, 8); }]>;
def : Access<"swc2", "cop2_memory", 0b111010, Cop2, [{ store(aligned(address, 4), 4, rt.w(0)); }]>;
def : Access<"sdc2", "cop2_memory", 0b111110, Cop2, [{ store(aligned(address, 8), 8, rt); }]>;
