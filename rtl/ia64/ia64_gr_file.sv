// The physical general registers: 32 static ones and a ring of 96, with two asynchronous read ports
// and one write port. r0 reads as 0.
//
// A register of the ring has a bit that says whether it holds a value, and reads as 0 without one.
// So any run of them is cleared in one cycle, and a new frame shows nothing of an old one.
module ia64_gr_file
  import ia64_pkg::*;
(
    input logic clk_i,

    input  reg_t r2_addr_i,
    output gr_t  r2_o,
    input  reg_t r3_addr_i,
    output gr_t  r3_o,

    input logic write_i,
    input reg_t write_addr_i,
    input gr_t  write_data_i,

    // Places in the ring, from the first up to but not including the end. If equal, all of it.
    input logic clear_i,
    input reg_t clear_first_i,
    input reg_t clear_end_i
);

  typedef logic [RingSize-1:0] ring_t;

  gr_t registers_q[128];
  ring_t written_q;
  logic [127:0] has_value;

  assign has_value = {written_q, {31{1'b1}}, 1'b0};
  assign r2_o = has_value[r2_addr_i] ? registers_q[r2_addr_i] : '0;
  assign r3_o = has_value[r3_addr_i] ? registers_q[r3_addr_i] : '0;

  function automatic ring_t cleared();
    ring_t between = ring_t'('1) << clear_first_i ^ ring_t'('1) << clear_end_i;
    return clear_first_i < clear_end_i ? between : ~between;
  endfunction

  always_ff @(posedge clk_i) begin
    if (write_i) registers_q[write_addr_i] <= write_data_i;
    if (clear_i) written_q <= written_q & ~cleared();
    if (write_i && write_addr_i >= FirstRenamed) written_q[write_addr_i-FirstRenamed] <= 1'b1;
  end

endmodule
