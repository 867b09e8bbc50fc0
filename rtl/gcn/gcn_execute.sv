// Carries out one decoded instruction. With gcn_decoder and gcn_operand it stands alone.
//
// The inputs hold from `valid_i` until `ready_o`, which comes with the transfer of the last beat.
// Each beat of the result may write one register or pair, and a later write wins. The last one also
// gives the new status and the next pc. Most instructions have one beat, which is a combinational
// function of the inputs; gcn_sequencer lists the others.
module gcn_execute
  import assay_pkg::*;
  import gcn_pkg::*;
(
    input logic clk_i,
    input logic rst_ni,

    input  logic            valid_i,
    output logic            ready_o,
    input  control_t        control_i,
    input  logic     [63:0] a_i,        // Bits 63:32 of a 32-bit operand are ignored.
    input  logic     [63:0] b_i,
    input  logic     [63:0] c_i,
    input  status_t         status_i,
    input  pc_t             pc_i,

    output logic                valid_o,
    input  logic                ready_i,
    output destination_t        destination_o,
    output logic         [63:0] result_o,       // Bits 63:32 count only for a pair.
    output logic                last_o,
    output status_t             status_o,
    output pc_t                 next_pc_o,
    output logic                jump_o,         // A branch or jump is taken.
    output trap_e               trap_o
);

  localparam logic [31:0] ModeWritable = 32'hf01f_ffff, TrapstsWritable = 32'h0000_01ff;

  operation_t op;
  unit_e unit;
  logic_control_t bitwise;
  logic taken, upper, probed, carry, sum_zero, relation;
  logic [31:0] sum;
  logic [2:0] csp;
  logic [6:0] ones;

  assign op = control_i.op;
  assign trap_o = op.trap;
  assign ready_o = valid_o && ready_i && last_o;

  gcn_sequencer u_sequencer (
      .clk_i,
      .rst_ni,
      .valid_i,
      .valid_o,
      .ready_i,
      .last_o,
      .action_i(op.action),
      .wide_i(op.wide),
      .probe_i(op.probe),
      .unit_i(op.unit),
      .bitwise_i(op.bitwise),
      .destination_i(control_i.destination),
      .condition_i(a_i[0]),
      .c_i(c_i[31:0]),
      .scc_i(status_i.scc),
      .csp_i(status_i.mode.csp),
      .ones_i(ones),
      .outcome_i(op.action == ActPick ? relation : sum[31]),
      .upper_o(upper),
      .probed_o(probed),
      .unit_o(unit),
      .bitwise_o(bitwise),
      .destination_o,
      .taken_o(taken),
      .csp_o(csp)
  );

  // The logic unit is 64 bits wide, and the others are 32.

  logic [63:0] gated;
  logic [31:0] addend, product, product_q;

  gcn_logic u_logic (
      .control_i(bitwise),
      .wide_i(op.wide),
      .a_i,
      .b_i,
      .c_i,
      .y_o(addend),
      .result_o(gated)
  );

  gcn_adder u_adder (
      .control_i(op.adder),
      .a_i(a_i[31:0]),
      .addend_i(addend),
      .scc_i(status_i.scc),
      .negate_i(probed),
      .result_o(sum),
      .carry_o(carry),
      .zero_o(sum_zero),
      .relation_o(relation)
  );

  gcn_multiplier u_multiplier (
      .a_i(a_i[31:0]),
      .b_i(b_i[31:0]),
      .product_o(product)
  );

  // On an iCE40 the product takes most of a cycle. With its clear, this register stays out of the
  // DSPs, whose insides no tool times.
  always_ff @(posedge clk_i) product_q <= op.unit == UnitMultiplier ? product : '0;

  // Fields and counts.

  logic [6:0] field_width;
  logic [31:0] field, field_mask, counted;

  always_comb begin
    case (op.field.width)
      Width1: field_width = 7'd1;
      Width8: field_width = 7'd8;
      Width16: field_width = 7'd16;
      WidthInA: field_width = {1'b0, a_i[5] && op.wide, a_i[4:0]};
      WidthInB: field_width = b_i[22:16];
      default: field_width = 7'd64;
    endcase
  end

  gcn_shifter u_shifter (
      .clk_i,
      .enable_i(op.unit == UnitShifter),
      .op_i(op.field.op),
      .wide_i(op.wide),
      .upper_i(upper),
      .value_i(a_i),
      .start_i({b_i[5] && op.wide, b_i[4:0]}),
      .width_i(field_width),
      .result_o(field),
      .mask_o(field_mask)
  );

  gcn_bit_count u_bit_count (
      .clk_i,
      .unit_i(unit),
      .wide_i(op.wide),
      .upper_i(upper),
      .value_i(gated),
      .ones_o(ones),
      .result_o(counted)
  );

  // Addresses. One adder gives the successor, a branch target, or the pc of a trap.

  logic absolute, branches, advance;
  logic [PcWidth-3:0] words;
  pc_t address;

  always_comb begin
    absolute = op.action inside {ActJump, ActForkJump, ActJoin};
    advance = op.trap inside {TrapNone, TrapExit};
    branches = taken && !absolute;
    words = branches ? 38'(signed'(control_i.simm16)) : 38'(control_i.has_literal);
    address = {pc_i[PcWidth-1:2] + words + 38'(advance), branches ? 2'b00 : pc_i[1:0]};

    jump_o = taken;
    next_pc_o = taken && absolute ? {b_i[PcWidth-1:2], 2'b00} : address;
  end

  // The result and the new status.

  function automatic logic [31:0] merge(logic [31:0] old, logic [31:0] bits, logic [31:0] mask);
    return old & ~mask | bits & mask;
  endfunction

  logic nonzero, lower_nonzero_q;

  always_ff @(posedge clk_i) if (!upper) lower_nonzero_q <= field != '0;

  always_comb begin
    case (unit)
      UnitLogic: result_o = gated;
      UnitAdder: result_o = 64'(sum);
      UnitMultiplier: result_o = 64'(product_q);
      UnitAddress: result_o = 64'(address);
      UnitTarget: result_o = 64'({gated[PcWidth-1:2], 2'b00});
      default: result_o = '0;
    endcase
    result_o[31:0] |= field | counted;

    // A count or a mask of quads is 0 just when its input is, which is known sooner.
    case (op.unit)
      UnitAdder: nonzero = !sum_zero;
      UnitShifter: nonzero = field != '0 || (upper && lower_nonzero_q);
      default: nonzero = gated[31:0] != '0 || (op.wide && gated[63:32] != '0);
    endcase

    status_o = status_i;
    status_o.mode.csp = csp;
    case (op.scc)
      SccNonZero: status_o.scc = nonzero;
      SccZero: status_o.scc = !nonzero;
      SccCarry: status_o.scc = carry;
      SccRelation: status_o.scc = op.action == ActPick ? probed : relation;
      default: ;
    endcase
    if (op.action == ActSetVskip) status_o.mode.vskip = field[0];
    if (op.action == ActSetReg && control_i.simm16[5:0] == HwMode)
      status_o.mode = merge(status_i.mode, field, field_mask & ModeWritable);
    if (op.action == ActSetReg && control_i.simm16[5:0] == HwTrapsts)
      status_o.trapsts = merge(status_i.trapsts, field, field_mask & TrapstsWritable);
  end

endmodule
