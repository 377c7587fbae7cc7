#pragma once

#include "core/base/Workers.h"

#include <condition_variable>
#include <deque>
#include <mutex>

namespace plumbline {

/// Keeps the workers busy for one thread. Each item is prepared on any thread, and what that returns is stored on the
/// caller's, in the order of adding. An exception from either comes out of `add` or `finish`.
class Pipeline {
public:
    using Store = std::function<void()>;
    using Prepare = std::function<Store()>;

    explicit Pipeline(Workers& workers) : m_workers(workers) {}
    Pipeline(const Pipeline&) = delete;
    Pipeline& operator=(const Pipeline&) = delete;
    ~Pipeline() { discard(); }

    /// `bytes` is roughly the memory that the item holds. Stores earlier items when too much is waiting.
    void add(std::size_t bytes, Prepare prepare);
    /// Adds an item that needs no preparing.
    void then(Store store);
    /// Stores all that is left.
    void finish();
    /// Drops all that is left.
    void discard();

private:
    using Lock = std::unique_lock<std::mutex>;

    struct Item {
        std::size_t bytes = 0;
        Prepare prepare;
        Store store; ///< set once it is prepared
    };

    void help();
    bool prepareNext(Lock& lock);
    void storeFirst(Lock& lock);

    Workers& m_workers;
    std::mutex m_mutex;
    std::condition_variable m_changed;
    std::deque<Item> m_items;
    std::size_t m_started = 0; ///< how many of the first items a thread has taken
    std::size_t m_bytes = 0;
    std::size_t m_unstartedBytes = 0;
    int m_helpers = 0;
};

} // namespace plumbline
