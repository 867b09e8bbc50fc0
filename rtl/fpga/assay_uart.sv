// A UART of 8 data bits, no parity and one stop bit. A broken byte is left to the frame's checksum.
module assay_uart #(
    parameter int unsigned ClockHz = 12_000_000,
    parameter int unsigned Baud = 3_000_000
) (
    input logic clk_i,
    input logic rst_ni,

    input  logic uart_rx_i,
    output logic uart_tx_o,

    output logic       rx_valid_o,  // For one cycle. It cannot be refused.
    output logic [7:0] rx_data_o,

    input  logic       tx_valid_i,
    output logic       tx_ready_o,
    input  logic [7:0] tx_data_i
);

  // Receiving. The register starts as all ones, so the start bit marks how far a byte has come.

  logic [1:0] rx_sync_q;
  logic [8:0] rx_shift_q;
  logic rx_busy_q, rx_tick;

  assay_baud_timer #(
      .ClockHz(ClockHz),
      .Baud(Baud)
  ) u_rx_timer (
      .clk_i,
      .restart_i(!rx_busy_q),
      .tick_o(rx_tick)
  );

  assign rx_valid_o = rx_busy_q && rx_tick && !rx_shift_q[0];
  assign rx_data_o  = rx_shift_q[8:1];

  always_ff @(posedge clk_i) begin
    rx_sync_q <= {rx_sync_q[0], uart_rx_i};
    if (!rx_busy_q) begin
      rx_busy_q  <= !rx_sync_q[1];
      rx_shift_q <= '1;
    end else if (rx_tick) begin
      // A start bit that is over by its middle was a glitch.
      rx_busy_q  <= !rx_valid_o && !(rx_sync_q[1] && &rx_shift_q);
      rx_shift_q <= {rx_sync_q[1], rx_shift_q[8:1]};
    end
    if (!rst_ni) rx_busy_q <= 1'b0;
  end

  // Sending. Zeros follow the stop bit through the register.

  logic [8:0] tx_shift_q;
  logic tx_low_q, tx_tick;  // Inverted, so that the line idles high from power-up.

  assay_baud_timer #(
      .ClockHz(ClockHz),
      .Baud(Baud)
  ) u_tx_timer (
      .clk_i,
      .restart_i(!rst_ni),
      .tick_o(tx_tick)
  );

  assign tx_ready_o = tx_tick && tx_shift_q == '0;
  assign uart_tx_o  = !tx_low_q;

  always_ff @(posedge clk_i) begin
    if (tx_ready_o) begin
      tx_low_q <= tx_valid_i;
      if (tx_valid_i) tx_shift_q <= {1'b1, tx_data_i};
    end else if (tx_tick) begin
      tx_low_q   <= !tx_shift_q[0];
      tx_shift_q <= tx_shift_q >> 1;
    end
    if (!rst_ni) {tx_low_q, tx_shift_q} <= '0;
  end

endmodule
