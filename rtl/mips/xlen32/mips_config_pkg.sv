// Makes the MIPS RTL 32 bits wide. A file list names either this file or its 64-bit twin.
package mips_config_pkg;

  localparam int unsigned Xlen = 32;

  // The coprocessors' decoders serve both widths, and test these only if Xlen is 64.
  /* verilator lint_off UNUSEDPARAM */
  localparam logic [31:0] OP_DMFC1 = '0;
  localparam logic [31:0] OP_DMTC1 = '0;
  localparam logic [31:0] OP_DMFC2 = '0;
  localparam logic [31:0] OP_DMTC2 = '0;
  /* verilator lint_on UNUSEDPARAM */

endpackage
