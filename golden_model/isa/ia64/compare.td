// Integer compares and bit tests, in each of the five ways to write two predicates.

def : Library<[{
  enum CompareType { kPlain, kUnconditional, kAnd, kOr, kOrAndComplement };

  void set_predicates(Int p1, Int first, Int p2, Int second) {
    set_predicate(p1, first);
    set_predicate(p2, second);
  }

  // Says whether the compare runs. An unconditional one that does not still clears its targets.
  [[gnu::noinline]] Int start_compare(int type, Int qp, Int p1, Int p2) {
    guard (qp || type == kUnconditional) {
      when (p1 == p2) trap(Trap::kIllegal);
    }
    if (type == kUnconditional) {
      guard (!qp) set_predicates(p1, 0, p2, 0);
    }
    return qp;
  }

  [[gnu::noinline]] void finish_compare(int type, Int p1, Int p2, Int relation, Int nat) {
    const Int is_true = holds(relation) && !nat;
    if (type == kPlain || type == kUnconditional) {
      set_predicates(p1, is_true, p2, !relation && !nat);
    } else if (type == kAnd) {
      guard (!is_true) set_predicates(p1, 0, p2, 0);
    } else {
      guard (is_true) set_predicates(p1, 1, p2, type == kOr);
    }
  }
}]>;

class CompareType<string suffix, int index> {
  string Suffix = suffix;
  int Index = index;
}
def Plain : CompareType<"", 0>;
def Unconditional : CompareType<".unc", 1>;
def And : CompareType<".and", 2>;
def Or : CompareType<".or", 3>;
def OrAndComplement : CompareType<".or.andcm", 4>;

//--- cmp and cmp4 ------------------------------------------------------------------------------

class Relation<string name, string test> {
  string Name = name;
  string Test = test;  // Of the signed values a and b.
}
def Eq : Relation<"eq", "a == b">;
def Ne : Relation<"ne", "a != b">;
def Lt : Relation<"lt", "a < b">;
def Le : Relation<"le", "a <= b">;
def Gt : Relation<"gt", "a > b">;
def Ge : Relation<"ge", "a >= b">;
def Ltu : Relation<"ltu", "zext(a, Bits) < zext(b, Bits)">;

// What stands on the left of a compare, with its bits 36 and 35, and 19:13.
class Left<string suffix, string syntax, dag high, dag low, string value, string nat = "0"> {
  string Suffix = suffix;
  string Syntax = syntax;
  dag High = high;
  dag Low = low;
  string Value = value;
  string Nat = nat;
}
def LeftRegister : Left<"", "{r2}", (encoding 0b00), (encoding Gr:$r2), "r2", "r2.nat()">;
def LeftZero : Left<"", "r0", (encoding 0b10), (encoding 0b0000000), "0">;
def LeftConstant : Left<"/imm", "{imm}", !con(Sign8, (encoding 0b1)), Low8, "imm">;

class Compare<bits<4> opcode, bits<1> narrow, bits<1> ta, bits<1> c, Relation relation,
              CompareType type, Left left,
              string mnemonic = !if(narrow, "cmp4.", "cmp.") # relation.Name # type.Suffix>
    : Predicated<mnemonic # left.Suffix, "compare",
                 mnemonic # " {p1}, {p2} = " # left.Syntax # ", {r3}", A,
                 !con((encoding opcode), left.High, (encoding narrow, ta, PrOut:$p2, Gr:$r3),
                      left.Low, (encoding c, PrOut:$p1)), [{
  when (start_compare(Type, qp, p1, p2)) finish_compare(Type, p1, p2, relation, holds(nat));
}]> {
  let Where = (where type.Index:$Type, !if(narrow, 32, 64):$Bits,
                     !strconcat("sext(", left.Value, ", Bits)"):$a, "sext(r3, Bits)":$b,
                     !strconcat(left.Nat, " | r3.nat()"):$nat, relation.Test:$relation);
}

// A major opcode has one relation for the plain types, and one of the parallel types.
multiclass Compares<bits<4> opcode, Relation relation, CompareType parallel> {
  foreach narrow = [0, 1] in {
    foreach left = [LeftRegister, LeftConstant] in {
      def : Compare<opcode, narrow, 0, 0, relation, Plain, left>;
      def : Compare<opcode, narrow, 0, 1, relation, Unconditional, left>;
      def : Compare<opcode, narrow, 1, 0, Eq, parallel, left>;
      def : Compare<opcode, narrow, 1, 1, Ne, parallel, left>;
    }
    def : Compare<opcode, narrow, 0, 0, Gt, parallel, LeftZero>;
    def : Compare<opcode, narrow, 0, 1, Le, parallel, LeftZero>;
    def : Compare<opcode, narrow, 1, 0, Ge, parallel, LeftZero>;
    def : Compare<opcode, narrow, 1, 1, Lt, parallel, LeftZero>;
  }
}
defm : Compares<0xc, Lt, And>;
defm : Compares<0xd, Ltu, Or>;
defm : Compares<0xe, Eq, OrAndComplement>;

//--- tbit and tnat -----------------------------------------------------------------------------

multiclass Tests<bits<1> tb, bits<1> ta, bits<1> c, int wanted, CompareType type> {
  defvar suffix = !if(wanted, ".nz", ".z") # type.Suffix;
  let Where = (where type.Index:$Type, wanted:$Wanted) in {
    def : Predicated<"tbit" # suffix, "compare", "tbit" # suffix # " {p1}, {p2} = {r3}, {pos}", I,
                     (encoding 0b0101, tb, 0b00, ta, PrOut:$p2, Gr:$r3, U6:$pos, 0b0, c, PrOut:$p1),
                     [{
      when (start_compare(Type, qp, p1, p2)) {
        finish_compare(Type, p1, p2, zext(r3 >> pos, 1) == Wanted, holds(r3.nat()));
      }
    }]>;
    def : Predicated<"tnat" # suffix, "compare", "tnat" # suffix # " {p1}, {p2} = {r3}", I,
                     (encoding 0b0101, tb, 0b00, ta, PrOut:$p2, Gr:$r3, 0b0, (blank 5), 0b1, c,
                               PrOut:$p1), [{
      when (start_compare(Type, qp, p1, p2)) finish_compare(Type, p1, p2, r3.nat() == Wanted, 0);
    }]>;
  }
}
defm : Tests<0, 0, 0, 0, Plain>;
defm : Tests<0, 0, 1, 0, Unconditional>;
foreach bit_value = [0, 1] in {
  defm : Tests<1, 0, bit_value, bit_value, And>;
  defm : Tests<0, 1, bit_value, bit_value, Or>;
  defm : Tests<1, 1, bit_value, bit_value, OrAndComplement>;
}
