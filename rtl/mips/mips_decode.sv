// Turns an instruction word into controls, a destination and an immediate. Combinational.
//
// The sources are always the registers in the rs and rt fields, and accumulator `ac`. An undefined
// word becomes an instruction that does nothing but trap.
module mips_decode
  import assay_pkg::*;
  import mips_config_pkg::Xlen;
  import mips_pkg::*;
  import mips_decode_pkg::*;
#(
    parameter bit Dsp = 1'b1,
    parameter bit Msa = 1'b0   // Only lsa and dlsa: mips_cop_decode has the rest.
) (
    input  word_t    insn_i,
    output decoded_t decoded_o
);

  insn_t insn;
  row_t base_row, word_row, row;
  logic reads_acc;
  ac_t ac;

  assign insn = insn_i;

  mips_decode_base #(
      .Msa(Msa)
  ) u_base (
      .insn_i(insn),
      .row_o (base_row)
  );

  // mfhi and mflo need the rd field for their destination, and name the accumulator in rs.
  assign reads_acc = base_row.controls.unit == UnitMove &&
      base_row.controls.move inside {MoveFromHi, MoveFromLo};
  assign ac = reads_acc ? insn.rs[1:0] : insn.rd[1:0];

  if (Dsp) begin : gen_dsp
    row_t dsp_row;

    mips_decode_dsp u_dsp (
        .insn_i(insn),
        .row_o (dsp_row)
    );

    assign word_row = base_row.controls.trap == TrapIllegal ? dsp_row : base_row;
  end else begin : gen_no_dsp
    assign word_row = (reads_acc || base_row.controls.writes_acc) && ac != '0 ?
        illegal() : base_row;
  end

  if (Xlen == 64) begin : gen_doubleword
    row_t doubleword_row;

    mips_decode_doubleword #(
        .Msa(Msa)
    ) u_doubleword (
        .insn_i(insn),
        .row_o (doubleword_row)
    );

    assign row = word_row.controls.trap == TrapIllegal ? doubleword_row : word_row;
  end else begin : gen_no_doubleword
    assign row = word_row;
  end

  logic rd_plus_32, sa_plus_32;

  assign rd_plus_32 = Xlen == 64 && row.imm inside {ImmRd32Sa, ImmRd32Sa32};
  assign sa_plus_32 = Xlen == 64 && row.imm inside {ImmRdSa32, ImmRd32Sa32};

  always_comb begin
    decoded_o.controls = row.controls;
    decoded_o.ac = ac;

    case (row.dest)
      DestNone: decoded_o.dest = 5'd0;
      DestRd:   decoded_o.dest = insn.rd;
      DestRt:   decoded_o.dest = insn.rt;
      default:  decoded_o.dest = 5'd31;
    endcase

    case (row.imm)
      ImmSigned:       decoded_o.imm = 32'(signed'(insn[15:0]));
      ImmUnsigned:     decoded_o.imm = 32'(insn[15:0]);
      ImmUpper:        decoded_o.imm = {insn[15:0], 16'b0};
      ImmIndex:        decoded_o.imm = 32'(insn[25:0]);
      ImmRs:           decoded_o.imm = 32'(insn.rs);
      ImmRd:           decoded_o.imm = 32'({insn.rt, insn.rd});
      ImmRsRt:         decoded_o.imm = 32'(signed'({insn.rs, insn.rt}));
      ImmAccShift:     decoded_o.imm = 32'(insn[25:20]);
      ImmBytePosition: decoded_o.imm = 32'({-insn.rd[1:0], 3'b0});
      default:         decoded_o.imm = 32'({rd_plus_32, insn.rd, sa_plus_32, insn.sa});
    endcase
  end

endmodule
