// MSA: a vector register as an array of elements, and the layouts that work element by element.

def : Library<[{
  // These stay out of line, so that each of some 400 bodies compiles to a few calls.
  struct Element {
    Reg bits;
    [[gnu::noinline]] operator Int() const { return bits; }
    [[gnu::noinline]] void operator=(Int value) const { bits = value; }
    void operator=(const Element& other) const { *this = Int(other); }
  };

  struct Vector {
    Reg all;
    int bits;
    bool is_signed;

    [[gnu::noinline]] Vector(Int n, int bits, bool is_signed)
        : all(w[n]), bits(bits), is_signed(is_signed) {}
    [[gnu::noinline]] Element operator[](Int i) const { return {all.lane(i, bits, is_signed)}; }
    // The lower (0) or upper (1) half of an element.
    [[gnu::noinline]] Element half(int i, int upper) const {
      return {all.lane(2 * i + upper, bits / 2, is_signed)};
    }
  };

  // An immediate stands for a vector with that value in every element.
  struct Splat {
    Int value;
    Int operator[](int) const { return value; }
  };
}]>;

class VectorOperand<int width, bit signed, int valueBits = 128>
    : MsaOperand<valueBits, "Vector(field, " # width # !if(signed, ", true)", ", false)")>;

class SplatOperand<int width, bit signed = false> : Operand<width> {
  let Signed = signed;
  let Bind = "Splat{field}";
}

class DataFormat<string letter, bits<2> df, dag bitPrefix, dag elementPrefix> {
  string Suffix = "." # letter;
  bits<2> Code = df;
  int Bits = !shl(8, df);
  int Count = !div(128, Bits);
  dag Shape = (where Bits:$Bits, Count:$Count);
  // The df/m and df/n fields: the format, and then the number of a bit or of an element.
  dag BitField = !con(bitPrefix, (encoding SplatOperand<!add(3, df)>:$wt));
  dag ElementField = !con(elementPrefix, (encoding Unsigned<!sub(4, df)>:$n));
}
def Bytes       : DataFormat<"b", 0, (encoding 0b1110), (encoding 0b00)>;
def Halfwords   : DataFormat<"h", 1, (encoding 0b110),  (encoding 0b100)>;
def Words       : DataFormat<"w", 2, (encoding 0b10),   (encoding 0b1100)>;
def Doublewords : DataFormat<"d", 3, (encoding 0b0),    (encoding 0b11100)>;
defvar AllFormats = [Bytes, Halfwords, Words, Doublewords];

// `head` is bits 25:16, and holds wt or what stands for it. Elements read as signed numbers if
// `signed` is set. An instruction that `merges` reads wd too.
class ByElement<string stem, DataFormat df, string unit, dag head, bits<6> minor, bit signed,
                bit merges, code body, dag constants = (where), string syntax = "{wd}, {ws}, {wt}">
    : MsaInstruction<stem # df.Suffix, unit, syntax,
                     !con((encoding MSA), head,
                          (encoding VectorOperand<df.Bits, signed>:$ws,
                                    VectorOperand<df.Bits, signed, !if(merges, 128, 0)>:$wd,
                                    minor)),
                     body, !con(df.Shape, (where signed:$Signed), constants)>;

// Three registers.
multiclass Vectors<string stem, string unit, bits<3> op, bits<6> minor, bit signed, code body,
                   bit merges = false, dag constants = (where),
                   list<DataFormat> formats = AllFormats> {
  foreach df = formats in
    def : ByElement<stem, df, unit, (encoding op, df.Code, VectorOperand<df.Bits, signed>:$wt),
                    minor, signed, merges, body, constants>;
}

// Two registers, and an immediate of five bits.
multiclass Immediates<string stem, bits<3> op, bits<6> minor, bit signed, code body> {
  foreach df = AllFormats in
    def : ByElement<stem, df, "msa_alu", (encoding op, df.Code, SplatOperand<5, signed>:$wt), minor,
                    signed, false, body>;
}

// Two registers, and the number of a bit.
multiclass BitNumbers<string stem, bits<3> op, bits<6> minor, bit signed, code body,
                      bit merges = false> {
  foreach df = AllFormats in
    def : ByElement<stem, df, "msa_alu", !con((encoding op), df.BitField), minor, signed, merges,
                    body>;
}
