// After the files of a core, and before a board's top.
assay_link_pkg.sv
assay_baud_timer.sv
assay_uart.sv
assay_frame_rx.sv
assay_frame_tx.sv
assay_commands.sv
assay_records.sv
assay_bridge.sv
assay_paged_memory.sv
assay_reset.sv
assay_system.sv
