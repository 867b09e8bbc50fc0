// What lets software divide, take roots and multiply doubles: the power of two that moves operands
// away from the ends of the range, and the first 8 bits of 1/x and 1/sqrt(x).
package hexagon_xtype_fixup_pkg;
  import assay_float_pkg::*;

  typedef struct packed {
    logic        sign;
    logic [7:0]  exponent;
    logic [22:0] fraction;
  } single_t;

  localparam single_t SingleOne = 32'h3f80_0000;
  localparam logic [30:0] Infinity = 31'h7f80_0000;

  typedef struct packed {
    logic       special;          // The result needs no iteration.
    logic       invalid;
    logic       divide_by_zero;
    single_t    numerator;        // These two stand in for the operands, if special.
    single_t    denominator;
    logic [7:0] numerator_scale;  // These are signed.
    logic [7:0] denominator_scale;
    logic [7:0] result_scale;     // It undoes the other two.
  } fixup_t;

  function automatic fixup_t division_fixup(float_kind_e n, float_kind_e d, logic sign,
                                            logic [7:0] n_exponent, logic [7:0] d_exponent);
    fixup_t fixup = '0;
    logic signed [8:0] lead = 9'(n_exponent) - 9'(d_exponent);
    logic undefined = n == d && n inside {FloatZero, FloatInfinite};
    fixup.special = n != FloatFinite || d != FloatFinite;
    fixup.invalid = undefined || n == FloatSignallingNan || d == FloatSignallingNan;
    fixup.divide_by_zero = n == FloatFinite && d == FloatZero;
    fixup.numerator = {sign, n == FloatInfinite || d == FloatZero ? Infinity : 31'b0};
    fixup.denominator = SingleOne;
    if (undefined || float_is_nan(n) || float_is_nan(d)) {fixup.numerator, fixup.denominator} = '1;

    if (lead <= -104) {fixup.numerator_scale, fixup.denominator_scale} = {8'd64, -8'd64};
    else if (lead > 103) {fixup.numerator_scale, fixup.denominator_scale} = {-8'd32, 8'd32};
    else if (n_exponent <= 25) {fixup.numerator_scale, fixup.denominator_scale} = {2{8'd64}};
    else if (d_exponent <= 1) {fixup.numerator_scale, fixup.denominator_scale} = {2{8'd32}};
    else if (d_exponent > 252) {fixup.numerator_scale, fixup.denominator_scale} = {2{-8'd32}};
    if (!fixup.special) fixup.result_scale = fixup.denominator_scale - fixup.numerator_scale;
    return fixup;
  endfunction

  // The radicand is the numerator, and the estimate the denominator.
  function automatic fixup_t root_fixup(float_kind_e kind, logic sign, logic [7:0] exponent);
    fixup_t fixup = '0;
    logic negative = sign && kind inside {FloatFinite, FloatInfinite};
    fixup.special = kind != FloatFinite || negative;
    fixup.invalid = negative || kind == FloatSignallingNan;
    if (negative || float_is_nan(kind)) {fixup.numerator, fixup.denominator} = '1;
    else if (kind == FloatInfinite) {fixup.numerator, fixup.denominator} = {2{1'b1, Infinity}};
    else {fixup.numerator, fixup.denominator} = {sign, 31'b0, SingleOne};
    if (!fixup.special && exponent <= 24) begin
      fixup.numerator_scale = 8'd64;
      fixup.result_scale = -8'd32;
    end
    return fixup;
  endfunction

  // An entry is the function at the middle of its interval, rounded to 9 bits, less the top one.
  typedef logic [127:0][7:0] estimates_t;

  function automatic estimates_t reciprocals();
    for (int i = 0; i < 128; i++) reciprocals[i] = 8'((2 ** 18 / (257 + 2 * i) + 1) / 2);
    // The architecture rounds these two, which lie very near a half, the other way.
    reciprocals[112] = 8'h11;
    reciprocals[127] = 8'h00;
  endfunction

  // The top bit of the index is the lowest of the exponent.
  function automatic estimates_t inverse_roots();
    for (int i = 0; i < 128; i++) begin
      int radicand = (129 + 2 * (i % 64)) * (i < 64 ? 2 : 1);  // In units of 2^-7.
      int root = 256;
      for (int step = 128; step > 0; step /= 2) begin
        if ((2 * (root + step) - 1) ** 2 * radicand <= 2 ** 27) root += step;
      end
      inverse_roots[i] = 8'(root);
    end
  endfunction

  localparam estimates_t Reciprocals = reciprocals();
  localparam estimates_t InverseRoots = inverse_roots();

  // These two take a normal number, and look at only its leading bits.
  /* verilator lint_off UNUSEDSIGNAL */
  function automatic single_t reciprocal_estimate(single_t x);
    return {x.sign, 8'd253 - x.exponent, Reciprocals[x.fraction[22:16]], 15'd1};
  endfunction

  function automatic single_t inverse_root_estimate(single_t x);
    logic [7:0] exponent = 8'd190 - 8'(x.exponent[7:1]) - 8'(x.exponent[0]);
    return {x.sign, exponent, InverseRoots[{x.exponent[0], x.fraction[22:17]}], 15'd0};
  endfunction
  /* verilator lint_on UNUSEDSIGNAL */

  // Of the exponent fields of two finite doubles: a subnormal factor borrows from a large one.
  function automatic logic borrows(float_kind_e kind, logic [10:0] exponent, logic [10:0] other);
    return kind == FloatFinite && exponent == '0 && other inside {[11'd512 : 11'd2046]};
  endfunction

endpackage
