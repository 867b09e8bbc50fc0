// Decodes the B formats, and brl. Prediction and prefetch hints change nothing.
package ia64_decode_branch_pkg;
  import ia64_decode_pkg::*;
  import ia64_pkg::*;

  // Each function reads the fields of its own formats.
  /* verilator lint_off UNUSEDSIGNAL */

  function automatic controls_t branched(slot_t slot, branch_e operation, logic indirect);
    controls_t controls = '0;
    controls.unit = UnitBranch;
    controls.file = operation == BranchCall ? FileBr : FileNone;
    controls.ar = operation inside {BranchCall, BranchReturn} ? ArPfs : ArLc;
    controls.branch.operation = operation;
    controls.uses_immediate = !indirect;
    controls.immediate = 64'(signed'({slot[36], slot[32:13], 4'b0}));
    return controls;
  endfunction

  // Opcode 0.
  function automatic controls_t decode_indirect(slot_t slot);
    logic [2:0] btype = slot[8:6];
    controls_t controls = '0;
    logic legal = 1'b1;
    case (slot[32:27])
      6'h00:   controls.trap = break_trap(slot);
      6'h04, 6'h05: begin
        controls = branched(slot, BranchClearRotation, 1'b0);
        if (slot[27]) controls.branch.operation = BranchClearPredicateRotation;
        legal = slot[5:0] == '0;
      end
      6'h20, 6'h21: begin
        controls = branched(slot, slot[27] ? BranchReturn : BranchConditional, 1'b1);
        legal = btype == {slot[27], 2'b0};
      end
      default: legal = 1'b0;
    endcase
    return illegal_unless(legal, controls);
  endfunction

  // Opcode 4. Only the last slot of a bundle may close a loop.
  function automatic controls_t decode_relative(slot_t slot, logic is_last);
    logic [2:0] btype = slot[8:6];
    logic counts = btype[2];
    controls_t controls = branched(slot, BranchConditional, 1'b0);
    if (btype[1]) controls.branch.operation = counts ? BranchCountedPipeline : BranchWhilePipeline;
    else if (counts) controls.branch.operation = BranchCounted;
    controls.branch.exits = btype[1] && !btype[0];
    return illegal_unless(
        btype == '0 || (is_last && !(btype inside {3'd1, 3'd4}) && !(counts && slot[5:0] != '0)),
        controls
    );
  endfunction

  function automatic controls_t decode_b(slot_t slot, logic is_last);
    /*verilator no_inline_task*/
    controls_t controls;
    case (slot[40:37])
      4'h0: controls = decode_indirect(slot);
      4'h1: controls = illegal_unless(slot[32], branched(slot, BranchCall, 1'b1));
      4'h2: controls = illegal_unless(slot[32:27] == '0, '0);
      4'h4: controls = decode_relative(slot, is_last);
      4'h5: controls = branched(slot, BranchCall, 1'b0);
      default: controls = illegal_unless(1'b0, '0);
    endcase
    return controls;
  endfunction

  function automatic controls_t decode_brl(slot_t slot, slot_t long_slot);
    /*verilator no_inline_task*/
    logic calls = slot[37];
    controls_t controls = branched(slot, calls ? BranchCall : BranchConditional, 1'b0);
    controls.immediate[62:24] = long_slot[40:2];
    return illegal_unless(calls || slot[8:6] == '0, controls);
  endfunction

  /* verilator lint_on UNUSEDSIGNAL */

endpackage
