// Reads the operands of the step in decode: register file, forwarding and interlock.
//
// A step sees the writes of earlier packets, committed or not. It does not see those of its own
// packet, except in a new value.
module hexagon_operands
  import assay_pkg::reg_addr_t;
  import hexagon_pkg::*;
  import hexagon_core_pkg::*;
(
    input logic clk_i,
    input logic rst_ni,

    // Decode.
    input  registers_t registers_i,
    input  logic       x_is_new_i,
    input  logic [1:0] ordinal_i,
    output logic       interlock_o,
    input  logic       issue_i,
    output operands_t  operands_o,   // From the cycle after `issue_i`.

    input in_flight_t execute_i,
    input in_flight_t writeback_i,

    input pair_write_t write_i,
    input logic        commit_i,
    input logic        discard_i,

    // While the core is halted, the host has the file. It reads 0 for other registers.
    input  logic      halted_i,
    input  logic      host_write_i,
    input  reg_addr_t host_addr_i,
    input  word_t     host_wdata_i,
    output word_t     host_rdata_o
);

  localparam int unsigned Sources = 3;
  localparam int unsigned S = 0, T = 1, X = 2;

  // A new value names its producer, which has always been issued before it.

  gpr_t dest_q[4];  // By ordinal.
  gpr_use_t sources[Sources];
  logic [Sources-1:0] sees_execute, sees_writeback;

  assign sources[S] = registers_i.s;
  assign sources[T] = registers_i.t;
  assign sources[X] = x_is_new_i ? single(dest_q[2'(ordinal_i-registers_i.x.number[2:1])]) :
      registers_i.x;

  always_ff @(posedge clk_i) begin
    if (issue_i && registers_i.d.used) dest_q[ordinal_i] <= registers_i.d.number;
  end

  // The uncommitted writes in the file are never younger than the step in writeback.
  assign sees_execute   = {Sources{execute_i.ends_packet}} | Sources'(x_is_new_i) << X;
  assign sees_writeback = {Sources{writeback_i.ends_packet}} | sees_execute;

  // The file. A write by the host is a packet of its own.

  logic host_names_gpr, host_writes;
  logic [3:0] read_pair[Sources];
  logic read_new[Sources];
  pair_t read[Sources];

  assign host_names_gpr = host_addr_i < 16'd32;
  assign host_writes = host_write_i && host_names_gpr;
  assign host_rdata_o = host_names_gpr ? read[S][32*host_addr_i[0]+:32] : '0;

  for (genvar i = 0; i < Sources; i++) begin : gen_ports
    assign read_pair[i] = i == S && halted_i ? host_addr_i[4:1] : sources[i].number[4:1];
    assign read_new[i]  = sees_writeback[i];
  end

  hexagon_gpr_file #(
      .ReadPorts(Sources)
  ) u_file (
      .clk_i,
      .rst_ni,
      .read_pair_i(read_pair),
      .read_new_i (read_new),
      .read_o     (read),
      .write_i    (host_writes ? write_of(single(host_addr_i[4:0]), 64'(host_wdata_i)) : write_i),
      .commit_i   (commit_i || host_writes),
      .discard_i
  );

  // Forwarding.

  function automatic pair_t after(pair_write_t write, logic [3:0] pair_number, word_t [1:0] value);
    for (int half = 0; half < 2; half++)
      if (write.valid[half] && write.pair == pair_number) value[half] = write.value[half];
    return value;
  endfunction

  function automatic pair_t newest(logic [1:0] i);
    logic [3:0] number = sources[i].number[4:1];
    pair_t value = read[i];
    if (sees_writeback[i]) begin
      value = after(writeback_i.update, number, value);
      value = after(writeback_i.result, number, value);
    end
    if (sees_execute[i]) begin
      value = after(execute_i.update, number, value);
      value = after(execute_i.result, number, value);
    end
    return {value[63:32], halves(sources[i]) == 2'b10 ? value[63:32] : value[31:0]};
  endfunction

  always_ff @(posedge clk_i) begin
    if (issue_i) begin
      if (sources[S].used) operands_o.s <= newest(2'(S));
      if (sources[T].used) operands_o.t <= newest(2'(T));
      if (sources[X].used) operands_o.x <= newest(2'(X));
    end
  end

  function automatic logic awaits(gpr_use_t source, logic [3:0] pair_number, logic [1:0] written);
    return pair_number == source.number[4:1] && (written & halves(source)) != '0;
  endfunction

  always_comb begin
    interlock_o = 1'b0;
    for (int i = 0; i < Sources; i++) begin
      if (execute_i.result_is_late && sees_execute[i])
        interlock_o |= awaits(sources[i], execute_i.result.pair, execute_i.result.valid);
      if (writeback_i.result_is_late && sees_writeback[i])
        interlock_o |= awaits(sources[i], writeback_i.result.pair, writeback_i.result.valid);
    end
  end

  logic unused;
  assign unused = ^{registers_i.d.pair, registers_i.condition, registers_i.writes_predicate,
                    registers_i.predicate_dest};

endmodule
