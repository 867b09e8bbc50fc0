// The decode tables of shifts and permutations. Any other word gets a row of zeros.
package hexagon_hvx_move_table_pkg;
  import assay_lane_pkg::*;
  import hexagon_opcode_pkg::*;
  import hexagon_pkg::*;
  import hexagon_hvx_pkg::*;
  import hexagon_hvx_row_pkg::*;

  function automatic controls_t shift_row(word_t word);
    /*verilator no_inline_task*/
    controls_t row;
    casez (word)
      OP_V6_VASLH:          row = shift(Lane16, Left);
      OP_V6_VASLW:          row = shift(Lane32, Left);
      OP_V6_VASRH:          row = shift(Lane16, Signed);
      OP_V6_VASRW:          row = shift(Lane32, Signed);
      OP_V6_VLSRB:          row = shift(Lane8);
      OP_V6_VLSRH:          row = shift(Lane16);
      OP_V6_VLSRW:          row = shift(Lane32);
      OP_V6_VASLH_ACC:      row = shift(Lane16, Left | Accumulate);
      OP_V6_VASLW_ACC:      row = shift(Lane32, Left | Accumulate);
      OP_V6_VASRH_ACC:      row = shift(Lane16, Signed | Accumulate);
      OP_V6_VASRW_ACC:      row = shift(Lane32, Signed | Accumulate);

      OP_V6_VASLHV:         row = shift_each(Lane16, Signed | Left);
      OP_V6_VASLWV:         row = shift_each(Lane32, Signed | Left);
      OP_V6_VASRHV:         row = shift_each(Lane16, Signed);
      OP_V6_VASRWV:         row = shift_each(Lane32, Signed);
      OP_V6_VLSRHV:         row = shift_each(Lane16);
      OP_V6_VLSRWV:         row = shift_each(Lane32);
      OP_V6_VROTR:          row = make_row(UnitShift, ShiftRotate, Lane32, Plain);
      OP_V6_VASR_INTO:
      row = make_row(UnitShift, ShiftInto, Lane32, Signed | Pair, ReadPartial);

      OP_V6_VASRWH:         row = narrow(Lane32, Signed);
      OP_V6_VASRHBSAT:      row = narrow(Lane16, Signed | Saturate);
      OP_V6_VASRWHSAT:      row = narrow(Lane32, Signed | Saturate);
      OP_V6_VASRHBRNDSAT:   row = narrow(Lane16, Signed | Saturate | Round);
      OP_V6_VASRWHRNDSAT:   row = narrow(Lane32, Signed | Saturate | Round);
      OP_V6_VASRHUBSAT:     row = narrow(Lane16, Signed | ToUnsigned | Saturate);
      OP_V6_VASRWUHSAT:     row = narrow(Lane32, Signed | ToUnsigned | Saturate);
      OP_V6_VASRHUBRNDSAT:  row = narrow(Lane16, Signed | ToUnsigned | Saturate | Round);
      OP_V6_VASRWUHRNDSAT:  row = narrow(Lane32, Signed | ToUnsigned | Saturate | Round);
      OP_V6_VASRUHUBSAT:    row = narrow(Lane16, ToUnsigned | Saturate);
      OP_V6_VASRUWUHSAT:    row = narrow(Lane32, ToUnsigned | Saturate);
      OP_V6_VASRUHUBRNDSAT: row = narrow(Lane16, ToUnsigned | Saturate | Round);
      OP_V6_VASRUWUHRNDSAT: row = narrow(Lane32, ToUnsigned | Saturate | Round);

      OP_V6_VROUNDHB:       row = round_off(Lane16, Signed);
      OP_V6_VROUNDWH:       row = round_off(Lane32, Signed);
      OP_V6_VROUNDHUB:      row = round_off(Lane16, Signed | ToUnsigned);
      OP_V6_VROUNDWUH:      row = round_off(Lane32, Signed | ToUnsigned);
      OP_V6_VROUNDUHUB:     row = round_off(Lane16, ToUnsigned);
      OP_V6_VROUNDUWUH:     row = round_off(Lane32, ToUnsigned);
      OP_V6_VSATHUB:        row = clamp(Lane16, Signed | ToUnsigned);
      OP_V6_VSATWH:         row = clamp(Lane32, Signed);
      OP_V6_VSATUWUH:       row = clamp(Lane32, ToUnsigned);
      OP_V6_VSATDW:
      row = make_row(UnitShift, ShiftClampPair, Lane32, Signed | Saturate, ReadJoined);
      default: row = '0;
    endcase
    return row;
  endfunction

  function automatic controls_t permute_row(word_t word);
    /*verilator no_inline_task*/
    controls_t row;
    casez (word)
      // Within lanes.
      OP_V6_VZB:            row = rearrange(FirstWiden, Lane16, Pair);
      OP_V6_VZH:            row = rearrange(FirstWiden, Lane32, Pair);
      OP_V6_VSB:            row = rearrange(FirstWiden, Lane16, Signed | Pair);
      OP_V6_VSH:            row = rearrange(FirstWiden, Lane32, Signed | Pair);
      OP_V6_VSHUFFEB:       row = rearrange(FirstZip, Lane16);
      OP_V6_VSHUFEH:        row = rearrange(FirstZip, Lane32);
      OP_V6_VSHUFFOB:       row = rearrange(FirstZip, Lane16, Odd);
      OP_V6_VSHUFOH:        row = rearrange(FirstZip, Lane32, Odd);
      OP_V6_VSHUFOEB:       row = rearrange(FirstZip, Lane16, Pair);
      OP_V6_VSHUFOEH:       row = rearrange(FirstZip, Lane32, Pair);
      OP_V6_VLUT4:          row = make_row(UnitLogic, LogicLookup, Lane16, Plain, ReadUpdate);

      OP_V6_VPACKEB:        row = pack(rearrange(FirstZip, Lane16));
      OP_V6_VPACKEH:        row = pack(rearrange(FirstZip, Lane32));
      OP_V6_VPACKOB:        row = pack(rearrange(FirstZip, Lane16, Odd));
      OP_V6_VPACKOH:        row = pack(rearrange(FirstZip, Lane32, Odd));
      OP_V6_VPACKHB_SAT:    row = pack(clamp(Lane16, Signed));
      OP_V6_VPACKWH_SAT:    row = pack(clamp(Lane32, Signed));
      OP_V6_VPACKHUB_SAT:   row = pack(clamp(Lane16, Signed | ToUnsigned));
      OP_V6_VPACKWUH_SAT:   row = pack(clamp(Lane32, Signed | ToUnsigned));
      OP_V6_VUNPACKUB:      row = permute(PermuteUnpack, ReadPlain, Lane8, Pair);
      OP_V6_VUNPACKUH:      row = permute(PermuteUnpack, ReadPlain, Lane16, Pair);
      OP_V6_VUNPACKB:       row = permute(PermuteUnpack, ReadPlain, Lane8, Signed | Pair);
      OP_V6_VUNPACKH:       row = permute(PermuteUnpack, ReadPlain, Lane16, Signed | Pair);
      OP_V6_VUNPACKOB:      row = permute(PermuteUnpack, ReadPlain, Lane8, OrInto | Pair);
      OP_V6_VUNPACKOH:      row = permute(PermuteUnpack, ReadPlain, Lane16, OrInto | Pair);

      OP_V6_VALIGNB:        row = permute(PermuteAlign, ReadJoined);
      OP_V6_VALIGNBI:       row = permute(PermuteAlign, ReadJoined, Lane8, Immediate);
      OP_V6_VLALIGNB:       row = permute(PermuteAlign, ReadJoined, Lane8, Left);
      OP_V6_VLALIGNBI:      row = permute(PermuteAlign, ReadJoined, Lane8, Left | Immediate);
      OP_V6_VROR:           row = permute(PermuteRotate, ReadPlain);
      OP_V6_VDEALB:         row = permute(PermuteDeal, ReadPlain, Lane8);
      OP_V6_VDEALH:         row = permute(PermuteDeal, ReadPlain, Lane16);
      OP_V6_VDEALB4W:       row = permute(PermuteDealFour, ReadJoined);
      OP_V6_VSHUFFB:        row = permute(PermuteShuffle, ReadPlain, Lane8);
      OP_V6_VSHUFFH:        row = permute(PermuteShuffle, ReadPlain, Lane16);
      OP_V6_VSHUFFVDD:      row = permute(PermuteButterfly, ReadJoined, Lane8, Pair);
      OP_V6_VDEALVDD:       row = permute(PermuteButterfly, ReadJoined, Lane8, Descending | Pair);
      OP_V6_VSHUFF:         row = permute(PermuteButterfly, ReadUpdate, Lane8, Pair | Exchange);
      OP_V6_VDEAL:
      row = permute(PermuteButterfly, ReadUpdate, Lane8, Descending | Pair | Exchange);
      OP_V6_VDELTA:         row = permute(PermuteDelta, ReadJoined, Lane8, Descending);
      OP_V6_VRDELTA:        row = permute(PermuteDelta, ReadJoined);

      OP_V6_VLUTVVB:        row = permute(PermuteLookup, ReadJoined);
      OP_V6_VLUTVVB_NM:     row = permute(PermuteLookup, ReadJoined, Lane8, NoMatch);
      OP_V6_VLUTVVB_ORACC:  row = permute(PermuteLookup, ReadJoined, Lane8, OrInto);
      OP_V6_VLUTVVBI:       row = permute(PermuteLookup, ReadJoined, Lane8, Immediate);
      OP_V6_VLUTVVB_ORACCI: row = permute(PermuteLookup, ReadJoined, Lane8, Immediate | OrInto);
      OP_V6_VLUTVWH:        row = permute(PermuteLookup, ReadJoined, Lane16, Pair);
      OP_V6_VLUTVWH_NM:     row = permute(PermuteLookup, ReadJoined, Lane16, NoMatch | Pair);
      OP_V6_VLUTVWH_ORACC:  row = permute(PermuteLookup, ReadJoined, Lane16, OrInto | Pair);
      OP_V6_VLUTVWHI:       row = permute(PermuteLookup, ReadJoined, Lane16, Immediate | Pair);
      OP_V6_VLUTVWH_ORACCI:
      row = permute(PermuteLookup, ReadJoined, Lane16, Immediate | OrInto | Pair);
      default: row = '0;
    endcase
    return row;
  endfunction

endpackage
