#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <future>
#include <mutex>
#include <thread>
#include <vector>

namespace noiselab {

/// Runs tasks on a thread for each core. Callers bound the queue by how many futures they keep open.
/// Destroying the pool waits for running tasks and drops the rest.
class WorkerPool {
public:
    WorkerPool();
    /// With one thread, tasks run in the order given.
    explicit WorkerPool(unsigned threads);

    [[nodiscard]] std::size_t size() const { return threads_.size(); }

    /// `whenReady` runs on the worker, once the future has the result.
    template <typename Task>
    [[nodiscard]] auto submit(
        Task task, std::function<void()> whenReady = [] {}) {
        auto packaged = std::make_shared<std::packaged_task<std::invoke_result_t<Task>()>>(std::move(task));
        auto future = packaged->get_future();
        enqueue([packaged, whenReady = std::move(whenReady)] {
            (*packaged)();
            whenReady();
        });
        return future;
    }

private:
    void enqueue(std::function<void()> task);
    void work(const std::stop_token& stop);

    std::mutex mutex_;
    std::condition_variable_any taskAdded_;
    std::deque<std::function<void()>> tasks_;
    std::vector<std::jthread> threads_;
};

template <typename T>
[[nodiscard]] bool isReady(const std::future<T>& future) {
    return future.valid() && future.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
}

} // namespace noiselab
