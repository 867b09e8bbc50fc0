// Moves between a GPR and the accumulators, DSPControl and UserLocal. Combinational.
module mips_move
  import mips_config_pkg::Xlen;
  import mips_pkg::*;
(
    input logic         en_i,      // While low, nothing moves.
    input move_op_e     op_i,
    input logic [5:0]   fields_i,  // The mask of rddsp and wrdsp.
    input xword_t       rs_i,
    input xword_t       userlocal_i,
    input acc_t         acc_i,
    input dsp_control_t dsp_i,

    output xword_t       gpr_o,
    output acc_t         acc_o,
    output dsp_control_t dsp_o
);

  function automatic dsp_control_t selected_bits();
    return '{
        pos: {$bits(pos_t) {fields_i[0]}},
        scount: {6{fields_i[1]}},
        carry: fields_i[2],
        ouflag: {8{fields_i[3]}},
        ccond: {$bits(mask_t) {fields_i[4]}},
        efi: fields_i[5]
    };
  endfunction

  always_comb begin
    gpr_o = '0;
    acc_o = acc_i;
    dsp_o = dsp_i;
    if (en_i) begin
      case (op_i)
        MoveFromHi:        gpr_o = acc_i.hi;
        MoveFromLo:        gpr_o = acc_i.lo;
        MoveFromUserLocal: gpr_o = userlocal_i;
        MoveFromDsp:       gpr_o = Xlen'(dsp_to_word(dsp_i & selected_bits()));
        MoveToHi:          acc_o.hi = rs_i;
        MoveToLo:          acc_o.lo = rs_i;
        MoveToDsp: begin
          dsp_o = dsp_from_word(rs_i[31:0]) & selected_bits() | dsp_i & ~selected_bits();
        end
        default: begin
          acc_o = acc_from_slice({acc_i.lo[31:0], rs_i[31:0]});
          dsp_o.pos = dsp_i.pos + pos_t'(32);
        end
      endcase
    end
  end

endmodule
