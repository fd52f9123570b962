// Threads that take pieces of work in turn, and hand in their results in the same order.
#pragma once

#include <atomic>
#include <condition_variable>
#include <functional>
#include <map>
#include <mutex>
#include <optional>
#include <system_error>
#include <thread>
#include <utility>
#include <vector>

namespace sudoku {

enum class Took : uint8_t { kNothing, kLast, kMore };

// Each thread works with its own copy of a Worker, which has:
//   Took take();           takes the next piece; only one takes at a time, which fixes the order
//   void work(Result&);    does it
// A Result has clear(), which keeps its memory, and bytes().
template <class Worker, class Result>
class WorkerPool {
 public:
  // `cancel` is called at the first exception, and must end any wait in take().
  WorkerPool(
      Worker worker, std::function<void(const Result&)> deliver,
      std::function<void()> cancel = [] {})
      : worker_(std::move(worker)), deliver_(std::move(deliver)), cancel_(std::move(cancel)) {}

  // Other threads start only once there is a second piece. The first exception is rethrown.
  void run(int threads) {
    threads_ = threads;
    serve();
    // Nothing more is taken by now, so the list of helpers is final.
    { const std::lock_guard lock(takeMutex_); }
    for (std::thread& helper : helpers_) helper.join();
    if (failure_) std::rethrow_exception(failure_);
  }

 private:
  // Workers get only so far ahead of a slow one, which bounds the memory of a run.
  static constexpr size_t kMostEarlyBytes = 8 << 20;
  static constexpr size_t kMostEarlyResults = 4096;
  static constexpr size_t kMostSpares = 8;

  void serve() noexcept {
    try {
      Worker worker = worker_;
      Result result;
      while (const std::optional<uint64_t> ticket = take(worker)) {
        result.clear();
        worker.work(result);
        handIn(*ticket, result);
      }
    } catch (...) {
      const std::lock_guard lock(deliverMutex_);
      if (!failure_) failure_ = std::current_exception();
      ended_ = true;
      cancel_();
      roomMade_.notify_all();
    }
  }

  std::optional<uint64_t> take(Worker& worker) {
    const std::lock_guard lock(takeMutex_);
    if (ended_) return std::nullopt;
    const Took took = worker.take();
    if (took == Took::kMore) {
      addHelper();
    } else {
      ended_ = true;
    }
    if (took == Took::kNothing) return std::nullopt;
    return taken_++;
  }

  void addHelper() {
    if (std::ssize(helpers_) + 1 >= threads_) return;
    try {
      helpers_.emplace_back([this] { serve(); });
    } catch (const std::system_error&) {
      threads_ = 1;  // the system allows no more; those we have can do the work
    }
  }

  void handIn(uint64_t ticket, Result& result) {
    std::unique_lock lock(deliverMutex_);
    roomMade_.wait(lock, [&] {
      return failure_ || ticket == delivered_ ||
             (earlyBytes_ < kMostEarlyBytes && early_.size() < kMostEarlyResults);
    });
    if (failure_) return;
    if (ticket != delivered_) {
      earlyBytes_ += result.bytes();
      early_.emplace(ticket, std::exchange(result, {}));
      if (spares_.empty()) return;
      result = std::move(spares_.back());
      spares_.pop_back();
      return;
    }
    deliver_(result);
    while (auto next = early_.extract(++delivered_)) {
      earlyBytes_ -= next.mapped().bytes();
      deliver_(next.mapped());
      if (spares_.size() < kMostSpares) spares_.push_back(std::move(next.mapped()));
    }
    roomMade_.notify_all();
  }

  const Worker worker_;
  const std::function<void(const Result&)> deliver_;
  const std::function<void()> cancel_;
  std::atomic<bool> ended_ = false;

  std::mutex takeMutex_;
  int threads_ = 1;
  uint64_t taken_ = 0;
  std::vector<std::thread> helpers_;

  std::mutex deliverMutex_;
  std::condition_variable roomMade_;
  uint64_t delivered_ = 0;
  std::map<uint64_t, Result> early_;
  size_t earlyBytes_ = 0;
  std::vector<Result> spares_;  // fresh memory would cost a page fault every fifty answers
  std::exception_ptr failure_;
};

}  // namespace sudoku
