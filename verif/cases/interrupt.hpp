// Ctrl-C as a flag, so that a run can stop between tests and keep its results.
#pragma once

namespace assay {

// For SIGINT and SIGTERM. A second signal ends the process at once.
void catch_interrupts();
bool interrupted();

}  // namespace assay
