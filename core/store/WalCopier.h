#pragma once

#include <future>
#include <string>

namespace plumbline {

/// Copies a case's write-ahead log into its file on another thread, so that the writer does not wait for the disk.
/// Only the writer can start the log afresh; it then finds little left to copy.
class WalCopier {
public:
    explicit WalCopier(std::string path) : m_path(std::move(path)) {}

    /// Call after a commit. Does nothing if the last copy is still running.
    void start();

private:
    std::string m_path;
    std::future<void> m_copying;
};

} // namespace plumbline
