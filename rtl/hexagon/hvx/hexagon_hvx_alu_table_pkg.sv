// The decode tables of arithmetic, logic and predicates. Any other word gets a row of zeros.
package hexagon_hvx_alu_table_pkg;
  import assay_lane_pkg::*;
  import assay_vector_pkg::*;
  import hexagon_opcode_pkg::*;
  import hexagon_pkg::*;
  import hexagon_hvx_pkg::*;
  import hexagon_hvx_row_pkg::*;

  function automatic controls_t sum_row(word_t word);
    /*verilator no_inline_task*/
    controls_t row;
    casez (word)
      OP_V6_vaddb:         row = add(Lane8);
      OP_V6_vaddh:         row = add(Lane16);
      OP_V6_vaddw:         row = add(Lane32);
      OP_V6_vaddbsat:      row = add(Lane8, Signed | Saturate);
      OP_V6_vaddhsat:      row = add(Lane16, Signed | Saturate);
      OP_V6_vaddwsat:      row = add(Lane32, Signed | Saturate);
      OP_V6_vaddubsat:     row = add(Lane8, Saturate);
      OP_V6_vadduhsat:     row = add(Lane16, Saturate);
      OP_V6_vadduwsat:     row = add(Lane32, Saturate);
      OP_V6_vaddb_dv:      row = add(Lane8, Pair);
      OP_V6_vaddh_dv:      row = add(Lane16, Pair);
      OP_V6_vaddw_dv:      row = add(Lane32, Pair);
      OP_V6_vaddbsat_dv:   row = add(Lane8, Signed | Saturate | Pair);
      OP_V6_vaddhsat_dv:   row = add(Lane16, Signed | Saturate | Pair);
      OP_V6_vaddwsat_dv:   row = add(Lane32, Signed | Saturate | Pair);
      OP_V6_vaddubsat_dv:  row = add(Lane8, Saturate | Pair);
      OP_V6_vadduhsat_dv:  row = add(Lane16, Saturate | Pair);
      OP_V6_vadduwsat_dv:  row = add(Lane32, Saturate | Pair);
      OP_V6_vaddububb_sat: row = add(Lane8, Signed | Saturate | Biased);

      OP_V6_vsubb:         row = subtract(Lane8);
      OP_V6_vsubh:         row = subtract(Lane16);
      OP_V6_vsubw:         row = subtract(Lane32);
      OP_V6_vsubbsat:      row = subtract(Lane8, Signed | Saturate);
      OP_V6_vsubhsat:      row = subtract(Lane16, Signed | Saturate);
      OP_V6_vsubwsat:      row = subtract(Lane32, Signed | Saturate);
      OP_V6_vsububsat:     row = subtract(Lane8, Saturate);
      OP_V6_vsubuhsat:     row = subtract(Lane16, Saturate);
      OP_V6_vsubuwsat:     row = subtract(Lane32, Saturate);
      OP_V6_vsubb_dv:      row = subtract(Lane8, Pair);
      OP_V6_vsubh_dv:      row = subtract(Lane16, Pair);
      OP_V6_vsubw_dv:      row = subtract(Lane32, Pair);
      OP_V6_vsubbsat_dv:   row = subtract(Lane8, Signed | Saturate | Pair);
      OP_V6_vsubhsat_dv:   row = subtract(Lane16, Signed | Saturate | Pair);
      OP_V6_vsubwsat_dv:   row = subtract(Lane32, Signed | Saturate | Pair);
      OP_V6_vsububsat_dv:  row = subtract(Lane8, Saturate | Pair);
      OP_V6_vsubuhsat_dv:  row = subtract(Lane16, Saturate | Pair);
      OP_V6_vsubuwsat_dv:  row = subtract(Lane32, Saturate | Pair);
      OP_V6_vsubububb_sat: row = subtract(Lane8, Signed | Saturate | Biased);

      OP_V6_vaddbq:        row = add_masked(Lane8);
      OP_V6_vaddhq:        row = add_masked(Lane16);
      OP_V6_vaddwq:        row = add_masked(Lane32);
      OP_V6_vaddbnq:       row = add_masked(Lane8, Inverted);
      OP_V6_vaddhnq:       row = add_masked(Lane16, Inverted);
      OP_V6_vaddwnq:       row = add_masked(Lane32, Inverted);
      OP_V6_vsubbq:        row = add_masked(Lane8, Subtract);
      OP_V6_vsubhq:        row = add_masked(Lane16, Subtract);
      OP_V6_vsubwq:        row = add_masked(Lane32, Subtract);
      OP_V6_vsubbnq:       row = add_masked(Lane8, Subtract | Inverted);
      OP_V6_vsubhnq:       row = add_masked(Lane16, Subtract | Inverted);
      OP_V6_vsubwnq:       row = add_masked(Lane32, Subtract | Inverted);

      OP_V6_vaddubh:       row = add_widened(Lane16);
      OP_V6_vadduhw:       row = add_widened(Lane32);
      OP_V6_vaddhw:        row = add_widened(Lane32, Signed);
      OP_V6_vaddubh_acc:   row = add_widened(Lane16, Accumulate);
      OP_V6_vadduhw_acc:   row = add_widened(Lane32, Accumulate);
      OP_V6_vaddhw_acc:    row = add_widened(Lane32, Signed | Accumulate);
      OP_V6_vsububh:       row = add_widened(Lane16, Subtract);
      OP_V6_vsubuhw:       row = add_widened(Lane32, Subtract);
      OP_V6_vsubhw:        row = add_widened(Lane32, Signed | Subtract);

      OP_V6_vaddcarry:     row = add_carry(MaskQ6, Plain);
      OP_V6_vaddcarrysat:  row = add_carry(MaskQ6, Saturate);
      OP_V6_vaddcarryo:    row = add_carry(MaskAll, Inverted);
      OP_V6_vsubcarry:     row = add_carry(MaskQ6, Subtract);
      OP_V6_vsubcarryo:    row = add_carry(MaskAll, Subtract);
      default: row = '0;
    endcase
    return row;
  endfunction

  function automatic controls_t measure_row(word_t word);
    /*verilator no_inline_task*/
    controls_t row;
    casez (word)
      OP_V6_vavgb:      row = average(Lane8, Signed);
      OP_V6_vavgh:      row = average(Lane16, Signed);
      OP_V6_vavgw:      row = average(Lane32, Signed);
      OP_V6_vavgub:     row = average(Lane8);
      OP_V6_vavguh:     row = average(Lane16);
      OP_V6_vavguw:     row = average(Lane32);
      OP_V6_vavgbrnd:   row = average(Lane8, Signed | Round);
      OP_V6_vavghrnd:   row = average(Lane16, Signed | Round);
      OP_V6_vavgwrnd:   row = average(Lane32, Signed | Round);
      OP_V6_vavgubrnd:  row = average(Lane8, Round);
      OP_V6_vavguhrnd:  row = average(Lane16, Round);
      OP_V6_vavguwrnd:  row = average(Lane32, Round);
      OP_V6_vnavgb:     row = average(Lane8, Signed | Subtract);
      OP_V6_vnavgh:     row = average(Lane16, Signed | Subtract);
      OP_V6_vnavgw:     row = average(Lane32, Signed | Subtract);
      OP_V6_vnavgub:    row = average(Lane8, Subtract);

      OP_V6_vabsb:      row = add(Lane8, Magnitude);
      OP_V6_vabsh:      row = add(Lane16, Magnitude);
      OP_V6_vabsw:      row = add(Lane32, Magnitude);
      OP_V6_vabsb_sat:  row = add(Lane8, Magnitude | Saturate);
      OP_V6_vabsh_sat:  row = add(Lane16, Magnitude | Saturate);
      OP_V6_vabsw_sat:  row = add(Lane32, Magnitude | Saturate);
      OP_V6_vabsdiffh:  row = distance(Lane16, Signed);
      OP_V6_vabsdiffw:  row = distance(Lane32, Signed);
      OP_V6_vabsdiffub: row = distance(Lane8);
      OP_V6_vabsdiffuh: row = distance(Lane16);

      OP_V6_vmaxb:      row = pick(Lane8, Signed);
      OP_V6_vmaxh:      row = pick(Lane16, Signed);
      OP_V6_vmaxw:      row = pick(Lane32, Signed);
      OP_V6_vmaxub:     row = pick(Lane8);
      OP_V6_vmaxuh:     row = pick(Lane16);
      OP_V6_vminb:      row = pick(Lane8, Signed | Less);
      OP_V6_vminh:      row = pick(Lane16, Signed | Less);
      OP_V6_vminw:      row = pick(Lane32, Signed | Less);
      OP_V6_vminub:     row = pick(Lane8, Less);
      OP_V6_vminuh:     row = pick(Lane16, Less);

      OP_V6_vpopcounth: row = count(CountOnes, Lane16);
      OP_V6_vcl0h:      row = count(CountZeros, Lane16);
      OP_V6_vcl0w:      row = count(CountZeros, Lane32);
      OP_V6_vnormamth:  row = count(CountNormalize, Lane16);
      OP_V6_vnormamtw:  row = count(CountNormalize, Lane32);
      OP_V6_vaddclbh:   row = count(CountSigns, Lane16, Accumulate);
      OP_V6_vaddclbw:   row = count(CountSigns, Lane32, Accumulate);
      default: row = '0;
    endcase
    return row;
  endfunction

  // Comparisons are regular enough to be read by their fields.
  function automatic controls_t compare_row(word_t word);
    logic unused_registers = ^word;
    logic sets = word[31:21] == 11'b0001_1111_100 && !word[13] && word[7:6] == 2'd0;
    logic combines = word[31:21] == 11'b0001_1100_100 && word[13] && word[7:6] != 2'd3;
    controls_t row = alu(VectorCompare, lane_e'(word[3:2]), Subtract);
    row.mode.equal = word[5:4] == 2'd0;
    row.mode.is_signed = word[4];
    row.flags = FlagsNonzero;
    if (word[13]) row.combine = word[7] ? CombineXor : word[6] ? CombineOr : CombineAnd;
    return (sets || combines) && word[5:4] != 2'd3 && word[3:2] != 2'd3 ? row : '0;
  endfunction

  function automatic controls_t logic_row(word_t word);
    /*verilator no_inline_task*/
    controls_t row;
    casez (word)
      OP_V6_vand:           row = bitwise(LogicAnd);
      OP_V6_vor:            row = bitwise(LogicOr);
      OP_V6_vxor:           row = bitwise(LogicXor);
      OP_V6_vnot:           row = bitwise(LogicNot);
      OP_V6_vassign:        row = bitwise(LogicFirst);
      OP_V6_vcmov:          row = bitwise(LogicFirst, Conditional);
      OP_V6_vncmov:         row = bitwise(LogicFirst, Conditional);
      OP_V6_extractw:       row = bitwise(LogicFirst, ToScalar);

      OP_V6_lvsplatb:       row = splat(Lane8);
      OP_V6_lvsplath:       row = splat(Lane16);
      OP_V6_lvsplatw:       row = splat(Lane32);
      OP_V6_vinsertwr:      row = splat(Lane32, MaskFirstWord, Keep);
      OP_V6_vandqrt:        row = splat(Lane32, MaskQ9);
      OP_V6_vandnqrt:       row = splat(Lane32, MaskQ9, Inverted);
      OP_V6_vandqrt_acc:    row = splat(Lane32, MaskQ9, OrInto | Keep);
      OP_V6_vandnqrt_acc:   row = splat(Lane32, MaskQ9, OrInto | Keep | Inverted);

      OP_V6_vandvqv:        row = choose(MaskQ23, Plain);
      OP_V6_vandvnqv:       row = choose(MaskQ23, Inverted);
      OP_V6_vmux:           row = choose(MaskQ6, Keep);
      OP_V6_vswap:          row = choose(MaskQ6, Keep | Pair);
      OP_V6_vcombine:       row = choose(MaskAll, Keep | Inverted | Pair);
      OP_V6_vccombine:      row = choose(MaskAll, Keep | Inverted | Pair | Conditional);
      OP_V6_vnccombine:     row = choose(MaskAll, Keep | Inverted | Pair | Conditional);

      OP_V6_pred_not:       row = predicate(MaskQ9, CombineNone, Inverted);
      OP_V6_pred_and:       row = predicate(MaskQ9, CombineAnd);
      OP_V6_pred_or:        row = predicate(MaskQ9, CombineOr);
      OP_V6_pred_xor:       row = predicate(MaskQ9, CombineXor);
      OP_V6_pred_and_n:     row = predicate(MaskQ9, CombineAndNot);
      OP_V6_pred_or_n:      row = predicate(MaskQ9, CombineOrNot);
      OP_V6_shuffeqh:       row = predicate(MaskQ9, CombineZipBytes);
      OP_V6_shuffeqw:       row = predicate(MaskQ9, CombineZipHalves);
      OP_V6_pred_scalar2:   row = predicate(MaskBelow, CombineNone);
      OP_V6_pred_scalar2v2: row = predicate(MaskBelowOrAll, CombineNone);
      OP_V6_vandvrt:        row = test_bytes(CombineNone);
      OP_V6_vandvrt_acc:    row = test_bytes(CombineOr);
      OP_V6_vprefixqb:      row = prefix_sum(Lane8);
      OP_V6_vprefixqh:      row = prefix_sum(Lane16);
      OP_V6_vprefixqw:      row = prefix_sum(Lane32);
      default: row = '0;
    endcase
    return row;
  endfunction

endpackage
