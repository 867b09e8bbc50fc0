// The vocabulary of the floating-point units: one internal format, and what to do with it.
package assay_float_pkg;

  // Wide enough for the scaled product of two numbers with 17-bit exponents. It has no bias.
  typedef logic signed [19:0] float_exponent_t;
  typedef logic signed [17:0] float_scale_t;

  // The first three are in order of magnitude.
  typedef enum logic [2:0] {
    FloatZero,
    FloatFinite,
    FloatInfinite,
    FloatQuietNan,
    FloatSignallingNan
  } float_kind_e;

  // A finite number is significand * 2^(exponent - 63), and need not be normalized. Bit 63 of a
  // NaN is set, and its fraction follows.
  typedef struct packed {
    float_kind_e kind;
    logic sign;
    float_exponent_t exponent;
    logic [63:0] significand;
  } float_t;

  // A result before rounding. `exponent` is the weight of the top bit here too. The lowest bit is
  // sticky: it is set if any bit was lost below it.
  localparam int unsigned FloatUnroundedWidth = 67;
  typedef logic [FloatUnroundedWidth-1:0] float_digits_t;
  typedef struct packed {
    float_kind_e kind;
    logic sign;
    float_exponent_t exponent;
    float_digits_t significand;
  } float_unrounded_t;

  typedef enum logic [3:0] {
    FloatConvert,      // a
    FloatAdd,          // a + b
    FloatMultiply,     // a * b
    FloatMultiplyAdd,  // a * b + c
    FloatDivide,       // a / b
    FloatSquareRoot,   // Of a.
    FloatLog2,         // The floor of the logarithm of a, which is exact.
    FloatCompare,      // a with b. Only the status has a meaning.
    FloatMinimum,      // Of a and b. -0 is below +0, and a number wins over a quiet NaN.
    FloatMaximum
  } float_operation_e;

  typedef enum logic [1:0] {
    FloatNearestEven,
    FloatTowardZero,
    FloatUpward,
    FloatDownward
  } float_rounding_e;

  typedef enum logic [1:0] {
    FloatToFloat,
    FloatToIntegral,  // A floating-point number without a fraction.
    FloatToSigned,    // Out of range, an integer saturates and is invalid. A NaN gives 0.
    FloatToUnsigned
  } float_domain_e;

  // What a result is rounded to, and how.
  typedef struct packed {
    float_domain_e domain;
    logic [6:0] precision;  // 2 to 64: significant bits, or the width of an integer.
    logic [4:0] exponent_width;  // 2 to 18: the range is that of an IEEE 754 field of this width.
    float_rounding_e rounding;
    logic tiny_before_rounding;
    logic flush_tiny;  // A tiny result becomes zero, with underflow and inexact.
  } float_target_t;

  typedef struct packed {
    float_operation_e operation;
    logic negate;  // The result, or in a sum its first term. A NaN keeps its sign.
    logic negate_addend;
    logic signalling;  // A comparison with a quiet NaN is invalid too.
    logic by_magnitude;  // For minimum and maximum. Signs still settle a tie.
    logic flush_operands;  // An operand that is not normalized counts as zero.
    float_scale_t scale;  // The exact result is multiplied by 2^scale.
    float_target_t target;
  } float_request_t;

  typedef struct packed {
    logic invalid;
    logic divide_by_zero;
    logic overflow;
    logic underflow;  // Tiny and inexact.
    logic inexact;
  } float_flags_t;

  // Exactly one is set.
  typedef struct packed {
    logic greater;
    logic less;
    logic equal;
    logic unordered;
  } float_relation_t;

  typedef struct packed {
    float_flags_t flags;
    logic tiny;  // Even if exact: this is underflow where its trap is enabled.
    logic denormal_operand;  // One that the operation uses was neither zero nor normalized.
    float_relation_t relation;  // 0 unless the operation is a comparison, minimum or maximum.
  } float_status_t;

  typedef enum logic [1:0] {
    FloatOperandA,
    FloatOperandB,
    FloatOperandC
  } float_operand_e;

  // The choices about NaNs that IEEE 754 leaves to an architecture.
  typedef struct packed {
    logic propagate;  // A NaN operand is the result, made quiet. Otherwise the default NaN is.
    logic signalling_first;  // A signalling NaN wins over a quiet one, whatever their order.
    float_operand_e first, second, third;
    logic nan_hides_invalid_product;  // 0 * infinity + a quiet NaN is not invalid.
    logic number_beats_signalling;  // In minimum and maximum, which are invalid all the same.
    logic default_sign;
    logic [61:0] default_payload;  // The bits below the quiet bit.
  } float_nan_policy_t;

  localparam float_nan_policy_t FloatFirstNan = '{
      propagate: 1'b1,
      first: FloatOperandA,
      second: FloatOperandB,
      third: FloatOperandC,
      default: '0
  };

  function automatic logic float_is_nan(float_kind_e kind);
    return kind == FloatQuietNan || kind == FloatSignallingNan;
  endfunction

  function automatic logic float_uses_b(float_operation_e operation);
    return !(operation == FloatConvert || operation == FloatSquareRoot || operation == FloatLog2);
  endfunction

endpackage
