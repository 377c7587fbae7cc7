#include "core/base/Workers.h"

#include <QThreadPool>

#include <algorithm>
#include <atomic>
#include <condition_variable>
#include <mutex>
#include <vector>

namespace plumbline {

struct Workers::State {
    int threads = 1;
    std::atomic<int> free = 0;
    std::mutex mutex;
    std::condition_variable idle;
    int running = 0;
    std::vector<std::function<void()>> handed;
    QThreadPool pool;
};

Workers::Workers(int threads) : m_state(std::make_unique<State>()) {
    constexpr unsigned stackBytes = 8U << 20U; // parsers' nesting limits count on this, and some systems give far less
    m_state->threads = std::max(threads, 1);
    m_state->free = m_state->threads - 1;
    m_state->pool.setMaxThreadCount(m_state->threads);
    m_state->pool.setStackSize(stackBytes);
}

Workers::~Workers() {
    wait();
}

int Workers::threads() const {
    return m_state->threads;
}

bool Workers::anyFree() const {
    return m_state->free > 0;
}

bool Workers::tryStart(std::function<void()> work) {
    State& state = *m_state;
    const std::scoped_lock lock(state.mutex);
    if (state.free <= 0)
        return false;
    --state.free;
    ++state.running;
    // Handed over under the lock, as ThreadSanitizer cannot see what Qt does.
    state.handed.push_back(std::move(work));
    state.pool.start([&state] {
        std::unique_lock handOver(state.mutex);
        std::function<void()> owned = std::move(state.handed.back());
        state.handed.pop_back();
        handOver.unlock();
        owned();
        owned = nullptr;
        handOver.lock();
        ++state.free;
        --state.running;
        state.idle.notify_all();
    });
    return true;
}

void Workers::runOnAll(const std::function<void()>& work) {
    std::mutex mutex;
    std::condition_variable ended;
    int started = 0;
    int finished = 0;
    const auto helper = [&] {
        work();
        const std::scoped_lock lock(mutex);
        ++finished;
        ended.notify_one();
    };
    while (started + 1 < threads() && tryStart(helper))
        ++started;
    work();
    std::unique_lock lock(mutex);
    ended.wait(lock, [&] { return finished == started; });
}

void Workers::forEach(std::size_t count, const std::function<void(std::size_t)>& work) {
    std::atomic<std::size_t> next = 0;
    std::once_flag failed;
    std::exception_ptr failure;
    const auto takeItems = [&] {
        try {
            for (std::size_t i = next++; i < count; i = next++)
                work(i);
        } catch (...) {
            next = count;
            std::call_once(failed, [&] { failure = std::current_exception(); });
        }
    };
    if (count > 1)
        runOnAll(takeItems);
    else
        takeItems();
    if (failure)
        std::rethrow_exception(failure);
}

void Workers::wait() {
    std::unique_lock lock(m_state->mutex);
    ++m_state->free;
    m_state->idle.wait(lock, [this] { return m_state->running == 0; });
    --m_state->free;
}

} // namespace plumbline
