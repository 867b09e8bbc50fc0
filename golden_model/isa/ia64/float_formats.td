// The 82-bit format of a floating-point register, and its images in memory and in general
// registers. No conversion here rounds or raises a flag.

// In the order of the enum below.
defvar Single = 0;
defvar Double = 1;
defvar Extended = 2;
defvar Significand = 3;
defvar Spilled = 4;
defvar Exponent = 5;

def : Library<[{
  enum Image { kSingle, kDouble, kExtended, kSignificand, kSpilled, kExponent };
  constexpr int kImageBytes[] = {4, 8, 10, 8, 16};

  constexpr int kBias = 0xffff;
  constexpr int kIntegerExponent = kBias + 63;
  constexpr int kTopExponent = 0x1ffff;
  constexpr Int kLeadingOne = Int(1) << 63;
  constexpr Int kSignBit = Int(1) << 81;
  constexpr Int kNatVal = Int(0x1fffe) << 64;

  Int sign_of(Int f) { return extract(f, 81, 1); }
  Int exponent_of(Int f) { return extract(f, 64, 17); }
  Int significand_of(Int f) { return zext(f, 64); }
  Int compose(Int sign, Int exponent, Int significand) {
    return (sign << 81) | (zext(exponent, 17) << 64) | zext(significand, 64);
  }
  Int is_natval(Int f) { return f == kNatVal; }

  // An exponent of `bits` bits in the register's 17, unless it is 0.
  Int widen_exponent(Int exponent, int bits) {
    return select(exponent == ones(bits), kTopExponent, exponent + kBias - ones(bits - 1));
  }

  // The top bit and the low ones: right if the value is in range.
  Int narrow_exponent(Int f, int bits) {
    return (extract(f, 80, 1) << (bits - 1)) | extract(f, 64, bits - 1);
  }

  Int from_ieee(Int image, fp::Format format) {
    const int bits = format.significand_bits();
    const Int exponent = extract(image, bits, format.exponent_bits);
    const Int fraction = zext(image, bits) << (63 - bits);
    const Int sign = extract(image, format.width() - 1, 1);
    const Int least = kBias + 1 - ones(format.exponent_bits - 1);
    return select(exponent == 0, compose(sign, select(fraction == 0, 0, least), fraction),
                  compose(sign, widen_exponent(exponent, format.exponent_bits),
                          kLeadingOne | fraction));
  }

  Int to_ieee(Int f, fp::Format format) {
    const int bits = format.significand_bits();
    const Int exponent = select(f & kLeadingOne, narrow_exponent(f, format.exponent_bits), 0);
    return (sign_of(f) << (format.width() - 1)) | (exponent << bits) | extract(f, 63 - bits, bits);
  }

  [[gnu::noinline]] Int from_image(int kind, Int image) {
    switch (kind) {
      case kSingle: return from_ieee(image, fp::kSingle);
      case kDouble: return from_ieee(image, fp::kDouble);
      case kExtended: {
        const Int exponent = extract(image, 64, 15);
        return compose(extract(image, 79, 1),
                       select(exponent == 0, 0, widen_exponent(exponent, 15)), image);
      }
      case kSignificand: return compose(0, kIntegerExponent, image);
      case kExponent: return compose(extract(image, 17, 1), image, kLeadingOne);
      default: return image;
    }
  }

  [[gnu::noinline]] Int to_image(int kind, Int f) {
    switch (kind) {
      case kSingle: return to_ieee(f, fp::kSingle);
      case kDouble: return to_ieee(f, fp::kDouble);
      case kExtended: return (sign_of(f) << 79) | (narrow_exponent(f, 15) << 64) | zext(f, 64);
      case kSignificand: return significand_of(f);
      case kExponent: return f >> 64;
      default: return f;
    }
  }
}]>;

multiclass Transfers<string suffix, bits<6> x6, int image> {
  let Where = (where image:$Image) in {
    def : Predicated<"getf" # suffix, "transfer", "getf" # suffix # " {r1} = {f2}", M,
                     (encoding 0b0100, 0b0, x6, (blank 2), 0b1, (blank 7), Fr:$f2, GrOut:$r1), [{
      when (qp) r1.set(to_image(Image, f2), holds(is_natval(f2)));
    }]>;
    def : Predicated<"setf" # suffix, "transfer", "setf" # suffix # " {f1} = {r2}", M,
                     (encoding 0b0110, 0b0, x6, (blank 2), 0b1, (blank 7), Gr:$r2, FrOut:$f1), [{
      when (qp) f1.set(select(r2.nat(), kNatVal, from_image(Image, r2)));
    }]>;
  }
}
defm : Transfers<".sig", 0x1c, Significand>;
defm : Transfers<".exp", 0x1d, Exponent>;
defm : Transfers<".s",   0x1e, Single>;
defm : Transfers<".d",   0x1f, Double>;
