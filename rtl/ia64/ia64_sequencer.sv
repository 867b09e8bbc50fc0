// Breaks an executed instruction into steps for writeback, each with at most one transfer and one
// register write. Reset is synchronous.
//
// In order: the stack engine's spills or fills; the low half of a 16-byte access; the instruction
// itself; the new base of a load. The inputs hold until the last step is taken.
module ia64_sequencer
  import ia64_pkg::*;
(
    input logic clk_i,
    input logic rst_ni,

    /* verilator lint_off UNUSEDSIGNAL */
    input result_t result_i,  // Its trap and its jump go elsewhere,
    input places_t places_i,  // and so do the predicates.
    /* verilator lint_on UNUSEDSIGNAL */
    input access_t access_i,
    input reg_t    target_name_i,
    input reg_t    base_name_i,

    input stack_transfer_t stack_i,
    input word_t           spilled_i,

    output step_t     step_o,
    output transfer_t transfer_o,
    input  logic      taken_i
);

  logic low_half_done_q, loaded_q;

  function automatic transfer_t transfer();
    logic [2:0] size = size_of(access_i.format);
    word_t data = low_half_done_q ? 64'(access_i.data[81:64]) : access_i.data[63:0];
    word_t address = access_i.address | 64'({low_half_done_q, 3'b0});
    logic [7:0] bytes = 8'hff;
    case (size)
      3'd0: {bytes, data} = {8'h01, {8{data[7:0]}}};
      3'd1: {bytes, data} = {8'h03, {4{data[15:0]}}};
      3'd2: {bytes, data} = {8'h0f, {2{data[31:0]}}};
      default: if (low_half_done_q && access_i.format == FormatExtended) bytes = 8'h03;
    endcase
    return '{address, bytes << address[2:0], data};
  endfunction

  logic is_low_half;

  assign is_low_half = (access_i.load || access_i.store) && size_of(access_i.format) == 3'd4 &&
      !low_half_done_q;

  always_comb begin
    step_o = '0;
    step_o.value = result_i.value;
    transfer_o = '0;

    if (stack_i.valid) begin
      {step_o.of_stack, step_o.store, step_o.load} = {1'b1, stack_i.spills, !stack_i.spills};
      step_o.silent = !stack_i.spills;
      step_o.format = FormatLong;
      if (!stack_i.spills) step_o.file = stack_i.collection ? FileRnat : FileGr;
      step_o.physical = stack_i.filled;
      transfer_o = '{address: stack_i.address, mask: '1, data: spilled_i};
    end else begin
      {step_o.load, step_o.store} = {access_i.load && !loaded_q, access_i.store};
      step_o.converts = result_i.converts;
      step_o.format = access_i.format;
      if (step_o.load || step_o.store) transfer_o = transfer();

      if (is_low_half) step_o.silent = access_i.load;
      else if (access_i.increments && !step_o.load) begin
        {step_o.last, step_o.file} = {1'b1, FileGr};
        {step_o.name, step_o.physical} = {base_name_i, places_i.base};
      end else begin
        {step_o.last, step_o.file} = {!access_i.increments, result_i.file};
        {step_o.name, step_o.physical} = {target_name_i, places_i.target};
      end
    end
  end

  always_ff @(posedge clk_i) begin
    if (taken_i && !stack_i.valid) begin
      if (is_low_half) low_half_done_q <= 1'b1;
      else loaded_q <= 1'b1;
    end
    if ((taken_i && step_o.last) || !rst_ni) {low_half_done_q, loaded_q} <= '0;
  end

endmodule
