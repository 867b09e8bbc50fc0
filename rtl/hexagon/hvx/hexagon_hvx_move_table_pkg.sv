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
      OP_V6_vaslh:          row = shift(Lane16, Left);
      OP_V6_vaslw:          row = shift(Lane32, Left);
      OP_V6_vasrh:          row = shift(Lane16, Signed);
      OP_V6_vasrw:          row = shift(Lane32, Signed);
      OP_V6_vlsrb:          row = shift(Lane8);
      OP_V6_vlsrh:          row = shift(Lane16);
      OP_V6_vlsrw:          row = shift(Lane32);
      OP_V6_vaslh_acc:      row = shift(Lane16, Left | Accumulate);
      OP_V6_vaslw_acc:      row = shift(Lane32, Left | Accumulate);
      OP_V6_vasrh_acc:      row = shift(Lane16, Signed | Accumulate);
      OP_V6_vasrw_acc:      row = shift(Lane32, Signed | Accumulate);

      OP_V6_vaslhv:         row = shift_each(Lane16, Signed | Left);
      OP_V6_vaslwv:         row = shift_each(Lane32, Signed | Left);
      OP_V6_vasrhv:         row = shift_each(Lane16, Signed);
      OP_V6_vasrwv:         row = shift_each(Lane32, Signed);
      OP_V6_vlsrhv:         row = shift_each(Lane16);
      OP_V6_vlsrwv:         row = shift_each(Lane32);
      OP_V6_vrotr:          row = make_row(UnitShift, ShiftRotate, Lane32, Plain);
      OP_V6_vasr_into:
      row = make_row(UnitShift, ShiftInto, Lane32, Signed | Pair, ReadPartial);

      OP_V6_vasrwh:         row = narrow(Lane32, Signed);
      OP_V6_vasrhbsat:      row = narrow(Lane16, Signed | Saturate);
      OP_V6_vasrwhsat:      row = narrow(Lane32, Signed | Saturate);
      OP_V6_vasrhbrndsat:   row = narrow(Lane16, Signed | Saturate | Round);
      OP_V6_vasrwhrndsat:   row = narrow(Lane32, Signed | Saturate | Round);
      OP_V6_vasrhubsat:     row = narrow(Lane16, Signed | ToUnsigned | Saturate);
      OP_V6_vasrwuhsat:     row = narrow(Lane32, Signed | ToUnsigned | Saturate);
      OP_V6_vasrhubrndsat:  row = narrow(Lane16, Signed | ToUnsigned | Saturate | Round);
      OP_V6_vasrwuhrndsat:  row = narrow(Lane32, Signed | ToUnsigned | Saturate | Round);
      OP_V6_vasruhubsat:    row = narrow(Lane16, ToUnsigned | Saturate);
      OP_V6_vasruwuhsat:    row = narrow(Lane32, ToUnsigned | Saturate);
      OP_V6_vasruhubrndsat: row = narrow(Lane16, ToUnsigned | Saturate | Round);
      OP_V6_vasruwuhrndsat: row = narrow(Lane32, ToUnsigned | Saturate | Round);

      OP_V6_vroundhb:       row = round_off(Lane16, Signed);
      OP_V6_vroundwh:       row = round_off(Lane32, Signed);
      OP_V6_vroundhub:      row = round_off(Lane16, Signed | ToUnsigned);
      OP_V6_vroundwuh:      row = round_off(Lane32, Signed | ToUnsigned);
      OP_V6_vrounduhub:     row = round_off(Lane16, ToUnsigned);
      OP_V6_vrounduwuh:     row = round_off(Lane32, ToUnsigned);
      OP_V6_vsathub:        row = clamp(Lane16, Signed | ToUnsigned);
      OP_V6_vsatwh:         row = clamp(Lane32, Signed);
      OP_V6_vsatuwuh:       row = clamp(Lane32, ToUnsigned);
      OP_V6_vsatdw:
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
      OP_V6_vzb:            row = rearrange(FirstWiden, Lane16, Pair);
      OP_V6_vzh:            row = rearrange(FirstWiden, Lane32, Pair);
      OP_V6_vsb:            row = rearrange(FirstWiden, Lane16, Signed | Pair);
      OP_V6_vsh:            row = rearrange(FirstWiden, Lane32, Signed | Pair);
      OP_V6_vshuffeb:       row = rearrange(FirstZip, Lane16);
      OP_V6_vshufeh:        row = rearrange(FirstZip, Lane32);
      OP_V6_vshuffob:       row = rearrange(FirstZip, Lane16, Odd);
      OP_V6_vshufoh:        row = rearrange(FirstZip, Lane32, Odd);
      OP_V6_vshufoeb:       row = rearrange(FirstZip, Lane16, Pair);
      OP_V6_vshufoeh:       row = rearrange(FirstZip, Lane32, Pair);
      OP_V6_vlut4:          row = make_row(UnitLogic, LogicLookup, Lane16, Plain, ReadUpdate);

      OP_V6_vpackeb:        row = pack(rearrange(FirstZip, Lane16));
      OP_V6_vpackeh:        row = pack(rearrange(FirstZip, Lane32));
      OP_V6_vpackob:        row = pack(rearrange(FirstZip, Lane16, Odd));
      OP_V6_vpackoh:        row = pack(rearrange(FirstZip, Lane32, Odd));
      OP_V6_vpackhb_sat:    row = pack(clamp(Lane16, Signed));
      OP_V6_vpackwh_sat:    row = pack(clamp(Lane32, Signed));
      OP_V6_vpackhub_sat:   row = pack(clamp(Lane16, Signed | ToUnsigned));
      OP_V6_vpackwuh_sat:   row = pack(clamp(Lane32, Signed | ToUnsigned));
      OP_V6_vunpackub:      row = permute(PermuteUnpack, ReadPlain, Lane8, Pair);
      OP_V6_vunpackuh:      row = permute(PermuteUnpack, ReadPlain, Lane16, Pair);
      OP_V6_vunpackb:       row = permute(PermuteUnpack, ReadPlain, Lane8, Signed | Pair);
      OP_V6_vunpackh:       row = permute(PermuteUnpack, ReadPlain, Lane16, Signed | Pair);
      OP_V6_vunpackob:      row = permute(PermuteUnpack, ReadPlain, Lane8, OrInto | Pair);
      OP_V6_vunpackoh:      row = permute(PermuteUnpack, ReadPlain, Lane16, OrInto | Pair);

      OP_V6_valignb:        row = permute(PermuteAlign, ReadJoined);
      OP_V6_valignbi:       row = permute(PermuteAlign, ReadJoined, Lane8, Immediate);
      OP_V6_vlalignb:       row = permute(PermuteAlign, ReadJoined, Lane8, Left);
      OP_V6_vlalignbi:      row = permute(PermuteAlign, ReadJoined, Lane8, Left | Immediate);
      OP_V6_vror:           row = permute(PermuteRotate, ReadPlain);
      OP_V6_vdealb:         row = permute(PermuteDeal, ReadPlain, Lane8);
      OP_V6_vdealh:         row = permute(PermuteDeal, ReadPlain, Lane16);
      OP_V6_vdealb4w:       row = permute(PermuteDealFour, ReadJoined);
      OP_V6_vshuffb:        row = permute(PermuteShuffle, ReadPlain, Lane8);
      OP_V6_vshuffh:        row = permute(PermuteShuffle, ReadPlain, Lane16);
      OP_V6_vshuffvdd:      row = permute(PermuteButterfly, ReadJoined, Lane8, Pair);
      OP_V6_vdealvdd:       row = permute(PermuteButterfly, ReadJoined, Lane8, Descending | Pair);
      OP_V6_vshuff:         row = permute(PermuteButterfly, ReadUpdate, Lane8, Pair | Exchange);
      OP_V6_vdeal:
      row = permute(PermuteButterfly, ReadUpdate, Lane8, Descending | Pair | Exchange);
      OP_V6_vdelta:         row = permute(PermuteDelta, ReadJoined, Lane8, Descending);
      OP_V6_vrdelta:        row = permute(PermuteDelta, ReadJoined);

      OP_V6_vlutvvb:        row = permute(PermuteLookup, ReadJoined);
      OP_V6_vlutvvb_nm:     row = permute(PermuteLookup, ReadJoined, Lane8, NoMatch);
      OP_V6_vlutvvb_oracc:  row = permute(PermuteLookup, ReadJoined, Lane8, OrInto);
      OP_V6_vlutvvbi:       row = permute(PermuteLookup, ReadJoined, Lane8, Immediate);
      OP_V6_vlutvvb_oracci: row = permute(PermuteLookup, ReadJoined, Lane8, Immediate | OrInto);
      OP_V6_vlutvwh:        row = permute(PermuteLookup, ReadJoined, Lane16, Pair);
      OP_V6_vlutvwh_nm:     row = permute(PermuteLookup, ReadJoined, Lane16, NoMatch | Pair);
      OP_V6_vlutvwh_oracc:  row = permute(PermuteLookup, ReadJoined, Lane16, OrInto | Pair);
      OP_V6_vlutvwhi:       row = permute(PermuteLookup, ReadJoined, Lane16, Immediate | Pair);
      OP_V6_vlutvwh_oracci:
      row = permute(PermuteLookup, ReadJoined, Lane16, Immediate | OrInto | Pair);
      default: row = '0;
    endcase
    return row;
  endfunction

endpackage
