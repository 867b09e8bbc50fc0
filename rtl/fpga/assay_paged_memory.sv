// Block RAM behind both memory ports of a core, in pages that the host maps at any address.
//
// The low bits of a page's number choose its place, and the tag of that place holds the rest. An
// access whose tag differs is a fault: it waits, and keeps the other port waiting, until the host
// has written the page and then the tag. So the host may swap a page under a running core.
module assay_paged_memory
  import assay_link_pkg::*;
#(
    parameter int unsigned AddrWidth = 32,
    parameter int unsigned Pages = 64
) (
    input logic clk_i,
    input logic rst_ni,

    input  logic                 imem_valid_i,
    output logic                 imem_ready_o,
    input  logic [AddrWidth-1:0] imem_addr_i,
    output logic                 imem_rvalid_o,

    input  logic                 dmem_valid_i,
    output logic                 dmem_ready_o,
    input  logic [AddrWidth-1:0] dmem_addr_i,
    input  logic                 dmem_write_i,
    input  logic [          3:0] dmem_mask_i,
    input  logic [         31:0] dmem_wdata_i,
    output logic                 dmem_rvalid_o,

    input logic        host_valid_i,  // Always served at once.
    input logic        host_tags_i,   // A tag is {address above the RAM's size, valid}.
    input logic        host_write_i,
    input logic [15:0] host_addr_i,   // Of a word, or of a tag.
    input logic [31:0] host_wdata_i,

    output logic [31:0] rdata_o,  // For all three, a cycle after the access.

    output logic                 fault_o,
    output logic [AddrWidth-1:0] fault_addr_o  // Of the page.
);

  localparam int unsigned OffsetBits = $clog2(PageBytes);
  localparam int unsigned PlaceBits = $clog2(Pages);
  localparam int unsigned RamBits = PlaceBits + OffsetBits;
  localparam int unsigned TagBits = AddrWidth - RamBits + 1;

  if (Pages != 2 ** PlaceBits || RamBits > 18 || TagBits > 32) begin : gen_bad_size
    $error("Pages is a power of two up to 4096, and leaves a tag of at most 32 bits");
  end

  typedef enum logic [1:0] {
    Choosing,
    ReadingTag,
    Comparing,
    Accessing
  } state_e;

  // What is read in the cycle of a write is never used.
  (* no_rw_check *) logic [31:0] words_q[2**(RamBits-2)];
  (* no_rw_check *) logic [TagBits-1:0] tags_q[Pages];

  state_e state_q;
  logic [AddrWidth-1:0] addr;
  logic [TagBits-1:0] tag_q;
  logic is_data_q, hit, granted;

  assign addr = is_data_q ? dmem_addr_i : imem_addr_i;
  assign hit = tag_q == {addr[AddrWidth-1:RamBits], 1'b1};
  assign granted = state_q == Accessing && !host_valid_i;
  assign imem_ready_o = granted && !is_data_q;
  assign dmem_ready_o = granted && is_data_q;
  assign fault_addr_o = {addr[AddrWidth-1:OffsetBits], OffsetBits'(0)};

  always_ff @(posedge clk_i) begin
    imem_rvalid_o <= imem_ready_o;
    dmem_rvalid_o <= dmem_ready_o;
    if (state_q == Choosing) is_data_q <= dmem_valid_i;
    if (state_q == Comparing) fault_o <= !hit;
    unique case (state_q)
      Choosing:   if (imem_valid_i || dmem_valid_i) state_q <= ReadingTag;
      ReadingTag: if (!host_valid_i) state_q <= Comparing;
      Comparing:  state_q <= hit ? Accessing : ReadingTag;
      Accessing:  if (granted) state_q <= Choosing;
    endcase
    if (!rst_ni) begin
      state_q <= Choosing;
      {imem_rvalid_o, dmem_rvalid_o, fault_o} <= '0;
    end
  end

  logic [RamBits-3:0] word;
  logic [31:0] wdata;
  logic [3:0] mask;
  logic unused_addr;

  assign unused_addr = ^{addr[1:0], host_addr_i};
  assign word = host_valid_i ? host_addr_i[RamBits-3:0] : addr[RamBits-1:2];
  assign wdata = dmem_ready_o && dmem_write_i ? dmem_wdata_i : host_wdata_i;
  assign mask = dmem_ready_o && dmem_write_i ? dmem_mask_i :
      {4{host_valid_i && host_write_i && !host_tags_i}};

  always_ff @(posedge clk_i) begin
    for (int i = 0; i < 4; i++) if (mask[i]) words_q[word][8*i+:8] <= wdata[8*i+:8];
    rdata_o <= words_q[word];
  end

  always_ff @(posedge clk_i) begin
    if (host_valid_i && host_write_i && host_tags_i)
      tags_q[host_addr_i[PlaceBits-1:0]] <= host_wdata_i[TagBits-1:0];
    tag_q <= tags_q[addr[RamBits-1:OffsetBits]];
  end

endmodule
