// The scalar side of the data port, with one access outstanding at a time. Reset is synchronous.
//
// A load goes to memory at once. A store waits in a buffer of two, and drains after its packet has
// committed. A load that follows a store in its packet takes the stored bytes from the buffer.
module hexagon_memory
  import hexagon_pkg::*;
  import hexagon_core_pkg::*;
(
    input logic clk_i,
    input logic rst_ni,

    // The step in writeback. Its inputs hold until `done_o`. It starts only once all has drained.
    input  logic    valid_i,
    input  access_t access_i,
    input  word_t   address_i,  // Aligned as the access needs.
    input  pair_t   data_i,
    output logic    done_o,
    output pair_t   loaded_o,

    // Each doubleword that has been stored is offered for a retire beat.
    input  logic      discard_i,
    input  logic      drain_i,
    output logic      has_stores_o,
    output logic      stored_valid_o,
    input  logic      stored_ready_i,
    output transfer_t stored_o,
    output logic      stored_is_last_o,

    output logic      dmem_valid_o,
    input  logic      dmem_ready_i,
    output logic      dmem_write_o,
    output transfer_t dmem_transfer_o,
    input  logic      dmem_rvalid_i,
    input  pair_t     dmem_rdata_i
);

  typedef struct packed {
    logic      is_line;   // dczeroa: it goes on to the end of 32 bytes.
    transfer_t transfer;
  } entry_t;

  entry_t oldest_q, youngest_q;
  logic [1:0] count_q;
  logic load_sent_q, store_sent_q, store_answered_q;

  word_t doubleword;
  logic [7:0] mask;

  assign doubleword = {address_i[31:3], 3'b000};
  assign mask = ~(8'hff << (4'd1 << access_i.size)) << address_i[2:0];

  // Loads.

  function automatic pair_t addressed_bytes();
    logic [7:0][7:0] bytes = dmem_rdata_i;
    if (has_stores_o && oldest_q.transfer.addr == doubleword)
      for (int i = 0; i < 8; i++)
        if (oldest_q.transfer.mask[i]) bytes[i] = oldest_q.transfer.data[8*i+:8];
    case (access_i.size)
      SizeByte: return {bytes[7:1], bytes[address_i[2:0]]};
      SizeHalf: return {bytes[7:2], bytes[{address_i[2:1], 1'b0}+:2]};
      SizeWord: return {bytes[7:4], bytes[{address_i[2], 2'b00}+:4]};
      default:  return bytes;
    endcase
  endfunction

  function automatic pair_t shaped(pair_t bytes);
    pair_t value = bytes;
    unique case (access_i.shape)
      ShapePlain: begin
        if (access_i.size == SizeByte) value[31:8] = {24{access_i.is_signed && bytes[7]}};
        if (access_i.size == SizeHalf) value[31:16] = {16{access_i.is_signed && bytes[15]}};
      end
      ShapeUnpacked:
      for (int i = 0; i < 4; i++)
        value[16*i+:16] = {{8{access_i.is_signed && bytes[8*i+7]}}, bytes[8*i+:8]};
      ShapeFifo:
      value = access_i.size == SizeByte ? {bytes[7:0], data_i[63:8]} : {bytes[15:0], data_i[63:16]};
      ShapeFrame: value[63:32] ^= data_i[63:32];
    endcase
    return value;
  endfunction

  always_comb begin
    loaded_o = '0;
    if (load_sent_q) loaded_o = shaped(addressed_bytes());
  end

  assign done_o = valid_i && (!access_i.loads || (load_sent_q && dmem_rvalid_i));

  // Stores.

  function automatic word_t modified(word_t old, word_t operand);
    logic subtracts = access_i.memop == MemopSubtract;
    case (access_i.memop)
      MemopAnd: return old & operand;
      MemopOr:  return old | operand;
      default:  return old + (operand ^ {32{subtracts}}) + 32'(subtracts);
    endcase
  endfunction

  function automatic entry_t new_entry();
    word_t  word = access_i.loads ? modified(loaded_o[31:0], data_i[31:0]) : data_i[31:0];
    entry_t entry = '{access_i.clears_line, '{doubleword, mask, '0}};
    unique case (access_i.size)
      SizeByte:   entry.transfer.data = {8{word[7:0]}};
      SizeHalf:   entry.transfer.data = {4{word[15:0]}};
      SizeWord:   entry.transfer.data = {2{word}};
      SizeDouble: entry.transfer.data = {data_i[63:32], word};
    endcase
    if (entry.is_line) entry.transfer = '{{address_i[31:5], 5'b0}, '1, '0};
    return entry;
  endfunction

  logic pushes, stored, line_goes_on, pops;
  logic [1:0] kept;

  assign has_stores_o = count_q != '0;
  assign stored_o = oldest_q.transfer;
  assign stored_valid_o = store_answered_q || (store_sent_q && dmem_rvalid_i);
  assign line_goes_on = oldest_q.is_line && oldest_q.transfer.addr[4:3] != '1;
  assign stored_is_last_o = count_q == 2'd1 && !line_goes_on;

  assign pushes = done_o && access_i.stores;
  assign stored = stored_valid_o && stored_ready_i;
  assign pops = stored && !line_goes_on;
  assign kept = count_q - 2'(pops);

  always_ff @(posedge clk_i) begin
    if (stored) oldest_q.transfer.addr[4:3] <= oldest_q.transfer.addr[4:3] + 2'd1;
    if (pops) oldest_q <= youngest_q;
    count_q <= kept;
    if (pushes) begin
      entry_t entry;
      entry = new_entry();
      youngest_q <= entry;
      if (kept == '0) oldest_q <= entry;
      count_q <= kept == '0 ? 2'd1 : 2'd2;
    end
    if (discard_i) count_q <= '0;
  end

  // The port.

  assign dmem_write_o = drain_i && has_stores_o && !store_sent_q;
  assign dmem_valid_o = dmem_write_o || (valid_i && access_i.loads && !load_sent_q);
  assign dmem_transfer_o = dmem_write_o ? stored_o : '{doubleword, mask, '0};

  always_ff @(posedge clk_i) begin
    if (done_o) load_sent_q <= 1'b0;
    store_answered_q <= stored_valid_o && !stored;
    if (stored) store_sent_q <= 1'b0;
    if (dmem_valid_o && dmem_ready_i) {store_sent_q, load_sent_q} <= {dmem_write_o, !dmem_write_o};
    if (!rst_ni) {load_sent_q, store_sent_q, store_answered_q} <= '0;
  end

  logic unused;
  assign unused = access_i.returns;

`ifndef SYNTHESIS
  always_ff @(posedge clk_i) begin
    if (rst_ni) begin
      assert (!(valid_i && drain_i) || kept == '0)
      else $error("an access starts before the stores of the last packet have drained");
      assert (!load_sent_q || valid_i)
      else $error("a load is outstanding that belongs to no step");
      assert (!store_sent_q || (drain_i && has_stores_o))
      else $error("a store is outstanding that belongs to no committed packet");
    end
  end
`endif

endmodule
