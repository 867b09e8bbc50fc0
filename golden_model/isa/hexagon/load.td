// Loads: each type in each addressing mode.

def : Library<[{
  // Each byte becomes a halfword.
  [[gnu::noinline]] void unpack_bytes(const Reg& d, Int bytes, bool is_signed) {
    for (int i : lanes_of(d, 16)) {
      const Int byte = extract(bytes, 8 * i, 8);
      d.h(i) = is_signed ? sext(byte, 8) : byte;
    }
  }
}]>;

// `opcode` is bits 24:21. `use` says what becomes of the `data`.
class LoadType<string name, string text, string opcode, int shift, string result, code use> {
  string Name = name;
  string Text = result # "=" # text;
  string Opcode = opcode;
  string Short = !substr(opcode, 1);
  int Bytes = !shl(1, shift);
  Modes In = Modes<shift>;
  code Use = use;
}

defvar PlainLoads = [
  LoadType<"rb",  "memb",  "1000", 0, "{Rd}",  "Rd = sext(data, 8);">,
  LoadType<"rub", "memub", "1001", 0, "{Rd}",  "Rd = data;">,
  LoadType<"rh",  "memh",  "1010", 1, "{Rd}",  "Rd = sext(data, 16);">,
  LoadType<"ruh", "memuh", "1011", 1, "{Rd}",  "Rd = data;">,
  LoadType<"ri",  "memw",  "1100", 2, "{Rd}",  "Rd = data;">,
  LoadType<"rd",  "memd",  "1110", 3, "{Rdd}", "Rd = data;">
];

defvar VectorLoads = [
  LoadType<"bsw2",   "membh",     "0001", 1, "{Rd}",  "unpack_bytes(Rd, data, true);">,
  LoadType<"bzw2",   "memubh",    "0011", 1, "{Rd}",  "unpack_bytes(Rd, data, false);">,
  LoadType<"bsw4",   "membh",     "0111", 2, "{Rdd}", "unpack_bytes(Rd, data, true);">,
  LoadType<"bzw4",   "memubh",    "0101", 2, "{Rdd}", "unpack_bytes(Rd, data, false);">,
  LoadType<"alignb", "memb_fifo", "0100", 0, "{Rxx}", "Rd = (data << 56) | (Rd.u() >> 8);">,
  LoadType<"alignh", "memh_fifo", "0010", 1, "{Rxx}", "Rd = (data << 48) | (Rd.u() >> 16);">
];

class Load<LoadType type, Mode mode, string picture, string condition = "">
    : Op<"load", condition # type.Text # mode.Text, picture, "", ["kLoad", "kSlot0", "kSlot1"]> {
  defvar access = "const Int data = load_aligned(" # mode.Address # ", " # type.Bytes # "); "
                  # type.Use # mode.Update;
  let Body = !if(!empty(mode.Moved), "", "forbid_overlap(Rd, " # mode.Moved # ");\n")
             # !if(!empty(condition), access, When<access>.Body);
}

foreach t = PlainLoads # VectorLoads in {
  defvar l2 = "L2_load" # t.Name;
  defvar l4 = "L4_load" # t.Name;
  defvar op = t.Opcode;
  def l2 # "_io"  : Load<t, t.In.Offset,             "10010ii" # op # "sssss PPiiiiii iiiddddd">;
  def l2 # "_pci" : Load<t, t.In.Circular,           "1001100" # op # "xxxxx PPm0000i iiiddddd">;
  def l2 # "_pcr" : Load<t, t.In.CircularByModifier, "1001100" # op # "xxxxx PPm00010 000ddddd">;
  def l2 # "_pi"  : Load<t, t.In.Increment,          "1001101" # op # "xxxxx PP00000i iiiddddd">;
  def l4 # "_ap"  : Load<t, t.In.AbsoluteSet,        "1001101" # op # "eeeee PP01IIII 0IIddddd">;
  def l2 # "_pr"  : Load<t, t.In.Modified,           "1001110" # op # "xxxxx PPm00000 000ddddd">;
  def l4 # "_ur"  : Load<t, t.In.AbsoluteIndexed,    "1001110" # op # "uuuuu PPi1IIII iIIddddd">;
  def l2 # "_pbr" : Load<t, t.In.BitReversed,        "1001111" # op # "xxxxx PPm00000 000ddddd">;
}

foreach t = PlainLoads in {
  defvar op = t.Short;
  def "L4_load" # t.Name # "_rr" : Load<t, t.In.Indexed,
      "00111010" # op # "sssss PPiuuuuu i00ddddd">;
  def "L2_load" # t.Name # "gp" : Load<t, t.In.Global,
      "01001ii1" # op # "iiiii PPiiiiii iiiddddd">;

  foreach c = Conditions in {
    defvar name = "_pload" # t.Name # c.Suffix;
    defvar sense = c.New # c.Negated;
    def "L2" # name # "_io" : Load<t, t.In.ShortOffset,
        "01000" # c.Negated # c.New # "1" # op # "sssss PP0ppiii iiiddddd", c.If>;
    def "L2" # name # "_pi" : Load<t, t.In.Increment,
        "10011011" # op # "xxxxx PP1" # sense # "ppi iiiddddd", c.If>;
    def "L4" # name # "_rr" : Load<t, t.In.Indexed,
        "001100" # sense # op # "sssss PPiuuuuu ippddddd", c.If>;
    def "L4" # name # "_abs" : Load<t, t.In.Absolute,
        "10011111" # op # "iiiii PP1" # sense # "ppi 100ddddd", c.If>;
  }
}
