// The 82-bit register format: its classes, its forms in memory, and its place in the shared unit.
package ia64_float_pkg;
  import assay_float_pkg::*;
  import ia64_pkg::*;

  localparam logic [16:0] Bias = 17'h0ffff;
  localparam logic [16:0] ExtendedLowest = 17'h0c001;  // The scale of an exponent of 0.
  localparam logic [16:0] IntegerExponent = Bias + 17'd63;
  localparam word_t TopBit = 64'h8000_0000_0000_0000;

  localparam fr_t One = {1'b0, Bias, TopBit};
  localparam fr_t NatVal = {1'b0, 17'h1fffe, 64'b0};
  localparam fr_t DefaultNan = {1'b1, 17'h1ffff, 2'b11, 62'b0};

  // Exactly one is set. Bits 6:0 are in the order of the mask of `fclass`.
  typedef struct packed {
    logic unsupported;
    logic natval;
    logic quiet_nan;
    logic signalling_nan;
    logic infinite;
    logic normal;
    logic unnormal;
    logic zero;
  } class_t;

  // As the flags lie in a status field, and the disables in ar.fpsr.
  typedef struct packed {
    logic inexact, underflow, overflow, divide_by_zero, denormal, invalid;
  } exceptions_t;

  typedef struct packed {
    exceptions_t flags;
    logic traps_disabled;
    logic [1:0] rounding;
    logic [1:0] precision;
    logic widest_range;
    logic flush_to_zero;
  } status_field_t;

  typedef struct packed {
    logic [5:0] reserved;
    status_field_t [3:0] fields;
    exceptions_t disabled;
  } fpsr_t;

  function automatic class_t classify(fr_t number);
    /*verilator no_inline_task*/
    class_t found = '0;
    if (number.exponent == '1) begin
      if (!number.significand[63]) found.unsupported = 1'b1;
      else if (number.significand[62]) found.quiet_nan = 1'b1;
      else if (number.significand[61:0] != '0) found.signalling_nan = 1'b1;
      else found.infinite = 1'b1;
    end else if (number == NatVal) found.natval = 1'b1;
    else if (number.exponent == '0 && number.significand == '0) found.zero = 1'b1;
    else if (number.exponent != '0 && number.significand[63]) found.normal = 1'b1;
    else found.unnormal = 1'b1;
    return found;
  endfunction

  // The unit takes a finite number with no bit set for a zero, and what is unsupported signals.
  function automatic float_t to_unit(fr_t number);
    /*verilator no_inline_task*/
    logic [16:0] scale = number.exponent == '0 ? ExtendedLowest : number.exponent;
    float_kind_e kind = FloatFinite;
    if (number.exponent == '1) begin
      kind = number.significand == TopBit ? FloatInfinite :
          number.significand[63:62] == 2'b11 ? FloatQuietNan : FloatSignallingNan;
    end
    return '{kind, number.sign, 20'(scale) - 20'(Bias), number.significand};
  endfunction

  // `number` was rounded to a range of at most 17 bits.
  /* verilator lint_off UNUSEDSIGNAL */
  function automatic fr_t from_unit(float_t number);
    logic [16:0] exponent = number.exponent[16:0] + Bias;
    logic is_extended_denormal = exponent == ExtendedLowest && !number.significand[63];
    if (number.kind == FloatZero || is_extended_denormal) exponent = '0;
    if (number.kind > FloatFinite) exponent = '1;
    return {number.sign, exponent, number.significand};
  endfunction
  /* verilator lint_on UNUSEDSIGNAL */

  // Nothing is rounded: the bits that the format has no room for are dropped.
  function automatic value_t to_memory(fr_t number, format_e format);
    /*verilator no_inline_task*/
    logic [10:0] field = number.significand[63] ? {number.exponent[16], number.exponent[9:0]} : '0;
    value_t image;
    case (format)
      FormatSingle: image = 82'({number.sign, field[10], field[6:0], number.significand[62:40]});
      FormatDouble: image = 82'({number.sign, field, number.significand[62:11]});
      FormatExtended: begin
        image = 82'({number.sign, number.exponent[16], number.exponent[13:0], number.significand});
      end
      FormatExponent: image = 82'({number.sign, number.exponent});
      default: image = number;
    endcase
    return image;
  endfunction

  // An IEEE number, whose exponent `field` has this bias. A denormal stays unnormalized.
  function automatic fr_t widen(logic sign, logic [10:0] field, logic [10:0] bias,
                                logic [51:0] fraction);
    logic [16:0] exponent = 17'({field[10:1], field[0] || field == '0}) + Bias - 17'(bias);
    if (field == 11'({bias, 1'b1})) exponent = '1;
    if (field == '0 && fraction == '0) exponent = '0;
    return {sign, exponent, field != '0, fraction, 11'b0};
  endfunction

  function automatic fr_t from_memory(value_t image, format_e format);
    /*verilator no_inline_task*/
    logic [14:0] extended = image[78:64];
    fr_t number = image;
    case (format)
      FormatSingle: number = widen(image[31], 11'(image[30:23]), 11'd127, {image[22:0], 29'b0});
      FormatDouble: number = widen(image[63], image[62:52], 11'd1023, image[51:0]);
      FormatExtended: begin
        number.sign = image[79];
        number.exponent = extended == '0 ? '0 :
            extended == '1 ? '1 : 17'(extended) + ExtendedLowest - 17'd1;
      end
      FormatSignificand: {number.sign, number.exponent} = {1'b0, IntegerExponent};
      FormatExponent: number = {image[17:0], TopBit};
      default: ;
    endcase
    return number;
  endfunction

endpackage
