// The decode table of the multiplier. Any other word gets a row of zeros.
package hexagon_hvx_multiply_table_pkg;
  import assay_lane_pkg::*;
  import hexagon_opcode_pkg::*;
  import hexagon_pkg::*;
  import hexagon_hvx_pkg::*;
  import hexagon_hvx_row_pkg::*;

  function automatic controls_t multiply_row(word_t word);
    /*verilator no_inline_task*/
    controls_t row;
    casez (word)
      // Products as wide as their lanes.
      OP_V6_vmpyih, OP_V6_vmpyih_acc: row = product(Lane16, SecondVector, BothSigned);
      OP_V6_vmpyihb, OP_V6_vmpyihb_acc: row = product(Lane16, SecondWordBytes, BothSigned);
      OP_V6_vmpyiwb, OP_V6_vmpyiwb_acc: row = product(Lane32, SecondWordByte, BothSigned);
      OP_V6_vmpyiwub, OP_V6_vmpyiwub_acc: row = product(Lane32, SecondWordByte, Signed);
      OP_V6_vmpyiwh, OP_V6_vmpyiwh_acc: row = product(Lane32, SecondWordHalf, BothSigned);
      OP_V6_vmpyiewuh, OP_V6_vmpyiewuh_acc: row = product(Lane32, SecondEven, Signed);
      OP_V6_vmpyiewh_acc: row = product(Lane32, SecondEven, BothSigned);
      OP_V6_vmpyiowh: row = product(Lane32, SecondOdd, BothSigned);
      OP_V6_vmpyieoh: row = multiply(Lane32, Lane32, FirstRaised, SecondOdd, BothSigned);
      OP_V6_vmpyuhe, OP_V6_vmpyuhe_acc:
      row = multiply(Lane16, Lane32, FirstWiden, SecondScalar, Plain);

      // Their high parts.
      OP_V6_vmpyewuh: row = product(Lane32, SecondEven, Signed, Scale16);
      OP_V6_vmpyhss: row = fraction(Lane16, SecondScalar);
      OP_V6_vmpyhsrs: row = fraction(Lane16, SecondScalar, Round);
      OP_V6_vmpyhvsrs: row = fraction(Lane16, SecondVector, Round);
      OP_V6_vmpyowh, OP_V6_vmpyowh_sacc: row = fraction(Lane32, SecondOdd);
      OP_V6_vmpyowh_rnd, OP_V6_vmpyowh_rnd_sacc: row = fraction(Lane32, SecondOdd, Round);
      OP_V6_vmpyewuh_64: row = long_product(SecondEven, LogicZero, Signed);
      OP_V6_vmpyowh_64_acc: row = long_product(SecondOdd, LogicPartial, BothSigned);
      OP_V6_vmpahhsat: row = polynomial(Scale15, BySigned);
      OP_V6_vmpauhuhsat: row = polynomial(Scale16, Plain);
      OP_V6_vmpsuhuhsat: row = polynomial(Scale16, Subtract);

      // Products twice as wide.
      OP_V6_vmpyubv, OP_V6_vmpyubv_acc: row = widening(Lane16, SecondVector);
      OP_V6_vmpybusv, OP_V6_vmpybusv_acc: row = widening(Lane16, SecondVector, BySigned);
      OP_V6_vmpybv, OP_V6_vmpybv_acc: row = widening(Lane16, SecondVector, BothSigned);
      OP_V6_vmpyub, OP_V6_vmpyub_acc: row = widening(Lane16, SecondScalar);
      OP_V6_vmpybus, OP_V6_vmpybus_acc: row = widening(Lane16, SecondScalar, BySigned);
      OP_V6_vmpyuhv, OP_V6_vmpyuhv_acc: row = widening(Lane32, SecondVector);
      OP_V6_vmpyhus, OP_V6_vmpyhus_acc: row = widening(Lane32, SecondVector, Signed);
      OP_V6_vmpyhv, OP_V6_vmpyhv_acc: row = widening(Lane32, SecondVector, BothSigned);
      OP_V6_vmpyuh, OP_V6_vmpyuh_acc: row = widening(Lane32, SecondScalar);
      OP_V6_vmpyh, OP_V6_vmpyh_acc: row = widening(Lane32, SecondScalar, BothSigned);
      OP_V6_vmpyhsat_acc: row = widening(Lane32, SecondScalar, BothSigned | Saturate);

      // Sums of products within a lane.
      OP_V6_vdmpybus, OP_V6_vdmpybus_acc: row = dot(Lane8, Lane16, SecondScalar, BySigned);
      OP_V6_vrmpyub, OP_V6_vrmpyub_acc: row = dot(Lane8, Lane32, SecondScalar, Plain);
      OP_V6_vrmpybus, OP_V6_vrmpybus_acc: row = dot(Lane8, Lane32, SecondScalar, BySigned);
      OP_V6_vrmpyubv, OP_V6_vrmpyubv_acc: row = dot(Lane8, Lane32, SecondVector, Plain);
      OP_V6_vrmpybusv, OP_V6_vrmpybusv_acc: row = dot(Lane8, Lane32, SecondVector, BySigned);
      OP_V6_vrmpybv, OP_V6_vrmpybv_acc: row = dot(Lane8, Lane32, SecondVector, BothSigned);
      OP_V6_vdmpyhb, OP_V6_vdmpyhb_acc: row = dot(Lane16, Lane32, SecondWordBytes, BothSigned);
      OP_V6_vdmpyhsat, OP_V6_vdmpyhsat_acc:
      row = dot(Lane16, Lane32, SecondScalar, BothSigned | Saturate);
      OP_V6_vdmpyhsusat, OP_V6_vdmpyhsusat_acc:
      row = dot(Lane16, Lane32, SecondScalar, Signed | Saturate);
      OP_V6_vdmpyhvsat, OP_V6_vdmpyhvsat_acc:
      row = dot(Lane16, Lane32, SecondVector, BothSigned | Saturate);

      // Sums across the two vectors of a pair.
      OP_V6_vmpabuu, OP_V6_vmpabuu_acc: row = across(Lane16, SecondPassBytes);
      OP_V6_vmpabus, OP_V6_vmpabus_acc: row = across(Lane16, SecondPassBytes, BySigned);
      OP_V6_vmpauhb, OP_V6_vmpauhb_acc: row = across(Lane32, SecondPassBytes, BySigned);
      OP_V6_vmpahb, OP_V6_vmpahb_acc: row = across(Lane32, SecondPassBytes, BothSigned);
      OP_V6_vmpabuuv: row = across(Lane16, SecondZip);
      OP_V6_vmpabusv: row = across(Lane16, SecondZip, BySigned);

      // Sums over a window that slides through a pair.
      OP_V6_vdmpybus_dv, OP_V6_vdmpybus_dv_acc: row = sliding(Lane16, SecondScalar, BySigned);
      OP_V6_vdmpyhb_dv, OP_V6_vdmpyhb_dv_acc: row = sliding(Lane32, SecondWordBytes, BothSigned);
      OP_V6_vtmpybus, OP_V6_vtmpybus_acc: row = sliding(Lane16, SecondScalar, BySigned, LogicTap);
      OP_V6_vtmpyb, OP_V6_vtmpyb_acc: row = sliding(Lane16, SecondScalar, BothSigned, LogicTap);
      OP_V6_vtmpyhb, OP_V6_vtmpyhb_acc:
      row = sliding(Lane32, SecondWordBytes, BothSigned, LogicTap);
      OP_V6_vdmpyhisat, OP_V6_vdmpyhisat_acc:
      row = multiply(Lane16, Lane32, FirstWindow, SecondScalar, BothSigned | Saturate | Odd);
      OP_V6_vdmpyhsuisat, OP_V6_vdmpyhsuisat_acc:
      row = multiply(Lane16, Lane32, FirstWindow, SecondScalar, Signed | Saturate | Odd);
      OP_V6_vrmpyubi, OP_V6_vrmpyubi_acc:
      row = multiply(Lane8, Lane32, FirstSkewed, SecondScalar, Pair);
      OP_V6_vrmpybusi, OP_V6_vrmpybusi_acc:
      row = multiply(Lane8, Lane32, FirstSkewed, SecondScalar, BySigned | Pair);
      OP_V6_vrsadubi, OP_V6_vrsadubi_acc: row = sum_distances(Lane8, FirstSkewed);
      OP_V6_vdsaduh, OP_V6_vdsaduh_acc: row = sum_distances(Lane16, FirstWindow);
      default: row = '0;
    endcase
    // Bit 13 asks for accumulation. The forms that update their destination read it otherwise.
    row.mode.accumulate = row.legal && word[13] && row.read == ReadPlain;
    return row;
  endfunction

endpackage
