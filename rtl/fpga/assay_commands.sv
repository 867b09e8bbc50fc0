// Carries out the commands of each request, and writes its reply.
//
// A command is four bytes: what to do, a count less one, and a first address. It then moves that
// many words through the bus, at rising addresses. Reads have no side effects, so each byte of a
// word is a read of its own, and no register has to hold the word.
//
// For records, the count is of cycles to wait for a beat, and no beat begins once the reply is as
// long as the address.
module assay_commands
  import assay_pkg::*;
  import assay_link_pkg::*;
(
    input logic clk_i,
    input logic rst_ni,

    input  sequence_t         received_i,
    output place_t            request_place_o,
    input  logic        [7:0] request_byte_i,
    output logic              reply_write_o,
    output place_t            reply_place_o,
    output reply_byte_t       reply_byte_o,
    output sequence_t         finished_o,

    output logic             bus_valid_o,
    input  logic             bus_ready_i,
    output target_e          bus_target_o,
    output logic      [ 2:0] bus_op_o,
    output logic      [15:0] bus_addr_o,
    output logic      [31:0] bus_wdata_o,
    input  logic      [31:0] bus_rdata_i,

    input  logic       retire_valid_i,
    output logic       retire_ready_o,
    input  logic       halted_i,
    output logic       record_beat_o,
    output logic       record_status_o,
    input  logic       record_valid_i,
    input  logic [7:0] record_data_i,
    input  logic       record_done_i
);

  typedef enum logic [2:0] {
    Idle,
    Fetching,    // The four bytes of a command.
    Dispatching,
    Gathering,   // The four bytes of a word to write.
    Accessing,
    Watching,    // For a retire beat, until the count runs out.
    SendingBeat,
    SendingStatus
  } state_e;

  state_e state_q;
  offset_t request_offset_q, reply_offset_q;
  logic [1:0] byte_q;
  logic [7:0] count_q;
  logic moved_q, takes, ends, accessed, reads, word_done;

  // The RAM needs a cycle to deliver the byte at a new place.
  assign takes = state_q inside {Fetching, Gathering} && !moved_q;
  assign ends = state_q == Fetching && byte_q == 2'd1 && bus_target_o == TargetEnd;
  assign bus_valid_o = state_q == Accessing;
  assign accessed = bus_valid_o && bus_ready_i;
  assign reads = accessed && bus_op_o == DebugRead;
  assign word_done = accessed && (!reads || &byte_q);

  assign record_beat_o = state_q == SendingBeat;
  assign record_status_o = state_q == SendingStatus;
  assign retire_ready_o = record_beat_o && record_done_i;

  assign request_place_o = '{finished_o[1:0], request_offset_q};
  assign reply_place_o = '{finished_o[1:0], reply_offset_q};
  assign reply_write_o = ends || reads || record_valid_i;
  assign reply_byte_o = '{ends, bus_valid_o ? bus_rdata_i[8*byte_q+:8] : record_data_i};

  always_ff @(posedge clk_i) begin
    moved_q <= takes || state_q == Idle;
    if (takes) request_offset_q <= request_offset_q + 1'b1;
    if (reply_write_o) reply_offset_q <= reply_offset_q + 1'b1;
    if (takes || reads) byte_q <= byte_q + 1'b1;
    if (state_q == Idle) {request_offset_q, reply_offset_q, byte_q} <= '0;

    if (word_done) bus_addr_o <= bus_addr_o + 1'b1;
    if (word_done || state_q == Watching) count_q <= count_q - 1'b1;
    if (record_beat_o) count_q <= '1;
    if (takes && state_q == Gathering) bus_wdata_o <= {request_byte_i, bus_wdata_o[31:8]};
    if (takes && state_q == Fetching) begin
      unique case (byte_q)
        2'd0: {bus_target_o, bus_op_o} <= {request_byte_i[6:4], request_byte_i[2:0]};
        2'd1: count_q <= request_byte_i;
        2'd2: bus_addr_o[7:0] <= request_byte_i;
        2'd3: bus_addr_o[15:8] <= request_byte_i;
      endcase
    end
  end

  always_ff @(posedge clk_i) begin
    unique case (state_q)
      Idle: if (finished_o != received_i) state_q <= Fetching;
      Fetching: begin
        if (ends) state_q <= Idle;
        else if (takes && &byte_q) state_q <= Dispatching;
      end
      Dispatching: begin
        if (bus_target_o == TargetRecords) state_q <= Watching;
        else state_q <= bus_op_o == DebugWrite ? Gathering : Accessing;
      end
      Gathering: if (takes && &byte_q) state_q <= Accessing;
      Accessing: if (word_done) state_q <= count_q == '0 ? Fetching : Dispatching;
      Watching: begin
        if (retire_valid_i && reply_offset_q < offset_t'(bus_addr_o)) state_q <= SendingBeat;
        else if (retire_valid_i || halted_i || count_q == '0) state_q <= SendingStatus;
      end
      SendingBeat: if (record_done_i) state_q <= Watching;
      SendingStatus: if (record_done_i) state_q <= Fetching;
    endcase
    if (ends) finished_o <= finished_o + 1'b1;
    if (!rst_ni) begin
      state_q <= Idle;
      finished_o <= '0;
    end
  end

endmodule
