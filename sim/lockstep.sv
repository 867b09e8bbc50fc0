// Holds what the harness adds to a waveform. Text is ASCII, and each value stands in the cycle of
// the commit that it describes.
module lockstep (
    input logic [63:0] count,  // Commits so far, with this one.
    input logic [63:0] pc,
    input logic [8*96-1:0] instruction,
    input logic [8*32-1:0] subject,  // The register or other thing that the two values are of.
    input logic [63:0] model_value,
    input logic [63:0] rtl_value,
    input logic mismatch
);
  /* verilator tracing_off */
  logic unused;
  assign unused = ^{count, pc, instruction, subject, model_value, rtl_value, mismatch};
endmodule
