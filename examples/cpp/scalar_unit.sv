// The GCN decoder and execute unit. It names the registers that it reads, and is given their pairs.
module scalar_unit
  import gcn_pkg::*;
(
    input logic clk_i,
    input logic rst_ni,

    input  logic        valid_i,
    output logic        ready_o,
    input  logic [31:0] word_i,
    input  logic [31:0] literal_i,
    input  logic [39:0] pc_i,
    output logic [ 6:0] source_o [3],
    input  logic [63:0] pair_i   [3],
    input  logic        vccz_i,
    input  logic        execz_i,
    input  logic        scc_i,
    input  logic [31:0] mode_i,
    input  logic [31:0] trapsts_i,

    output logic        valid_o,
    input  logic        ready_i,
    output logic        last_o,
    output logic        writes_o,
    output logic        writes_pair_o,
    output logic [ 6:0] number_o,
    output logic [63:0] result_o,
    output logic        scc_o,
    output logic [31:0] mode_o,
    output logic [31:0] trapsts_o,
    output logic [39:0] next_pc_o,
    output logic        jump_o,
    output logic [ 3:0] trap_o
);

  sources_t sources;
  control_t control;
  status_t status;
  source_t [2:0] source;
  logic [2:0][63:0] value;

  gcn_decoder u_decoder (
      .word_i,
      .sources_o(sources),
      .control_o(control)
  );

  assign status = '{scc: scc_i, mode: mode_i, trapsts: trapsts_i};
  assign source = {sources.c, sources.b, sources.a};

  for (genvar n = 0; n < 3; n++) begin : gen_operand
    assign source_o[n] = source[n].number;

    gcn_operand u_operand (
        .source_i(source[n]),
        .pair_i(pair_i[n]),
        .zero_i({vccz_i, execz_i}),
        .status_i(status),
        .simm16_i(control.simm16),
        .literal_i,
        .value_o(value[n])
    );
  end

  gcn_execute u_execute (
      .*,
      .control_i(control),
      .a_i(value[0]),
      .b_i(value[1]),
      .c_i(value[2]),
      .status_i(status),
      .destination_o({writes_o, writes_pair_o, number_o}),
      .status_o({scc_o, mode_o, trapsts_o})
  );

endmodule
