// Decodes the F formats.
package ia64_decode_float_pkg;
  import ia64_decode_pkg::*;
  import ia64_pkg::*;

  // Each function reads the fields of its own formats.
  /* verilator lint_off UNUSEDSIGNAL */

  function automatic controls_t computed(slot_t slot, fp_e operation);
    controls_t controls = '0;
    controls.unit = UnitFloat;
    controls.file = FileFr;
    controls.reads_fr = 1'b1;
    controls.ar = ArFpsr;
    controls.fp.operation = operation;
    controls.fp.status_field = slot[35:34];
    return controls;
  endfunction

  // Opcode 0.
  function automatic controls_t decode_float_miscellaneous(slot_t slot);
    logic [5:0] x6 = slot[32:27];
    controls_t controls;
    casez (slot[33:27])
      7'b1_??????: begin
        controls = illegal_unless(!slot[36], computed(slot, FpReciprocal));
        controls.predicates = PredicatesSecond;
      end
      7'h10, 7'h11, 7'h12: begin
        controls = computed(slot, FpMerge);
        {controls.fp.merges_exponent, controls.fp.negate} = x6[1:0];
      end
      7'b0_0110??: begin
        controls = computed(slot, FpToInteger);
        {controls.fp.truncate, controls.fp.is_signed} = {x6[1], !x6[0]};
      end
      7'h1c: begin
        controls = computed(slot, FpFromInteger);
        controls.fp.is_signed = 1'b1;
      end
      default: controls = decode_break_or_nop(slot);
    endcase
    return controls;
  endfunction

  function automatic controls_t decode_f(slot_t slot);
    /*verilator no_inline_task*/
    logic [3:0] opcode = slot[40:37];
    controls_t controls;
    case (opcode)
      4'h0: controls = decode_float_miscellaneous(slot);
      4'h4, 4'h5: begin
        controls = computed(slot, opcode[0] ? FpClassify : FpCompare);
        controls.file = FileNone;
        controls.predicates = slot[12] ? PredicatesUnconditional : PredicatesPlain;
        controls.fp.relation = fp_relation_e'({slot[36], slot[33]});
        controls.fp.classes = {slot[26:20], slot[34:33]};
      end
      4'h8, 4'h9, 4'ha, 4'hb, 4'hc, 4'hd: begin
        controls = illegal_unless(!(opcode[0] && slot[36]), computed(slot, FpMultiplyAdd));
        controls.fp.precision = fp_precision_e'({opcode[0], !opcode[0] && slot[36]});
        {controls.fp.negate, controls.fp.subtract} = opcode[2:1];
        controls.fp.no_addend = slot[19:13] == '0;
      end
      4'he: begin
        controls = computed(slot, FpIntegerMultiplyAdd);
        {controls.fp.high, controls.fp.is_signed} = slot[35:34];
        controls = illegal_unless(slot[36] && slot[35:34] != 2'd1, controls);
      end
      default: controls = illegal_unless(1'b0, '0);
    endcase
    return controls;
  endfunction

  /* verilator lint_on UNUSEDSIGNAL */

endpackage
