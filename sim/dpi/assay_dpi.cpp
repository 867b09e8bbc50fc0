// The calls of the C API that take a struct or an array, with scalars in their place. The package
// imports the others as they are. None needs svdpi.h, so one library serves every simulator.
#include <assay/assay.h>

#include <cstdint>
#include <cstring>

extern "C" {

assay_status assay_dpi_commit(assay_checker* checker, std::uint64_t pc, std::uint64_t next_pc,
                              std::uint64_t low_bits, std::uint64_t high_bits, std::uint32_t trap) {
  assay_commit commit{.size = sizeof commit, .trap = trap, .pc = pc, .next_pc = next_pc};
  std::memcpy(commit.bits, &low_bits, sizeof low_bits);
  std::memcpy(commit.bits + sizeof low_bits, &high_bits, sizeof high_bits);
  return assay_checker_commit(checker, &commit);
}

// A request's bytes come through assay_dpi_byte().
assay_status assay_dpi_next_request(assay_checker* checker, std::uint32_t* kind,
                                    std::uint64_t* address, std::uint32_t* value,
                                    const void** bytes, std::uint32_t* count) {
  assay_request request{.size = sizeof request};
  const assay_status status = assay_checker_next_request(checker, &request);
  *kind = request.kind;
  *address = request.address;
  *value = request.value;
  *bytes = request.bytes;
  *count = static_cast<std::uint32_t>(request.count);
  return status;
}

std::uint8_t assay_dpi_byte(const void* bytes, std::uint32_t index) {
  return static_cast<const std::uint8_t*>(bytes)[index];
}

assay_status assay_dpi_read_byte(assay_model* model, std::uint64_t address, std::uint8_t* value) {
  return assay_model_read_memory(model, address, value, 1);
}

assay_status assay_dpi_write_byte(assay_model* model, std::uint64_t address, std::uint8_t value) {
  return assay_model_write_memory(model, address, &value, 1);
}

assay_status assay_dpi_check_byte(assay_checker* checker, std::uint64_t address,
                                  std::uint8_t value) {
  return assay_checker_check_memory(checker, address, &value, 1);
}

assay_status assay_dpi_set_input(assay_test* test, const char* text) {
  return assay_test_set_input(test, reinterpret_cast<const std::uint8_t*>(text), std::strlen(text));
}

assay_status assay_dpi_progress(assay_model* model, std::uint32_t* ended, std::uint64_t* commits) {
  assay_progress progress{.size = sizeof progress};
  const assay_status status = assay_model_progress(model, &progress);
  *ended = progress.ended;
  *commits = progress.commits;
  return status;
}

assay_status assay_dpi_find_register(const char* isa, const char* name, std::uint32_t* number) {
  assay_register_info info{.size = sizeof info};
  const assay_status status = assay_isa_find_register(isa, name, &info);
  *number = info.number;
  return status;
}
}
