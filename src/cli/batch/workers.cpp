#include "cli/batch/workers.h"

#include <atomic>
#include <condition_variable>
#include <map>
#include <mutex>
#include <system_error>
#include <thread>
#include <utility>
#include <vector>

namespace sudoku {
namespace {

// Replies that wait for an earlier one may hold this much text.
constexpr size_t kMostEarlyBytes = 8 << 20;
constexpr size_t kMostEarlyReplies = 4096;
constexpr size_t kMostSpareTexts = 8;

class Crew {
 public:
  Crew(int threads, const std::function<std::unique_ptr<Worker>()>& makeWorker,
       const std::function<void(const Reply&)>& deliver, const std::function<void()>& cancel)
      : threads_(threads), makeWorker_(makeWorker), deliver_(deliver), cancel_(cancel) {}

  void run() {
    serve();
    // Nothing more is taken by now, so the list of helpers is final.
    { const std::lock_guard lock(takeMutex_); }
    for (std::thread& helper : helpers_) helper.join();
    if (failure_) std::rethrow_exception(failure_);
  }

 private:
  void serve() noexcept {
    try {
      const std::unique_ptr<Worker> worker = makeWorker_();
      Reply reply;
      while (const std::optional<uint64_t> ticket = take(*worker)) {
        reply.clear();
        worker->work(reply);
        handIn(*ticket, reply);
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
    const Worker::Took took = worker.take();
    if (took == Worker::Took::kMore) {
      addHelper();
    } else {
      ended_ = true;
    }
    if (took == Worker::Took::kNothing) return std::nullopt;
    return taken_++;
  }

  void addHelper() {
    if (static_cast<int>(helpers_.size()) + 1 >= threads_) return;
    try {
      helpers_.emplace_back([this] { serve(); });
    } catch (const std::system_error&) {
      threads_ = 1;  // the system allows no more; those we have can do the work
    }
  }

  void handIn(uint64_t ticket, Reply& reply) {
    std::unique_lock lock(deliverMutex_);
    roomMade_.wait(lock, [&] {
      return failure_ || ticket == delivered_ ||
             (earlyBytes_ < kMostEarlyBytes && early_.size() < kMostEarlyReplies);
    });
    if (failure_) return;
    if (ticket != delivered_) {
      earlyBytes_ += bytesIn(reply);
      early_.emplace(ticket, std::exchange(reply, {}));
      if (!spareTexts_.empty()) {
        reply.text = std::move(spareTexts_.back());
        spareTexts_.pop_back();
      }
      return;
    }
    deliver_(reply);
    while (auto next = early_.extract(++delivered_)) {
      earlyBytes_ -= bytesIn(next.mapped());
      deliver_(next.mapped());
      if (spareTexts_.size() < kMostSpareTexts)
        spareTexts_.push_back(std::move(next.mapped().text));
    }
    roomMade_.notify_all();
  }

  static size_t bytesIn(const Reply& reply) {
    return reply.text.capacity() + reply.messages.size();
  }

  int threads_;
  const std::function<std::unique_ptr<Worker>()>& makeWorker_;
  const std::function<void(const Reply&)>& deliver_;
  const std::function<void()>& cancel_;
  std::atomic<bool> ended_ = false;

  std::mutex takeMutex_;
  uint64_t taken_ = 0;
  std::vector<std::thread> helpers_;

  std::mutex deliverMutex_;
  std::condition_variable roomMade_;
  uint64_t delivered_ = 0;
  std::map<uint64_t, Reply> early_;
  size_t earlyBytes_ = 0;
  std::vector<std::string> spareTexts_;  // fresh memory would cost a page fault every fifty answers
  std::exception_ptr failure_;
};

}  // namespace

void runWorkers(int threads, const std::function<std::unique_ptr<Worker>()>& makeWorker,
                const std::function<void(const Reply&)>& deliver,
                const std::function<void()>& cancel) {
  Crew(threads, makeWorker, deliver, cancel).run();
}

}  // namespace sudoku
