// Hexagon's floating point around the common pipeline. Reset is synchronous.
//
// The inputs hold while `valid_i` is high, so special cases are settled from the operands when the
// result comes. That is 6 cycles later, or at once for a class. It holds until it is taken.
module hexagon_xtype_float
  import assay_float_pkg::*;
  import assay_float_format_pkg::*;
  import hexagon_pkg::*;
  import hexagon_xtype_pkg::*;
  import hexagon_xtype_fixup_pkg::*;
(
    input logic clk_i,
    input logic rst_ni,

    input logic        valid_i,     // If it falls early, the operation is cancelled.
    input float_e      op_i,
    input float_size_e source_i,
    input float_size_e target_i,
    input logic        signed_i,    // Of an integer.
    input logic [1:0]  rounding_i,  // As in usr.
    input pair_t       first_i,
    input pair_t       second_i,
    input pair_t       base_i,
    input predicate_t  scale_i,

    output logic          valid_o,
    input  logic          ready_i,
    output xtype_result_t result_o
);

  // Every NaN that comes out is all ones.
  localparam float_nan_policy_t NanPolicy = '{
      first: FloatOperandA,
      second: FloatOperandB,
      third: FloatOperandC,
      number_beats_signalling: 1'b1,
      default_sign: 1'b1,
      default_payload: '1,
      default: '0
  };

  logic is_library, to_integer, fixes, fixes_denominator;

  assign is_library = op_i inside {FpLibraryAdd, FpLibrarySub};
  assign to_integer = op_i inside {FpToInteger, FpChop};
  assign fixes_denominator = op_i inside {FpFixDenominator, FpReciprocal};
  assign fixes = fixes_denominator || op_i inside {FpFixNumerator, FpFixRadicand, FpInverseRoot};

  float_t s, t, x;
  fixup_t fixup;
  logic s_borrows, t_borrows;

  always_comb begin
    {s, t, x, fixup, s_borrows, t_borrows} = '0;
    if (valid_i) begin
      s = float_unpack(first_i, source_i);
      t = float_unpack(second_i, source_i);
      x = float_unpack(base_i, Float32);
      if (op_i inside {FpFixRadicand, FpInverseRoot}) begin
        fixup = root_fixup(s.kind, s.sign, first_i[30:23]);
      end else if (fixes) begin
        fixup = division_fixup(s.kind, t.kind, s.sign != t.sign, first_i[30:23], second_i[30:23]);
      end
      s_borrows = borrows(s.kind, first_i[62:52], second_i[62:52]);
      t_borrows = borrows(t.kind, second_i[62:52], first_i[62:52]);
    end
  end

  // The request

  function automatic logic is_subnormal(float_kind_e kind, logic leading_bit);
    return kind == FloatFinite && !leading_bit;
  endfunction

  function automatic float_operation_e operation();
    case (op_i)
      FpAdd, FpSub: operation = FloatAdd;
      FpMultiply:   operation = FloatMultiply;
      FpMinimum:    operation = FloatMinimum;
      FpMaximum:    operation = FloatMaximum;
      FpMultiplyAdd, FpMultiplySub, FpLibraryAdd, FpLibrarySub, FpScaledAdd:
      operation = FloatMultiplyAdd;
      FpMultiplyHigh:
      operation = s.kind == FloatFinite && t.kind == FloatFinite ? FloatMultiplyAdd : FloatMultiply;
      FpEqual, FpGreater, FpGreaterEqual, FpUnordered: operation = FloatCompare;
      default: operation = FloatConvert;
    endcase
  endfunction

  function automatic float_scale_t scale();
    // dfmpyhh takes a subnormal factor for one that is too small to matter.
    logic vanishes = is_subnormal(s.kind, s.significand[63]) ||
        is_subnormal(t.kind, t.significand[63]);
    case (op_i)
      FpScaledAdd: scale = 18'(signed'(scale_i));
      FpMultiplyHigh: scale = vanishes ? -18'sd4096 : '0;
      FpFixFactor: scale = s_borrows ? 18'sd52 : -18'sd52;
      default:
      scale = 18'(signed'(fixes_denominator ? fixup.denominator_scale : fixup.numerator_scale));
    endcase
  endfunction

  function automatic float_rounding_e rounding();
    if (is_library) rounding = FloatNearestEven;
    else if (op_i == FpChop || rounding_i == 2'd1) rounding = FloatTowardZero;
    else if (rounding_i == 2'd0) rounding = FloatNearestEven;
    else rounding = rounding_i[0] ? FloatUpward : FloatDownward;
  endfunction

  function automatic float_request_t make_request();
    float_request_t made = '0;
    made.operation = operation();
    made.negate = op_i inside {FpMultiplySub, FpLibrarySub};
    made.negate_addend = op_i == FpSub;
    made.scale = scale();
    made.target = '{
        domain: !to_integer ? FloatToFloat : signed_i ? FloatToSigned : FloatToUnsigned,
        precision: to_integer ? float_width(target_i) : float_precision(target_i),
        exponent_width: float_exponent_width(target_i),
        rounding: rounding(),
        tiny_before_rounding: 1'b1,
        flush_tiny: 1'b0
    };
    return made;
  endfunction

  logic classifies, start, started_q;
  float_request_t request;
  float_t a, b, c;

  assign classifies = op_i == FpClass;
  assign start = valid_i && !classifies && !started_q;

  always_comb begin
    {request, a, b, c} = '0;
    if (start) begin
      request = make_request();
      {a, b, c} = {fixes_denominator ? t : s, t, x};
      if (op_i == FpFromInteger) a = float_unpack_integer(first_i, source_i, signed_i);
      if (op_i == FpMultiplyHigh) begin
        // The product of the top 21 bits, and the sum of the other three that dfmpyll and dfmpylh
        // left. That sum's lowest bit is sticky, and lies far enough down to be added as it is.
        a.significand = {1'b1, s.significand[62:43], 43'b0};
        b.significand = {1'b1, t.significand[62:43], 43'b0};
        c = '{
            kind: FloatFinite,
            sign: s.sign != t.sign,
            exponent: s.exponent + t.exponent - 20'sd10,
            significand: base_i
        };
      end
    end
  end

  logic computed, computed_q, unused_ready;
  float_t number;
  /* verilator lint_off UNUSEDSIGNAL */
  float_status_t status;  // Hexagon has no use for exact tiny results, or denormal operands.
  /* verilator lint_on UNUSEDSIGNAL */

  // No product has wider factors than a single's. Nothing divides, so the unit is always ready.
  assay_float_unit #(
      .Precision(34),
      .NanPolicy(NanPolicy)
  ) u_unit (
      .clk_i,
      .rst_ni   (rst_ni && valid_i),
      .valid_i  (start),
      .ready_o  (unused_ready),
      .request_i(request),
      .a_i      (a),
      .b_i      (b),
      .c_i      (c),
      .valid_o  (computed),
      .result_o (number),
      .status_o (status)
  );

  assign valid_o = valid_i && (classifies || computed || computed_q);

  always_ff @(posedge clk_i) begin
    if (!rst_ni || !valid_i || (valid_o && ready_i)) {started_q, computed_q} <= '0;
    else {started_q, computed_q} <= {1'b1, valid_o};
  end

  // The result

  function automatic logic holds();
    logic subnormal = is_subnormal(s.kind, s.significand[63]);
    logic [4:0] classes = {
      float_is_nan(s.kind),
      s.kind == FloatInfinite,
      subnormal,
      s.kind == FloatFinite && !subnormal,
      s.kind == FloatZero
    };
    case (op_i)
      FpEqual:        holds = status.relation.equal;
      FpGreater:      holds = status.relation.greater;
      FpGreaterEqual: holds = status.relation.greater || status.relation.equal;
      FpUnordered:    holds = status.relation.unordered;
      default:        holds = (classes & second_i[4:0]) != '0;
    endcase
  endfunction

  function automatic xtype_result_t fixed_up(single_t scaled);
    fixed_up = '0;
    fixed_up.predicate = fixup.result_scale;
    fixed_up.flags.invalid = fixup.invalid;
    fixed_up.flags.divide_by_zero = fixup.divide_by_zero;
    if (fixup.special) begin
      fixed_up.value[31:0] = op_i inside {FpFixNumerator, FpFixRadicand} ? fixup.numerator :
          fixup.denominator;
    end else if (op_i == FpReciprocal) fixed_up.value[31:0] = reciprocal_estimate(scaled);
    else if (op_i == FpInverseRoot) fixed_up.value[31:0] = inverse_root_estimate(scaled);
    else fixed_up.value[31:0] = scaled;
  endfunction

  // :lib and :scale leave a zero alone, sign and all, if the product is zero.
  function automatic logic keeps_zero();
    return x.kind == FloatZero && s.kind <= FloatFinite && t.kind <= FloatFinite &&
        (s.kind == FloatZero || t.kind == FloatZero);
  endfunction

  // :lib gives 0 for infinity less infinity, and the largest number for an overflow.
  function automatic single_t for_library(single_t sum);
    logic factors_are_numbers = s.kind inside {FloatFinite, FloatInfinite} &&
        t.kind inside {FloatFinite, FloatInfinite};
    logic cancels = status.flags.invalid && x.kind == FloatInfinite && factors_are_numbers;
    return status.flags.overflow ? {sum.sign, Infinity - 31'd1} : cancels ? '0 : sum;
  endfunction

  function automatic xtype_result_t finish();
    xtype_result_t result = '{
        value: float_pack(number, target_i),
        predicate: {8{holds()}},
        flags: '{
            inexact: status.flags.inexact,
            underflow: status.flags.underflow,
            overflow: status.flags.overflow,
            divide_by_zero: 1'b0,
            invalid: status.flags.invalid,
            saturated: 1'b0
        }
    };
    if (fixes) result = fixed_up(result.value[31:0]);
    if (to_integer) begin
      result.value = float_is_nan(s.kind) ? '1 : number.significand;
      // Even a number that rounds to 0 is no unsigned integer, if it is below 0.
      if (!signed_i && s.sign && s.kind == FloatFinite) begin
        {result.flags.invalid, result.flags.inexact} = 2'b10;
      end
    end
    if (is_library) result.value[31:0] = for_library(result.value[31:0]);
    if ((is_library || op_i == FpScaledAdd) && keeps_zero()) result.value[31] = x.sign;
    if (op_i == FpFixFactor && !s_borrows && !t_borrows) result.value = first_i;
    if (is_library || op_i inside {FpClass, FpFixFactor}) result.flags = '0;
    return result;
  endfunction

  always_comb begin
    result_o = '0;
    if (valid_o) result_o = finish();
  end

endmodule
