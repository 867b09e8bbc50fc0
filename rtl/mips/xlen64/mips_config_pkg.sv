// Makes the MIPS RTL 64 bits wide. A file list names either this file or its 32-bit twin.
//
// MIPS64 keeps every encoding of MIPS32, so the decoders take those from the opcode package of
// mips32 at both widths.
package mips_config_pkg;

  localparam int unsigned Xlen = 64;

  // What MIPS64 adds to the coprocessors.
  /* verilator lint_off UNUSEDPARAM */
  localparam logic [31:0] OP_DMFC1 = mips64_opcode_pkg::OP_DMFC1;
  localparam logic [31:0] OP_DMTC1 = mips64_opcode_pkg::OP_DMTC1;
  localparam logic [31:0] OP_DMFC2 = mips64_opcode_pkg::OP_DMFC2;
  localparam logic [31:0] OP_DMTC2 = mips64_opcode_pkg::OP_DMTC2;
  /* verilator lint_on UNUSEDPARAM */

endpackage
