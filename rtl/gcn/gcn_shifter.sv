// Every shift and bit-field operation, as one rotation and one mask. Inside the mask the result is
// the rotated value; outside it is a fill bit. A field is cut off at the top of the operand.
//
//   operation    rotation         mask                fill
//   extract      right by start   the low bits        0, or the field's sign
//   deposit      left by start    the field           0
//   clear, set   none             all but the field   0, 1
//   mask         (value is 0)     all but the field   1
//
// A 32-bit value must fill both halves of `value_i`, so that the 64-bit rotation serves it too. The
// outputs are 0 unless `enable_i` is high.
module gcn_shifter
  import gcn_pkg::*;
(
    input  logic             enable_i,
    input  field_op_e        op_i,
    input  logic             wide_i,
    input  logic      [63:0] value_i,
    input  logic      [ 5:0] start_i,   // Below the operand's width.
    input  logic      [ 6:0] width_i,
    output logic      [63:0] result_o,
    output logic      [31:0] mask_o
);

  function automatic logic [63:0] rotate_right(logic [63:0] value, logic [5:0] amount);
    if (amount[0]) value = {value[0], value[63:1]};
    if (amount[1]) value = {value[1:0], value[63:2]};
    if (amount[2]) value = {value[3:0], value[63:4]};
    if (amount[3]) value = {value[7:0], value[63:8]};
    if (amount[4]) value = {value[15:0], value[63:16]};
    if (amount[5]) value = {value[31:0], value[63:32]};
    return value;
  endfunction

  logic extract, in_place, fill;
  logic [5:0] amount, low;
  logic [6:0] size, limit, high;
  logic [7:0] reach;
  logic [63:0] mask, rotated;

  always_comb begin
    extract = op_i inside {FieldExtract, FieldExtractSigned};
    in_place = op_i inside {FieldMask, FieldClear, FieldSet};

    // The field is bits limit - 1 to start, and the mask is bits high - 1 to low.
    size = wide_i ? 7'd64 : 7'd32;
    reach = 8'(start_i) + 8'(width_i);
    limit = reach[7:6] != '0 || (reach[5] && !wide_i) ? size : 7'(reach[5:0]);
    low = extract ? '0 : start_i;
    high = extract ? limit - 7'(start_i) : limit;
    amount = in_place ? '0 : extract ? start_i : -start_i;

    {fill, mask, rotated, result_o} = '0;
    if (enable_i) begin
      if (op_i == FieldExtractSigned) fill = width_i != '0 && value_i[limit[5:0]-6'd1];
      else fill = op_i inside {FieldMask, FieldSet};
      mask = ({64{1'b1}} << low & ~({64{1'b1}} << high)) ^ {64{in_place}};
      rotated = rotate_right(value_i, amount) & {64{op_i != FieldMask}};
      result_o = rotated & mask | {64{fill}} & ~mask;
    end
    mask_o = mask[31:0];
  end

endmodule
