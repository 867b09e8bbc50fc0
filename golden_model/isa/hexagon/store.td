// Stores: each type in each addressing mode; stores of constants; and operations on memory.

defvar Accesses = ["memb", "memh", "memw", "memd"];
defvar EitherMemorySlot = ["kStore", "kSlot0", "kSlot1"];
defvar OnlyStore = ["kStore", "kSlot0", "kNoStoreInSlot1"];

// `opcode` is bits 23:21, and `data` the five bits that name the `source`.
class StoreType<string name, string opcode, int shift, string source, string data, code value> {
  string Name = name;
  string Access = Accesses[shift];
  string Opcode = opcode;
  int Bytes = !shl(1, shift);
  Modes In = Modes<shift>;
  string Source = source;
  string Data = data;
  code Value = value;
}

defvar Stores = [
  StoreType<"rb",    "000", 0, "{Rt}",   "ttttt", "Rt">,
  StoreType<"rh",    "010", 1, "{Rt}",   "ttttt", "Rt">,
  StoreType<"rf",    "011", 1, "{Rt}.h", "ttttt", "Rt.h(1)">,
  StoreType<"ri",    "100", 2, "{Rt}",   "ttttt", "Rt">,
  StoreType<"rd",    "110", 3, "{Rtt}",  "ttttt", "Rt">,
  StoreType<"rbnew", "101", 0, "{Nt}",   "00nnn", "newest(Nt)">,
  StoreType<"rhnew", "101", 1, "{Nt}",   "01nnn", "newest(Nt)">,
  StoreType<"rinew", "101", 2, "{Nt}",   "10nnn", "newest(Nt)">
];

// ..... in the diagram stands for the bits of the source.
class Store<StoreType type, Mode mode, string picture, string condition = "">
    : Op<"store", condition # type.Access # mode.Text # "=" # type.Source,
         !subst(".....", type.Data, picture), "",
         !if(!eq(type.Source, "{Nt}"), OnlyStore, EitherMemorySlot)> {
  defvar access = "store_aligned(" # mode.Address # ", " # type.Bytes # ", " # type.Value # ");"
                  # mode.Update;
  let Body = !if(!empty(condition), access, When<access>.Body);
}

foreach t = Stores in {
  defvar s2 = "S2_store" # t.Name;
  defvar s4 = "S4_store" # t.Name;
  defvar op = t.Opcode;
  def s2 # "_io"  : Store<t, t.In.Offset,             "10100ii1" # op # "sssss PPi..... iiiiiiii">;
  def s2 # "_pci" : Store<t, t.In.Circular,           "10101001" # op # "xxxxx PPm..... 0iiii000">;
  def s2 # "_pcr" : Store<t, t.In.CircularByModifier, "10101001" # op # "xxxxx PPm..... 00000010">;
  def s2 # "_pi"  : Store<t, t.In.Increment,          "10101011" # op # "xxxxx PP0..... 0iiii000">;
  def s4 # "_ap"  : Store<t, t.In.AbsoluteSet,        "10101011" # op # "eeeee PP0..... 10IIIIII">;
  def s2 # "_pr"  : Store<t, t.In.Modified,           "10101101" # op # "xxxxx PPm..... 00000000">;
  def s4 # "_ur"  : Store<t, t.In.AbsoluteIndexed,    "10101101" # op # "uuuuu PPi..... 1iIIIIII">;
  def s2 # "_pbr" : Store<t, t.In.BitReversed,        "10101111" # op # "xxxxx PPm..... 00000000">;
  def s4 # "_rr"  : Store<t, t.In.Indexed,            "00111011" # op # "sssss PPiuuuuu i00.....">;
  def s2 # "gp"   : Store<t, t.In.Global,             "01001ii0" # op # "iiiii PPi..... iiiiiiii">;

  foreach c = Conditions in {
    defvar name = "_pstore" # t.Name # c.Suffix;
    def !if(c.New, "S4", "S2") # name # "_io" : Store<t, t.In.ShortOffset,
        "01000" # c.Negated # c.New # "0" # op # "sssss PPi..... iiiii0pp", c.If>;
    def "S2" # name # "_pi" : Store<t, t.In.Increment,
        "10101011" # op # "xxxxx PP1....." # c.New # "iiii" # c.Negated # "pp", c.If>;
    def "S4" # name # "_rr" : Store<t, t.In.Indexed,
        "001101" # c.New # c.Negated # op # "sssss PPiuuuuu ipp.....", c.If>;
    def "S4" # name # "_abs" : Store<t, t.In.Absolute,
        "10101111" # op # "000ii PP" # c.New # "..... 1iiii" # c.Negated # "pp", c.If>;
  }
}

//--- Constants, and operations on memory -------------------------------------------------------

class MemoryOperation<string name, string opcode, string text, string value> {
  string Name = name;
  string Major = "0011111" # !substr(opcode, 0, 1);
  string Minor = !substr(opcode, 2) # !if(Has<text, "{Rt}">.Value, "ttttt", "IIIII");
  string Text = text;
  string Value = value;
}

defvar MemoryOperations = [
  MemoryOperation<"add",  "0 00", "+={Rt}",         "data + Rt">,
  MemoryOperation<"sub",  "0 01", "-={Rt}",         "data - Rt">,
  MemoryOperation<"and",  "0 10", "&={Rt}",         "data & Rt">,
  MemoryOperation<"or",   "0 11", "|={Rt}",         "data | Rt">,
  MemoryOperation<"iadd", "1 00", "+=#{U5}",        "data + imm2">,
  MemoryOperation<"isub", "1 01", "-=#{U5}",        "data - imm2">,
  MemoryOperation<"iand", "1 10", "=clrbit(#{U5})", "data & ~(1 << imm2)">,
  MemoryOperation<"ior",  "1 11", "=setbit(#{U5})", "data | (1 << imm2)">
];

foreach shift = 0...2 in let Where = (where !shl(1, shift):$Bytes) in {
  defvar size = TwoBits<shift>.Text;
  defvar name = "S4_storeir" # Nth<shift, ["b", "h", "i"]>.Text;
  defvar place = Accesses[shift] # "({Rs}+" # Scale<"u6", shift>.Operand # ")";
  def name # "_io" : Op<"store", place # "=#{S8x}",
      "00111100 0" # size # "sssss PPIiiiii iIIIIIII",
      [{ store_aligned(Rs + imm, Bytes, imm2); }], EitherMemorySlot>;
  foreach c = Conditions in
    def name # c.Suffix # "_io" : Op<"store", c.If # place # "=#{S6x}",
        "0011100" # c.New # c.Negated # size # "sssss PPIiiiii ippIIIII",
        [{ when (condition) store_aligned(Rs + imm, Bytes, imm2); }], EitherMemorySlot>;

  foreach o = MemoryOperations in
    def "L4_" # o.Name # "_memop" # Nth<shift, ["b", "h", "w"]>.Text # "_io" : Op<"store",
        Accesses[shift] # Modes<shift>.ShortOffset.Text # o.Text,
        o.Major # "0" # size # "sssss PP0iiiii i" # o.Minor,
        "const Int data = load_aligned(Rs + imm, Bytes); store(Rs + imm, Bytes, " # o.Value # ");",
        OnlyStore # ["kLoad"]>;
}
