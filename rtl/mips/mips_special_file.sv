// The accumulators, DSPControl, UserLocal and the link bit. Instructions read and write them in the
// same stage, so they need no forwarding.
module mips_special_file
  import assay_pkg::*;
  import mips_config_pkg::Xlen;
  import mips_pkg::*;
#(
    parameter bit Dsp = 1'b1  // Without it there is one accumulator, and no DSPControl.
) (
    input logic clk_i,

    input  ac_t          ac_i,
    output acc_t         acc_o,
    output dsp_control_t dsp_o,
    output xword_t       userlocal_o,
    output logic         llbit_o,

    input logic         commit_i,
    input logic         writes_acc_i,
    input acc_t         acc_i,
    input dsp_control_t dsp_i,
    input logic         llbit_i,

    // The host writes only while nothing commits. Other addresses read as 0.
    input  logic      host_write_i,
    input  reg_addr_t host_addr_i,
    input  word_t     host_wdata_i,
    output word_t     host_rdata_o
);

  localparam ac_t AcMask = Dsp ? 2'b11 : 2'b00;

  xword_t hi_q[4], lo_q[4];
  dsp_control_t dsp_q;
  ac_t ac, host_ac;

  assign ac = ac_i & AcMask;
  assign host_ac = host_addr_i.number[1:0] & AcMask;
  assign acc_o = '{hi: hi_q[ac], lo: lo_q[ac]};
  assign dsp_o = dsp_q & {$bits(dsp_q) {Dsp}};

  logic upper, is_lo, is_hi, is_dsp, is_userlocal, is_llbit;
  reg_addr_t low_word;
  xword_t host_value, host_updated;

  assign upper = Xlen == 64 && host_addr_i.word[0];
  assign low_word = '{word: host_addr_i.word ^ 6'(upper), number: host_addr_i.number};
  assign is_lo = (low_word & ~16'(AcMask)) == 16'(RegLo0);
  assign is_hi = (low_word & ~16'(AcMask)) == 16'(RegHi0);
  assign is_dsp = host_addr_i == 16'(RegDspControl);
  assign is_userlocal = low_word == 16'(RegUserLocal);
  assign is_llbit = host_addr_i == 16'(RegLlbit);

  // A read port of its own keeps the host's address out of the longest path, through the shifter.
  always_comb begin
    host_value = '0;
    if (is_lo) host_value = lo_q[host_ac];
    if (is_hi) host_value = hi_q[host_ac];
    if (is_dsp) host_value = Xlen'(dsp_to_word(dsp_o));
    if (is_userlocal) host_value = userlocal_o;
    if (is_llbit) host_value = Xlen'(llbit_o);
  end

  assign host_rdata_o = word_of(host_value, upper);
  assign host_updated = with_word(host_value, upper, host_wdata_i);

  logic acc_commit;
  ac_t  write_ac;
  acc_t write_acc;

  assign acc_commit = commit_i && writes_acc_i;
  assign write_ac = host_write_i ? host_ac : ac;
  assign write_acc = host_write_i ? {2{host_updated}} : acc_i;

  always_ff @(posedge clk_i) begin
    if (acc_commit || (host_write_i && is_lo)) lo_q[write_ac] <= write_acc.lo;
    if (acc_commit || (host_write_i && is_hi)) hi_q[write_ac] <= write_acc.hi;
    if (commit_i) begin
      dsp_q   <= dsp_i;
      llbit_o <= llbit_i;
    end
    if (host_write_i) begin
      if (is_dsp) dsp_q <= dsp_from_word(host_wdata_i);
      if (is_userlocal) userlocal_o <= host_updated;
      if (is_llbit) llbit_o <= host_wdata_i[0];
    end
  end

endmodule
