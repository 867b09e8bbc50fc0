// The scalar registers, VCC, M0 and EXEC among them, as a bank of even and a bank of odd words in
// block RAM. Two ports each read an aligned pair; one writes a word or a pair.
//
// A read delivers in the next cycle. It includes a write made in the same cycle as the read, which
// is forwarded from `written_o`. The data holds until the next read, except that a forwarded word
// holds only until the next write.
//
// A flag for each word of VCC and EXEC says that it is 0. A flagged word reads as 0 whatever the
// RAM holds, so reset only has to set the flags for the two to agree.
module gcn_regfile
  import gcn_pkg::*;
(
    input logic clk_i,
    input logic rst_ni,

    input  logic                    read_i,
    input  logic        [1:0][ 5:0] read_pair_i,
    output logic        [1:0][63:0] read_data_o,
    output zero_flags_t             zero_o,       // Part of what a read delivers.

    input  destination_t        write_i,
    input  logic         [63:0] write_data_i,
    output logic         [63:0] written_o      // The last write; a single word is in both halves.
);

  localparam sgpr_t VccLo = 7'd106;
  localparam logic [5:0] VccPair = VccLo[6:1], ExecPair = ExecLo[6:1];

  logic [5:0] write_pair;
  logic [1:0] vcc_zero_q, exec_zero_q;
  logic just_read_q;
  zero_flags_t zero_held_q;

  assign write_pair = write_i.number[6:1];
  assign zero_o = just_read_q ? '{vcc: &vcc_zero_q, exec: &exec_zero_q} : zero_held_q;

  always_ff @(posedge clk_i) begin
    just_read_q <= read_i;
    zero_held_q <= zero_o;
  end

  for (genvar bank = 0; bank < 2; bank++) begin : gen_bank
    // Forwarding hides a read of the word being written, so the RAM may return anything for it.
    (* ram_style = "block", no_rw_check *) logic [31:0] words_q[64];
    logic [31:0] data, written_q;
    logic write;

    assign write = write_i.valid && (write_i.wide || write_i.number[0] == 1'(bank));
    assign data = write_i.wide ? write_data_i[32*bank+:32] : write_data_i[31:0];
    assign written_o[32*bank+:32] = written_q;

    always_ff @(posedge clk_i) begin
      if (write) words_q[write_pair] <= data;
      if (write_i.valid) written_q <= data;
      if (write && write_pair == VccPair) vcc_zero_q[bank] <= data == '0;
      if (write && write_pair == ExecPair) exec_zero_q[bank] <= data == '0;
      if (!rst_ni) {vcc_zero_q[bank], exec_zero_q[bank]} <= '1;
    end

    for (genvar port = 0; port < 2; port++) begin : gen_port
      logic [31:0] stored_q;
      logic forward_q, zero_q;

      always_ff @(posedge clk_i) begin
        if (read_i) begin
          stored_q <= words_q[read_pair_i[port]];
          forward_q <= write && write_pair == read_pair_i[port];
          zero_q <= (read_pair_i[port] == VccPair && vcc_zero_q[bank]) ||
              (read_pair_i[port] == ExecPair && exec_zero_q[bank]);
        end
      end

      assign read_data_o[port][32*bank+:32] = forward_q ? written_q : zero_q ? '0 : stored_q;
    end
  end

endmodule
