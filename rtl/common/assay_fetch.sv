// Drives a 32-bit instruction port (docs/ports.md), and turns it into a stream of consecutive
// words. With a memory that answers in one cycle, it delivers a word every cycle.
//
// - `redirect_i` restarts the stream at the word that holds `redirect_addr_i`. It may come in any
//   cycle, and must come once before the first word is used. The word offered in that cycle still
//   belongs to the old stream and may be taken; all later ones are dropped. So a core with delay
//   slots redirects once it has the slot, or in the cycle in which it takes it.
// - With `HeldTarget`, the core supplies `redirect_addr_i` from a register of its own: from the
//   cycle after a redirect until the first new word is offered, or the next redirect.
// - A new request is made only after a cycle with `enable_i` high. After it falls, `idle_o` rises
//   as soon as the port is quiet, whether or not the words are taken.
// - A response passes through an empty queue in the same cycle. `word_valid_o` and `word_o` depend
//   on no other input. A word holds until it is taken or a redirect drops it.
//
// Reset is synchronous.
module assay_fetch #(
    parameter int unsigned AddrWidth = 32,
    parameter int unsigned Depth = 4,  // Words requested and not yet taken: 2 or 4.
    parameter bit HeldTarget = 1'b0
) (
    input logic clk_i,
    input logic rst_ni,

    output logic                 imem_valid_o,
    input  logic                 imem_ready_i,
    output logic [AddrWidth-1:0] imem_addr_o,
    input  logic                 imem_rvalid_i,
    input  logic [         31:0] imem_rdata_i,

    input  logic                 enable_i,
    input  logic                 redirect_i,
    input  logic [AddrWidth-1:0] redirect_addr_i,
    output logic                 idle_o,

    output logic        word_valid_o,
    input  logic        word_ready_i,
    output logic [31:0] word_o
);

  if (Depth != 2 && Depth != 4) begin : gen_bad_depth
    $error("Depth is 2 or 4");
  end

  typedef logic [AddrWidth-3:0] word_addr_t;
  typedef logic [$clog2(Depth)-1:0] slot_t;
  typedef logic [$clog2(Depth):0] count_t;

  // Requests. One that waits on the port cannot be withdrawn, so a redirect marks it stale and
  // parks the target until it has gone.

  word_addr_t addr, addr_q, target;
  logic valid_q, stale_q, restart_q, accepted, waiting;
  logic [1:0] unused_byte_offset;

  assign unused_byte_offset = redirect_addr_i[1:0];
  if (HeldTarget) begin : gen_held_target
    assign target = redirect_addr_i[AddrWidth-1:2];
  end else begin : gen_own_target
    always_ff @(posedge clk_i) if (redirect_i) target <= redirect_addr_i[AddrWidth-1:2];
  end

  assign addr = restart_q ? target : addr_q;
  assign accepted = valid_q && imem_ready_i;
  assign waiting = valid_q && !imem_ready_i;
  assign imem_valid_o = valid_q;
  assign imem_addr_o = {addr, 2'b00};

  // Responses. The oldest `discard_q` of those outstanding belong to an abandoned stream.

  count_t outstanding_q, outstanding_d, discard_q, discard_d, queued_q, queued_d;
  logic [31:0] queue_q[Depth];
  slot_t head_q, tail_q;
  logic arrived, taken;

  assign arrived = imem_rvalid_i && discard_q == '0;
  assign word_valid_o = queued_q != '0 || arrived;
  assign word_o = queued_q != '0 ? queue_q[head_q] : imem_rdata_i;
  assign taken = word_valid_o && word_ready_i;
  assign idle_o = !valid_q && outstanding_q == '0;

  always_comb begin
    outstanding_d = outstanding_q + count_t'(accepted) - count_t'(imem_rvalid_i);
    if (redirect_i) begin
      discard_d = outstanding_d;
      queued_d  = '0;
    end else begin
      discard_d = discard_q + count_t'(accepted && stale_q) - count_t'(imem_rvalid_i && !arrived);
      queued_d  = queued_q + count_t'(arrived) - count_t'(taken);
    end
  end

  always_ff @(posedge clk_i) begin
    // A response cannot be refused, so each request reserves its place in the queue.
    valid_q <= waiting || (enable_i && outstanding_d + queued_d < count_t'(Depth));
    stale_q <= waiting && (stale_q || redirect_i);
    restart_q <= !waiting && (stale_q || redirect_i);
    addr_q <= addr + word_addr_t'(accepted);

    outstanding_q <= outstanding_d;
    discard_q <= discard_d;
    queued_q <= queued_d;
    if (arrived) begin
      queue_q[tail_q] <= imem_rdata_i;
      tail_q <= tail_q + 1'b1;
    end
    if (taken) head_q <= head_q + 1'b1;

    if (redirect_i || !rst_ni) begin
      head_q <= '0;
      tail_q <= '0;
    end
    if (!rst_ni) begin
      valid_q <= 1'b0;
      stale_q <= 1'b0;
      outstanding_q <= '0;
      discard_q <= '0;
      queued_q <= '0;
    end
  end

`ifndef SYNTHESIS
  always_ff @(posedge clk_i) begin
    if (rst_ni) begin
      assert (32'(valid_q) + 32'(outstanding_q) + 32'(queued_q) <= Depth)
      else $error("fetch has asked for more words than its queue holds");
      assert (discard_q <= outstanding_q)
      else $error("fetch waits to discard a response that will never come");
    end
  end
`endif

endmodule
