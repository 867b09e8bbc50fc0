// Gathers or scatters, one element after another. Reset is synchronous.
//
// An element is treated as the word of the vector that holds it, with a mask of the bytes that take
// part. That word is rotated to lie as it does in memory, where it may reach into a second
// doubleword. The inputs hold from the rise of `valid_i` until `done_o`.
module hexagon_hvx_indexed
  import assay_lane_pkg::*;
  import hexagon_pkg::*;
  import hexagon_hvx_pkg::*;
#(
    parameter int unsigned VectorBytes = 128
) (
    input logic clk_i,
    input logic rst_ni,

    input  logic                   valid_i,
    input  operation_t             operation_i,
    input  logic [VectorBytes-1:0] mask_i,
    output logic                   done_o,
    output logic [VectorBytes-1:0] gathered_o,  // The bytes that took part, for the store.

    output place_t        read_data_o,
    output place_t        read_offsets_o,
    input  slice_t        data_i,
    input  slice_t        offsets_i,
    output narrow_write_t write_o,

    output logic      request_o,
    input  logic      ready_i,
    output logic      request_write_o,
    output transfer_t transfer_o,
    input  pair_t     rdata_i,
    input  logic      idle_i
);

  localparam int unsigned Bits = $clog2(VectorBytes);

  typedef enum logic [2:0] {
    Read,
    Locate,
    Access,
    AwaitLoad,
    StoreSum,
    Drain
  } state_e;

  state_e state_q;
  position_t position_q;
  word_t address_q;  // Of the word.
  logic [10:0] bytes_q;  // What is left of it, from the start of that doubleword.
  word_t data_q;

  access_t access;
  word_t in_order, loaded, sum;
  logic [3:0] unused_flags[3];

  assign access = operation_i.access;

  function automatic word_t rotate_left(word_t value, logic [1:0] bytes);
    return 32'({value, value} << {bytes, 3'b0} >> 32);
  endfunction

  function automatic word_t word_of(slice_t slice);
    return position_q[2] ? slice[63:32] : slice[31:0];
  endfunction

  function automatic word_t element_bits();
    return access.words ? 32'd3 : 32'd1;
  endfunction

  function automatic word_t offset();
    word_t value = word_of(offsets_i);
    logic [15:0] half = position_q[1] ? value[31:16] : value[15:0];
    if (!access.words && !access.offset_pair) value = word_t'(half);
    return access.adds ? value & ~element_bits() : value;
  endfunction

  // Of the element's word.
  function automatic logic [3:0] taking_part(word_t first);
    logic [32:0] room = {1'b0, operation_i.modifier | element_bits()} - {1'b0, first};
    logic [3:0] inside_region = room[32] ? 4'h0 : room[31:2] != '0 ? 4'hf : ~(4'he << room[1:0]);
    logic [3:0] of_element = (inside_region & (access.words ? 4'hf : 4'h3)) << position_q[1:0];
    return of_element & mask_i[{position_q[Bits-1:2], 2'b0}+:4];
  endfunction

  always_comb begin
    {done_o, request_o, request_write_o} = '0;
    {read_data_o, read_offsets_o} = '0;
    transfer_o = '0;
    write_o = '0;
    {in_order, loaded} = '0;
    if (valid_i) begin
      automatic vector_t offsets = access.loads ? operation_i.word[4:0] : operation_i.word[12:8];
      offsets[0] ^= access.offset_pair && position_q[1];
      read_data_o = {state_q == Read, physical_t'(operation_i.word[4:0]), position_q};
      read_offsets_o = {state_q == Read, physical_t'(offsets), position_q};

      request_o = state_q == Access && bytes_q[7:0] != '0 || state_q == StoreSum;
      request_write_o = access.adds ? state_q == StoreSum : access.stores;
      transfer_o = '{addr: {address_q[31:3], 3'b0}, mask: bytes_q[7:0], data: {2{data_q}}};
      in_order = rotate_left(data_q, -address_q[1:0]);
      loaded = data_q;
      for (int i = 0; i < 8; i++) if (bytes_q[i]) loaded[8*(i%4)+:8] = rdata_i[8*i+:8];

      if (access.loads && state_q == Access && bytes_q == '0) begin
        write_o.place = {1'b1, staged(operation_i.slot, 1'b0), position_q};
        write_o.data  = {2{in_order}};
      end
      done_o = state_q == Drain && idle_i;
    end
  end

  assay_adder #(
      .Width(32)
  ) u_adder (
      .en_i       (state_q == AwaitLoad),
      .lane_i     (access.words ? Lane32 : Lane16),
      .signed_i   (1'b0),
      .subtract_i (1'b0),
      .a_i        (data_q),
      .b_i        (loaded),
      .carry_i    ('0),
      .sum_o      (sum),
      .extension_o(unused_flags[0]),
      .negative_o (unused_flags[1]),
      .overflow_o (unused_flags[2])
  );

  always_ff @(posedge clk_i) begin
    if (valid_i) begin
      case (state_q)
        Read: state_q <= Locate;
        Locate: begin
          automatic word_t first = offset();
          automatic word_t address = (operation_i.scalar[31:0] & ~element_bits()) + first -
              word_t'(position_q[1:0]);
          automatic logic [3:0] part = taking_part(first);
          // A gather keeps the word's first halfword while it loads the second.
          automatic word_t data = access.loads ? in_order : word_of(data_i);
          address_q <= address;
          bytes_q <= 11'(part) << address[2:0];
          data_q <= rotate_left(data, address[1:0]);
          if (access.words) gathered_o <= {part, gathered_o[VectorBytes-1:4]};
          else gathered_o <= {part[3:2] | part[1:0], gathered_o[VectorBytes-1:2]};
          state_q <= Access;
        end
        Access: begin
          if (request_o) begin
            if (ready_i && request_write_o) bytes_q[7:0] <= '0;
            if (ready_i && !request_write_o) state_q <= AwaitLoad;
          end else if (bytes_q != '0) begin
            bytes_q   <= bytes_q >> 8;
            address_q <= address_q + 32'd8;
          end else begin
            automatic logic [Bits:0] next = (Bits + 1)'(word_t'(position_q) + element_bits() + 1);
            position_q <= position_t'(next[Bits-1:0]);
            state_q <= next[Bits] ? Drain : Read;
          end
        end
        AwaitLoad: begin
          if (idle_i) begin
            data_q <= access.adds ? sum : loaded;
            if (!access.adds) bytes_q[7:0] <= '0;
            state_q <= access.adds ? StoreSum : Access;
          end
        end
        StoreSum: begin
          if (ready_i) begin
            bytes_q[7:0] <= '0;
            state_q <= Access;
          end
        end
        default: if (idle_i) state_q <= Read;
      endcase
    end
    if (!rst_ni) begin
      state_q <= Read;
      position_q <= '0;
    end
  end

  logic unused_fields;
  assign unused_fields = ^{operation_i, access};

endmodule
