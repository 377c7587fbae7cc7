#pragma once

#include <functional>
#include <memory>

namespace plumbline {

/// The threads of one import. Work is only ever handed to a thread that is free, so nothing queues,
/// memory stays bounded, and work that starts more work cannot deadlock. Work must not throw.
class Workers {
public:
    /// `threads` counts the caller's own, so 1 runs everything in place.
    explicit Workers(int threads);
    Workers(const Workers&) = delete;
    Workers& operator=(const Workers&) = delete;
    ~Workers();

    [[nodiscard]] int threads() const;
    [[nodiscard]] bool anyFree() const;
    /// Starts `work` on a free thread, or returns false.
    bool tryStart(std::function<void()> work);
    /// Runs `work` on the caller's thread and on every free one, and returns when all have ended.
    void runOnAll(const std::function<void()>& work);
    /// Calls `work(i)` for each i below `count`, spread over the caller and the free threads.
    /// The first exception is thrown again here.
    void forEach(std::size_t count, const std::function<void(std::size_t)>& work);
    /// Waits for all started work, and lends the caller's place to that work meanwhile.
    void wait();

private:
    struct State;
    std::unique_ptr<State> m_state;
};

} // namespace plumbline
