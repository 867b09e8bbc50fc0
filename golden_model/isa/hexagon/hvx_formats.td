// HVX: an instruction is its opcode and its syntax, from which its operands follow.
//
// A body calls a vector and a pair alike, and every result Vd or Qd. It indexes an operand by the
// lanes that the syntax gives it, or else by words. A scalar with lanes, such as Rt.b, is Vv. An
// assignment to a lane of a result does what the syntax says: += |= &= ^= and :sat.

//--- Operands ----------------------------------------------------------------------------------

def VectorNames : RegisterForm<"a vector", 0, Names<"v", !range(32)>.Single, 128>;
def VectorPairNames
    : RegisterForm<"a pair", 0, !foreach(i, !range(32), "v" # !xor(i, 1) # ":" # i), 128>;
def VectorPredicateNames : RegisterForm<"a predicate", 0, Names<"q", !range(4)>.Single, 160>;

// What the syntax says about one operand: see HvxFormat.
class HvxFormat<string syntax, string token, bit isResult, bit isPredicate> {
  // A predicate without lanes of its own has those of the vectors beside it.
  defvar owners = !if(isPredicate, ["Vd", "Vu", token], [token]);
  defvar type = !foldl("uw", owners, outer, owner,
                       !foldl(outer, ["b", "h", "w", "ub", "uh", "uw"], inner, t,
                              !if(Has<syntax, owner # "." # t>.Value, t, inner)));
  defvar combine = !foldl("=", !if(isResult, ["+", "|", "&", "^"], []<string>), found, sign,
                          !if(Has<syntax, sign # "=">.Value, sign, found));
  defvar saturates = !and(isResult, !not(isPredicate), Has<syntax, ":sat">.Value);
  string Text = "{" # !interleave([
      !cond(Has<type, "b">.Value: "1", Has<type, "h">.Value: "2", true: "4"),
      !if(!or(isPredicate, Has<type, "u">.Value), "false", "true"),
      !if(Has<syntax, "!" # token>.Value, "true", "false"),
      "'" # combine # "'",
      !cond(!not(saturates): "HvxFormat::kWrap",
            Has<syntax, "mp">.Value: "HvxFormat::kSaturateProduct",
            true: "HvxFormat::kSaturate")], ", ") # "}";
}

class VectorOperand<bit isPair, bit isRead, bit isResult, string format> : Operand<5> {
  let Forms = [!if(isPair, VectorPairNames, VectorNames)];
  let Bind = !if(isPair, "hvx_pair", "hvx_vector") # "(field, " # format # ")";
  let ValueBits = !if(isRead, !mul(8, VectorBytes), 0);
  let Traits = !if(isResult, ["kVectorResult"] # !if(isPair, ["kPairResult"], []),
                   ["kVectorSource"]);
}

class VectorPredicateOperand<bit isRead, bit isResult, string format> : Operand<2> {
  let Forms = [VectorPredicateNames];
  let Bind = "hvx_predicate(field, " # format # ")";
  // More than 64, at either length: the corners of so many flags as one number mean nothing.
  let ValueBits = !if(isRead, 128, 0);
  let Traits = !if(isResult, ["kVectorPredicateResult"], []);
}

class WordOfLanes<string format> : Word<"t"> { let Bind = "hvx_scalar(field, 32, " # format # ")"; }
class PairOfLanes<string format> : Pair<"t"> { let Bind = "hvx_scalar(field, 64, " # format # ")"; }

def Rt8 : Operand<3> {
  let Forms = [RegisterForm<"r0 to r7", 0, Names<"r", !range(8)>.Single, 0>];
  let Bind = "r[field]";
  let ValueBits = 32;
}

// A vector that an earlier instruction of the packet gives. hvx_packet.hpp says what `word` holds.
def Os : Operand<3> {
  let Forms = [Form<"a distance", 0, Names<"", !range(8)>.Single>];
  let Bind = "NewVector{v[extract(word, 64, 5)], extract(word, 69, 1), extract(word, 70, 1)}";
  let Text = "new_vector_text(word)";
  let Traits = ["kNewVector"];
}

//--- Fields ------------------------------------------------------------------------------------

// A token of the syntax, what bodies call it, and where it lies. The field is there if the syntax
// has all of the texts in `with`, and none of those in `without`.
class HvxField<string token, string name, int lsb, string kind, list<string> without = [],
               list<string> with = []> {
  string Token = token;
  string Name = name;
  int Lsb = lsb;
  string Kind = kind;
  list<string> With = [token] # with;
  list<string> Without = without;
  Operand Fixed = ?;
}
class FixedField<string token, string name, int lsb, Operand type, list<string> without = []>
    : HvxField<token, name, lsb, "fixed", without> { let Fixed = type; }

class PlacedField<HvxField f, string syntax> {
  defvar isResult = Has<f.Kind, "result">.Value;
  defvar isRead = !or(!not(isResult), Has<f.Kind, "read">.Value);
  defvar isPredicate = Has<f.Kind, "predicate">.Value;
  defvar format = HvxFormat<syntax, f.Token, isResult, isPredicate>.Text;
  Operand Type = !cond(
      !eq(f.Kind, "fixed"): f.Fixed,
      !eq(f.Kind, "scalar"): WordOfLanes<format>,
      !eq(f.Kind, "scalar pair"): PairOfLanes<format>,
      isPredicate: VectorPredicateOperand<isRead, isResult, format>,
      true: VectorOperand<Has<f.Kind, "pair">.Value, isRead, isResult, format>);
  string Name = f.Name;
  int Lsb = f.Lsb;
}

defvar ComputeFields = [
  HvxField<"Vdd", "Vd", 0, "pair result">,
  HvxField<"Vxx", "Vd", 0, "read pair result">,
  HvxField<"Vd", "Vd", 0, "result", ["Vdd"]>,
  HvxField<"Vx", "Vd", 0, "read result", ["Vxx"]>,
  HvxField<"Vuu", "Vu", 8, "pair">,
  HvxField<"Vu", "Vu", 8, "vector", ["Vuu"]>,
  HvxField<"Vy", "Vy", 8, "read result">,
  HvxField<"Vvv", "Vv", 16, "pair">,
  HvxField<"Vv", "Vv", 16, "vector", ["Vvv", "Rt8"]>,
  HvxField<"Vv", "Vv", 19, "vector", [], ["Rt8"]>,

  HvxField<"Qd", "Qd", 0, "predicate result">,
  HvxField<"Qx", "Qd", 0, "read predicate result">,
  HvxField<"Qs", "Qs", 5, "predicate">,
  HvxField<"Qc", "Qs", 5, "read predicate result">,
  HvxField<"Qe", "Qs", 5, "predicate result">,
  HvxField<"Qu", "Qu", 8, "predicate">,
  HvxField<"Qv", "Qv", 22, "predicate">,

  HvxField<"Rtt", "Vv", 16, "scalar pair">,
  HvxField<"Rt", "Vv", 16, "scalar", [], ["Rt."]>,
  FixedField<"Rt", "Rt", 16, Rt, ["Rt.", "Rtt", "Rt8"]>,
  FixedField<"Rt8", "Rt", 16, Rt8>,
  FixedField<"u3", "Rt", 5, u3>,
  FixedField<"u1", "odd", 5, Unsigned<1>>,
  FixedField<"Rd", "Rd", 0, Rd>,
  FixedField<"Ps", "condition", 5, IfTrue, ["!Ps"]>,
  FixedField<"!Ps", "condition", 5, IfFalse>,
];

// One bit of an encoding: a fixed bit, the top of a field, or nothing within a field. Only the
// offset of an access, which has the scale of a vector, is in two pieces.
class HvxBit<int position, int opcode, list<PlacedField> fields> {
  defvar value = !and(!srl(opcode, position), 1);
  dag Dag = !foldl(!if(value, (encoding 0b1), (encoding 0b0)), fields, rest, f, !cond(
      !and(!eq(f.Type, s4), !eq(position, 13)): (encoding (slice s4, 3, 3):$offset),
      !and(!eq(f.Type, s4), !eq(position, 10)): (encoding (slice s4, 2, 0):$offset),
      !and(!eq(f.Type, s4), !eq(position, 11)): rest,
      !eq(position, !add(f.Lsb, f.Type.Bits, -1)): !dag(encoding, [f.Type], [f.Name]),
      !and(!ge(position, f.Lsb), !lt(position, !add(f.Lsb, f.Type.Bits))): (encoding),
      true: rest));
}

//--- Instructions ------------------------------------------------------------------------------

// `opcode` is the word with its operands and parse bits clear. hvx_packet.hpp explains the traits.
class Hvx<string name, int opcode, string syntax, string unit, list<string> traits,
          list<HvxField> fields = ComputeFields>
    : Instruction<"V6_" # name, unit, "", (encoding), ""> {
  defvar present = !filter(f, fields, !and(
      !foldl(1, f.With, all, text, !and(all, !ne(!find(syntax, text), -1))),
      !foldl(1, f.Without, all, text, !and(all, !eq(!find(syntax, text), -1)))));
  defvar placed = !foreach(f, present, PlacedField<f, syntax>);
  defvar accumulates = !or(Has<syntax, "+= v">.Value, Has<syntax, "|= v">.Value,
                           Has<syntax, "+= Vu">.Value, Has<syntax, "-= Vu">.Value);

  let Mnemonic = "";
  let Varies = true;
  let Syntax = !foldl(syntax, present, text, f, !subst(f.Token, "{" # f.Name # "}", text));
  let Encoding = !foldl((encoding), !range(31, -1, -1), high, position,
                        !con(high, HvxBit<position, !or(opcode, 0xc000), placed>.Dag));
  let Where = (where Has<syntax, ":rnd">.Value:$Round, accumulates:$Accumulates,
                     !not(Has<syntax, ":nomatch">.Value):$Matches);
  let Traits = ["kHvx"] # traits # !if(accumulates, ["kAccumulates"], []);
}

// A class that ends in 2 takes two of the vector units.
class VAlu<string name, int opcode, string syntax>
    : Hvx<name, opcode, syntax, "hvx_alu", ["kAnySlot", "kAnyUnit"]>;
class VAlu2<string name, int opcode, string syntax>
    : Hvx<name, opcode, syntax, "hvx_alu", ["kAnySlot", "kAnyUnit", "kTwoUnits"]>;
class VMpy<string name, int opcode, string syntax>
    : Hvx<name, opcode, syntax, "hvx_multiply", ["kSlot2", "kSlot3", "kMultiplier"]>;
class VMpy2<string name, int opcode, string syntax>
    : Hvx<name, opcode, syntax, "hvx_multiply", ["kSlot2", "kSlot3", "kMultiplier", "kTwoUnits"]>;
class VShift<string name, int opcode, string syntax>
    : Hvx<name, opcode, syntax, "hvx_shift", ["kAnySlot", "kShifter"]>;
class VPermute<string name, int opcode, string syntax>
    : Hvx<name, opcode, syntax, "hvx_permute", ["kAnySlot", "kPermuter"]>;
class VPermute2<string name, int opcode, string syntax>
    : Hvx<name, opcode, syntax, "hvx_permute", ["kAnySlot", "kPermuter", "kShifter"]>;

//--- An instruction and its variant, which has the second opcode -------------------------------

multiclass AndPair<string name, int opcode, int second, string syntax> {
  def : VAlu<name, opcode, syntax>;
  def : VAlu2<name # "_dv", second,
              !subst("Vd", "Vdd", !subst("Vu", "Vuu", !subst("Vv", "Vvv", syntax)))>;
}

multiclass AndRounded<string name, int opcode, int second, string syntax> {
  def : VAlu<name, opcode, syntax>;
  def : VAlu<name # "rnd", second, syntax # ":rnd">;
}

class Accumulating<string syntax> {
  defvar sign = !if(Has<syntax, "vand">.Value, " |= ", " += ");
  defvar read = !subst("Qd", "Qx", !subst("Vd", "Vx", !subst("Vdd", "Vxx", syntax)));
  string Text = !subst(" = ", sign, read);
}

multiclass VMac<string name, int opcode, int second, string syntax> {
  def : VMpy<name, opcode, syntax>;
  def : VMpy<name # "_acc", second, Accumulating<syntax>.Text>;
}
multiclass VMac2<string name, int opcode, int second, string syntax> {
  def : VMpy2<name, opcode, syntax>;
  def : VMpy2<name # "_acc", second, Accumulating<syntax>.Text>;
}
multiclass VShiftAcc<string name, int opcode, int second, string syntax> {
  def : VShift<name, opcode, syntax>;
  def : VShift<name # "_acc", second, Accumulating<syntax>.Text>;
}
