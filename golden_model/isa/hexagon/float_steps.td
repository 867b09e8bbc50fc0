// XTYPE: the steps from which software builds division, square root and the product of doubles.

def : Library<[{
  constexpr int kOne = 0x3f800000;
  constexpr int kInfinity = 0x7f800000;
  constexpr int kNan = -1;

  // The number times 2^power. Each caller knows that the result is normal.
  [[gnu::noinline]] Int rescaled(const Number& x, Int power) {
    const int bits = x.fraction_bits();
    Int shift = 0;
    when (x.is_subnormal()) shift = leading_zeros(x.fraction(), bits) + 1;
    const Int exponent = max(x.exponent(), 1) - shift + power;
    return (x.sign() << (x.width - 1)) | (exponent << bits) | zext(x.fraction() << shift, bits);
  }
}]>;

//--- Division ----------------------------------------------------------------------------------

def : Library<[{
  // The top 8 bits of the fraction of 1 / x, by the top 7 of x.
  constexpr std::uint8_t kReciprocals[] = {
    254, 250, 246, 242, 239, 235, 231, 228, 224, 221, 217, 214, 210, 207, 204, 201,
    198, 194, 191, 188, 185, 182, 179, 177, 174, 171, 168, 165, 163, 160, 157, 155,
    152, 150, 147, 145, 142, 140, 138, 135, 133, 131, 128, 126, 124, 122, 120, 117,
    115, 113, 111, 109, 107, 105, 103, 101,  99,  97,  95,  94,  92,  90,  88,  86,
     84,  83,  81,  79,  78,  76,  74,  73,  71,  69,  68,  66,  64,  63,  61,  60,
     58,  57,  55,  54,  52,  51,  50,  48,  47,  45,  44,  43,  41,  40,  39,  37,
     36,  35,  33,  32,  31,  30,  28,  27,  26,  25,  23,  22,  21,  20,  19,  18,
     17,  15,  14,  13,  12,  11,  10,   9,   8,   7,   6,   5,   4,   3,   2,   0};

  // The operands of n / d, moved to where the iteration is safe. `scale` is the power of two that
  // undoes that. For a special quotient, the numerator becomes the quotient itself.
  struct Division {
    Int numerator = 0, denominator = 0, scale = 0, is_ordinary = 0;
  };

  [[gnu::noinline]] Division prepare_division(const Number& n, const Number& d) {
    Division result;
    const Int has_nan = n.is_nan() || d.is_nan();
    const Int is_undefined = (n.is_infinite() && d.is_infinite()) || (n.is_zero() && d.is_zero());
    const Int is_infinite = n.is_infinite() || d.is_zero();
    const Int is_special = is_infinite || n.is_zero() || d.is_infinite();
    Int events = 0;
    when (has_nan || is_undefined) {
      result.numerator = result.denominator = kNan;
      when (is_undefined || n.is_signalling() || d.is_signalling()) events = fp::kInvalid;
    }
    when (!has_nan && !is_undefined && is_special) {
      result.numerator = ((n.sign() ^ d.sign()) << 31) | select(is_infinite, kInfinity, 0);
      result.denominator = kOne;
      when (d.is_zero() && !n.is_infinite()) events = fp::kDivideByZero;
    }
    result.is_ordinary = !has_nan && !is_special;
    guard (result.is_ordinary) {
      const Int quotient_exponent = n.exponent() - d.exponent() + 127;
      const Int both = select(n.exponent() <= 25, 64,
                              select(d.exponent() <= 1, 32, select(d.exponent() > 252, -32, 0)));
      const Int apart =
          select(quotient_exponent <= 23, 64, select(quotient_exponent > 230, -32, 0));
      result.numerator = rescaled(n, pick(apart, apart, both));
      result.denominator = rescaled(d, pick(apart, -apart, both));
      result.scale = -2 * apart;
    }
    raise(events);
    return result;
  }
}]>;

def F2_sffixupn : Float<"{Rd}=sffixupn({Rs},{Rt})", "11101011 110sssss PP0ttttt 000ddddd",
    [{ Rd = prepare_division(Number(Rs), Number(Rt)).numerator; }]>;
def F2_sffixupd : Float<"{Rd}=sffixupd({Rs},{Rt})", "11101011 110sssss PP0ttttt 001ddddd",
    [{ Rd = prepare_division(Number(Rs), Number(Rt)).denominator; }]>;
def F2_sfrecipa : Float<"{Rd},{Pe}=sfrecipa({Rs},{Rt})", "11101011 111sssss PP0ttttt 1eeddddd", [{
  const Division division = prepare_division(Number(Rs), Number(Rt));
  const Int d = division.denominator;
  const Int estimate = (d & (Int(1) << 31)) | (zext(253 - extract(d, 23, 8), 8) << 23) |
                       (look_up(kReciprocals, extract(d, 16, 7)) << 15) | 1;
  Rd = pick(division.is_ordinary, estimate, d);
  Pe = division.scale;
}], ["kLatePredicate"]>;

//--- Square root -------------------------------------------------------------------------------

def : Library<[{
  // The same for 1 / sqrt(x), by the lowest bit of the exponent and the top 6 of the fraction.
  constexpr std::uint8_t kInverseRoots[] = {
    105, 102,  99,  97,  94,  91,  89,  87,  84,  82,  80,  77,  75,  73,  71,  69,
     67,  65,  63,  61,  59,  57,  55,  54,  52,  50,  48,  47,  45,  44,  42,  40,
     39,  37,  36,  34,  33,  31,  30,  29,  27,  26,  25,  23,  22,  21,  20,  18,
     17,  16,  15,  13,  12,  11,  10,   9,   8,   7,   6,   5,   4,   3,   2,   1,
    254, 250, 246, 243, 239, 235, 232, 228, 225, 222, 219, 215, 212, 209, 206, 203,
    201, 198, 195, 192, 190, 187, 184, 182, 179, 177, 175, 172, 170, 168, 165, 163,
    161, 159, 157, 155, 153, 151, 149, 147, 145, 143, 141, 139, 137, 135, 134, 132,
    130, 128, 127, 125, 123, 122, 120, 119, 117, 116, 114, 113, 111, 110, 108, 107};

  struct Root {
    Int radicand = 0, estimate = 0, scale = 0;
  };

  [[gnu::noinline]] Root prepare_root(const Number& x) {
    Root result{.radicand = x.bits};
    const Int is_negative = x.sign() && !x.is_zero() && !x.is_nan();
    when (x.is_nan() || is_negative) result.radicand = result.estimate = kNan;
    when (x.bits == kInfinity) result.radicand = result.estimate = (Int(1) << 31) | kInfinity;
    when (x.is_zero()) result.estimate = kOne;
    guard (x.bits > 0 && x.bits < kInfinity) {
      when (x.exponent() <= 24) {
        result.radicand = rescaled(x, 64);
        result.scale = -32;
      }
      const Int exponent = 126 - ((extract(result.radicand, 23, 8) - 127) >> 1);
      const Int fraction = look_up(kInverseRoots, extract(result.radicand, 17, 7));
      result.estimate = (exponent << 23) | (fraction << 15);
    }
    raise(select(is_negative || x.is_signalling(), fp::kInvalid, 0));
    return result;
  }
}]>;

def F2_sffixupr : Float<"{Rd}=sffixupr({Rs})", "10001011 101sssss PP000000 000ddddd",
    [{ Rd = prepare_root(Number(Rs)).radicand; }]>;
def F2_sfinvsqrta : Float<"{Rd},{Pe}=sfinvsqrta({Rs})", "10001011 111sssss PP000000 0eeddddd", [{
  const Root root = prepare_root(Number(Rs));
  Rd = root.estimate;
  Pe = root.scale;
}], ["kLatePredicate"]>;

//--- The product of doubles --------------------------------------------------------------------
//
// The four products of 32-bit halves are summed from the bottom. Bit 0 of the sum is sticky.

// Makes a subnormal factor normal, at the expense of the other if that is large enough.
def F2_dfmpyfix : Float<"{Rdd}=dfmpyfix({Rss},{Rtt})", "11101000 010sssss PP0ttttt 011ddddd", [{
  const Number s(Rs), t(Rt);
  Rd = Rs;
  when (s.is_subnormal() && t.is_normal() && t.exponent() >= 512) Rd = rescaled(s, 52);
  when (t.is_subnormal() && s.is_normal() && s.exponent() >= 512) Rd = rescaled(s, -52);
}]>;

def : Library<[{
  Int high_significand(const Reg& x) { return (1 << 20) | zext(x.w(1), 20); }
}]>;

// These two are integer arithmetic to the packet rules.
def F2_dfmpyll : Xtype<"float", "{Rdd}=dfmpyll({Rss},{Rtt})",
    "11101000 101sssss PP0ttttt 011ddddd", [{
  const Int product = Rs.uw(0) * Rt.uw(0);
  Rd = ((product >> 32) << 1) | holds(zext(product, 32) != 0);
}]>;
def F2_dfmpylh : Xtype<"float", "{Rxx}+=dfmpylh({Rss},{Rtt})",
    "11101010 000sssss PP0ttttt 011ddddd",
    [{ Rd = Rd + ((Rs.uw(0) * high_significand(Rt)) << 1); }]>;

// With a factor that is still subnormal, the product is far below the least number.
def F2_dfmpyhh : Float<"{Rxx}+=dfmpyhh({Rss},{Rtt})", "11101010 100sssss PP0ttttt 011ddddd", [{
  const Number s(Rs), t(Rt);
  Floats whole = floats_of(fp::kDouble);
  Int result = whole(kMultiply, Rs, Rt);
  Int events = whole.events();
  when ((s.is_normal() || s.is_subnormal()) && (t.is_normal() || t.is_subnormal())) {
    const Int sum = ((high_significand(Rs) * high_significand(Rt)) << 33) + Rd.u();
    const Int top = (sum >> 13) | (zext(sum, 13) != 0);
    const Int power = select(s.is_normal() && t.is_normal(),
                             s.exponent() + t.exponent() - 2 * 1023 - 60, -4096);
    Floats unit = rounding_floats(fp::integer(64));
    result = unit.scale_results(power).convert(pick(s.sign() ^ t.sign(), -top, top), fp::kDouble);
    events = unit.events();
  }
  Rd = result;
  raise(events);
}]>;
