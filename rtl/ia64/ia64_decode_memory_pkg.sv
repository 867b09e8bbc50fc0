// Decodes the M formats: loads and stores, transfers between the register files, and the stack.
package ia64_decode_memory_pkg;
  import ia64_decode_pkg::*;
  import ia64_pkg::*;

  // Each function reads the fields of its own formats.
  /* verilator lint_off UNUSEDSIGNAL */

  function automatic controls_t stack_operation(slot_t slot, branch_e operation, file_e file);
    controls_t controls = '0;
    controls.unit = UnitBranch;
    controls.branch.operation = operation;
    controls.file = file;
    controls.ar = ArPfs;
    return illegal_unless(slot[5:0] == '0, controls);
  endfunction

  // Opcodes 0 and 1, by the opcode's low bit, x3 and x6.
  function automatic controls_t decode_system(slot_t slot);
    controls_t controls;
    casez ({slot[37], slot[35:27]})
      10'b0_000_00000?: controls = decode_break_or_nop(slot);
      10'b0_000_001100: controls = stack_operation(slot, BranchFlush, FileNone);
      10'b0_000_101000, 10'b1_000_10?010: begin
        controls = decode_ar_move(slot, 1'b1, slot[30] ? MoveToAr : MoveFromAr, !slot[37]);
      end
      10'b1_110_??????: controls = stack_operation(slot, BranchAllocate, FileGr);
      default: controls = illegal_unless(1'b0, '0);
    endcase
    return controls;
  endfunction

  // M18 and M19: setf and getf.
  function automatic controls_t decode_transfer(slot_t slot);
    controls_t controls = '0;
    logic sets = slot[38];
    controls.unit = UnitTransfer;
    controls.file = sets ? FileFr : FileGr;
    {controls.reads_r2, controls.reads_fr} = {sets, !sets};
    unique case (slot[31:30])
      2'd0: controls.memory.format = FormatSignificand;
      2'd1: controls.memory.format = FormatExponent;
      2'd2: controls.memory.format = FormatSingle;
      2'd3: controls.memory.format = FormatDouble;
    endcase
    return illegal_unless(slot[36:32] == 5'b0_0111, controls);
  endfunction

  // Opcodes 4 to 7. Bit 1 chooses floating point, and bit 0 an increment by a constant.
  function automatic controls_t decode_access(slot_t slot);
    controls_t controls = '0;
    logic is_float = slot[38], by_constant = slot[37], by_register = !slot[37] && slot[36];
    logic [5:0] x6 = slot[35:30];
    logic [1:0] hint = slot[29:28];
    logic store = x6[5], spills = is_float && x6[4:0] == 5'h1b;
    logic exists = spills || x6[4:2] == {store, 2'b0};
    logic hinted = store ? hint[0] == hint[1] : hint != 2'd2;
    controls.unit = UnitMemory;
    if (!store) controls.file = is_float ? FileFr : FileGr;
    controls.reads_r2 = store ? !is_float : by_register;
    controls.reads_r3 = 1'b1;
    controls.reads_fr = store && is_float;
    controls.uses_immediate = by_constant;
    controls.immediate = 64'(signed'({slot[36], slot[27], store ? slot[12:6] : slot[19:13]}));
    controls.memory.format = spills ? FormatSpill : format_e'({1'b0, is_float, x6[1:0]});
    controls.memory.store = store;
    controls.memory.increments = by_constant || by_register;
    return illegal_unless(exists && hinted && !(store && by_register), controls);
  endfunction

  // For opcodes below 8.
  function automatic controls_t decode_m(slot_t slot);
    /*verilator no_inline_task*/
    controls_t controls;
    if (!slot[39]) controls = illegal_unless(!slot[38], decode_system(slot));
    else if (!slot[37] && slot[27]) controls = decode_transfer(slot);
    else controls = decode_access(slot);
    return controls;
  endfunction

  /* verilator lint_on UNUSEDSIGNAL */

endpackage
