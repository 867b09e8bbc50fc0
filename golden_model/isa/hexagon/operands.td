// The operands that a syntax can name, as the manual calls them. part.hpp says what `word` holds
// above the instruction.

//--- Registers ---------------------------------------------------------------------------------
//
// A body calls a register and a pair alike: Rs is {Rs} or {Rss}. It calls the destination Rd, also
// if it is read first, as {Rx} and {Rxx} are.

class Field<int width, string letter, string variable> : Operand<width> {
  let Letter = letter;
  let Variable = variable;
}

class Names<string prefix, list<int> numbers> {
  list<string> Single = !foreach(i, numbers, prefix # i);
  list<string> Pairs = !foreach(i, numbers, prefix # !add(i, 1) # ":" # i);
}

class Word<string letter, string variable = "R" # letter> : Field<5, letter, variable> {
  let Forms = [RegisterForm<"a register", 0, Names<"r", !range(32)>.Single, 0>];
  let Bind = "r[field]";
  let ValueBits = 32;
}

class Pair<string letter> : Field<5, letter, "R" # letter> {
  let Forms = [RegisterForm<"a pair", 0, Names<"r", !range(0, 32, 2)>.Pairs, 0, 2>];
  let Bind = "r[field & 30].resized(64)";
  let ValueBits = 64;
  let Span = 2;
}

// Compounds and duplexes reach r0 to r7 and r16 to r23.
class NearWord<string letter> : Field<4, letter, "R" # letter> {
  let Forms = [RegisterForm<"r0 to r7", 0, Names<"r", !range(8)>.Single, 0>,
               RegisterForm<"r16 to r23", 8, Names<"r", !range(16, 24)>.Single, 16>];
  let Bind = "r[field + (field & 8)]";
  let ValueBits = 32;
}

class NearPair<string letter> : Field<3, letter, "R" # letter> {
  let Forms = !foreach(i, !range(8), RegisterForm<"pair " # i, i,
      Names<"r", [!add(i, i, !if(!lt(i, 4), 0, 8))]>.Pairs, !add(i, i, !if(!lt(i, 4), 0, 8))>);
  let Bind = "r[2 * (field + (field & 4))].resized(64)";
  let ValueBits = 64;
  let Span = 2;
}

class Predicate<string letter, string variable = "P" # letter> : Field<2, letter, variable> {
  let Forms = [RegisterForm<"a predicate", 0, Names<"p", !range(4)>.Single, 64>];
  let Bind = "p[field]";
  let ValueBits = 8;
}

foreach letter = ["s", "t", "u"] in {
  def "R" # letter : Word<letter>;
  def "P" # letter : Predicate<letter>;
}
foreach letter = ["s", "t"] in {
  def "R" # letter # letter : Pair<letter>;
  def "R" # letter # "16" : NearWord<letter>;
}
def Rtt8 : NearPair<"t">;

let Traits = ["kWritten", "kResult"] in {
  def Rx : Word<"d">;
  def Rx16 : NearWord<"d">;
  let ValueBits = 0 in {
    def Rd : Word<"d">;
    def Rd16 : NearWord<"d">;
  }
}

let Traits = ["kWritten"] in {
  def Rxx : Pair<"d">;
  def Px : Predicate<"x">;
  def Base : Word<"x", "base">;  // An address that the instruction moves on.
  let ValueBits = 0 in {
    def Rdd : Pair<"d">;
    def Rdd8 : NearPair<"d">;
    def Re : Word<"e">;
    def Pd : Predicate<"d">;
    def Pe : Predicate<"e">;
  }
}

// A register that an earlier instruction of the packet writes. The field counts back to it.
def Nt : Field<3, "n", "Nt"> {
  let Forms = [Form<"a distance", 0, ["0", "1", "2", "3"], 2>];
  let Bind = "r[extract(word, 64, 5)]";
  let Text = "new_value_text(word)";
  let Traits = ["kNewValue"];
}

def Mu : Field<1, "m", "Mu"> {
  let Forms = [RegisterForm<"a modifier", 0, ["m0", "m1"], 38>];
  let Bind = "modifier[field]";
  let ValueBits = 32;
}

//--- Conditions --------------------------------------------------------------------------------

// What stands in `if (...)`. The body sees whether it holds.
class Condition<int negated, int new> : Field<2, "p", "condition"> {
  int Negated = negated;
  int New = new;
  string Sense = !if(negated, "f", "t");
  string Suffix = Sense # !if(new, "new", "");
  string If = "if ({" # NAME # "}) ";

  let Forms = [RegisterForm<"a predicate", 0, !foreach(i, !range(4),
      !if(negated, "!p", "p") # i # !if(new, ".new", "")), 64>];
  let Bind = !if(new, "newest(p[field][0])", "p[field][0]") # " != " # negated;
  let ValueBits = 1;
  let Traits = ["kConditional"] # !if(negated, ["kNegated"], []) # !if(new, ["kNewPredicate"], []);
}

def IfTrue : Condition<0, 0>;
def IfFalse : Condition<1, 0>;
def IfNewTrue : Condition<0, 1>;
def IfNewFalse : Condition<1, 1>;
defvar Conditions = [IfTrue, IfFalse, IfNewTrue, IfNewFalse];

//--- Immediates --------------------------------------------------------------------------------
//
// {s11_2x} is signed, has 11 bits, is scaled by 2^2, and can be extended. A body calls it imm. A
// second immediate has a capital, as {U5} does, and is imm2.

def : Library<[{
  // An extender gives the upper 26 bits. The field then gives the rest, unscaled.
  Int is_extended(Int word) { return extract(word, 32, 1); }
  Int with_extension(Int word, Int low) { return (extract(word, 38, 26) << 6) | zext(low, 6); }
  [[gnu::noinline]] Int extend(Int word, Int field, int shift, bool is_signed) {
    const Int whole = with_extension(word, field >> shift);
    return select(is_extended(word), is_signed ? sext(whole, 32) : whole, field);
  }
  [[gnu::noinline]] Int must_extend(Int word, Int field) {
    forbid(!is_extended(word), "an absolute address without an extender");
    return with_extension(word, field);
  }
}]>;

class Immediate<string kind, int width, int shift, bit extendable>
    : Field<width, !if(!eq(kind, !tolower(kind)), "i", "I"),
            !if(!eq(kind, !tolower(kind)), "imm", "imm2")> {
  let Signed = !eq(!tolower(kind), "s");
  let Scale = !shl(1, shift);
  let Extendable = extendable;

  defvar arguments = "(word, field, " # shift # ", " # !if(Signed, "true)", "false)");
  let Bind = !if(extendable, "extend" # arguments, "field");
  let Text = !if(extendable, "immediate_text" # arguments, "");
  let Traits = !if(extendable, ["kExtendable"], []);
}

multiclass Immediates<list<int> widths, list<int> shifts = [0], bit extendable = false> {
  foreach width = widths in foreach shift = shifts in
    def NAME # width # !if(shift, "_" # shift, "") # !if(extendable, "x", "")
        : Immediate<NAME, width, shift, extendable>;
}

defm s : Immediates<[6, 8]>;
defm s : Immediates<[4, 6], [1, 2, 3]>;
defm s : Immediates<[4]>;
defm s : Immediates<[6, 7, 8, 10, 12, 16], [0], true>;
defm s : Immediates<[11], [0, 1, 2, 3], true>;
defm u : Immediates<[2, 7, 8, 10, 16]>;
defm u : Immediates<[3, 4, 5, 6, 11], [0, 1, 2, 3]>;
defm u : Immediates<[26], [6]>;
defm u : Immediates<[7, 8, 9], [0], true>;
defm u : Immediates<[6], [0, 1, 2, 3], true>;
defm S : Immediates<[6, 8]>;
defm S : Immediates<[6, 8], [0], true>;
defm U : Immediates<[2, 5, 6, 10]>;
defm U : Immediates<[6], [0], true>;

let Bind = "must_extend(word, field)", Traits = ["kExtendable", "kMustExtend"] in {
  def u32 : Immediate<"u", 6, 0, true>;
  def U32 : Immediate<"U", 6, 0, true>;
}

// An offset in words from the packet. The body sees the address.
class Target<int width, bit extendable> : Immediate<"s", width, 2, extendable> {
  let Letter = "r";
  let Variable = "target";
  let Bind = !if(extendable, "pc() + (extend(word, field, 2, true) & ~3)", "pc() + field");
  let Text = !if(extendable, "target_text(word, field)", "");
}

foreach width = [7, 9, 15, 22] in def "r" # width # "_2x" : Target<width, true>;
def r13_2 : Target<13, false>;

// An offset from gp, or an absolute address if it is extended.
foreach shift = 0...3 in def "Global" # shift : Immediate<"u", 16, shift, true> {
  let Bind = "extend(word, field, " # shift # ", false) + pick(is_extended(word), 0, gp)";
  let Text = "global_text(word, field, " # shift # ")";
}
