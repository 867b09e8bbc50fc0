// The general registers: two asynchronous read ports and one write port. r0 reads as 0.
module mips_gpr_file
  import mips_pkg::*;
(
    input logic clk_i,

    input  gpr_t   rs_addr_i,
    output xword_t rs_o,
    input  gpr_t   rt_addr_i,
    output xword_t rt_o,

    input logic   write_i,
    input gpr_t   write_addr_i,
    input xword_t write_data_i
);

  xword_t gprs_q[32];

  assign rs_o = rs_addr_i == '0 ? '0 : gprs_q[rs_addr_i];
  assign rt_o = rt_addr_i == '0 ? '0 : gprs_q[rt_addr_i];

  always_ff @(posedge clk_i) begin
    if (write_i) gprs_q[write_addr_i] <= write_data_i;
  end

endmodule
