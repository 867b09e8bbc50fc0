// The frame of every encoding, and the constants that several files share.

// The units of bundle.hpp.
defvar A = 0b000;
defvar M = 0b001;
defvar I = 0b010;
defvar F = 0b011;
defvar B = 0b100;
defvar X = 0b101;

defvar Zeros20 = 0b00000000000000000000;
defvar NoLongSlot = (encoding Zeros20, Zeros20, 0b0);

// `slot` is bits 40:0 of the manual's format, and `long` the L slot beside it.
class Slot<string name, string unit, string syntax, bits<3> type, dag slot, code body,
           dag long = NoLongSlot>
    : Instruction<name, unit, syntax,
                  !con((encoding Zeros20, 0b000), long, (encoding Zeros20, type), slot), body> {
  let Mnemonic = "";
  let PatternBits = 44;
}

// Here `fields` is bits 40:6, and the qualifying predicate follows them.
class Predicated<string name, string unit, string syntax, bits<3> type, dag fields, code body,
                 dag long = NoLongSlot>
    : Slot<name, unit, "{qp}" # syntax, type, !con(fields, (encoding Qp:$qp)), body, long>;

class Unpredicated<string name, string unit, string syntax, bits<3> type, dag fields, code body>
    : Slot<name, unit, syntax, type, !con(fields, (encoding 0b000000)), body>;

// A distance from this bundle, in bundles.
class Displacement<int width> : Signed<width> {
  let Scale = 16;
  let Text = "ia64::displacement_text(static_cast<std::int64_t>(field))";
}

// A field that chooses a suffix of the mnemonic.
class Completer<int width, list<string> texts> : Operand<width> {
  let Forms = !foreach(i, !filter(j, !range(texts), !ne(texts[j], "reserved")),
                       Form<!if(!empty(texts[i]), "none", texts[i]), i, [texts[i]]>);
}

foreach width = [2, 4, 6, 7] in
  def U#width : Unsigned<width>;
foreach width = [1, 8, 9, 14, 22] in
  def S#width : Signed<width>;
foreach width = [9, 21, 62, 64] in
  def Hex#width : Unsigned<width> { let Hex = true; }

// Every constant keeps its sign, or its top bit, in bit 36.
defvar Sign8 = (encoding (slice S8, 7, 7):$imm);
defvar Low8 = (encoding (slice S8, 6, 0):$imm);
