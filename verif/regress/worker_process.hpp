// Runs a worker in a process of its own, so that a crash or a hang costs one test and not the run.
#pragma once

#include <sys/types.h>

#include <chrono>
#include <cstdio>
#include <memory>
#include <string>

#include "verif/regress/test_record.hpp"

namespace assay {

class WorkerProcess {
 public:
  struct Job {
    const CoreResult& result;  // Has the name and the seed of each test.
    const std::vector<PlannedTest>& plan;
    SimulationOptions simulation;
    unsigned time_limit;  // For one test, in seconds, unless it is 0.
  };

  // Forks, so no other thread may be running.
  explicit WorkerProcess(const Job& job);
  // Lets it finish its files, or kills it if it is in a test.
  ~WorkerProcess();
  WorkerProcess(const WorkerProcess&) = delete;
  WorkerProcess& operator=(const WorkerProcess&) = delete;

  // Tests must be started in the order of the plan: a record lists only the bins that are new to
  // this worker.
  void start(std::size_t test);
  // Readable once the test has ended.
  [[nodiscard]] int descriptor() const { return fileno(socket_.get()); }
  // If the process died, a failure that says so. Throws InputError if the worker met one.
  TestRecord collect();
  [[nodiscard]] std::size_t test() const { return test_; }
  [[nodiscard]] bool has_died() const { return pid_ == 0; }
  // To be called several times a second.
  void kill_if_overdue();
  // As Ctrl-C would.
  void interrupt() const;

 private:
  [[nodiscard]] TestRecord record_of_death();
  [[nodiscard]] double seconds_in_test() const;

  const CoreResult& result_;
  unsigned time_limit_;
  pid_t pid_ = 0;
  std::unique_ptr<std::FILE, int (*)(std::FILE*)> socket_{nullptr, std::fclose};
  std::size_t test_ = 0;
  std::chrono::steady_clock::time_point started_;
  double last_look_ = 0;  // In seconds since then, as is the next.
  double waited_ = 0;
  bool is_busy_ = false;
  bool has_hung_ = false;
};

}  // namespace assay
