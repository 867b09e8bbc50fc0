// The ULX3S, v2.x and v3.0.x.
module board_top #(
    parameter int unsigned ClockHz = 25_000_000,
    parameter int unsigned Baud = 3_000_000
) (
    input  logic       clk_i,
    input  logic       button_ni,
    input  logic       uart_rx_i,
    output logic       uart_tx_o,
    output logic [3:0] leds_o,
    output logic       wifi_gpio0_o
);

  assay_system #(
      .ClockHz(ClockHz),
      .Baud(Baud),
      .Pages(128)
  ) u_system (
      .*
  );

  assign wifi_gpio0_o = 1'b1;  // Low would put the ESP32 into its boot loader.

endmodule
