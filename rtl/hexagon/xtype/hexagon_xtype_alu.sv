// The lane ALU: logic, selection and one partitioned adder, and after them an incrementer, which
// rounds and finishes absolute values. Combinational.
module hexagon_xtype_alu
  import assay_lane_pkg::*;
  import hexagon_xtype_pkg::*;
(
    input logic        en_i,         // While low, the outputs are 0.
    input alu_e        op_i,
    input lane_e       lane_i,
    input logic        signed_i,
    input logic        halve_i,
    input round_e      round_i,
    input slice_t      a_i,
    input lanes_t      b_i,          // Its flags pass through, unless the adder is used.
    input byte_flags_t subtract_i,   // Lanes in which AluAdd subtracts. They must be signed.
    input byte_flags_t increment_i,  // Lanes of b to round up.
    input byte_flags_t predicate_i,

    output lanes_t      result_o,
    output byte_flags_t holds_o,  // In each lane: a < b in a subtraction, or a zero from logic.
    output logic        carry_o
);

  logic adds, subtracts;
  byte_flags_t inverted, extension, negative, overflow;
  slice_t sum;

  assign adds = en_i && op_i >= AluAdd;
  assign subtracts = op_i inside {AluSub, AluDistance, AluMinimum, AluMaximum} ||
      (op_i == AluWrap && !a_i[31]);

  // Where only some lanes subtract, they add ~b + 1.
  always_comb begin
    case (op_i)
      AluAddSub:   inverted = lane_i == Lane16 ? 8'hcc : 8'hf0;
      AluSubAdd:   inverted = lane_i == Lane16 ? 8'h33 : 8'h0f;
      AluSubCarry: inverted = '1;
      default:     inverted = subtract_i;
    endcase
  end

  assay_adder #(
      .Width(64)
  ) u_adder (
      .en_i       (adds),
      .lane_i,
      .signed_i,
      .subtract_i (subtracts),
      .a_i,
      .b_i        (b_i.value ^ byte_mask(inverted)),
      .carry_i    (op_i inside {AluAddCarry, AluSubCarry} ? 8'(predicate_i[0]) : inverted),
      .sum_o      (sum),
      .extension_o(extension),
      .negative_o (negative),
      .overflow_o (overflow)
  );

  assign carry_o = extension[0];

  function automatic slice_t a_where(byte_flags_t flags, slice_t elsewhere);
    slice_t mask = byte_mask(flags);
    return a_i & mask | elsewhere & ~mask;
  endfunction

  function automatic byte_flags_t chooses_a();
    case (op_i)
      AluSelect:      chooses_a = {8{predicate_i[0]}};
      AluSelectBytes: chooses_a = predicate_i;
      AluMaximum:     chooses_a = ~negative;
      default:        chooses_a = negative;
    endcase
  endfunction

  lanes_t unrounded;
  byte_flags_t increment;

  always_comb begin
    unrounded = '0;
    increment = '0;
    if (en_i) begin
      unrounded = adds ? '{value: sum, overflow: overflow, negative: negative} : b_i;
      increment = increment_i;
      case (op_i)
        AluAnd:    unrounded.value = a_i & b_i.value;
        AluAndNot: unrounded.value = a_i & ~b_i.value;
        AluOr:     unrounded.value = a_i | b_i.value;
        AluOrNot:  unrounded.value = a_i | ~b_i.value;
        AluXor:    unrounded.value = a_i ^ b_i.value;
        AluSelect, AluSelectBytes, AluMinimum, AluMaximum, AluWrap:
        unrounded.value = a_where(chooses_a(), op_i == AluWrap ? sum : b_i.value);
        AluDistance: begin
          unrounded.value = sum ^ byte_mask(negative);
          increment = negative;
        end
        default: ;
      endcase
      if (halve_i) begin
        unrounded.value = sum >> 1 & ~lane_tops(lane_i) | byte_mask(extension) & lane_tops(lane_i);
        unrounded.overflow = '0;
        increment = byte_tops(round_i == RoundHalfEven ? sum << 7 & sum << 6 : sum << 7);
      end
    end
  end

  logic increments;
  slice_t incremented;
  byte_flags_t wrapped, unused_extension, unused_negative;

  assign increments = en_i && (op_i == AluDistance || round_i != RoundDown);

  assay_adder #(
      .Width(64)
  ) u_incrementer (
      .en_i       (increments),
      .lane_i,
      .signed_i,
      .subtract_i (1'b0),
      .a_i        (unrounded.value),
      .b_i        ('0),
      .carry_i    (increment),
      .sum_o      (incremented),
      .extension_o(unused_extension),
      .negative_o (unused_negative),
      .overflow_o (wrapped)
  );

  always_comb begin
    result_o = unrounded;
    if (increments) begin
      result_o = '{value: incremented, overflow: unrounded.overflow | wrapped, negative: '0};
    end
  end

  always_comb begin
    holds_o = negative;
    if (en_i && op_i inside {AluAnd, AluAndNot, AluXor}) begin
      holds_o = ~nonzero_lanes(unrounded.value, lane_i);
    end
  end

endmodule
