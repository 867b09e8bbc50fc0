// One word of the result of any shift or bit-field operation, as a rotation and a mask. Inside the
// mask the result is the rotated value; outside it is a fill bit. A field is cut off at the top of
// the operand.
//
//   operation    rotation         mask                fill
//   extract      right by start   the low bits        0, or the field's sign
//   deposit      left by start    the field           0
//   clear, set   none             all but the field   0, 1
//   mask         (value is 0)     all but the field   1
//
// The rotation is always of 64 bits. With a 32-bit operand, the mask hides the other 32. Finding
// the top of the field takes a cycle, so the start and width must come that much earlier, unless
// the width is 64 or the operation is FieldExtract.
module gcn_shifter
  import gcn_pkg::*;
(
    input logic clk_i,

    input  logic             enable_i,  // The outputs are 0 without it.
    input  field_op_e        op_i,
    input  logic             wide_i,
    input  logic             upper_i,   // Asks for bits 63:32 of the result.
    input  logic      [63:0] value_i,
    input  logic      [ 5:0] start_i,   // Below the operand's width.
    input  logic      [ 6:0] width_i,
    output logic      [31:0] result_o,
    output logic      [31:0] mask_o     // The field, for a deposit.
);

  function automatic logic [31:0] rotate_right(logic [63:0] value, logic [5:0] amount);
    logic [62:0] by32 = amount[5] ? {value[30:0], value[63:32]} : value[62:0];
    logic [46:0] by16 = amount[4] ? by32[62:16] : by32[46:0];
    logic [38:0] by8 = amount[3] ? by16[46:8] : by16[38:0];
    logic [34:0] by4 = amount[2] ? by8[38:4] : by8[34:0];
    logic [32:0] by2 = amount[1] ? by4[34:2] : by4[32:0];
    return amount[0] ? by2[32:1] : by2[31:0];
  endfunction

  // The bits of the lower or upper word whose number is below the bound: some whole groups of four,
  // and a part of the next group.
  function automatic logic [31:0] below(logic [6:0] bound, logic or_equal, logic upper);
    logic [8:0] begun = ~(9'b1_1111_1110 << bound[4:2]);
    logic [3:0] part = ~({3'b111, !or_equal} << bound[1:0]);
    logic [31:0] bits;
    if (bound[6] || (bound[5] && !upper)) begun = '1;
    else if (bound[5] != upper) begun = '0;
    for (int n = 0; n < 8; n++) bits[4*n+:4] = {4{begun[n+1]}} | {4{begun[n]}} & part;
    return bits;
  endfunction

  logic extract, in_place, fill;
  logic [5:0] amount, cut;
  logic [6:0] limit_q, limit;  // The number of the bit above the field, or 64 and more.
  logic [31:0] kept, rotated;

  always_ff @(posedge clk_i) limit_q <= 7'(start_i) + 7'(width_i[5:0]);

  always_comb begin
    extract = op_i inside {FieldExtract, FieldExtractSigned};
    in_place = op_i inside {FieldMask, FieldClear, FieldSet};
    amount = in_place ? '0 : extract ? start_i : negate(start_i);
    limit = {limit_q[6] || width_i[6], limit_q[5:0]};
    // An extraction brings the operand's top bit down to here. Any other field starts here.
    cut = extract ? {wide_i && !start_i[5], ~start_i[4:0]} : start_i;

    {fill, mask_o, kept, rotated, result_o} = '0;
    if (enable_i) begin
      if (op_i != FieldExtractSigned) fill = op_i inside {FieldMask, FieldSet};
      else if (limit[6] || (limit[5] && !wide_i)) fill = wide_i ? value_i[63] : value_i[31];
      else fill = width_i[5:0] != '0 && 1'({value_i[62:0], 1'b0} >> limit[5:0]);

      mask_o = below(extract ? width_i : limit, 1'b0, upper_i) &
          (below(7'(cut), extract, upper_i) ^ {32{!extract}});
      kept = mask_o ^ {32{in_place}};
      rotated = rotate_right(value_i, amount ^ {upper_i, 5'b0}) & {32{op_i != FieldMask}};
      result_o = rotated & kept | {32{fill}} & ~kept;
    end
  end

endmodule
