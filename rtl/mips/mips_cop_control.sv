// FCSR with its aliases, MSACSR and Status.FR. Instructions read and write them in the same stage,
// so they need no forwarding.
module mips_cop_control
  import assay_pkg::*;
  import mips_pkg::word_t;
  import mips_cop_pkg::*;
#(
    parameter bit Fpu = 1'b1,
    parameter bit Msa = 1'b1
) (
    input logic clk_i,

    output word_t fcsr_o,
    output word_t msacsr_o,
    output logic  fr_o,

    // A move to or from a control register.
    input  logic     en_i,       // While low, the outputs of a move are 0.
    input  control_e control_i,
    input  word_t    gpr_i,
    output word_t    gpr_o,
    output word_t    written_o,  // FCSR or MSACSR, as the move of `gpr_i` would leave it.
    output logic     traps_o,    // It would then hold an enabled cause.

    input logic  write_fcsr_i,
    input logic  write_msacsr_i,
    input word_t csr_i,

    // The host writes only while nothing commits. Other addresses read as 0.
    input  logic      host_write_i,
    input  reg_addr_t host_addr_i,
    input  word_t     host_wdata_i,
    output word_t     host_rdata_o
);

  // Single, double, word and long formats, 64-bit registers, and IEEE 754-2008.
  localparam word_t Fir = 32'h00f3_0000;
  localparam word_t FcsrBits = Fpu ? 32'hff8f_ffff : '0;
  localparam word_t MsacsrBits = Msa ? 32'h0107_ffff : '0;

  // MSACSR has the same layout, without the condition codes and the 2008 bits.
  typedef struct packed {
    logic [7:1] fcc_high;
    logic       flush;
    logic       fcc0;
    logic [4:0] fixed;     // No instruction changes these bits of FCSR.
    logic [5:0] cause;
    logic [4:0] enables;
    logic [4:0] flags;
    logic [1:0] rounding;
  } fcsr_t;

  word_t fcsr_q, msacsr_q;
  logic fr_q;
  fcsr_t fcsr, written;

  assign fcsr = fcsr_q & FcsrBits;
  assign fcsr_o = fcsr;
  assign msacsr_o = msacsr_q & MsacsrBits;
  assign fr_o = fr_q && Fpu;
  assign written_o = written;
  assign traps_o = (written.cause & {1'b1, written.enables}) != '0;

  always_comb begin
    gpr_o   = '0;
    written = '0;
    if (en_i) begin
      written = fcsr;
      case (control_i)
        ControlFir: gpr_o = Fir;
        ControlFccr: begin
          gpr_o[7:0] = {fcsr.fcc_high, fcsr.fcc0};
          {written.fcc_high, written.fcc0} = gpr_i[7:0];
        end
        ControlFexr: begin
          {gpr_o[17:12], gpr_o[6:2]} = {fcsr.cause, fcsr.flags};
          {written.cause, written.flags} = {gpr_i[17:12], gpr_i[6:2]};
        end
        ControlFenr: begin
          {gpr_o[11:7], gpr_o[2:0]} = {fcsr.enables, fcsr.flush, fcsr.rounding};
          {written.enables, written.flush, written.rounding} = {gpr_i[11:7], gpr_i[2:0]};
        end
        ControlFcsr: begin
          gpr_o = fcsr;
          written = gpr_i;
          written.fixed = fcsr.fixed;
        end
        ControlMsacsr: {gpr_o, written} = {msacsr_o, gpr_i};
        default: written = '0;
      endcase
    end
  end

  logic is_fcsr, is_msacsr, is_fr;

  assign is_fcsr = host_addr_i == 16'(RegFcsr);
  assign is_msacsr = host_addr_i == 16'(RegMsacsr);
  assign is_fr = host_addr_i == 16'(RegFr);
  assign host_rdata_o = is_fcsr ? fcsr_o : is_msacsr ? msacsr_o : 32'(is_fr && fr_o);

  always_ff @(posedge clk_i) begin
    if (write_fcsr_i) fcsr_q <= csr_i;
    if (write_msacsr_i) msacsr_q <= csr_i;
    if (host_write_i) begin
      if (is_fcsr) fcsr_q <= host_wdata_i;
      if (is_msacsr) msacsr_q <= host_wdata_i;
      if (is_fr) fr_q <= host_wdata_i[0];
    end
  end

endmodule
