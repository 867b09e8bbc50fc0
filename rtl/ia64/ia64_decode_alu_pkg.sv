// Decodes the A formats, which the M and I units share, and movl.
package ia64_decode_alu_pkg;
  import ia64_decode_pkg::*;
  import ia64_pkg::*;

  // Each function reads the fields of its own formats.
  /* verilator lint_off UNUSEDSIGNAL */

  function automatic controls_t sum(logic uses_immediate, word_t immediate);
    controls_t controls = '0;
    controls.unit = UnitAlu;
    controls.file = FileGr;
    controls.reads_r2 = !uses_immediate;
    controls.reads_r3 = 1'b1;
    controls.uses_immediate = uses_immediate;
    controls.immediate = immediate;
    return controls;
  endfunction

  // A1 to A3. The top bit of x4 chooses the immediate.
  function automatic controls_t decode_arithmetic(slot_t slot);
    logic [3:0] x4 = slot[32:29];
    logic [1:0] x2b = slot[28:27];
    controls_t controls = sum(x4[3], immediate8(slot));
    logic legal = 1'b1;
    case (x4)
      4'h0, 4'h1, 4'h9: begin
        legal = x4[3] ? x2b == 2'd1 : !x2b[1];
        controls.alu.invert_b = x4[0];
        controls.alu.carry = x2b[0];
      end
      4'h2: begin
        legal = x2b == 2'd0;
        controls.alu.operation = AluAddPointer;
      end
      4'h3, 4'hb: begin
        controls.alu.operation = !x2b[1] ? AluAnd : x2b[0] ? AluXor : AluOr;
        controls.alu.invert_b  = x2b == 2'd1;
      end
      4'h4, 4'h6: begin
        controls.alu.operation = x4[1] ? AluAddPointer : AluAdd;
        controls.alu.shift = 3'(x2b) + 3'd1;
      end
      default: legal = 1'b0;
    endcase
    return illegal_unless(legal, controls);
  endfunction

  // A6 to A8. The opcode gives the relation of a plain compare, and the type of a parallel one.
  function automatic controls_t decode_compare(slot_t slot);
    logic [1:0] opcode = slot[38:37];
    logic uses_immediate = slot[35], with_zero = !slot[35] && slot[36], ta = slot[33], c = slot[12];
    controls_t controls = sum(uses_immediate, immediate8(slot));
    controls.file = FileNone;
    controls.alu.invert_b = 1'b1;
    controls.alu.carry = 1'b1;
    controls.alu.narrow = slot[34];
    if (with_zero || ta) begin
      controls.predicates = opcode == 2'd0 ? PredicatesAnd :
          opcode == 2'd1 ? PredicatesOr : PredicatesOrAndcm;
      // Equal, greater, or either; c gives the opposite.
      controls.alu.accepts = {1'b0, ta, with_zero} ^ {3{c}};
    end else begin
      controls.predicates = c ? PredicatesUnconditional : PredicatesPlain;
      controls.alu.is_unsigned = opcode == 2'd1;
      controls.alu.accepts = '{less: !opcode[1], equal: opcode[1], greater: 1'b0};
    end
    return illegal_unless(!with_zero || slot[19:13] == '0, controls);
  endfunction

  // For opcodes from 8 up.
  function automatic controls_t decode_a(slot_t slot);
    /*verilator no_inline_task*/
    controls_t controls;
    case (slot[39:37])
      3'd0: begin
        controls = sum(1'b1, 64'(signed'({slot[36], slot[32:27], slot[19:13]})));
        if (slot[34]) controls.alu.operation = AluAddPointer;
        if (!slot[35]) controls = decode_arithmetic(slot);
        controls = illegal_unless(slot[35:34] != 2'd1 && !slot[33], controls);
      end
      3'd1: controls = sum(1'b1, 64'(signed'({slot[36], slot[26:22], slot[35:27], slot[19:13]})));
      3'd4, 3'd5, 3'd6: controls = decode_compare(slot);
      default: controls = illegal_unless(1'b0, '0);
    endcase
    return controls;
  endfunction

  function automatic controls_t decode_movl(slot_t slot, slot_t long_slot);
    /*verilator no_inline_task*/
    controls_t controls = sum(
        1'b1, {slot[36], long_slot, slot[21], slot[26:22], slot[35:27], slot[19:13]}
    );
    controls.reads_r3 = 1'b0;
    return illegal_unless(!slot[20], controls);
  endfunction

  /* verilator lint_on UNUSEDSIGNAL */

endpackage
