// Executes what hexagon_xtype_decode has decoded, one instruction at a time. Reset is synchronous.
//
// The inputs hold from `valid_i` until `ready_o`, which is the cycle in which the result is taken.
// If `valid_i` falls before that, the instruction is cancelled. The result is valid in the first
// cycle, or a cycle later for an integer product, or 6 cycles later from the floating-point unit.
module hexagon_xtype
  import assay_lane_pkg::*;
  import assay_float_format_pkg::*;
  import hexagon_pkg::*;
  import hexagon_xtype_pkg::*;
(
    input logic clk_i,
    input logic rst_ni,

    input  logic            valid_i,
    output logic            ready_o,
    input  controls_t       controls_i,
    input  xtype_operands_t operands_i,

    output logic          valid_o,
    input  logic          ready_i,
    output xtype_result_t result_o
);

  operation_t operation;
  unit_e unit;

  assign operation = controls_i.operation;
  assign unit = valid_i ? operation.unit : UnitNone;

  // Operands

  predicate_t predicate;
  slice_t first, second, base;

  assign predicate = operands_i.predicates[controls_i.even_predicate] & 8'h55 |
      operands_i.predicates[controls_i.odd_predicate] & 8'haa;

  function automatic slice_t operand(operand_e name);
    case (name)
      One:     operand = 64'd1;
      Ones:    operand = '1;
      Rs:      operand = 64'(operands_i.s[31:0]);
      RsL:     operand = 64'(operands_i.s[15:0]);
      RsH:     operand = 64'(operands_i.s[31:16]);
      Rss:     operand = operands_i.s;
      RssHigh: operand = 64'(operands_i.s[63:32]);
      Rt:      operand = 64'(operands_i.t[31:0]);
      RtL:     operand = 64'(operands_i.t[15:0]);
      RtH:     operand = 64'(operands_i.t[31:16]);
      Rtt:     operand = operands_i.t;
      RttHigh: operand = 64'(operands_i.t[63:32]);
      Rx:      operand = 64'(operands_i.x[31:0]);
      Rxx:     operand = operands_i.x;
      Imm:     operand = 64'(controls_i.immediates[31:0]);
      Imm2:    operand = 64'(controls_i.immediates[63:32]);
      ImmPair: operand = controls_i.immediates;
      Pu:      operand = 64'(predicate);
      default: operand = '0;
    endcase
  endfunction

  always_comb begin
    {first, second, base} = '0;
    if (valid_i) begin
      first = operand(operation.first);
      second = operand(operation.second);
      base = operand(operation.base);
      if (operation.splat) begin
        if (operation.lane == Lane8) base[15:8] = base[7:0];
        if (operation.lane <= Lane16) base[31:16] = base[15:0];
        base[63:32] = base[31:0];
      end
    end
  end

  // A front unit, and the ALU

  front_t front;
  lanes_t alu_lanes;
  byte_flags_t holds;
  logic carry;

  hexagon_xtype_front u_front (
      .unit_i     (unit),
      .op_i       (operation.op),
      .lane_i     (operation.lane),
      .signed_i   (operation.is_signed),
      .round_i    (operation.round),
      .saturates_i(operation.limit == LimitLane),
      .first_i    (first),
      .second_i   (second),
      .base_i     (base),
      .immediate_i(controls_i.immediates[1:0]),
      .front_o    (front)
  );

  hexagon_xtype_alu u_alu (
      .en_i       (!(unit inside {UnitNone, UnitMultiply, UnitFloat})),
      .op_i       (operation.alu),
      .lane_i     (operation.lane),
      .signed_i   (operation.is_signed),
      .halve_i    (operation.halve),
      .round_i    (operation.round),
      .a_i        (base),
      .b_i        (front.lanes),
      .subtract_i (front.subtract),
      .increment_i(front.increment),
      .predicate_i(predicate),
      .result_o   (alu_lanes),
      .holds_o    (holds),
      .carry_o    (carry)
  );

  // The multiplier

  logic multiplies, multiplied_q;
  lanes_t product_lanes;

  assign multiplies = unit == UnitMultiply;

  always_ff @(posedge clk_i) multiplied_q <= rst_ni && multiplies && !ready_o;

  hexagon_xtype_multiply u_multiply (
      .clk_i,
      .multiply_i(multiplies && !multiplied_q),
      .sum_i     (multiplies && multiplied_q),
      .op_i      (operation.op.multiply),
      .lane_i    (operation.lane),
      .signed_i  (operation.is_signed),
      .options_i (operation.product),
      .round_i   (operation.round != RoundDown),
      .subtract_i(operation.alu == AluSub),
      .first_i   (first),
      .second_i  (second),
      .base_i    (base),
      .result_o  (product_lanes)
  );

  // Floating point

  logic float_valid;
  xtype_result_t float_result;

  hexagon_xtype_float u_float (
      .clk_i,
      .rst_ni,
      .valid_i   (unit == UnitFloat),
      .op_i      (operation.op.fp),
      .source_i  (operation.first == Rss ? Float64 : Float32),
      .target_i  (operation.lane == Lane64 ? Float64 : Float32),
      .signed_i  (operation.is_signed),
      .rounding_i(operands_i.rounding),
      .first_i   (first),
      .second_i  (second),
      .base_i    (base),
      .scale_i   (predicate),
      .valid_o   (float_valid),
      .ready_i,
      .result_o  (float_result)
  );

  // Saturate, test and pack

  slice_t limited;
  logic saturated;

  hexagon_xtype_saturate u_saturate (
      .limit_i    (valid_i ? operation.limit : LimitNone),
      .lane_i     (operation.lane),
      .signed_i   (operation.is_signed),
      .clip_bits_i(controls_i.immediates[4:0]),
      .lanes_i    (alu_lanes | product_lanes),
      .value_o    (limited),
      .saturated_o(saturated)
  );

  function automatic predicate_t tested();
    case (operation.test)
      TestEachLane: tested = holds;
      TestAnyLane:  tested = {8{holds != '0}};
      TestBounds:   tested = {8{holds[4] && !holds[0]}};
      TestCarry:    tested = {8{carry}};
      TestLowByte:  tested = first[7:0];
      TestByUnit:   tested = front.predicate;
      default:      tested = {8{holds[0]}};
    endcase
  endfunction

  function automatic slice_t packed_value(logic truth);
    logic [3:0][15:0] halves = limited;
    word_t low;
    case (operation.pack)
      PackEvenBytes:  low = {halves[3][7:0], halves[2][7:0], halves[1][7:0], halves[0][7:0]};
      PackEvenHalves: low = {halves[2], halves[0]};
      PackOddHalves:  low = {halves[3], halves[1]};
      PackHighWord:   low = halves[3:2];
      PackHalfHigh:   low = {halves[0], 16'b0};
      PackHalfSigned: low = 32'(signed'(halves[0]));
      PackTruth:      low = 32'(truth);
      default:        low = halves[1:0];
    endcase
    return {halves[3:2], low};
  endfunction

  always_comb begin
    result_o = float_result;
    if (valid_i && unit != UnitFloat) begin
      result_o.predicate = tested() ^ {8{operation.negate_test}};
      result_o.value = packed_value(result_o.predicate[0]);
      result_o.flags.saturated = saturated || front.saturated;
    end
  end

  assign valid_o = unit == UnitFloat ? float_valid : valid_i && (!multiplies || multiplied_q);
  assign ready_o = valid_o && ready_i;

endmodule
