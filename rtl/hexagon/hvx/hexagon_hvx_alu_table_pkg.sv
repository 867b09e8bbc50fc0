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
      OP_V6_VADDB:         row = add(Lane8);
      OP_V6_VADDH:         row = add(Lane16);
      OP_V6_VADDW:         row = add(Lane32);
      OP_V6_VADDBSAT:      row = add(Lane8, Signed | Saturate);
      OP_V6_VADDHSAT:      row = add(Lane16, Signed | Saturate);
      OP_V6_VADDWSAT:      row = add(Lane32, Signed | Saturate);
      OP_V6_VADDUBSAT:     row = add(Lane8, Saturate);
      OP_V6_VADDUHSAT:     row = add(Lane16, Saturate);
      OP_V6_VADDUWSAT:     row = add(Lane32, Saturate);
      OP_V6_VADDB_DV:      row = add(Lane8, Pair);
      OP_V6_VADDH_DV:      row = add(Lane16, Pair);
      OP_V6_VADDW_DV:      row = add(Lane32, Pair);
      OP_V6_VADDBSAT_DV:   row = add(Lane8, Signed | Saturate | Pair);
      OP_V6_VADDHSAT_DV:   row = add(Lane16, Signed | Saturate | Pair);
      OP_V6_VADDWSAT_DV:   row = add(Lane32, Signed | Saturate | Pair);
      OP_V6_VADDUBSAT_DV:  row = add(Lane8, Saturate | Pair);
      OP_V6_VADDUHSAT_DV:  row = add(Lane16, Saturate | Pair);
      OP_V6_VADDUWSAT_DV:  row = add(Lane32, Saturate | Pair);
      OP_V6_VADDUBUBB_SAT: row = add(Lane8, Signed | Saturate | Biased);

      OP_V6_VSUBB:         row = subtract(Lane8);
      OP_V6_VSUBH:         row = subtract(Lane16);
      OP_V6_VSUBW:         row = subtract(Lane32);
      OP_V6_VSUBBSAT:      row = subtract(Lane8, Signed | Saturate);
      OP_V6_VSUBHSAT:      row = subtract(Lane16, Signed | Saturate);
      OP_V6_VSUBWSAT:      row = subtract(Lane32, Signed | Saturate);
      OP_V6_VSUBUBSAT:     row = subtract(Lane8, Saturate);
      OP_V6_VSUBUHSAT:     row = subtract(Lane16, Saturate);
      OP_V6_VSUBUWSAT:     row = subtract(Lane32, Saturate);
      OP_V6_VSUBB_DV:      row = subtract(Lane8, Pair);
      OP_V6_VSUBH_DV:      row = subtract(Lane16, Pair);
      OP_V6_VSUBW_DV:      row = subtract(Lane32, Pair);
      OP_V6_VSUBBSAT_DV:   row = subtract(Lane8, Signed | Saturate | Pair);
      OP_V6_VSUBHSAT_DV:   row = subtract(Lane16, Signed | Saturate | Pair);
      OP_V6_VSUBWSAT_DV:   row = subtract(Lane32, Signed | Saturate | Pair);
      OP_V6_VSUBUBSAT_DV:  row = subtract(Lane8, Saturate | Pair);
      OP_V6_VSUBUHSAT_DV:  row = subtract(Lane16, Saturate | Pair);
      OP_V6_VSUBUWSAT_DV:  row = subtract(Lane32, Saturate | Pair);
      OP_V6_VSUBUBUBB_SAT: row = subtract(Lane8, Signed | Saturate | Biased);

      OP_V6_VADDBQ:        row = add_masked(Lane8);
      OP_V6_VADDHQ:        row = add_masked(Lane16);
      OP_V6_VADDWQ:        row = add_masked(Lane32);
      OP_V6_VADDBNQ:       row = add_masked(Lane8, Inverted);
      OP_V6_VADDHNQ:       row = add_masked(Lane16, Inverted);
      OP_V6_VADDWNQ:       row = add_masked(Lane32, Inverted);
      OP_V6_VSUBBQ:        row = add_masked(Lane8, Subtract);
      OP_V6_VSUBHQ:        row = add_masked(Lane16, Subtract);
      OP_V6_VSUBWQ:        row = add_masked(Lane32, Subtract);
      OP_V6_VSUBBNQ:       row = add_masked(Lane8, Subtract | Inverted);
      OP_V6_VSUBHNQ:       row = add_masked(Lane16, Subtract | Inverted);
      OP_V6_VSUBWNQ:       row = add_masked(Lane32, Subtract | Inverted);

      OP_V6_VADDUBH:       row = add_widened(Lane16);
      OP_V6_VADDUHW:       row = add_widened(Lane32);
      OP_V6_VADDHW:        row = add_widened(Lane32, Signed);
      OP_V6_VADDUBH_ACC:   row = add_widened(Lane16, Accumulate);
      OP_V6_VADDUHW_ACC:   row = add_widened(Lane32, Accumulate);
      OP_V6_VADDHW_ACC:    row = add_widened(Lane32, Signed | Accumulate);
      OP_V6_VSUBUBH:       row = add_widened(Lane16, Subtract);
      OP_V6_VSUBUHW:       row = add_widened(Lane32, Subtract);
      OP_V6_VSUBHW:        row = add_widened(Lane32, Signed | Subtract);

      OP_V6_VADDCARRY:     row = add_carry(MaskQ6, Plain);
      OP_V6_VADDCARRYSAT:  row = add_carry(MaskQ6, Saturate);
      OP_V6_VADDCARRYO:    row = add_carry(MaskAll, Inverted);
      OP_V6_VSUBCARRY:     row = add_carry(MaskQ6, Subtract);
      OP_V6_VSUBCARRYO:    row = add_carry(MaskAll, Subtract);
      default: row = '0;
    endcase
    return row;
  endfunction

  function automatic controls_t measure_row(word_t word);
    /*verilator no_inline_task*/
    controls_t row;
    casez (word)
      OP_V6_VAVGB:      row = average(Lane8, Signed);
      OP_V6_VAVGH:      row = average(Lane16, Signed);
      OP_V6_VAVGW:      row = average(Lane32, Signed);
      OP_V6_VAVGUB:     row = average(Lane8);
      OP_V6_VAVGUH:     row = average(Lane16);
      OP_V6_VAVGUW:     row = average(Lane32);
      OP_V6_VAVGBRND:   row = average(Lane8, Signed | Round);
      OP_V6_VAVGHRND:   row = average(Lane16, Signed | Round);
      OP_V6_VAVGWRND:   row = average(Lane32, Signed | Round);
      OP_V6_VAVGUBRND:  row = average(Lane8, Round);
      OP_V6_VAVGUHRND:  row = average(Lane16, Round);
      OP_V6_VAVGUWRND:  row = average(Lane32, Round);
      OP_V6_VNAVGB:     row = average(Lane8, Signed | Subtract);
      OP_V6_VNAVGH:     row = average(Lane16, Signed | Subtract);
      OP_V6_VNAVGW:     row = average(Lane32, Signed | Subtract);
      OP_V6_VNAVGUB:    row = average(Lane8, Subtract);

      OP_V6_VABSB:      row = add(Lane8, Magnitude);
      OP_V6_VABSH:      row = add(Lane16, Magnitude);
      OP_V6_VABSW:      row = add(Lane32, Magnitude);
      OP_V6_VABSB_SAT:  row = add(Lane8, Magnitude | Saturate);
      OP_V6_VABSH_SAT:  row = add(Lane16, Magnitude | Saturate);
      OP_V6_VABSW_SAT:  row = add(Lane32, Magnitude | Saturate);
      OP_V6_VABSDIFFH:  row = distance(Lane16, Signed);
      OP_V6_VABSDIFFW:  row = distance(Lane32, Signed);
      OP_V6_VABSDIFFUB: row = distance(Lane8);
      OP_V6_VABSDIFFUH: row = distance(Lane16);

      OP_V6_VMAXB:      row = pick(Lane8, Signed);
      OP_V6_VMAXH:      row = pick(Lane16, Signed);
      OP_V6_VMAXW:      row = pick(Lane32, Signed);
      OP_V6_VMAXUB:     row = pick(Lane8);
      OP_V6_VMAXUH:     row = pick(Lane16);
      OP_V6_VMINB:      row = pick(Lane8, Signed | Less);
      OP_V6_VMINH:      row = pick(Lane16, Signed | Less);
      OP_V6_VMINW:      row = pick(Lane32, Signed | Less);
      OP_V6_VMINUB:     row = pick(Lane8, Less);
      OP_V6_VMINUH:     row = pick(Lane16, Less);

      OP_V6_VPOPCOUNTH: row = count(CountOnes, Lane16);
      OP_V6_VCL0H:      row = count(CountZeros, Lane16);
      OP_V6_VCL0W:      row = count(CountZeros, Lane32);
      OP_V6_VNORMAMTH:  row = count(CountNormalize, Lane16);
      OP_V6_VNORMAMTW:  row = count(CountNormalize, Lane32);
      OP_V6_VADDCLBH:   row = count(CountSigns, Lane16, Accumulate);
      OP_V6_VADDCLBW:   row = count(CountSigns, Lane32, Accumulate);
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
      OP_V6_VAND:           row = bitwise(LogicAnd);
      OP_V6_VOR:            row = bitwise(LogicOr);
      OP_V6_VXOR:           row = bitwise(LogicXor);
      OP_V6_VNOT:           row = bitwise(LogicNot);
      OP_V6_VASSIGN:        row = bitwise(LogicFirst);
      OP_V6_VCMOV:          row = bitwise(LogicFirst, Conditional);
      OP_V6_VNCMOV:         row = bitwise(LogicFirst, Conditional);
      OP_V6_EXTRACTW:       row = bitwise(LogicFirst, ToScalar);

      OP_V6_LVSPLATB:       row = splat(Lane8);
      OP_V6_LVSPLATH:       row = splat(Lane16);
      OP_V6_LVSPLATW:       row = splat(Lane32);
      OP_V6_VINSERTWR:      row = splat(Lane32, MaskFirstWord, Keep);
      OP_V6_VANDQRT:        row = splat(Lane32, MaskQ9);
      OP_V6_VANDNQRT:       row = splat(Lane32, MaskQ9, Inverted);
      OP_V6_VANDQRT_ACC:    row = splat(Lane32, MaskQ9, OrInto | Keep);
      OP_V6_VANDNQRT_ACC:   row = splat(Lane32, MaskQ9, OrInto | Keep | Inverted);

      OP_V6_VANDVQV:        row = choose(MaskQ23, Plain);
      OP_V6_VANDVNQV:       row = choose(MaskQ23, Inverted);
      OP_V6_VMUX:           row = choose(MaskQ6, Keep);
      OP_V6_VSWAP:          row = choose(MaskQ6, Keep | Pair);
      OP_V6_VCOMBINE:       row = choose(MaskAll, Keep | Inverted | Pair);
      OP_V6_VCCOMBINE:      row = choose(MaskAll, Keep | Inverted | Pair | Conditional);
      OP_V6_VNCCOMBINE:     row = choose(MaskAll, Keep | Inverted | Pair | Conditional);

      OP_V6_PRED_NOT:       row = predicate(MaskQ9, CombineNone, Inverted);
      OP_V6_PRED_AND:       row = predicate(MaskQ9, CombineAnd);
      OP_V6_PRED_OR:        row = predicate(MaskQ9, CombineOr);
      OP_V6_PRED_XOR:       row = predicate(MaskQ9, CombineXor);
      OP_V6_PRED_AND_N:     row = predicate(MaskQ9, CombineAndNot);
      OP_V6_PRED_OR_N:      row = predicate(MaskQ9, CombineOrNot);
      OP_V6_SHUFFEQH:       row = predicate(MaskQ9, CombineZipBytes);
      OP_V6_SHUFFEQW:       row = predicate(MaskQ9, CombineZipHalves);
      OP_V6_PRED_SCALAR2:   row = predicate(MaskBelow, CombineNone);
      OP_V6_PRED_SCALAR2V2: row = predicate(MaskBelowOrAll, CombineNone);
      OP_V6_VANDVRT:        row = test_bytes(CombineNone);
      OP_V6_VANDVRT_ACC:    row = test_bytes(CombineOr);
      OP_V6_VPREFIXQB:      row = prefix_sum(Lane8);
      OP_V6_VPREFIXQH:      row = prefix_sum(Lane16);
      OP_V6_VPREFIXQW:      row = prefix_sum(Lane32);
      default: row = '0;
    endcase
    return row;
  endfunction

endpackage
