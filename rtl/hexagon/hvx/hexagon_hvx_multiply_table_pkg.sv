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
      OP_V6_VMPYIH, OP_V6_VMPYIH_ACC: row = product(Lane16, SecondVector, BothSigned);
      OP_V6_VMPYIHB, OP_V6_VMPYIHB_ACC: row = product(Lane16, SecondWordBytes, BothSigned);
      OP_V6_VMPYIWB, OP_V6_VMPYIWB_ACC: row = product(Lane32, SecondWordByte, BothSigned);
      OP_V6_VMPYIWUB, OP_V6_VMPYIWUB_ACC: row = product(Lane32, SecondWordByte, Signed);
      OP_V6_VMPYIWH, OP_V6_VMPYIWH_ACC: row = product(Lane32, SecondWordHalf, BothSigned);
      OP_V6_VMPYIEWUH, OP_V6_VMPYIEWUH_ACC: row = product(Lane32, SecondEven, Signed);
      OP_V6_VMPYIEWH_ACC: row = product(Lane32, SecondEven, BothSigned);
      OP_V6_VMPYIOWH: row = product(Lane32, SecondOdd, BothSigned);
      OP_V6_VMPYIEOH: row = multiply(Lane32, Lane32, FirstRaised, SecondOdd, BothSigned);
      OP_V6_VMPYUHE, OP_V6_VMPYUHE_ACC:
      row = multiply(Lane16, Lane32, FirstWiden, SecondScalar, Plain);

      // Their high parts.
      OP_V6_VMPYEWUH: row = product(Lane32, SecondEven, Signed, Scale16);
      OP_V6_VMPYHSS: row = fraction(Lane16, SecondScalar);
      OP_V6_VMPYHSRS: row = fraction(Lane16, SecondScalar, Round);
      OP_V6_VMPYHVSRS: row = fraction(Lane16, SecondVector, Round);
      OP_V6_VMPYOWH, OP_V6_VMPYOWH_SACC: row = fraction(Lane32, SecondOdd);
      OP_V6_VMPYOWH_RND, OP_V6_VMPYOWH_RND_SACC: row = fraction(Lane32, SecondOdd, Round);
      OP_V6_VMPYEWUH_64: row = long_product(SecondEven, LogicZero, Signed);
      OP_V6_VMPYOWH_64_ACC: row = long_product(SecondOdd, LogicPartial, BothSigned);
      OP_V6_VMPAHHSAT: row = polynomial(Scale15, BySigned);
      OP_V6_VMPAUHUHSAT: row = polynomial(Scale16, Plain);
      OP_V6_VMPSUHUHSAT: row = polynomial(Scale16, Subtract);

      // Products twice as wide.
      OP_V6_VMPYUBV, OP_V6_VMPYUBV_ACC: row = widening(Lane16, SecondVector);
      OP_V6_VMPYBUSV, OP_V6_VMPYBUSV_ACC: row = widening(Lane16, SecondVector, BySigned);
      OP_V6_VMPYBV, OP_V6_VMPYBV_ACC: row = widening(Lane16, SecondVector, BothSigned);
      OP_V6_VMPYUB, OP_V6_VMPYUB_ACC: row = widening(Lane16, SecondScalar);
      OP_V6_VMPYBUS, OP_V6_VMPYBUS_ACC: row = widening(Lane16, SecondScalar, BySigned);
      OP_V6_VMPYUHV, OP_V6_VMPYUHV_ACC: row = widening(Lane32, SecondVector);
      OP_V6_VMPYHUS, OP_V6_VMPYHUS_ACC: row = widening(Lane32, SecondVector, Signed);
      OP_V6_VMPYHV, OP_V6_VMPYHV_ACC: row = widening(Lane32, SecondVector, BothSigned);
      OP_V6_VMPYUH, OP_V6_VMPYUH_ACC: row = widening(Lane32, SecondScalar);
      OP_V6_VMPYH, OP_V6_VMPYH_ACC: row = widening(Lane32, SecondScalar, BothSigned);
      OP_V6_VMPYHSAT_ACC: row = widening(Lane32, SecondScalar, BothSigned | Saturate);

      // Sums of products within a lane.
      OP_V6_VDMPYBUS, OP_V6_VDMPYBUS_ACC: row = dot(Lane8, Lane16, SecondScalar, BySigned);
      OP_V6_VRMPYUB, OP_V6_VRMPYUB_ACC: row = dot(Lane8, Lane32, SecondScalar, Plain);
      OP_V6_VRMPYBUS, OP_V6_VRMPYBUS_ACC: row = dot(Lane8, Lane32, SecondScalar, BySigned);
      OP_V6_VRMPYUBV, OP_V6_VRMPYUBV_ACC: row = dot(Lane8, Lane32, SecondVector, Plain);
      OP_V6_VRMPYBUSV, OP_V6_VRMPYBUSV_ACC: row = dot(Lane8, Lane32, SecondVector, BySigned);
      OP_V6_VRMPYBV, OP_V6_VRMPYBV_ACC: row = dot(Lane8, Lane32, SecondVector, BothSigned);
      OP_V6_VDMPYHB, OP_V6_VDMPYHB_ACC: row = dot(Lane16, Lane32, SecondWordBytes, BothSigned);
      OP_V6_VDMPYHSAT, OP_V6_VDMPYHSAT_ACC:
      row = dot(Lane16, Lane32, SecondScalar, BothSigned | Saturate);
      OP_V6_VDMPYHSUSAT, OP_V6_VDMPYHSUSAT_ACC:
      row = dot(Lane16, Lane32, SecondScalar, Signed | Saturate);
      OP_V6_VDMPYHVSAT, OP_V6_VDMPYHVSAT_ACC:
      row = dot(Lane16, Lane32, SecondVector, BothSigned | Saturate);

      // Sums across the two vectors of a pair.
      OP_V6_VMPABUU, OP_V6_VMPABUU_ACC: row = across(Lane16, SecondPassBytes);
      OP_V6_VMPABUS, OP_V6_VMPABUS_ACC: row = across(Lane16, SecondPassBytes, BySigned);
      OP_V6_VMPAUHB, OP_V6_VMPAUHB_ACC: row = across(Lane32, SecondPassBytes, BySigned);
      OP_V6_VMPAHB, OP_V6_VMPAHB_ACC: row = across(Lane32, SecondPassBytes, BothSigned);
      OP_V6_VMPABUUV: row = across(Lane16, SecondZip);
      OP_V6_VMPABUSV: row = across(Lane16, SecondZip, BySigned);

      // Sums over a window that slides through a pair.
      OP_V6_VDMPYBUS_DV, OP_V6_VDMPYBUS_DV_ACC: row = sliding(Lane16, SecondScalar, BySigned);
      OP_V6_VDMPYHB_DV, OP_V6_VDMPYHB_DV_ACC: row = sliding(Lane32, SecondWordBytes, BothSigned);
      OP_V6_VTMPYBUS, OP_V6_VTMPYBUS_ACC: row = sliding(Lane16, SecondScalar, BySigned, LogicTap);
      OP_V6_VTMPYB, OP_V6_VTMPYB_ACC: row = sliding(Lane16, SecondScalar, BothSigned, LogicTap);
      OP_V6_VTMPYHB, OP_V6_VTMPYHB_ACC:
      row = sliding(Lane32, SecondWordBytes, BothSigned, LogicTap);
      OP_V6_VDMPYHISAT, OP_V6_VDMPYHISAT_ACC:
      row = multiply(Lane16, Lane32, FirstWindow, SecondScalar, BothSigned | Saturate | Odd);
      OP_V6_VDMPYHSUISAT, OP_V6_VDMPYHSUISAT_ACC:
      row = multiply(Lane16, Lane32, FirstWindow, SecondScalar, Signed | Saturate | Odd);
      OP_V6_VRMPYUBI, OP_V6_VRMPYUBI_ACC:
      row = multiply(Lane8, Lane32, FirstSkewed, SecondScalar, Pair);
      OP_V6_VRMPYBUSI, OP_V6_VRMPYBUSI_ACC:
      row = multiply(Lane8, Lane32, FirstSkewed, SecondScalar, BySigned | Pair);
      OP_V6_VRSADUBI, OP_V6_VRSADUBI_ACC: row = sum_distances(Lane8, FirstSkewed);
      OP_V6_VDSADUH, OP_V6_VDSADUH_ACC: row = sum_distances(Lane16, FirstWindow);
      default: row = '0;
    endcase
    // Bit 13 asks for accumulation. The forms that update their destination read it otherwise.
    row.mode.accumulate = row.legal && word[13] && row.read == ReadPlain;
    return row;
  endfunction

endpackage
