#include "verif/regress/worker_process.hpp"

#include <fmt/format.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <cstdlib>
#include <cstring>
#include <system_error>

// Only the training build of `make tuned` has it.
// NOLINTNEXTLINE(bugprone-reserved-identifier,readability-identifier-naming)
extern "C" [[gnu::weak]] void __gcov_dump();

namespace assay {
namespace {

// A reply that starts so is the text of an error, and not a record.
constexpr char kErrorMark = '!';

void send_all(int socket, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t sent = TEMP_FAILURE_RETRY(send(socket, bytes.data(), bytes.size(), MSG_NOSIGNAL));
    if (sent < 0) return;  // The other end has gone, which a read will show.
    bytes.remove_prefix(sent);
  }
}

// Replies end in a NUL. Nothing if the worker died before that.
std::optional<std::string> receive_reply(std::FILE* socket) {
  std::string reply;
  for (int c = 0; (c = getc_unlocked(socket)) != 0;) {
    if (c != EOF) {
      reply += static_cast<char>(c);
    } else if (std::ferror(socket) != 0 && errno == EINTR) {
      std::clearerr(socket);
    } else {
      return std::nullopt;
    }
  }
  return reply;
}

void serve_tests(const WorkerProcess::Job& job, int socket) {
  const CoreResult& result = job.result;
  Worker worker(*result.core, *result.catalog, job.simulation);
  std::vector<bool> was_hit(result.bins.size());
  std::size_t test = 0;
  while (TEMP_FAILURE_RETRY(recv(socket, &test, sizeof test, MSG_WAITALL)) == sizeof test) {
    TestRecord record{std::string(result.core->name),
                      {result.tests[test].name, result.tests[test].seed}};
    record.coverage = worker.run(job.plan[test], record.result);
    std::erase_if(record.coverage.hits, [&](const auto& hit) { return was_hit[hit.bin]; });
    for (const auto& hit : record.coverage.hits) was_hit[hit.bin] = true;
    send_all(socket, record_line(record) + '\0');
  }
  worker.finish();
}

[[noreturn]] void be_worker(const WorkerProcess::Job& job, int socket, pid_t parent) {
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  try {
    if (getppid() == parent) serve_tests(job, socket);
  } catch (const std::exception& error) {
    send_all(socket, kErrorMark + std::string(error.what()) + '\0');
  }
  std::fflush(nullptr);
  if (__gcov_dump != nullptr) __gcov_dump();
  std::_Exit(0);
}

int wait_for_exit(pid_t pid) {
  int status = 0;
  TEMP_FAILURE_RETRY(waitpid(pid, &status, 0));
  return status;
}

}  // namespace

WorkerProcess::WorkerProcess(const Job& job) : result_(job.result), time_limit_(job.time_limit) {
  const pid_t parent = getpid();
  std::array<int, 2> ends{};
  std::fflush(nullptr);
  if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0 || (pid_ = fork()) < 0) {
    throw std::system_error(errno, std::generic_category(), "cannot start a worker");
  }
  if (pid_ == 0) be_worker(job, ends[1], parent);
  close(ends[1]);
  socket_.reset(fdopen(ends[0], "r"));
}

WorkerProcess::~WorkerProcess() {
  if (has_died()) return;
  if (is_busy_) kill(pid_, SIGKILL);
  shutdown(descriptor(), SHUT_WR);  // Later workers hold copies, so to close it would not do.
  wait_for_exit(pid_);
}

void WorkerProcess::start(std::size_t test) {
  test_ = test;
  is_busy_ = true;
  waited_ = last_look_ = 0;
  started_ = std::chrono::steady_clock::now();
  send_all(descriptor(), {reinterpret_cast<const char*>(&test), sizeof test});
}

TestRecord WorkerProcess::collect() {
  const std::optional<std::string> reply = receive_reply(socket_.get());
  is_busy_ = false;
  if (reply && reply->starts_with(kErrorMark)) throw InputError(reply->substr(1));
  TestRecord record = reply && !has_hung_ ? parse_record(*reply) : record_of_death();
  record.result.seconds = seconds_in_test();
  return record;
}

double WorkerProcess::seconds_in_test() const {
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - started_).count();
}

void WorkerProcess::kill_if_overdue() {
  // A long gap between two calls means that the whole run was suspended, and does not count.
  const double now = seconds_in_test();
  waited_ += std::min(now - std::exchange(last_look_, now), 1.0);
  if (time_limit_ == 0 || waited_ <= time_limit_) return;
  has_hung_ = true;
  kill(pid_, SIGKILL);
}

void WorkerProcess::interrupt() const { kill(pid_, SIGTERM); }

TestRecord WorkerProcess::record_of_death() {
  const int status = wait_for_exit(std::exchange(pid_, 0));
  std::string cause = fmt::format("the worker exited with status {}", WEXITSTATUS(status));
  if (WIFSIGNALED(status)) {
    cause = has_hung_
                ? fmt::format("the worker hung: a test took over {} s (--max-seconds)", time_limit_)
                : fmt::format("the worker crashed: {}", strsignal(WTERMSIG(status)));
  }
  const TestResult& test = result_.tests[test_];
  const std::string detail = fmt::format("  in {}, whose seed is {:016x}\n", test.name, test.seed);
  Finding finding{{Failure::Kind::kLimit, cause, detail}, {cause}};
  return {std::string(result_.core->name),
          {.name = test.name,
           .status = TestResult::Status::kFailed,
           .finding = std::make_unique<Finding>(std::move(finding))}};
}

}  // namespace assay
