// What the C functions share: argument checks, plain structs, and exceptions turned into statuses.
#pragma once

#include <assay/assay.h>
#include <fmt/format.h>

#include "verif/api/session.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): it is C's name.
struct assay_test : assay::api::Test {};

namespace assay::api {

// Keeps the text for assay_last_error().
assay_status failed(assay_status status, std::string_view text);

template <class Action>
assay_status guarded(Action action) noexcept {
  try {
    try {
      action();
      return ASSAY_OK;
    } catch (const CheckFailed& error) {
      return failed(ASSAY_CHECK_FAILED, error.failure.text());
    } catch (const InputError& error) {
      return failed(ASSAY_BAD_INPUT, error.what());
    } catch (const GuestError& error) {
      return failed(ASSAY_PROGRAM_FAILED, error.what());
    } catch (const std::exception& error) {
      return failed(ASSAY_INTERNAL_ERROR, error.what());
    }
  } catch (...) {
    return failed(ASSAY_INTERNAL_ERROR, "out of memory");  // Too short to need any.
  }
}

template <class T>
T* require(T* pointer, std::string_view name) {
  if (pointer == nullptr) throw InputError(fmt::format("the argument `{}` is null", name));
  return pointer;
}
#define NEEDED(pointer) require(pointer, #pointer)

template <class T>
std::span<T> array(T* items, std::size_t count, std::string_view name) {
  return {count == 0 ? items : require(items, name), count};
}

// When a struct grows, its first size must stay acceptable here.
template <class Struct>
Struct& sized(Struct* given) {
  if (require(given, "struct")->size < sizeof(Struct)) {
    throw InputError(fmt::format("a struct has a `size` of {}; set it to its sizeof, at least {}",
                                 given->size, sizeof(Struct)));
  }
  return *given;
}

// A caller that is newer than the library keeps its size, and the zeros of its extra fields.
template <class Struct>
void fill(Struct* given, Struct value) {
  value.size = sized(given).size;
  *given = value;
}

// The handle is null unless it was made.
template <class Handle, class Make>
assay_status create(Handle** result, Make make) {
  return guarded([&] {
    *NEEDED(result) = nullptr;
    *result = make();
  });
}

}  // namespace assay::api
