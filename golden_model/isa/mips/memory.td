// Loads and stores, the indexed loads of the DSP extension among them.

def : Library<[{
  Int aligned(Int address, int bytes) {
    if (bytes > 1) {
      when (byte_offset(address, bytes) != 0) trap(Trap::kAddress);
    }
    return address;
  }

  Int load_unsigned(Int address, int bytes) { return load(aligned(address, bytes), bytes); }
  Int load_signed(Int address, int bytes) { return sext(load_unsigned(address, bytes), 8 * bytes); }
}]>;

class Access<string name, string unit, bits<6> major, Operand data, code body>
    : Instruction<name, unit, "{rt}, {offset}({base})",
                  (encoding major, Gpr:$base, data:$rt, S16:$offset), body> {
  let Where = (where "zext(base + offset, kXlen)":$address);
}

class Load<string name, bits<6> major, code body> : Access<name, "load", major, GprOut, body>;
class Store<string name, bits<6> major, code body> : Access<name, "store", major, Gpr, body>;

def : Load<"lb",  0b100000, [{ rt = load_signed(address, 1); }]>;
def : Load<"lh",  0b100001, [{ rt = load_signed(address, 2); }]>;
def : Load<"lw",  0b100011, [{ rt = load_signed(address, 4); }]>;
def : Load<"lbu", 0b100100, [{ rt = load_unsigned(address, 1); }]>;
def : Load<"lhu", 0b100101, [{ rt = load_unsigned(address, 2); }]>;

def : Store<"sb", 0b101000, [{ store(address, 1, rt); }]>;
def : Store<"sh", 0b101001, [{ store(aligned(address, 2), 2, rt); }]>;
def : Store<"sw", 0b101011, [{ store(aligned(address, 4), 4, rt); }]>;

def : Library<[{
  Int load_linked(Int address, int bytes) {
    llbit = 1;
    return load_signed(address, bytes);
  }

  Int store_conditional(Int address, int bytes, Int value) {
    const Int target = aligned(address, bytes);
    when (llbit == 1) store(target, bytes, value);
    llbit = 0;
    return llbit;  // As it was.
  }
}]>;

def : Load<"ll", 0b110000, [{ rt = load_linked(address, 4); }]>;
def : Store<"sc", 0b111000, [{ rt = store_conditional(address, 4, rt); }]>;

// The "left" forms pair the addressed byte with the top of a word or doubleword in rt, the "right"
// forms with its bottom. Each goes on as far as the aligned word or doubleword in memory does.
def : Library<[{
  void load_left(const Reg& rt, Int address, int bytes) {
    const Int last = byte_offset(address, bytes);
    for (int i : lanes(bytes)) when (i <= last) rt.b(bytes - 1 - i) = load(address - i, 1);
    if (8 * bytes < kXlen) rt.w(1) = -(load(address, 1) >> 7);
  }

  void load_right(const Reg& rt, Int address, int bytes) {
    const Int first = byte_offset(address, bytes);
    for (int i : lanes(bytes)) when (first + i < bytes) rt.b(i) = load(address + i, 1);
    if (8 * bytes < kXlen) {
      guard (first == 0) rt.w(1) = -(load(address + 3, 1) >> 7);
      guard (first != 0) unspecified(rt.w(1));
    }
  }

  void store_left(const Reg& rt, Int address, int bytes) {
    const Int last = byte_offset(address, bytes);
    for (int i : lanes(bytes)) when (i <= last) store(address - i, 1, rt.b(bytes - 1 - i));
  }

  void store_right(const Reg& rt, Int address, int bytes) {
    const Int first = byte_offset(address, bytes);
    for (int i : lanes(bytes)) when (first + i < bytes) store(address + i, 1, rt.b(i));
  }
}]>;

def : Access<"lwl", "load", 0b100010, Gpr, [{ load_left(rt, address, 4); }]>;
def : Access<"lwr", "load", 0b100110, Gpr, [{ load_right(rt, address, 4); }]>;
def : Store<"swl", 0b101010, [{ store_left(rt, address, 4); }]>;
def : Store<"swr", 0b101110, [{ store_right(rt, address, 4); }]>;

class IndexedLoad<string name, bits<5> op, code body>
    : Instruction<name, "load", "{rd}, {index}({base})",
                  (encoding SPECIAL3, Gpr:$base, Gpr:$index, GprOut:$rd, op, LX), body> {
  let Where = (where "zext(base + index, kXlen)":$address);
}

def : IndexedLoad<"lwx",  0b00000, [{ rd = load_signed(address, 4); }]>;
def : IndexedLoad<"lhx",  0b00100, [{ rd = load_signed(address, 2); }]>;
def : IndexedLoad<"lbux", 0b00110, [{ rd = load_unsigned(address, 1); }]>;

// With no cache and one processor, these have nothing to do.
def : Instruction<"pref", "hint", "{hint}, {offset}({base})",
                  (encoding 0b110011, GprOut:$base, U5:$hint, S16:$offset), "">;
def : Instruction<"synci", "hint", "{offset}({base})",
                  (encoding REGIMM, GprOut:$base, 0b11111, S16:$offset), "">;
def : Instruction<"sync", "hint", "{kind}",
                  (encoding SPECIAL, 0b000000000000000, U5:$kind, 0b001111), "">;
def : Instruction<"prefx", "fpu_memory", "{hint}, {index}({base})",
                  (encoding COP1X, GprOut:$base, GprOut:$index, U5:$hint, 0b00000, 0b001111), "">;
