// Works out what one step does, and changes no state of the architecture. Reset is synchronous.
//
// The inputs hold until `valid_o && ready_i`. If `valid_i` falls before that, the step is dropped.
module hexagon_execute
  import hexagon_pkg::*;
  import hexagon_core_pkg::*;
(
    input logic clk_i,
    input logic rst_ni,

    input logic                         valid_i,
    input decoded_t                     decoded_i,
    input hexagon_xtype_pkg::controls_t xtype_i,
    input operands_t                    operands_i,

    // The state before the packet.
    input word_t          pc_i,
    input logic [2:0]     length_i,          // Of the packet, in words.
    input control_state_t state_i,
    input predicates_t    predicates_i,
    input predicates_t    new_predicates_i,  // With the writes of the packet.

    output logic     valid_o,
    input  logic     ready_i,
    output outcome_t outcome_o
);

  registers_t registers;
  condition_t condition;
  logic enabled;
  unit_e unit;

  assign registers = decoded_i.registers;
  assign condition = registers.condition;

  always_comb begin
    predicates_t visible;
    visible = condition.dot_new ? new_predicates_i : predicates_i;
    enabled = valid_i && (!condition.used || visible[condition.predicate][0] != condition.negated);
    unit = enabled ? decoded_i.unit : UnitNone;
  end

  // The units.

  logic xtype_valid, unused_xtype_ready;
  xtype_result_t xtype;

  hexagon_xtype u_xtype (
      .clk_i,
      .rst_ni,
      .valid_i   (unit == UnitXtype),
      .ready_o   (unused_xtype_ready),
      .controls_i(xtype_i),
      .operands_i({operands_i, predicates_i, state_i.usr.rounding}),
      .valid_o   (xtype_valid),
      .ready_i,
      .result_o  (xtype)
  );

  assign valid_o = unit == UnitXtype ? xtype_valid : valid_i;

  word_t address, updated;

  hexagon_address u_address (
      .enable_i    (unit == UnitMemory),
      .addressing_i(decoded_i.memory.addressing),
      .size_i      (decoded_i.memory.access.size),
      .offset_i    (decoded_i.offset),
      .s_i         (operands_i.s[31:0]),
      .t_i         (operands_i.t[31:0]),
      .gp_i        (state_i.gp),
      .modifiers_i (state_i.m),
      .starts_i    (state_i.cs),
      .address_o   (address),
      .updated_o   (updated)
  );

  predicate_t logic_result;

  hexagon_predicate_logic u_predicate_logic (
      .enable_i  (unit == UnitPredicate),
      .controls_i(decoded_i.predicate),
      .predicates_i,
      .result_o  (logic_result)
  );

  word_t relative;
  pair_t x_or_constant;

  assign relative = pc_i + decoded_i.offset;
  assign x_or_constant[63:32] = operands_i.x[63:32];
  assign x_or_constant[31:0] = registers.x.used ? operands_i.x[31:0] : decoded_i.constant;

  function automatic logic passes_test();
    word_t a = operands_i.x[31:0];
    word_t b = registers.t.used ? operands_i.t[31:0] : decoded_i.constant;
    word_t sign = {!decoded_i.jump.is_unsigned, 31'b0};
    logic  less = (a ^ sign) < (b ^ sign);
    case (decoded_i.jump.test)
      TestEqual:   return a == b;
      TestGreater: return !less && a != b;
      TestLess:    return less;
      TestBit0:    return a[0];
      default:     return 1'b1;
    endcase
  endfunction

  function automatic word_t control_register(logic [4:0] index);
    logic [6:0] number = {2'b01, index};
    case (number)
      RegPredicates: return predicates_i;
      RegPacketPc:   return pc_i;
      default:       return read_control(state_i, number);
    endcase
  endfunction

  function automatic control_write_t control_write(pair_t value);
    pair_write_t write = write_of(decoded_i.control, value);
    return '{write.valid, {2'b01, write.pair}, write.value};
  endfunction

  function automatic logic is_misaligned();
    logic [2:0] low_bits = ~(3'b111 << decoded_i.memory.access.size);
    return !decoded_i.memory.access.clears_line && (address[2:0] & low_bits) != '0;
  endfunction

  // What comes of them.

  predicate_t predicate;

  always_comb begin
    outcome_o = '0;
    predicate = '0;
    outcome_o.effects.causes = decoded_i.causes;
    if (enabled) outcome_o.dest = registers.d;

    case (unit)
      UnitXtype: begin
        outcome_o.value = xtype.value;
        outcome_o.effects.flags = xtype.flags;
        outcome_o.effects.causes.fp = (xtype.flags[5:1] & state_i.usr.trap_enables) != '0;
        predicate = xtype.predicate;
      end

      UnitMemory: begin
        outcome_o.access = decoded_i.memory.access;
        outcome_o.address = address;
        outcome_o.update = decoded_i.update;
        outcome_o.updated = updated;
        outcome_o.value = 64'(address);  // The frame pointer of allocframe.
        outcome_o.data = x_or_constant;
        outcome_o.effects.causes.address = is_misaligned();
        if (decoded_i.memory.high_half) outcome_o.data[15:0] = x_or_constant[31:16];
        if (outcome_o.access.shape == ShapeFrame) begin
          outcome_o.data[63:32] = state_i.framekey ^ (registers.x.used ? x_or_constant[63:32] : '0);
          if (outcome_o.access.stores && updated < state_i.framelimit)
            outcome_o.effects.causes.address = 1'b1;
        end
        if (decoded_i.memory.locked) begin
          outcome_o.effects.control = '{
              valid: {outcome_o.access.loads, 1'b1},
              pair: RegLlBit[6:1],
              value: {address, 32'(outcome_o.access.loads)}
          };
          predicate = {8{state_i.llbit && state_i.lladdr == address}};
          outcome_o.access.stores &= predicate[0];
        end
        if (outcome_o.effects.causes.address) outcome_o.access = '0;
      end

      UnitJump: begin
        outcome_o.jumps = passes_test() != decoded_i.jump.negated;
        outcome_o.address = registers.s.used ? operands_i.s[31:0] : relative;
        outcome_o.value[31:0] = pc_i + 32'({length_i, 2'b00});
      end

      UnitLoop: begin
        outcome_o.effects.control = control_write({x_or_constant[31:0], relative});
        outcome_o.effects.sets_lpcfg = decoded_i.control.number == '0;
        outcome_o.effects.lpcfg = outcome_o.effects.sets_lpcfg ? decoded_i.lpcfg : '0;
      end

      UnitAddPc: outcome_o.value[31:0] = relative;

      UnitPredicate: predicate = logic_result;

      UnitFromControl: begin
        outcome_o.value[63:32] = control_register(decoded_i.control.number | 5'd1);
        outcome_o.value[31:0] = decoded_i.control.number[0] ? outcome_o.value[63:32] :
            control_register(decoded_i.control.number & ~5'd1);
      end

      UnitToControl: begin
        outcome_o.effects.control = control_write(operands_i.x);
        if (decoded_i.control.number == RegPredicates[4:0]) begin
          outcome_o.effects.writes_predicate = '1;
          outcome_o.effects.cleared_bits = ~operands_i.x[31:0];
        end
      end

      UnitVectorSlot: begin
        outcome_o.is_vector_slot = 1'b1;
        outcome_o.data = operands_i.s;
        outcome_o.value[31:0] = decoded_i.constant;
      end

      UnitVectorRun: outcome_o.runs_vector = 1'b1;

      default: ;
    endcase

    if (enabled && registers.writes_predicate) begin
      outcome_o.effects.writes_predicate[registers.predicate_dest] = 1'b1;
      outcome_o.effects.cleared_bits[registers.predicate_dest] = ~predicate;
    end
  end

  logic unused;
  assign unused = ^{decoded_i.x_is_new, registers.s, registers.t, registers.x};

endmodule
