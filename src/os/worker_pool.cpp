#include "os/worker_pool.hpp"

#include <algorithm>
#include <utility>

namespace noiselab {

// Past this many, drawing and the disk are the limit, and more tasks in flight only take memory.
constexpr unsigned mostWorkers = 8;

WorkerPool::WorkerPool() : WorkerPool(std::clamp(std::thread::hardware_concurrency(), 1U, mostWorkers)) {}

WorkerPool::WorkerPool(unsigned threads) {
    for (unsigned i = 0; i < threads; ++i) {
        threads_.emplace_back([this](const std::stop_token& stop) { work(stop); });
    }
}

void WorkerPool::enqueue(std::function<void()> task) {
    {
        const std::scoped_lock lock(mutex_);
        tasks_.push_back(std::move(task));
    }
    taskAdded_.notify_one();
}

void WorkerPool::work(const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    while (taskAdded_.wait(lock, stop, [this] { return !tasks_.empty(); }) && !stop.stop_requested()) {
        auto task = std::move(tasks_.front());
        tasks_.pop_front();
        lock.unlock();
        // What it holds may be large, so that too is freed outside the lock.
        std::exchange(task, nullptr)();
        lock.lock();
    }
}

} // namespace noiselab
