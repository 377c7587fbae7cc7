#include "core/base/Pipeline.h"

#include "core/base/Figure.h"

#include <exception>
#include <utility>

namespace plumbline {
namespace {

// Enough to work on while the caller waits for the disk.
constexpr std::size_t mostWaitingItems = 4096;
constexpr std::size_t mostWaitingBytes = 16 * megabyte;
// Waking a thread for less would cost more than the work.
constexpr std::size_t handOverItems = 32;
constexpr std::size_t handOverBytes = 128 * kilobyte;

Pipeline::Store prepared(Pipeline::Prepare& prepare) {
    try {
        return std::exchange(prepare, nullptr)();
    } catch (...) {
        return [failure = std::current_exception()] { std::rethrow_exception(failure); };
    }
}

} // namespace

void Pipeline::add(std::size_t bytes, Prepare prepare) {
    Lock lock(m_mutex);
    m_items.push_back({.bytes = bytes, .prepare = std::move(prepare)});
    m_bytes += bytes;
    m_unstartedBytes += bytes;
    const bool worthAThread = m_items.size() - m_started >= handOverItems || m_unstartedBytes >= handOverBytes;
    if (worthAThread && m_workers.anyFree() && m_workers.tryStart([this] { help(); }))
        ++m_helpers;
    while (m_items.size() > mostWaitingItems || m_bytes > mostWaitingBytes)
        storeFirst(lock);
}

void Pipeline::then(Store store) {
    add(0, [store = std::move(store)] { return store; });
}

void Pipeline::finish() {
    Lock lock(m_mutex);
    while (!m_items.empty())
        storeFirst(lock);
}

void Pipeline::discard() {
    Lock lock(m_mutex);
    m_started = m_items.size();
    m_changed.wait(lock, [this] { return m_helpers == 0; });
    m_items.clear();
    m_started = m_bytes = m_unstartedBytes = 0;
}

void Pipeline::help() {
    Lock lock(m_mutex);
    while (prepareNext(lock))
        m_changed.notify_one();
    --m_helpers;
    m_changed.notify_one();
}

bool Pipeline::prepareNext(Lock& lock) {
    if (m_started == m_items.size())
        return false;
    Item& item = m_items[m_started++];
    m_unstartedBytes -= item.bytes;
    Prepare prepare = std::exchange(item.prepare, nullptr);
    lock.unlock();
    Store store = prepared(prepare);
    lock.lock();
    item.store = std::move(store);
    return true;
}

void Pipeline::storeFirst(Lock& lock) {
    while (!m_items.front().store)
        if (!prepareNext(lock))
            m_changed.wait(lock);
    Store store = std::move(m_items.front().store);
    m_bytes -= m_items.front().bytes;
    m_items.pop_front();
    --m_started;
    lock.unlock();
    std::exchange(store, nullptr)();
    lock.lock();
}

} // namespace plumbline
