// (term + addend) * 2^scale, exact but for a sticky bit, in three stages: multiply, align and add,
// normalize. It takes an operation in every cycle. Reset is synchronous.
//
// Both summands are as wide as a product, and the one with the lower exponent moves right. The
// operands are normalized, so leading bits cancel only if it moves by one place or is the short
// addend. One guard bit and a sticky bit are therefore enough.
module assay_float_multiply_add
  import assay_float_pkg::*;
#(
    parameter int unsigned Precision = 53
) (
    input logic clk_i,
    input logic rst_ni,

    input logic                             valid_i,
    input float_unrounded_t                 term_i,      // Normalized, if there is an addend.
    input logic                             multiply_i,  // Its significand is a_i * b_i instead.
    input logic             [Precision-1:0] a_i,
    input logic             [Precision-1:0] b_i,
    input float_t                           addend_i,    // Zero unless the term is zero or finite.
    input float_scale_t                     scale_i,
    input float_target_t                    target_i,    // These two travel with the operation.
    input float_status_t                    status_i,

    output logic             valid_o,
    output float_unrounded_t sum_o,     // Normalized.
    output float_target_t    target_o,
    output float_status_t    status_o
);

  localparam int unsigned ProductWidth = 2 * Precision;
  localparam int unsigned SumWidth = ProductWidth + 3;  // With carry, guard and sticky bits.
  localparam int unsigned ShiftWidth = $clog2(SumWidth);

  typedef logic [ProductWidth-1:0] product_t;
  typedef logic [SumWidth-1:0] sum_t;
  typedef logic [ShiftWidth-1:0] shift_t;

  typedef struct packed {
    float_kind_e kind;  // Of the term.
    logic sign;  // Of the summand that stays in place, and then of the sum.
    logic subtract;
    float_exponent_t exponent;  // The weight of the carry bit.
    float_target_t target;
    float_status_t status;
  } common_t;

  function automatic sum_t shift_right_sticky(sum_t value, shift_t amount);
    /*verilator no_inline_task*/
    logic sticky = 1'b0;
    for (int rank = ShiftWidth - 1; rank >= 0; rank--) begin
      if (amount[rank]) begin
        sticky |= value << (SumWidth - 2 ** rank) != '0;
        value = value >> 2 ** rank;
      end
    end
    return value | sum_t'(sticky);
  endfunction

  logic multiplied_q, added_q;

  always_ff @(posedge clk_i) begin
    {multiplied_q, added_q, valid_o} <= rst_ni ? {valid_i, multiplied_q, added_q} : '0;
  end

  // Multiply, and meanwhile compare the exponents.

  common_t product_common_q;
  product_t product_q;
  logic [63:0] addend_q;
  logic addend_stays_q;
  shift_t distance_q;

  always_ff @(posedge clk_i) begin
    if (valid_i) begin
      automatic float_exponent_t lead = term_i.exponent - addend_i.exponent;
      automatic logic [19:0] distance = lead < 0 ? -lead : lead;
      automatic logic addend_stays = addend_i.kind != FloatZero &&
          (term_i.kind == FloatZero || lead < 0);
      if (multiply_i) product_q <= product_t'(a_i) * product_t'(b_i);
      else product_q <= product_t'(term_i.significand) << (ProductWidth - FloatUnroundedWidth);
      addend_q <= addend_i.significand;
      addend_stays_q <= addend_stays;
      distance_q <= distance >> ShiftWidth != '0 ? '1 : shift_t'(distance);
      product_common_q <= '{
          kind: term_i.kind,
          sign: addend_stays ? addend_i.sign : term_i.sign,
          subtract: term_i.sign != addend_i.sign,
          exponent: (addend_stays ? addend_i.exponent : term_i.exponent) + 20'(scale_i) + 20'sd1,
          target: target_i,
          status: status_i
      };
    end
  end

  // Align and add.

  common_t sum_common_q;
  sum_t sum_q;

  always_ff @(posedge clk_i) begin
    if (multiplied_q) begin
      automatic logic subtract = product_common_q.subtract;
      automatic sum_t product = {1'b0, product_q, 2'b0};
      automatic sum_t addend = {1'b0, addend_q, (SumWidth - 65)'(0)};
      automatic sum_t fixed = addend_stays_q ? addend : product;
      automatic sum_t moved = shift_right_sticky(addend_stays_q ? product : addend, distance_q);
      automatic sum_t sum = fixed + (subtract ? ~moved : moved) + sum_t'(subtract);
      automatic logic negative = subtract && sum[SumWidth-1];
      sum_q <= negative ? moved - fixed : sum;
      sum_common_q <= product_common_q;
      sum_common_q.sign <= product_common_q.sign ^ negative;
    end
  end

  // Normalize.

  sum_t   normalized;
  shift_t leading_zeros;

  assay_float_normalize #(
      .Width(SumWidth)
  ) u_normalize (
      .en_i   (added_q),
      .value_i(sum_q),
      .value_o(normalized),
      .count_o(leading_zeros)
  );

  always_ff @(posedge clk_i) begin
    if (added_q) begin
      automatic logic zero = !normalized[SumWidth-1];
      automatic logic cancelled = zero && sum_common_q.subtract;
      sum_o <= '{
          kind: sum_common_q.kind > FloatFinite ? sum_common_q.kind :
              zero ? FloatZero : FloatFinite,
          sign: cancelled ? sum_common_q.target.rounding == FloatDownward : sum_common_q.sign,
          exponent: sum_common_q.exponent - 20'(leading_zeros),
          significand: {
            normalized[SumWidth-1-:FloatUnroundedWidth-1],
            normalized[SumWidth-FloatUnroundedWidth:0] != '0
          }
      };
      target_o <= sum_common_q.target;
      status_o <= sum_common_q.status;
    end
  end

endmodule
