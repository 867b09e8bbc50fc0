// One word of the result of any shift or bit-field operation, as a rotation and a mask. Inside the
// mask the result is the rotated value; outside it is a fill bit. A field is cut off at the top of
// the operand.
//
//   operation    rotation         mask                fill
//   extract      right by start   the low bits        0, or the field's sign
//   deposit      left by start    the field           0
//   clear, set   none             all but the field   0, 1
//
// The rotation is always of 64 bits. With a 32-bit operand, the mask hides the other 32.
module gcn_shifter
  import gcn_pkg::*;
(
    input  logic             enable_i,  // The result is 0 without it.
    input  field_op_e        op_i,
    input  logic             wide_i,
    input  logic             upper_i,   // Asks for bits 63:32 of the result.
    input  logic             swap_i,    // The words of the value are the other way round.
    input  logic      [63:0] value_i,
    input  logic      [ 5:0] start_i,   // Below the operand's width.
    input  logic      [ 6:0] width_i,
    output logic      [31:0] result_o,
    output logic      [31:0] mask_o,
    output logic      [31:0] word_o     // Without `enable_i`, that word of the value itself.
);

  function automatic logic [31:0] funnel_right(logic [62:0] value, logic [4:0] amount);
    logic [46:0] by16 = amount[4] ? value[62:16] : value[46:0];
    logic [38:0] by8 = amount[3] ? by16[46:8] : by16[38:0];
    logic [34:0] by4 = amount[2] ? by8[38:4] : by8[34:0];
    logic [32:0] by2 = amount[1] ? by4[34:2] : by4[32:0];
    return amount[0] ? by2[32:1] : by2[31:0];
  endfunction

  // The bits of the lower or upper word whose number is less than the bound: some whole groups of
  // four, and a part of the next group.
  function automatic logic [31:0] below(logic [7:0] bound, logic upper);
    logic [7:0] whole = ~(8'('1) << bound[4:2]);
    logic [8:0] begun = {whole, 1'b1};
    logic [3:0] part = ~(4'('1) << bound[1:0]);
    logic [31:0] bits;
    if (bound[7:6] != '0 || (bound[5] && !upper)) begun = '1;
    else if (bound[5] != upper) begun = '0;
    for (int n = 0; n < 8; n++) bits[4*n+:4] = {4{begun[n+1]}} | {4{begun[n]}} & part;
    return bits;
  endfunction

  logic extract, in_place, cut_off, fill;
  logic [5:0] amount;
  logic [7:0] limit, room;
  logic [62:0] turned;

  always_comb begin
    extract = op_i inside {FieldExtract, FieldExtractSigned};
    in_place = op_i inside {FieldClear, FieldSet};
    amount = !enable_i || in_place ? '0 : extract ? start_i : -start_i;
    turned = amount[5] ^ upper_i ^ swap_i ? {value_i[30:0], value_i[63:32]} : value_i[62:0];
    word_o = turned[31:0];

    limit = 8'(start_i) + 8'(width_i);
    room = (wide_i ? 8'd64 : 8'd32) - 8'(start_i);
    cut_off = limit[7:6] != '0 || (limit[5] && !wide_i);

    {fill, mask_o, result_o} = '0;
    if (enable_i) begin
      if (op_i != FieldExtractSigned) fill = op_i == FieldSet;
      else if (cut_off) fill = wide_i ? value_i[63] : value_i[31];
      else fill = width_i != '0 && 1'({value_i[62:0], 1'b0} >> limit[5:0]);

      mask_o = below(extract ? 8'(width_i) : limit, upper_i) &
          (below(extract ? room : 8'(start_i), upper_i) ^ {32{!extract}});
      result_o = funnel_right(turned, amount[4:0]) & (mask_o ^ {32{in_place}}) |
          {32{fill}} & ~(mask_o ^ {32{in_place}});
    end
  end

endmodule
