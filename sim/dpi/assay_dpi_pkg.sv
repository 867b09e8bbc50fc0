// The model, the stimulus generator and the checker of libassay.so, through DPI-C.
// <assay/assay.h> says what each import does. Those that return an int return a status.
package assay_dpi_pkg;

  typedef enum int {
    AssayOk,
    AssayCheckFailed,
    AssayBadInput,
    AssayProgramFailed,
    AssayInternalError
  } assay_status_e;

  typedef enum int unsigned {
    AssayDone,
    AssayWriteWord,
    AssayWriteMemory,
    AssayResume,
    AssayCheckWord,
    AssayCheckMemory
  } assay_request_e;

  typedef byte unsigned assay_byte_t;
  typedef int unsigned assay_word_t;
  typedef longint unsigned assay_long_t;

  import "DPI-C" function string assay_last_error();

  import "DPI-C" function int assay_test_from_file(string path, string isa, output chandle test);
  import "DPI-C" assay_dpi_set_input = function int assay_test_set_input(chandle test, string text);
  import "DPI-C" function string assay_test_name(chandle test);
  import "DPI-C" function int assay_test_save(chandle test, string path);
  import "DPI-C" function void assay_test_free(chandle test);

  import "DPI-C" function int assay_generator_new(
    string isa, assay_long_t seed, string instructions, output chandle generator);
  import "DPI-C" function int assay_generator_single(chandle generator, output chandle test);
  import "DPI-C" function int assay_generator_program(
    chandle generator, assay_long_t length, output chandle test);
  import "DPI-C" function void assay_generator_free(chandle generator);

  import "DPI-C" assay_dpi_find_register = function int assay_find_register(
    string isa, string name, output assay_word_t address);
  import "DPI-C" function int assay_model_read_word(
    chandle model, assay_word_t address, output assay_word_t value);
  import "DPI-C" function int assay_model_write_word(
    chandle model, assay_word_t address, assay_word_t value);
  import "DPI-C" assay_dpi_read_byte = function int assay_model_read_byte(
    chandle model, assay_long_t address, output assay_byte_t value);
  import "DPI-C" assay_dpi_write_byte = function int assay_model_write_byte(
    chandle model, assay_long_t address, assay_byte_t value);
  import "DPI-C" assay_dpi_progress = function int assay_model_progress(
    chandle model, output assay_word_t ended, output assay_long_t commits);

  import "DPI-C" function int assay_checker_new(string isa, output chandle handle);
  import "DPI-C" function chandle assay_checker_model(chandle handle);
  import "DPI-C" function int assay_checker_load(chandle handle, chandle test);
  import "DPI-C" function int assay_checker_add_write(
    chandle handle, assay_word_t address, assay_word_t value);
  import "DPI-C" function int assay_checker_add_store(
    chandle handle, assay_long_t address, assay_long_t value, assay_word_t bytes);
  import "DPI-C" function int assay_checker_add_spill(
    chandle handle, assay_long_t address, assay_long_t value, assay_word_t bytes);
  import "DPI-C" assay_dpi_commit = function int assay_checker_commit(
    chandle handle, assay_long_t pc, assay_long_t next_pc, assay_long_t low_bits,
    assay_long_t high_bits, assay_word_t trap);
  import "DPI-C" function int assay_checker_check_word(
    chandle handle, assay_word_t address, assay_word_t value);
  import "DPI-C" assay_dpi_check_byte = function int assay_checker_check_byte(
    chandle handle, assay_long_t address, assay_byte_t value);
  import "DPI-C" function int assay_checker_fail(chandle handle, string reason);
  import "DPI-C" function int assay_checker_finish(chandle handle);
  import "DPI-C" function void assay_checker_free(chandle handle);

  // These three give C pointers. A bench uses the functions after them.
  import "DPI-C" function assay_byte_t assay_dpi_byte(chandle bytes, assay_word_t index);
  import "DPI-C" function int assay_dpi_next_request(
    chandle handle, output assay_word_t kind, output assay_long_t address,
    output assay_word_t value, output chandle bytes, output assay_word_t count);
  import "DPI-C" function int assay_model_take_output(
    chandle model, int stream, output chandle bytes, output assay_long_t count);

  typedef struct {
    assay_request_e kind;
    assay_long_t    address;
    assay_word_t    value;
    assay_word_t    count;
    assay_byte_t    bytes[64];
  } assay_request_t;

  // Ends the simulation with the library's message, unless the call succeeded.
  function automatic void assay_require(int status);
    if (status != AssayOk) $fatal(1, "assay: %s", assay_last_error());
  endfunction

  function automatic int assay_checker_next_request(chandle handle, output assay_request_t request);
    assay_word_t kind;
    chandle bytes;
    int status;
    status = assay_dpi_next_request(handle, kind, request.address, request.value, bytes,
                                    request.count);
    request.kind = assay_request_e'(kind);
    for (assay_word_t i = 0; i < request.count; i++) request.bytes[i] = assay_dpi_byte(bytes, i);
    return status;
  endfunction

  // What the program has written to stream 1 or 2 since the last call.
  function automatic string assay_take_output(chandle model, int stream = 1);
    chandle bytes;
    assay_long_t count;
    string text = "";
    assay_require(assay_model_take_output(model, stream, bytes, count));
    for (assay_word_t i = 0; assay_long_t'(i) < count; i++) begin
      text = {text, string'(assay_dpi_byte(bytes, i))};
    end
    return text;
  endfunction

endpackage
