// The vector coprocessor. docs/hvx-core.md describes its port and its timing. Reset is synchronous.
//
//   collect   The scalar core pushes the vector instructions of a packet.
//   execute   They run one after another, and each leaves its results in staging registers, so all
//             of them read the state from before the packet.
//   retire    The store is made. Then the results are copied to their registers and reported.
module hexagon_hvx
  import assay_lane_pkg::*;
  import hexagon_pkg::*;
  import hexagon_hvx_pkg::*;
#(
    parameter int unsigned VectorBytes  = 128,  // 64 or 128.
    parameter int unsigned DatapathBits = 128   // 64, 128 or 256.
) (
    input logic clk_i,
    input logic rst_ni,

    input logic      slot_valid_i,
    input hvx_slot_t slot_i,
    input logic      cancel_i,      // Forgets what was pushed.

    input  logic        execute_i,  // High until `executed_o`. Nothing is cancelled after it.
    output logic        executed_o,
    input  predicates_t predicates_i,
    input  word_t [1:0] modifiers_i,
    output gpr_write_t  gpr_write_o,

    input  logic      retire_i,  // High until `retired_o`.
    output logic      retired_o,
    output logic      beat_valid_o,
    input  logic      beat_ready_i,
    output hvx_beat_t beat_o,

    output logic      dmem_valid_o,
    input  logic      dmem_ready_i,
    output logic      dmem_write_o,
    output transfer_t dmem_transfer_o,
    input  logic      dmem_rvalid_i,
    input  pair_t     dmem_rdata_i,

    input  logic                 host_valid_i,  // Only while there is no packet.
    output logic                 host_ready_o,
    input  logic                 host_write_i,
    input  assay_pkg::reg_addr_t host_addr_i,
    input  word_t                host_wdata_i,
    output word_t                host_rdata_o
);

  if (!(VectorBytes inside {64, 128})) begin : gen_bad_length
    $error("VectorBytes is 64 or 128");
  end
  if (!(DatapathBits inside {64, 128, 256})) begin : gen_bad_width
    $error("DatapathBits is 64, 128 or 256");
  end

  localparam int unsigned Slices = DatapathBits / 64;

  operation_t operation;
  results_t results;
  logic lanes_valid, lanes_done, memory_valid, memory_done, commit_valid, gathered, forward;
  vector_t forwarded;
  slot_t forward_slot;
  gpr_write_t increment;

  hexagon_hvx_issue #(
      .VectorBytes(VectorBytes)
  ) u_issue (
      .clk_i,
      .rst_ni,
      .slot_valid_i,
      .slot_i,
      .cancel_i,
      .predicates_i,
      .modifiers_i,
      .execute_i,
      .executed_o,
      .increment_o   (increment),
      .retire_i,
      .operation_o   (operation),
      .lanes_valid_o (lanes_valid),
      .memory_valid_o(memory_valid),
      .done_i        (lanes_done || memory_done),
      .results_o     (results),
      .gathered_o    (gathered),
      .forward_o     (forward),
      .forwarded_o   (forwarded),
      .forward_slot_o(forward_slot),
      .commit_o      (commit_valid),
      .committed_i   (retired_o)
  );

  // The registers. Their users take turns, and the requests of an idle one are 0.

  place_t [3:0] lane_reads;
  place_t memory_read_a, memory_read_b, commit_read, host_read, lane_write, commit_write;
  narrow_write_t memory_write, host_write;
  slice_t [Slices-1:0] rows[4];
  slice_t [Slices-1:0] lane_result;
  slice_t slice_a, slice_b;

  hexagon_hvx_vector_file #(
      .VectorBytes (VectorBytes),
      .DatapathBits(DatapathBits)
  ) u_vectors (
      .clk_i,
      .forward_i(forward),
      .forwarded_i(forwarded),
      .forward_slot_i(forward_slot),
      .reads_i({
        lane_reads[3],
        lane_reads[2] | memory_read_b,
        lane_reads[1],
        lane_reads[0] | memory_read_a | commit_read | host_read
      }),
      .rows_o(rows),
      .slice_a_o(slice_a),
      .slice_b_o(slice_b),
      .write_i(commit_valid ? commit_write : lane_write),
      .row_i(commit_valid ? rows[0] : lane_result),
      .narrow_i(memory_write | host_write)
  );

  logic [3:0][VectorBytes-1:0] predicates, staged_predicates;
  logic flags_valid, commit_predicate, host_writes_predicate;
  byte_flags_t [Slices-1:0] flags;
  slot_t commit_slot;

  hexagon_hvx_predicate_file #(
      .VectorBytes (VectorBytes),
      .DatapathBits(DatapathBits)
  ) u_predicates (
      .clk_i,
      .predicates_o   (predicates),
      .staged_o       (staged_predicates),
      .stage_i        (flags_valid),
      .stage_slot_i   (operation.slot),
      .flags_i        (flags),
      .commit_i       (commit_predicate),
      .commit_slot_i  (commit_slot),
      .commit_number_i(results.predicate[commit_slot]),
      .host_write_i   (host_writes_predicate),
      .host_number_i  (host_addr_i.number[1:0]),
      .host_word_i    (host_addr_i.word[$clog2(VectorBytes/32)-1:0]),
      .host_wdata_i
  );

  hexagon_hvx_host #(
      .VectorBytes(VectorBytes)
  ) u_host (
      .clk_i,
      .rst_ni,
      .packet_i         (execute_i),
      .valid_i          (host_valid_i),
      .ready_o          (host_ready_o),
      .write_i          (host_write_i),
      .addr_i           (host_addr_i),
      .wdata_i          (host_wdata_i),
      .rdata_o          (host_rdata_o),
      .read_o           (host_read),
      .slice_i          (slice_a),
      .write_o          (host_write),
      .predicates_i     (predicates),
      .write_predicate_o(host_writes_predicate)
  );

  // Execution.

  gpr_write_t extracted;
  logic store_valid;

  hexagon_hvx_lanes #(
      .VectorBytes (VectorBytes),
      .DatapathBits(DatapathBits)
  ) u_lanes (
      .clk_i,
      .rst_ni,
      .valid_i      (lanes_valid),
      .operation_i  (operation),
      .done_o       (lanes_done),
      .reads_o      (lane_reads),
      .rows_i       (rows),
      .write_o      (lane_write),
      .result_o     (lane_result),
      .extracted_o  (extracted),
      .predicates_i (predicates),
      .flags_valid_o(flags_valid),
      .flags_o      (flags)
  );

  hexagon_hvx_memory #(
      .VectorBytes(VectorBytes)
  ) u_memory (
      .clk_i,
      .rst_ni,
      .valid_i       (memory_valid),
      .operation_i   (operation),
      .after_gather_i(gathered),
      .predicates_i  (predicates),
      .done_o        (memory_done),
      .read_a_o      (memory_read_a),
      .read_b_o      (memory_read_b),
      .slice_a_i     (slice_a),
      .slice_b_i     (slice_b),
      .write_o       (memory_write),
      .dmem_valid_o,
      .dmem_ready_i,
      .dmem_write_o,
      .dmem_transfer_o,
      .dmem_rvalid_i,
      .dmem_rdata_i,
      .report_valid_o(store_valid),
      .report_ready_i(beat_ready_i)
  );

  assign gpr_write_o = increment | extracted;

  // Retirement.

  logic registers_valid;

  hexagon_hvx_commit #(
      .VectorBytes (VectorBytes),
      .DatapathBits(DatapathBits)
  ) u_commit (
      .clk_i,
      .rst_ni,
      .valid_i            (commit_valid),
      .results_i          (results),
      .done_o             (retired_o),
      .read_o             (commit_read),
      .row_i              (rows[0]),
      .write_o            (commit_write),
      .staged_predicates_i(staged_predicates),
      .predicate_valid_o  (commit_predicate),
      .predicate_slot_o   (commit_slot),
      .beat_valid_o       (registers_valid),
      .beat_ready_i,
      .reg_valid_o        (beat_o.reg_valid),
      .reg_addr_o         (beat_o.reg_addr),
      .reg_data_o         (beat_o.reg_data)
  );

  assign beat_valid_o = store_valid || registers_valid;
  assign beat_o.store = store_valid ? dmem_transfer_o : '0;

`ifndef SYNTHESIS
  always_ff @(posedge clk_i) begin
    if (rst_ni && (execute_i || retire_i)) begin
      assert (!host_valid_i)
      else $error("the host reaches for a vector register in the middle of a packet");
      assert ($onehot0({lane_reads[0].valid, memory_read_a.valid, commit_read.valid}))
      else $error("two parts of the vector unit read through one port");
      assert ($onehot0({lane_write.valid, memory_write.place.valid, commit_write.valid}))
      else $error("two parts of the vector unit write at once");
      assert (retire_i || !(beat_valid_o || dmem_valid_o && dmem_write_o))
      else $error("the vector unit stores or reports before its packet has committed");
    end
  end
`endif

endmodule
