#pragma once

#include "core/import/ReadableCase.h"

#include <mutex>

// How the window's workers read a case.

namespace plumbline::ui {

/// Shared by a reader and its questions, so that dropping them also stops their SQL.
struct ReadTicket {
    std::atomic<bool> dropped = false;
    std::mutex mutex;
    std::vector<Database*> running;
};

/// The connections to one case that no worker is using.
class Connections {
public:
    explicit Connections(std::string path) : m_path(std::move(path)) {}

    [[nodiscard]] const std::string& path() const { return m_path; }

    /// Call before the first `take`.
    CaseWriter::Done prepare(WriteProgress& progress) {
        auto readable = readableCasePath(m_path, m_copyFolder, progress);
        if (!readable)
            return std::unexpected(std::move(readable.error()));
        m_readPath = std::move(*readable);
        return {};
    }

    std::expected<std::unique_ptr<Database>, Message> take() {
        std::unique_lock lock(m_mutex);
        if (m_free.empty()) {
            lock.unlock();
            return openCase(m_readPath, Database::Access::Read);
        }
        std::unique_ptr<Database> database = std::move(m_free.back());
        m_free.pop_back();
        return database;
    }

    void giveBack(std::unique_ptr<Database> database) {
        const std::scoped_lock lock(m_mutex);
        m_free.push_back(std::move(database));
    }

private:
    std::string m_path;
    std::string m_readPath;
    std::optional<ScratchFolder> m_copyFolder;
    std::mutex m_mutex;
    std::vector<std::unique_ptr<Database>> m_free;
};

/// While it lives, dropping the ticket interrupts the database.
class Interruptible {
public:
    Interruptible(ReadTicket& ticket, Database& database) : m_ticket(ticket), m_database(database) {
        const std::scoped_lock lock(ticket.mutex);
        ticket.running.push_back(&database);
        if (ticket.dropped)
            database.interrupt();
    }
    Interruptible(const Interruptible&) = delete;
    Interruptible& operator=(const Interruptible&) = delete;
    ~Interruptible() {
        const std::scoped_lock lock(m_ticket.mutex);
        std::erase(m_ticket.running, &m_database);
    }

private:
    ReadTicket& m_ticket;
    Database& m_database;
};

template <class Work> auto orFailure(const Work& work) -> decltype(work()) {
    try {
        return work();
    } catch (const std::exception& failure) {
        return std::unexpected(describeFailure(failure));
    }
}

template <class Work>
auto readFrom(Connections& connections, ReadTicket& ticket, const Work& work)
    -> std::expected<std::invoke_result_t<Work, Database&>, Message> {
    return orFailure([&]() -> std::expected<std::invoke_result_t<Work, Database&>, Message> {
        auto database = connections.take();
        if (!database)
            return std::unexpected(database.error());
        auto answer = [&] {
            const Transaction view(**database);
            const Interruptible running(ticket, **database);
            return work(**database);
        }();
        connections.giveBack(std::move(*database));
        return answer;
    });
}

} // namespace plumbline::ui
