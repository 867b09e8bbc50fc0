// Between the internal format and bits in a register: IEEE 754's binary16, 32 and 64, and
// integers. A value sits in the low bits of 64, and the bits above it are ignored.
package assay_float_format_pkg;
  import assay_float_pkg::*;

  typedef enum logic [1:0] {
    Float16,
    Float32,
    Float64
  } float_size_e;

  function automatic logic [6:0] float_width(float_size_e size);
    return 7'd16 << size;
  endfunction

  function automatic logic [6:0] float_precision(float_size_e size);
    return size == Float16 ? 7'd11 : size == Float32 ? 7'd24 : 7'd53;
  endfunction

  function automatic logic [4:0] float_exponent_width(float_size_e size);
    return size == Float16 ? 5'd5 : size == Float32 ? 5'd8 : 5'd11;
  endfunction

  function automatic logic [10:0] float_bias(float_size_e size);
    return size == Float16 ? 11'd15 : size == Float32 ? 11'd127 : 11'd1023;
  endfunction

  function automatic float_t float_unpack(logic [63:0] bits, float_size_e size);
    /*verilator no_inline_task*/
    float_t number;
    logic [10:0] field;
    logic [51:0] fraction;
    case (size)
      Float16: {number.sign, field, fraction} = {bits[15], 6'b0, bits[14:0], 42'b0};
      Float32: {number.sign, field, fraction} = {bits[31], 3'b0, bits[30:0], 29'b0};
      default: {number.sign, field, fraction} = bits;
    endcase
    number.significand = {field != '0, fraction, 11'b0};
    number.exponent = 20'({field[10:1], field[0] || field == '0}) - 20'(float_bias(size));
    if (field != 11'({float_bias(size), 1'b1})) begin
      number.kind = field == '0 && fraction == '0 ? FloatZero : FloatFinite;
    end else if (fraction == '0) number.kind = FloatInfinite;
    else number.kind = fraction[51] ? FloatQuietNan : FloatSignallingNan;
    return number;
  endfunction

  function automatic float_t float_unpack_integer(logic [63:0] bits, float_size_e size,
                                                  logic is_signed);
    /*verilator no_inline_task*/
    logic sign = is_signed && (size == Float16 ? bits[15] : size == Float32 ? bits[31] : bits[63]);
    logic [63:0] flipped = bits ^ {64{sign}};
    if (size != Float64) flipped[63:32] = '0;
    if (size == Float16) flipped[31:16] = '0;
    return '{kind: FloatFinite, sign: sign, exponent: 63, significand: flipped + 64'(sign)};
  endfunction

  // `number` was rounded to `size`, so its other bits say nothing. A NaN loses its low payload.
  /* verilator lint_off UNUSEDSIGNAL */
  function automatic logic [63:0] float_pack(float_t number, float_size_e size);
    /*verilator no_inline_task*/
    logic [10:0] field = number.significand[63] ? number.exponent[10:0] + float_bias(size) : '0;
    if (number.kind == FloatInfinite || float_is_nan(number.kind)) field = '1;
    case (size)
      Float16: return 64'({number.sign, field[4:0], number.significand[62-:10]});
      Float32: return 64'({number.sign, field[7:0], number.significand[62-:23]});
      default: return {number.sign, field, number.significand[62-:52]};
    endcase
  endfunction
  /* verilator lint_on UNUSEDSIGNAL */

endpackage
