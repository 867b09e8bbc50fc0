// Computes all that one instruction does, from its controls and the values of its operands. It
// holds no architectural state and knows nothing of a pipeline. Reset is synchronous.
//
// A request holds until its result is taken, so both transfers happen in the same cycle. Most
// results are valid at once. A multiply takes one more cycle, or five for doublewords, and a
// division Xlen + 1. Rounding adds a cycle, in which the ALU's adder adds the last bit that the
// first pass dropped.
module mips_execute
  import assay_pkg::*;
  import assay_lane_pkg::*;
  import mips_config_pkg::Xlen;
  import mips_pkg::*;
#(
    parameter bit Msa = 1'b0  // As for mips_decode.
) (
    input logic clk_i,
    input logic rst_ni,

    input  logic      valid_i,
    output logic      ready_o,
    input  decoded_t  decoded_i,
    input  operands_t operands_i,

    output logic    valid_o,
    input  logic    ready_i,
    output result_t result_o
);

  controls_t controls;
  unit_e unit;
  mode_t mode;
  word_t imm;
  xword_t rs, rt, second_operand;
  logic doubleword;

  assign controls = decoded_i.controls;
  assign unit = controls.unit;
  assign mode = controls.mode;
  assign imm = decoded_i.imm;
  assign rs = operands_i.rs;
  assign rt = operands_i.rt;
  assign second_operand = mode.immediate ? extend(imm) : mode.zero ? '0 : rt;
  assign doubleword = is_doubleword(controls.lane);

  // Sequencing.

  logic multiply_valid, divide_valid, first_pass_done, rounding_q;

  assign first_pass_done = unit == UnitMultiply ? multiply_valid :
                           unit == UnitDivide ? divide_valid : 1'b1;
  assign valid_o = valid_i && (mode.round ? rounding_q : first_pass_done);
  assign ready_o = valid_o && ready_i;

  always_ff @(posedge clk_i) begin
    rounding_q <= rst_ni && valid_i && mode.round && first_pass_done && !ready_o;
  end

  // The units. Each is enabled by the controls alone, which keeps `valid_i` out of the datapath.

  word_t unrounded_q;
  flags_t round_q;
  logic overflowed_q;

  lanes_t alu_lanes;
  xword_t sum;
  logic [3:0] holds;

  mips_alu #(
      .Msa(Msa)
  ) u_alu (
      .en_i       (rounding_q || unit inside {UnitAlu, UnitBranch, UnitMemory}),
      .op_i       (rounding_q ? AluSum : controls.alu),
      .lane_i     (Xlen == 64 && unit == UnitMemory ? Lane64 : controls.lane),
      .signed_i   (mode.is_signed),
      .subtract_i (mode.subtract && !rounding_q),
      .condition_i(controls.condition),
      .a_i        (rounding_q ? Xlen'(unrounded_q) : rs),
      .b_i        (rounding_q ? '0 : second_operand),
      .scale_i    (imm[1:0]),
      .carry_i    (rounding_q ? round_q : 4'(mode.with_carry && operands_i.dsp.carry)),
      .ccond_i    (operands_i.dsp.ccond[3:0]),
      .lanes_o    (alu_lanes),
      .sum_o      (sum),
      .holds_o    (holds)
  );

  logic jumps, annuls;
  xword_t target, link;

  mips_branch u_branch (
      .en_i      (unit == UnitBranch),
      .op_i      (controls.branch),
      .likely_i  (mode.likely),
      .holds_i   (holds[0]),
      .pos_high_i(operands_i.dsp.pos >= pos_t'(32)),
      .imm_i     (imm[29:0]),
      .pc_i      (operands_i.pc),
      .rs_i      (rs),
      .jumps_o   (jumps),
      .annuls_o  (annuls),
      .target_o  (target),
      .link_o    (link)
  );

  lanes_t shift_lanes;
  slice_t shift_acc;
  dsp_control_t shift_dsp;

  mips_shift u_shift (
      .en_i     (unit == UnitShift),
      .op_i     (controls.shift),
      .lane_i   (controls.lane),
      .signed_i (mode.is_signed),
      .left_i   (mode.left),
      .count_i  (mode.immediate ? imm[5:0] : rs[5:0]),
      .top_bit_i(imm[11:6]),
      .rs_i     (rs),
      .rt_i     (rt),
      .acc_i    (acc_to_slice(operands_i.acc)),
      .dsp_i    (operands_i.dsp),
      .lanes_o  (shift_lanes),
      .acc_o    (shift_acc),
      .dsp_o    (shift_dsp)
  );

  lanes_t permute_lanes;

  mips_permute u_permute (
      .en_i        (unit == UnitPermute),
      .op_i        (controls.permute),
      .part_i      (controls.part),
      .fraction_i  (mode.fraction),
      .doubleword_i(doubleword),
      .a_i         (rs),
      .b_i         (second_operand),
      .lanes_o     (permute_lanes)
  );

  lanes_t multiply_lanes;
  acc_t   multiply_acc;

  mips_multiply u_multiply (
      .clk_i,
      .rst_ni,
      .en_i        (unit == UnitMultiply),
      .valid_i     (valid_i && unit == UnitMultiply),
      .multiply_i  (controls.multiply),
      .part_i      (controls.part),
      .signed_i    (mode.is_signed),
      .fraction_i  (mode.fraction),
      .crossed_i   (mode.crossed),
      .subtract_i  (mode.subtract),
      .doubleword_i(doubleword),
      .rs_i        (rs),
      .rt_i        (rt),
      .acc_i       (acc_to_slice(operands_i.acc)),
      .valid_o     (multiply_valid),
      .ready_i     (ready_o),
      .lanes_o     (multiply_lanes),
      .acc_o       (multiply_acc)
  );

  xword_t quotient, remainder;

  function automatic xword_t to_divider(xword_t operand);
    return doubleword || mode.is_signed ? operand : Xlen'(operand[31:0]);
  endfunction

  function automatic xword_t to_register(xword_t value);
    return doubleword ? value : extend(value[31:0]);
  endfunction

  assay_divider #(
      .Width(Xlen)
  ) u_divider (
      .clk_i,
      .rst_ni,
      .valid_i    (valid_i && unit == UnitDivide),
      .signed_i   (mode.is_signed),
      .dividend_i (to_divider(rs)),
      .divisor_i  (to_divider(rt)),
      .valid_o    (divide_valid),
      .ready_i,
      .quotient_o (quotient),
      .remainder_o(remainder)
  );

  xword_t move_gpr;
  acc_t move_acc;
  dsp_control_t move_dsp;

  mips_move u_move (
      .en_i       (unit == UnitMove),
      .op_i       (controls.move),
      .fields_i   (imm[5:0]),
      .rs_i       (rs),
      .userlocal_i(operands_i.userlocal),
      .acc_i      (operands_i.acc),
      .dsp_i      (operands_i.dsp),
      .gpr_o      (move_gpr),
      .acc_o      (move_acc),
      .dsp_o      (move_dsp)
  );

  // One unit's result, saturated.

  lanes_t lanes;
  flags_t clamped;
  xword_t gpr;
  acc_t acc;
  dsp_control_t unit_dsp;
  logic overflowed;

  always_comb begin
    lanes = '0;
    acc = move_acc;
    unit_dsp = move_dsp;
    case (rounding_q ? UnitAlu : unit)
      UnitAlu:      lanes = alu_lanes;
      UnitBranch:   lanes.value = link;
      UnitMemory:   lanes.value = controls.memory.store ? Xlen'(operands_i.llbit) : rt;
      UnitShift:    {lanes, acc, unit_dsp} = {shift_lanes, acc_from_slice(shift_acc), shift_dsp};
      UnitPermute:  lanes = permute_lanes;
      UnitMultiply: {lanes, acc} = {multiply_lanes, multiply_acc};
      UnitDivide:   acc = '{hi: to_register(remainder), lo: to_register(quotient)};
      default:      lanes.value = move_gpr;
    endcase

    overflowed = lanes.overflow != '0 || (rounding_q && overflowed_q);
    clamped = '0;
    gpr = lanes.value;
    if (mode.saturate) begin
      clamped = lanes.overflow;
      gpr = Xlen'(saturate(64'(gpr), controls.lane, mode.is_signed, 8'(clamped),
                           8'(lanes.negative)));
    end
  end

  always_ff @(posedge clk_i) begin
    if (!rounding_q) begin
      unrounded_q <= gpr[31:0];
      round_q <= lanes.round & ~clamped;
      overflowed_q <= overflowed;
    end
  end

  // DSPControl.

  dsp_control_t dsp;

  always_comb begin
    dsp = unit_dsp;
    case (controls.report)
      ReportCarry:    dsp.carry = overflowed;
      ReportAcc:      dsp.ouflag.acc |= 4'(overflowed) << decoded_i.ac;
      ReportAdd:      dsp.ouflag.add |= overflowed;
      ReportMultiply: dsp.ouflag.multiply |= overflowed;
      ReportShift:    dsp.ouflag.shift |= overflowed;
      ReportExtract:  dsp.ouflag.extract |= overflowed;
      default:        ;
    endcase
    if (controls.writes_ccond) begin
      dsp.ccond[3:0] = controls.lane == Lane8 ? holds : {dsp.ccond[3:2], holds[1:0]};
    end
  end

  // Traps, and the effects that survive them. An instruction that traps on a condition has none.

  logic misaligned, accesses, linked, add_traps, completes;

  always_comb begin
    case (controls.memory.access)
      AccessHalf: misaligned = sum[0];
      AccessWord, AccessLinked: misaligned = sum[1:0] != '0 || (doubleword && sum[2]);
      default: misaligned = 1'b0;
    endcase
    misaligned |= operands_i.pc[1:0] != '0;
    accesses = unit == UnitMemory && !misaligned;
    linked = accesses && controls.memory.access == AccessLinked;
    add_traps = controls.report == ReportTrap && alu_lanes.overflow[0];
    completes = !misaligned && !add_traps;

    if (misaligned) result_o.trap = TrapAddress;
    else if (add_traps) result_o.trap = TrapOverflow;
    else result_o.trap = holds[0] ? controls.trap : TrapNone;

    result_o.writes_gpr = completes && decoded_i.dest != '0 &&
        (controls.alu != AluMoveIf || holds[0]);
    result_o.writes_acc = !misaligned && controls.writes_acc;
    result_o.loads = accesses && !controls.memory.store;
    result_o.stores = accesses && controls.memory.store && (!linked || operands_i.llbit);
    result_o.jumps = !misaligned && jumps;
    result_o.annuls = !misaligned && annuls;
    result_o.llbit = linked ? !controls.memory.store : operands_i.llbit;
    result_o.dsp = misaligned ? operands_i.dsp : dsp;
    result_o.target = target;
    result_o.address = sum;
    result_o.acc = acc;
    result_o.gpr = to_register(gpr);
  end

`ifndef SYNTHESIS
  logic waited_q;
  decoded_t decoded_q;
  operands_t operands_q;

  always_ff @(posedge clk_i) begin
    if (rst_ni && waited_q) begin
      assert (valid_i && decoded_i == decoded_q && operands_i == operands_q)
      else $error("an execute request changed before its result was taken");
    end
    if (rst_ni && valid_o && result_o.trap != TrapNone) begin
      assert (!result_o.writes_gpr && !result_o.writes_acc && !result_o.loads && !result_o.stores &&
              !result_o.jumps && !result_o.annuls && result_o.llbit == operands_i.llbit &&
              result_o.dsp == operands_i.dsp)
      else $error("an instruction that traps has an effect");
    end
    waited_q <= rst_ni && valid_i && !ready_o;
    if (valid_i && !ready_o) begin
      decoded_q  <= decoded_i;
      operands_q <= operands_i;
    end
  end
`endif

endmodule
