#include "golden_model/host/process.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "golden_model/host/call.hpp"

namespace assay {
namespace {

const Service* find_service(const SystemCalls& calls, std::uint64_t number) {
  const auto call = std::ranges::find(calls.served, number, &NumberedCall::number);
  if (call == calls.served.end()) return nullptr;
  for (const auto services :
       {file_services(), memory_services(), task_services(), time_services()}) {
    const auto found = std::ranges::find(services, call->name, &Service::name);
    if (found != services.end()) return &*found;
  }
  throw InputError(fmt::format("the definitions call system call {} {}, which assay does not know",
                               number, in_quotes(call->name)));
}

}  // namespace

Process::Process(const Isa& isa, const Extent& image)
    : state_(std::make_unique<ProcessState>(ProcessState{.space = {isa, image}})) {}

Process::~Process() = default;

std::optional<int> Process::serve(Guest& guest, Console& console, std::uint64_t commits) {
  const Call call{guest, console, *state_, commits};
  const SystemCalls& calls = call.convention();
  if (calls.number < 0) throw GuestError(fmt::format("{} has no system calls", guest.isa().name));

  const std::uint64_t number = call.read_register(calls.number);
  const Service* service = find_service(calls, number);
  if (service == nullptr) console.refused(number);
  Result result = service != nullptr ? service->serve(call) : kQuietlyUnserved;
  if (state_->exit_status) return state_->exit_status;
  if (result == kQuietlyUnserved) result = -calls.no_such_call;

  if (calls.failed >= 0) call.write_register(calls.failed, result < 0 ? calls.failed_value : 0);
  call.write_register(calls.result, calls.failed >= 0 ? std::abs(result) : result);
  return std::nullopt;
}

}  // namespace assay
