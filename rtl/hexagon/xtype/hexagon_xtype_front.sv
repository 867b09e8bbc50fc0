// The units before the ALU, of which at most one works at a time. Combinational.
module hexagon_xtype_front
  import assay_lane_pkg::*;
  import hexagon_xtype_pkg::*;
(
    input unit_e      unit_i,  // For UnitNone, and units that are not here, the output is 0.
    input unit_op_t   op_i,
    input lane_e      lane_i,
    input logic       signed_i,
    input round_e     round_i,
    input logic       saturates_i,
    input slice_t     first_i,
    input slice_t     second_i,
    input slice_t     base_i,
    input logic [1:0] immediate_i,

    output front_t front_o
);

  front_t shifted, permuted, counted, polynomial, reduced, found, decoded;

  hexagon_xtype_shift u_shift (
      .en_i        (unit_i == UnitShift),
      .op_i        (op_i.shift),
      .lane_i,
      .signed_i,
      .round_i,
      .saturates_i,
      .data_i      (first_i),
      .count_i     (second_i[6:0]),
      .width_i     (second_i[37:32]),
      .background_i(base_i),
      .front_o     (shifted)
  );

  hexagon_xtype_permute u_permute (
      .en_i   (unit_i == UnitPermute),
      .op_i   (op_i.permute),
      .signed_i,
      .first_i,
      .second_i,
      .count_i(base_i[2:0]),
      .front_o(permuted)
  );

  hexagon_xtype_bits u_bits (
      .en_i   (unit_i == UnitBits),
      .op_i   (op_i.bits),
      .lane_i,
      .first_i,
      .second_i,
      .front_o(counted)
  );

  hexagon_xtype_polynomial u_polynomial (
      .en_i   (unit_i == UnitPolynomial),
      .split_i(lane_i == Lane16),
      .a_i    (first_i[31:0]),
      .b_i    (second_i[31:0]),
      .front_o(polynomial)
  );

  hexagon_xtype_reduce u_reduce (
      .en_i        (unit_i == UnitReduce),
      .op_i        (op_i.reduce),
      .signed_i,
      .first_i,
      .second_i,
      .turns_byte_i(immediate_i),
      .front_o     (reduced)
  );

  hexagon_xtype_search u_search (
      .en_i   (unit_i == UnitSearch),
      .op_i   (op_i.search),
      .lane_i,
      .signed_i,
      .first_i,
      .second_i,
      .base_i,
      .front_o(found)
  );

  hexagon_xtype_cabac u_cabac (
      .en_i      (unit_i == UnitCabac),
      .range_i   (first_i[31:0]),
      .offset_i  (first_i[63:32]),
      .position_i(second_i[4:0]),
      .state_i   (second_i[37:32]),
      .likely_i  (second_i[40]),
      .front_o   (decoded)
  );

  // Only words are added.
  function automatic slice_t combined();
    logic subtract = op_i.combine == CombineSub;
    logic [31:0] sum = first_i[31:0] + (second_i[31:0] ^ {32{subtract}}) + 32'(subtract);
    case (op_i.combine)
      CombineAnd:    combined = first_i & second_i;
      CombineAndNot: combined = first_i & ~second_i;
      CombineOr:     combined = first_i | second_i;
      CombineXor:    combined = first_i ^ second_i;
      default:       combined = 64'(sum);
    endcase
  endfunction

  always_comb begin
    front_o = '0;
    case (unit_i)
      UnitAlu:        front_o.lanes.value = first_i;
      UnitCombine:    front_o.lanes.value = combined();
      UnitShift:      front_o = shifted;
      UnitPermute:    front_o = permuted;
      UnitBits:       front_o = counted;
      UnitPolynomial: front_o = polynomial;
      UnitReduce:     front_o = reduced;
      UnitSearch:     front_o = found;
      UnitCabac:      front_o = decoded;
      default:        ;
    endcase
  end

endmodule
