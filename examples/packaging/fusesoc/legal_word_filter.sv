// Says whether a word is an instruction of mips32-small, by assay's decoder.
module legal_word_filter (
    input  logic [31:0] word_i,
    output logic        legal_o
);

  mips_pkg::decoded_t decoded;

  mips_decode u_decode (
      .insn_i   (word_i),
      .decoded_o(decoded)
  );

  assign legal_o = decoded.controls.trap != assay_pkg::TrapIllegal;

endmodule
