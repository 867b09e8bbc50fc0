// The iCEBreaker. It leaves the Pmod pins alone, so it has only two LEDs.
module board_top
  import assay_link_pkg::*;
#(
    parameter int unsigned ClockHz = 12_000_000,
    parameter int unsigned Baud = 3_000_000
) (
    input  logic clk_i,
    input  logic button_ni,
    input  logic uart_rx_i,
    output logic uart_tx_o,
    output logic led_green_no,
    output logic led_red_no
);

  leds_t leds;
  logic  unused_open;

  assay_system #(
      .ClockHz(ClockHz),
      .Baud(Baud),
      .Pages(64)
  ) u_system (
      .*,
      .leds_o(leds)
  );

  assign led_green_no = !(leds.heartbeat || leds.running);
  assign led_red_no   = !leds.damaged;
  assign unused_open  = leds.open;

endmodule
