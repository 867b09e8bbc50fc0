// Decodes the I formats: shifts, bit fields and tests, counts and moves.
package ia64_decode_integer_pkg;
  import ia64_decode_pkg::*;
  import ia64_pkg::*;

  // Each function reads the fields of its own formats.
  /* verilator lint_off UNUSEDSIGNAL */

  function automatic controls_t bit_field(shift_e operation, logic [5:0] position,
                                          logic [5:0] length);
    controls_t controls = '0;
    controls.unit = UnitShift;
    controls.file = FileGr;
    controls.reads_r2 = operation != ShiftExtract;
    controls.reads_r3 = 1'b1;
    controls.shift.operation = operation;
    controls.shift.position = position;
    controls.shift.length = length;
    return controls;
  endfunction

  function automatic controls_t counted(count_t count);
    controls_t controls = '0;
    controls.unit = UnitCount;
    controls.file = FileGr;
    controls.reads_r3 = 1'b1;
    controls.count = count;
    return controls;
  endfunction

  function automatic controls_t moved(move_e operation, file_e file);
    controls_t controls = '0;
    controls.unit = UnitMove;
    controls.file = file;
    controls.reads_r2 = file != FileGr;
    controls.move.operation = operation;
    return controls;
  endfunction

  // Opcode 0 with x3 = 0.
  function automatic controls_t decode_miscellaneous(slot_t slot);
    logic [5:0] x6 = slot[32:27];
    controls_t controls;
    case (x6)
      6'h0a, 6'h2a, 6'h32: begin
        controls = decode_ar_move(slot, 1'b0, x6[4] ? MoveFromAr : MoveToAr, !x6[5]);
      end
      6'h10, 6'h11, 6'h12, 6'h14, 6'h15, 6'h16: begin  // zxt and sxt
        controls = bit_field(ShiftExtract, '0, {1'b0, x6[1], x6[1] | x6[0], 3'b111});
        controls.shift.is_signed = x6[2];
      end
      6'h18, 6'h19, 6'h1c, 6'h1d: begin
        controls = counted('{population: 1'b0, halves: x6[0], from_right: x6[2]});
      end
      6'h30:   controls = moved(MoveFromIp, FileGr);
      6'h31:   controls = moved(MoveFromBr, FileGr);
      6'h33:   controls = moved(MoveFromPr, FileGr);
      default: controls = decode_break_or_nop(slot);
    endcase
    return controls;
  endfunction

  function automatic controls_t decode_moves(slot_t slot);
    controls_t controls = moved(MoveToPr, FileNone);
    case (slot[35:33])
      3'd0: controls = decode_miscellaneous(slot);
      3'd2: begin
        controls.reads_r2 = 1'b0;
        controls.uses_immediate = 1'b1;
        controls.immediate = 64'(signed'({slot[36], slot[32:6], 16'b0}));
        controls.move.mask[16] = 1'b1;
      end
      3'd3: controls.move.mask = {slot[36], slot[31:24], slot[12:6]};
      3'd7: controls = illegal_unless(slot[21:20] != 2'd3, moved(MoveToBr, FileBr));
      default: controls = illegal_unless(1'b0, controls);
    endcase
    return controls;
  endfunction

  // I16 and I17: tbit and tnat.
  function automatic controls_t decode_test(slot_t slot);
    logic tb = slot[36], ta = slot[33], tests_nat = slot[13], c = slot[12];
    controls_t controls = bit_field(ShiftExtract, slot[19:14], '0);
    controls.file = FileNone;
    controls.shift.tests_nat = tests_nat;
    controls.shift.tests_set = c && (ta || tb);
    if (ta) controls.predicates = tb ? PredicatesOrAndcm : PredicatesOr;
    else if (tb) controls.predicates = PredicatesAnd;
    else controls.predicates = c ? PredicatesUnconditional : PredicatesPlain;
    return illegal_unless(!(tests_nat && slot[19]), controls);
  endfunction

  // Opcode 5. A deposit holds the complement of its position.
  function automatic controls_t decode_fields(slot_t slot);
    controls_t controls;
    case (slot[35:33])
      3'b000, 3'b001: controls = decode_test(slot);
      3'b010: begin
        controls = bit_field(ShiftExtract, slot[19:14], slot[32:27]);
        controls.shift.is_signed = slot[13];
      end
      3'b011: begin  // dep.z
        controls = bit_field(ShiftDeposit, ~slot[25:20], slot[32:27]);
        {controls.reads_r2, controls.reads_r3} = {!slot[26], 1'b0};
        controls.uses_immediate = slot[26];
        controls.immediate = immediate8(slot);
      end
      3'b110: controls = bit_field(ShiftPair, slot[32:27], '1);
      3'b111: begin
        controls = bit_field(ShiftDeposit, ~slot[19:14], slot[32:27]);
        controls.reads_r2 = 1'b0;
        controls.uses_immediate = 1'b1;
        controls.immediate = {64{slot[36]}};
      end
      default: controls = illegal_unless(1'b0, '0);
    endcase
    return controls;
  endfunction

  // Opcode 7, by za, x2a, zb, ve, x2c and x2b.
  function automatic controls_t decode_variable(slot_t slot);
    controls_t controls = bit_field(slot[30] ? ShiftDeposit : ShiftExtract, '0, '1);
    controls.reads_r2 = 1'b1;
    controls.shift.variable = 1'b1;
    controls.shift.is_signed = slot[29];
    case (slot[36:28])
      9'b1_00_1_0_00_00, 9'b1_00_1_0_00_10, 9'b1_00_1_0_01_00: ;
      9'b0_01_1_0_10_01: begin
        controls = illegal_unless(slot[19:13] == '0, counted('{population: 1'b1, default: '0}));
      end
      default: controls = illegal_unless(1'b0, controls);
    endcase
    return controls;
  endfunction

  // For opcodes below 8.
  function automatic controls_t decode_i(slot_t slot);
    /*verilator no_inline_task*/
    controls_t controls;
    case (slot[39:37])
      3'd0: controls = decode_moves(slot);
      3'd4: controls = bit_field(ShiftDeposit, ~slot[36:31], 6'(slot[30:27]));
      3'd5: controls = decode_fields(slot);
      3'd7: controls = decode_variable(slot);
      default: controls = illegal_unless(1'b0, '0);
    endcase
    return controls;
  endfunction

  /* verilator lint_on UNUSEDSIGNAL */

endpackage
