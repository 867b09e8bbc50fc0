// The general registers, with the writes of the packet that has not yet committed.
//
// Each register has two copies. A write goes to the spare one, and a commit swaps the copies of the
// registers that were written. So a packet may write any number of registers through one port,
// still read their old values, and be dropped whole. The even and the odd registers are two small
// memories with asynchronous reads, and each port moves a pair.
module hexagon_gpr_file
  import hexagon_pkg::*;
  import hexagon_core_pkg::*;
#(
    parameter int unsigned ReadPorts = 3
) (
    input logic clk_i,
    input logic rst_ni,

    input  logic [3:0] read_pair_i[ReadPorts],
    input  logic       read_new_i [ReadPorts],  // See the uncommitted writes.
    output pair_t      read_o     [ReadPorts],

    input pair_write_t write_i,
    input logic        commit_i,  // With the write of this cycle.
    input logic        discard_i
);

  for (genvar half = 0; half < 2; half++) begin : gen_halves
    word_t copies_q[32];  // By {copy, pair}.
    logic [15:0] current_q, written_q, written_d;

    for (genvar port = 0; port < ReadPorts; port++) begin : gen_reads
      logic [3:0] index;
      logic copy;
      assign index = read_pair_i[port];
      assign copy = current_q[index] ^ (read_new_i[port] && written_q[index]);
      assign read_o[port][32*half+:32] = copies_q[{copy, index}];
    end

    assign written_d = written_q | 16'(write_i.valid[half]) << write_i.pair;

    always_ff @(posedge clk_i) begin
      if (write_i.valid[half])
        copies_q[{!current_q[write_i.pair], write_i.pair}] <= write_i.value[half];
      written_q <= commit_i || discard_i ? '0 : written_d;
      if (commit_i) current_q <= current_q ^ written_d;
      if (!rst_ni) current_q <= '0;
    end
  end

endmodule
