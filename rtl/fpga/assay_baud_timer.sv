// Ticks once for each bit time. The mean rate is exact, though a bit need not be whole cycles.
module assay_baud_timer #(
    parameter int unsigned ClockHz = 12_000_000,
    parameter int unsigned Baud = 3_000_000
) (
    input  logic clk_i,
    input  logic restart_i,  // The next tick comes half a bit after this falls.
    output logic tick_o
);

  if (ClockHz < 4 * Baud) begin : gen_too_fast
    $error("a bit needs at least four cycles");
  end

  function automatic int unsigned gcd(int unsigned a, int unsigned b);
    return b == 0 ? a : gcd(b, a % b);
  endfunction

  localparam int unsigned Step = Baud / gcd(ClockHz, Baud);
  localparam int unsigned Period = ClockHz / gcd(ClockHz, Baud);

  typedef logic [$clog2(Period)-1:0] phase_t;

  phase_t phase_q;

  assign tick_o = phase_q >= phase_t'(Period - Step);

  always_ff @(posedge clk_i) begin
    if (restart_i) phase_q <= phase_t'(Period / 2 + Step);
    else phase_q <= phase_q + (tick_o ? phase_t'(Step - Period) : phase_t'(Step));
  end

endmodule
