// XTYPE: IEEE 754 in single and double precision. Every NaN that comes out is all ones.

def : Library<[{
  using enum fp::Function;

  Floats floats_of(fp::Format format) {
    return {format, {.tininess = fp::Policy::Tininess::kBeforeRounding,
                     .nan = fp::Policy::Nan::kDefault,
                     .default_nan = fp::Policy::DefaultNan::kAllOnes}};
  }

  // In the mode of usr, which has "down" before "up".
  [[gnu::noinline]] Floats rounding_floats(fp::Format format) {
    return floats_of(format).rounding(float_rounding ^ (float_rounding >> 1));
  }

  // usr has the flags in the reverse of the library's order.
  [[gnu::noinline]] void raise(Int events) {
    const Int flags = reverse_bits(events, 5);
    when ((flags & float_enables) != 0) trap(Trap::kFp);
    float_flags.assign(-1, flags);
  }

  // The fields of a single or a double.
  struct Number {
    explicit Number(const Reg& reg) : bits(reg.u()), width(reg.width()) {}
    int fraction_bits() const { return width == 32 ? 23 : 52; }
    Int sign() const { return bits >> (width - 1); }
    Int magnitude() const { return zext(bits, width - 1); }
    Int exponent() const { return magnitude() >> fraction_bits(); }
    Int fraction() const { return zext(bits, fraction_bits()); }
    Int infinity() const { return ones(width - 1) & ~ones(fraction_bits()); }

    Int is_zero() const { return magnitude() == 0; }
    Int is_subnormal() const { return exponent() == 0 && !is_zero(); }
    Int is_normal() const { return exponent() != 0 && magnitude() < infinity(); }
    Int is_infinite() const { return magnitude() == infinity(); }
    Int is_nan() const { return magnitude() > infinity(); }
    Int is_signalling() const { return is_nan() && !extract(bits, fraction_bits() - 1, 1); }

    Int bits;
    int width;
  };
}]>;

class Float<string syntax, string picture, code body, list<string> traits = []>
    : Xtype<"float", syntax, picture, body, ["kFloat", "kWritesFlags"] # traits>;

//--- Arithmetic --------------------------------------------------------------------------------

def : Library<[{
  [[gnu::noinline]] Int arithmetic(fp::Function function, const Reg& a, const Reg& b) {
    Floats unit = rounding_floats(fp::binary(a.width()));
    const Int result = unit(function, a, b);
    raise(unit.events());
    return result;
  }

  // A number wins even over a signalling NaN.
  [[gnu::noinline]] Int extreme(fp::Function function, const Reg& a, const Reg& b) {
    const Int result = arithmetic(function, a, b);
    const Int a_is_nan = Number(a).is_nan();
    return pick(a_is_nan == Number(b).is_nan(), result, pick(a_is_nan, b, a));
  }
}]>;

def F2_sfadd : Float<"{Rd}=sfadd({Rs},{Rt})", "11101011 000sssss PP0ttttt 000ddddd",
    [{ Rd = arithmetic(kAdd, Rs, Rt); }]>;
def F2_sfsub : Float<"{Rd}=sfsub({Rs},{Rt})", "11101011 000sssss PP0ttttt 001ddddd",
    [{ Rd = arithmetic(kSubtract, Rs, Rt); }]>;
def F2_sfmpy : Float<"{Rd}=sfmpy({Rs},{Rt})", "11101011 010sssss PP0ttttt 000ddddd",
    [{ Rd = arithmetic(kMultiply, Rs, Rt); }]>;
def F2_sfmin : Float<"{Rd}=sfmin({Rs},{Rt})", "11101011 100sssss PP0ttttt 001ddddd",
    [{ Rd = extreme(kMinimum, Rs, Rt); }]>;
def F2_sfmax : Float<"{Rd}=sfmax({Rs},{Rt})", "11101011 100sssss PP0ttttt 000ddddd",
    [{ Rd = extreme(kMaximum, Rs, Rt); }]>;
def F2_dfadd : Float<"{Rdd}=dfadd({Rss},{Rtt})", "11101000 000sssss PP0ttttt 011ddddd",
    [{ Rd = arithmetic(kAdd, Rs, Rt); }]>;
def F2_dfsub : Float<"{Rdd}=dfsub({Rss},{Rtt})", "11101000 100sssss PP0ttttt 011ddddd",
    [{ Rd = arithmetic(kSubtract, Rs, Rt); }]>;
def F2_dfmin : Float<"{Rdd}=dfmin({Rss},{Rtt})", "11101000 110sssss PP0ttttt 011ddddd",
    [{ Rd = extreme(kMinimum, Rs, Rt); }]>;
def F2_dfmax : Float<"{Rdd}=dfmax({Rss},{Rtt})", "11101000 001sssss PP0ttttt 011ddddd",
    [{ Rd = extreme(kMaximum, Rs, Rt); }]>;

def : Library<[{
  // :lib and :scale then leave the sign of the zero alone.
  Int adds_zero_to_zero(const Number& x, const Number& s, const Number& t) {
    const Int are_finite = s.magnitude() < s.infinity() && t.magnitude() < t.infinity();
    return x.is_zero() && are_finite && (s.is_zero() || t.is_zero());
  }
}]>;

foreach subtract = 0...1 in {
  defvar name = !if(subtract, "F2_sffms", "F2_sffma");
  defvar syntax = "{Rx}" # !if(subtract, "-", "+") # "=sfmpy({Rs},{Rt})";

  let Where = (where subtract:$Subtract) in {
    def name : Float<syntax, "11101111 000sssss PP0ttttt 10" # subtract # "ddddd", [{
      Floats unit = rounding_floats(fp::kSingle);
      Rd = unit(Subtract ? kSubtractProduct : kMultiplyAdd, Rs, Rt, Rd);
      raise(unit.events());
    }]>;

    // For the steps of a division or square root: it rounds to nearest and sets no flag. An
    // overflow gives the largest finite number, and infinities that cancel give 0.
    def name # "_lib" : Float<syntax # ":lib",
        "11101111 000sssss PP0ttttt 11" # subtract # "ddddd", [{
      const Number x(Rd), s(Rs), t(Rt);
      Floats unit = floats_of(fp::kSingle);
      const Int sum = unit(Subtract ? kSubtractProduct : kMultiplyAdd, Rs, Rt, Rd);
      const Int is_number = !s.is_nan() && !t.is_nan() && !s.is_zero() && !t.is_zero();
      const Int infinities_cancel = is_number && (s.is_infinite() || t.is_infinite()) &&
                                    x.is_infinite() && (x.sign() ^ s.sign() ^ t.sign()) != Subtract;
      Rd = sum - ((unit.events() & fp::kOverflow) != 0);
      when (infinities_cancel) Rd = 0;
      when (adds_zero_to_zero(x, s, t)) Rd = x.bits;
    }]>;
  }
}

def F2_sffma_sc : Float<"{Rx}+=sfmpy({Rs},{Rt},{Pu}):scale",
    "11101111 011sssss PP0ttttt 1uuddddd", [{
  Floats unit = rounding_floats(fp::kSingle);
  const Int sum = unit.scale_results(Pu.s())(kMultiplyAdd, Rs, Rt, Rd);
  Rd = select(adds_zero_to_zero(Number(Rd), Number(Rs), Number(Rt)), Rd, sum);
  raise(unit.events());
}]>;

//--- Tests and constants -----------------------------------------------------------------------

def : Library<[{
  // Only a signalling NaN is invalid.
  [[gnu::noinline]] Int relation(const Reg& a, const Reg& b) {
    Floats unit = floats_of(fp::binary(a.width()));
    const Int result = zext(unit(kCompare, a, b), 2);
    raise(unit.events());
    return result;
  }
}]>;

// `accepted` has a bit for each of less, equal, greater and unordered, from bit 0.
multiclass FloatCompare<string name, int accepted, string single, string double> {
  defvar body = [{ Pd = truth((Accepted >> relation(Rs, Rt)) & 1); }];
  let Where = (where accepted:$Accepted) in {
    def "F2_sfcmp" # name : Float<"{Pd}=sfcmp." # name # "({Rs},{Rt})",
        "11000111 111sssss PP0ttttt" # single # "000dd", body>;
    def "F2_dfcmp" # name : Float<"{Pd}=dfcmp." # name # "({Rss},{Rtt})",
        "11010010 111sssss PP0ttttt" # double # "000dd", body>;
  }
}

defm "" : FloatCompare<"eq", 0b0010, "011", "000">;
defm "" : FloatCompare<"gt", 0b0100, "100", "001">;
defm "" : FloatCompare<"ge", 0b0110, "000", "010">;
defm "" : FloatCompare<"uo", 0b1000, "001", "011">;

class Classify<string syntax, string picture> : Xtype<"float", syntax, picture, [{
  const Number s(Rs);
  Int kind = 0;
  when (s.is_zero()) kind = 1;
  when (s.is_normal()) kind = 2;
  when (s.is_subnormal()) kind = 4;
  when (s.is_infinite()) kind = 8;
  when (s.is_nan()) kind = 16;
  Pd = truth(holds((kind & imm) != 0));
}], ["kFloat"]>;

def F2_sfclass : Classify<"{Pd}=sfclass({Rs},#{u5})", "10000101 111sssss PP0iiiii 000000dd">;
def F2_dfclass : Classify<"{Pd}=dfclass({Rss},#{u5})", "11011100 100sssss PP0000ii iii100dd">;

// The constant has 4 bits of exponent, from 2^-6 up, and 6 bits of fraction.
class Make<string syntax, string picture> : Xtype<"float", syntax, picture, [{
  const int fraction_bits = Rd.width() == 32 ? 23 : 52, bias = Rd.width() == 32 ? 127 : 1023;
  Rd = (Int(Negative) << (Rd.width() - 1)) | ((((bias - 6) << 6) + imm) << (fraction_bits - 6));
}]> {
  let Where = (where Has<syntax, ":neg">.Value:$Negative);
}

def F2_sfimm_p : Make<"{Rd}=sfmake(#{u10}):pos", "11010110 00i00000 PPiiiiii iiiddddd">;
def F2_sfimm_n : Make<"{Rd}=sfmake(#{u10}):neg", "11010110 01i00000 PPiiiiii iiiddddd">;
def F2_dfimm_p : Make<"{Rdd}=dfmake(#{u10}):pos", "11011001 00i00000 PPiiiiii iiiddddd">;
def F2_dfimm_n : Make<"{Rdd}=dfmake(#{u10}):neg", "11011001 01i00000 PPiiiiii iiiddddd">;

//--- Conversions -------------------------------------------------------------------------------

def : Library<[{
  // A NaN gives all ones. Below zero, an unsigned result is invalid even if it would round to 0.
  [[gnu::noinline]] Int convert(const Reg& value, fp::Format from, fp::Format to, bool chops) {
    Floats unit =
        chops ? floats_of(from).rounding(fp::Rounding::kTowardZero) : rounding_floats(from);
    Int result = unit.convert(value, to);
    Int events = unit.events();
    if (to.is_integer()) {
      const Number number(value);
      if (to.kind == fp::Format::Kind::kUnsigned) {
        when (number.sign() && !number.is_zero()) events = fp::kInvalid;
      }
      guard (number.is_nan()) result = -1;
    }
    const bool is_exact = from.is_integer() && from.precision <= to.precision;
    if (!is_exact) raise(events);
    return result;
  }
}]>;

class Format<string name, int width, string value> {
  string Name = name;
  string Source = !if(!eq(width, 64), "{Rss}", "{Rs}");
  string Result = !if(!eq(width, 64), "{Rdd}", "{Rd}");
  string Value = value;
}

def Single : Format<"sf", 32, "fp::kSingle">;
def Double : Format<"df", 64, "fp::kDouble">;
def Int32 : Format<"w", 32, "fp::integer(32)">;
def Int64 : Format<"d", 64, "fp::integer(64)">;
def Uint32 : Format<"uw", 32, "fp::integer(32, false)">;
def Uint64 : Format<"ud", 64, "fp::integer(64, false)">;

class Convert<Format from, Format to, string major, string minor, bit chop = false>
    : Float<to.Result # "=convert_" # from.Name # "2" # to.Name # "(" # from.Source # ")"
            # !if(chop, ":chop", ""),
            "1000" # major # "sssss PP000000" # minor # "ddddd",
            "Rd = convert(Rs, " # from.Value # ", " # to.Value
            # !if(chop, ", true);", ", false);")>;

def F2_conv_d2df       : Convert<Int64,  Double, "0000 111", "011">;
def F2_conv_d2sf       : Convert<Int64,  Single, "1000 010", "001">;
def F2_conv_df2d       : Convert<Double, Int64,  "0000 111", "000">;
def F2_conv_df2d_chop  : Convert<Double, Int64,  "0000 111", "110", true>;
def F2_conv_df2sf      : Convert<Double, Single, "1000 000", "001">;
def F2_conv_df2ud      : Convert<Double, Uint64, "0000 111", "001">;
def F2_conv_df2ud_chop : Convert<Double, Uint64, "0000 111", "111", true>;
def F2_conv_df2uw      : Convert<Double, Uint32, "1000 011", "001">;
def F2_conv_df2uw_chop : Convert<Double, Uint32, "1000 101", "001", true>;
def F2_conv_df2w       : Convert<Double, Int32,  "1000 100", "001">;
def F2_conv_df2w_chop  : Convert<Double, Int32,  "1000 111", "001", true>;
def F2_conv_sf2d       : Convert<Single, Int64,  "0100 100", "100">;
def F2_conv_sf2d_chop  : Convert<Single, Int64,  "0100 100", "110", true>;
def F2_conv_sf2df      : Convert<Single, Double, "0100 100", "000">;
def F2_conv_sf2ud      : Convert<Single, Uint64, "0100 100", "011">;
def F2_conv_sf2ud_chop : Convert<Single, Uint64, "0100 100", "101", true>;
def F2_conv_sf2uw      : Convert<Single, Uint32, "1011 011", "000">;
def F2_conv_sf2uw_chop : Convert<Single, Uint32, "1011 011", "001", true>;
def F2_conv_sf2w       : Convert<Single, Int32,  "1011 100", "000">;
def F2_conv_sf2w_chop  : Convert<Single, Int32,  "1011 100", "001", true>;
def F2_conv_ud2df      : Convert<Uint64, Double, "0000 111", "010">;
def F2_conv_ud2sf      : Convert<Uint64, Single, "1000 001", "001">;
def F2_conv_uw2df      : Convert<Uint32, Double, "0100 100", "001">;
def F2_conv_uw2sf      : Convert<Uint32, Single, "1011 001", "000">;
def F2_conv_w2df       : Convert<Int32,  Double, "0100 100", "010">;
def F2_conv_w2sf       : Convert<Int32,  Single, "1011 010", "000">;
