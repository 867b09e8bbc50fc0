// Executes one decoded slot on its operands, and finds its trap. It holds no architectural state.
// Reset is synchronous.
//
// The inputs hold from the rise of `valid_i` until `ready_o`, which is the cycle in which the
// outputs are taken. Only floating point takes more than one cycle. For a load or store the outputs
// describe the access, and the caller makes it.
module ia64_execute
  import assay_pkg::*;
  import ia64_decode_pkg::*;
  import ia64_float_pkg::*;
  import ia64_pkg::*;
(
    input logic clk_i,
    input logic rst_ni,

    input  logic     valid_i,
    output logic     ready_o,
    /* verilator lint_off UNUSEDSIGNAL */
    input  decoded_t decoded_i,    // Some of it is for choosing the operands.
    /* verilator lint_on UNUSEDSIGNAL */
    input  word_t    pc_i,
    input  logic     qualifier_i,
    input  gr_t      r2_i,         // Each is 0 unless the controls read it.
    input  gr_t      r3_i,
    input  fr_t      f2_i,
    input  fr_t      f3_i,
    input  fr_t      f4_i,
    input  word_t    pr_i,         // As if it were not rotated.
    input  word_t    br_i,         // b2
    input  word_t    ar_i,         // The one that the controls name.
    input  frame_t   cfm_i,
    input  ec_t      ec_i,
    input  logic     rse_lazy_i,   // The mode of ar.rsc is 0.

    output logic     valid_o,
    input  logic     ready_i,
    output result_t  result_o,
    output updates_t updates_o,
    output access_t  access_o,
    output word_t    next_pc_o
);

  /* verilator lint_off UNUSEDSIGNAL */
  controls_t controls;
  fields_t   fields;
  /* verilator lint_on UNUSEDSIGNAL */
  unit_e     unit;
  word_t a, ip;
  logic runs;

  assign controls = decoded_i.controls;
  assign fields = decoded_i.fields;
  assign unit = controls.unit;
  assign runs = valid_i && qualifier_i;
  assign a = controls.uses_immediate ? controls.immediate : r2_i.value;
  assign ip = {pc_i[63:4], 4'b0};

  // The units. One that is not enabled gives 0.

  word_t sum, shifted, moved;
  logic [6:0] count;
  logic compared, tested, is_locked, is_reserved;

  ia64_alu u_alu (
      .en_i      (runs && unit inside {UnitAlu, UnitMemory}),
      .controls_i(controls.alu),
      .a_i       (a),
      .b_i       (r3_i.value),
      .result_o  (sum),
      .relation_o(compared)
  );

  ia64_shift u_shift (
      .en_i      (runs && unit == UnitShift),
      .controls_i(controls.shift),
      .a_i       (a),
      .b_i       (r3_i),
      .result_o  (shifted),
      .relation_o(tested)
  );

  ia64_count u_count (
      .en_i      (runs && unit == UnitCount),
      .controls_i(controls.count),
      .value_i   (r3_i.value),
      .result_o  (count)
  );

  ia64_move u_move (
      .en_i       (runs && unit == UnitMove),
      .operation_i(controls.move.operation),
      .which_ar_i (controls.ar),
      .rse_lazy_i,
      .a_i        (a),
      .ip_i       (ip),
      .pr_i,
      .br_i,
      .ar_i,
      .result_o   (moved),
      .locked_o   (is_locked),
      .reserved_o (is_reserved)
  );

  logic taken, is_bad_frame;
  stack_e   stack;
  updates_t branch_updates;

  ia64_branch u_branch (
      .en_i       (valid_i && unit == UnitBranch),
      .controls_i (controls.branch),
      .qualifier_i,
      .allocated_i({20'b0, fields.r4[3:0], fields.r3, fields.r2}),
      .cfm_i,
      .ec_i,
      .ar_i,
      .taken_o    (taken),
      .illegal_o  (is_bad_frame),
      .stack_o    (stack),
      .updates_o  (branch_updates)
  );

  logic computes, computed, float_relation, float_natval, float_traps, unused_float_ready;
  fr_t   float_result;
  word_t fpsr;

  assign computes = runs && unit == UnitFloat;
  assign valid_o  = computes ? computed : valid_i;
  assign ready_o  = valid_o && ready_i;

  ia64_float u_float (
      .clk_i,
      .rst_ni,
      .valid_i   (computes),
      .ready_o   (unused_float_ready),
      .controls_i(controls.fp),
      .fpsr_i    (ar_i),
      .f2_i,
      .f3_i,
      .f4_i,
      .valid_o   (computed),
      .ready_i,
      .result_o  (float_result),
      .relation_o(float_relation),
      .natval_o  (float_natval),
      .fpsr_o    (fpsr),
      .traps_o   (float_traps)
  );

  // Traps.

  logic has_nat, f2_is_natval;

  assign has_nat = r2_i.nat || r3_i.nat;
  always_comb begin
    f2_is_natval = 1'b0;
    if (controls.reads_fr) f2_is_natval = f2_i == NatVal;
  end

  function automatic logic has_bad_target();
    reg_t sof = stack == StackAllocate ? branch_updates.cfm.sof : cfm_i.sof;
    logic bad = 1'b0;
    if (controls.file == FileGr) bad = fields.r1 == '0 || !is_in_frame(fields.r1, sof);
    if (controls.file == FileFr) bad = fields.r1[6:1] == '0;
    if (unit == UnitMemory && controls.memory.increments) begin
      bad |= fields.r3 == '0 || !is_in_frame(fields.r3, cfm_i.sof);
      bad |= controls.file == FileGr && fields.r1 == fields.r3;
    end
    return bad;
  endfunction

  function automatic trap_e access_trap();
    logic is_bad_data = controls.reads_fr ?
        f2_is_natval && controls.memory.format != FormatSpill : r2_i.nat;
    trap_e trap = TrapNone;
    if ((r3_i.value[3:0] & ~(4'hf << size_of(controls.memory.format))) != '0) trap = TrapAddress;
    if (r3_i.nat || (controls.memory.store && is_bad_data)) trap = TrapTrap;
    return trap;
  endfunction

  // A later assignment wins.
  function automatic trap_e find_trap();
    logic has_one_target = !(controls.predicates inside {PredicatesNone, PredicatesSecond}) &&
        pr_t'(fields.r1) == pr_t'(fields.r4);
    trap_e trap = TrapNone;
    if (qualifier_i) begin
      trap = controls.trap;
      if (float_traps) trap = TrapFp;
      if (is_reserved) trap = TrapIllegal;
      if (unit == UnitMove && has_nat) trap = TrapTrap;
      if (unit == UnitMemory) trap = access_trap();
      if (has_bad_target() || has_one_target || is_bad_frame || is_locked) trap = TrapIllegal;
    end
    if (has_one_target && controls.predicates == PredicatesUnconditional) trap = TrapIllegal;
    return trap;
  endfunction

  // Results.

  function automatic predicate_writes_t predicate_writes();
    logic known = qualifier_i && !float_natval &&
        !(has_nat && !(unit == UnitShift && controls.shift.tests_nat));
    logic relation = compared || tested || float_relation;
    logic holds = known && relation, fails = known && !relation;
    logic writes = 1'b0;
    predicate_writes_t predicates = '0;
    case (controls.predicates)
      PredicatesPlain:         {writes, predicates.p1, predicates.p2} = {qualifier_i, holds, fails};
      PredicatesUnconditional: {writes, predicates.p1, predicates.p2} = {1'b1, holds, fails};
      PredicatesAnd:           writes = qualifier_i && !holds;
      PredicatesOr:            {writes, predicates.p1, predicates.p2} = {holds, 2'b11};
      PredicatesOrAndcm:       {writes, predicates.p1, predicates.p2} = {holds, 2'b10};
      PredicatesSecond:        {writes, predicates.p2} = {1'b1, holds};
      default:                 ;
    endcase
    predicates.writes_p1 = writes && controls.predicates != PredicatesSecond;
    predicates.writes_p2 = writes;
    if (qualifier_i && unit == UnitMove) predicates.mask = controls.move.mask;
    return predicates;
  endfunction

  always_comb begin
    word_t next_bundle;
    value_t image;
    logic faults;
    {next_bundle, image, faults} = '0;
    {result_o, updates_o, access_o} = '0;
    next_pc_o = pc_i;

    if (valid_o) begin
      next_bundle = ip + 64'd16;
      next_pc_o = decoded_i.ends_bundle ? next_bundle : {pc_i[63:2], pc_i[0], !pc_i[0]};
      result_o.trap = find_trap();
      result_o.file = controls.file;
      result_o.value = 82'({has_nat, sum | shifted | 64'(count) | moved});
      updates_o.predicates = predicate_writes();
      if (unit inside {UnitMemory, UnitTransfer}) begin
        image = controls.reads_fr ? to_memory(f2_i, controls.memory.format) : 82'(r2_i.value);
        access_o.format = controls.memory.format;
      end

      case (unit)
        UnitBranch: begin
          {result_o.jumps, result_o.stack_operation, updates_o} = {taken, stack, branch_updates};
          result_o.value[63:0] = stack == StackCall ? next_bundle : ar_i;
          if (taken) begin
            next_pc_o = controls.uses_immediate ? ip + controls.immediate : {br_i[63:4], 4'b0};
          end
        end
        UnitMove: begin
          updates_o.writes_ar = qualifier_i && controls.move.operation == MoveToAr;
          updates_o.ar = a;
        end
        UnitFloat: begin
          result_o.value = float_result;
          {updates_o.writes_ar, updates_o.ar} = {qualifier_i && fpsr != ar_i, fpsr};
        end
        UnitMemory: begin
          {access_o.load, access_o.store} = {!controls.memory.store, controls.memory.store};
          access_o.increments = controls.memory.increments;
          {access_o.address, access_o.data} = {r3_i.value, image};
        end
        UnitTransfer: begin
          result_o.value = has_nat ? NatVal : 82'({f2_is_natval, image[63:0]});
          result_o.converts = !controls.reads_fr && !has_nat;
        end
        default: ;
      endcase

      // Cancel. Predicates and branches have their own rules for a false qualifier.
      faults = !(result_o.trap inside {TrapNone, TrapSyscall});
      if (faults || !qualifier_i) begin
        result_o.file = FileNone;
        {access_o.load, access_o.store, access_o.increments} = '0;
      end
      if (faults) begin
        {result_o.jumps, result_o.stack_operation} = {1'b0, StackNone};
        {updates_o.predicates, updates_o.writes_cfm, updates_o.writes_ec, updates_o.writes_ar} = '0;
        next_pc_o = pc_i;
      end
    end
  end

`ifndef SYNTHESIS
  logic waited_q;

  always_ff @(posedge clk_i) begin
    if (rst_ni) begin
      assert (!waited_q || valid_i)
      else $error("an instruction was withdrawn from execute before it finished");
      assert (!(result_o.jumps && result_o.trap != TrapNone))
      else $error("an instruction jumps and traps");
    end
    waited_q <= rst_ni && valid_i && !ready_o;
  end
`endif

endmodule
