// The classes of instructions, with the slots that they can use. traits.hpp explains each trait.

class Has<string text, string part> { int Value = !ne(!find(text, part), -1); }

// PP in a diagram marks the parse bits.
class Op<string unit, string syntax, string picture, code body, list<string> traits>
    : Instruction<NAME, unit, syntax, (diagram !subst("PP", "11", picture)), body> {
  let Mnemonic = "";

  // The options that the syntax spells, as constants for the body of a family.
  dag Sum = (where !sub(Has<syntax, "}+=">.Value, Has<syntax, "}-=">.Value):$Sum);
  dag Shift = (where !sub(Has<syntax, ":<<1">.Value, Has<syntax, ":<<16">.Value):$Shift);
  dag Round = (where Has<syntax, ":rnd">.Value:$Round);
  dag Sat = (where Has<syntax, ":sat">.Value:$Sat);
  dag Conjugate = (where Has<syntax, "*)">.Value:$Conjugate);

  let Traits = traits # !if(Has<syntax, "sat">.Value, ["kWritesFlags"], []);
}

class Alu32<string syntax, string picture, code body>
    : Op<"alu32", syntax, picture, body, ["kAlu32", "kAnySlot"]>;

class Xtype<string unit, string syntax, string picture, code body, list<string> traits = []>
    : Op<unit, syntax, picture, body, ["kXtype", "kSlot2", "kSlot3"] # traits>;

// Either of those two, for families that have members in both.
class Arithmetic<string unit, string syntax, string picture, code body>
    : Op<!if(!eq(!substr(picture, 1, 3), "111"), "alu32", unit), syntax, picture, body,
         !if(!eq(!substr(picture, 1, 3), "111"), ["kAlu32", "kAnySlot"],
             ["kXtype", "kSlot2", "kSlot3"])>;

class When<code body> { code Body = "when (condition) { " # body # " }"; }

// The lanes of an operand.
class Lanes<int width, int signed> {
  int Bits = width;
  int Signed = signed;
  dag Shape = (where width:$Bits, signed:$Signed);
}

def B : Lanes<8, 1>;
def H : Lanes<16, 1>;
def W : Lanes<32, 1>;
def D : Lanes<64, 1>;
def UB : Lanes<8, 0>;
def UH : Lanes<16, 0>;
def UW : Lanes<32, 0>;
def UD : Lanes<64, 0>;

// Pieces of names, syntaxes and diagrams.
class Half<int high> { string Text = !if(high, "h", "l"); }
class Digit<int value> { string Text = !if(value, "1", "0"); }
class Nth<int index, list<string> texts> { string Text = texts[index]; }
class TwoBits<int value> : Nth<value, ["00", "01", "10", "11"]>;
class Scaled<int shift> { string Text = !if(shift, ":<<1", ""); }
class Rounded<int round> { string Text = !if(round, ":rnd", ""); }
class Saturated<int sat> { string Text = !if(sat, ":sat", ""); }
