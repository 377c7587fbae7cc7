#pragma once

#include "core/base/Workers.h"
#include "core/bundle/InputFile.h"
#include "core/model/Source.h"

#include <atomic>

namespace plumbline {

/// Shared between a walk and whoever watches it. Bytes are those on disk, before inflating.
struct WalkProgress {
    std::atomic<std::int64_t> totalBytes = 0;
    std::atomic<std::int64_t> doneBytes = 0;
    std::atomic<bool> cancelled = false;
};

/// Called on any of the workers' threads, several at once. Neither may throw.
struct WalkVisitor {
    /// A file's decoded bytes. It need not be read to its end. `storedBytes` is its size in its folder or archive.
    std::function<void(InputFile& file, Figure storedBytes)> file;
    /// Something that gave no bytes to read: a missing path, a pipe, a damaged archive, a limit.
    std::function<void(const std::string& path, Figure storedBytes, FileStatus status, Message why)> unreadable;
};

/// The bytes on disk under `location`, for WalkProgress::totalBytes.
std::int64_t measureBundle(const std::string& location);

/// Visits every file under `location` (a file, a folder, or "-" for standard input), through nested archives
/// and codecs, and returns when all visits have ended. Paths start with `shownPath` instead of `location`.
void walkBundle(const std::string& location, const std::string& shownPath, const WalkVisitor& visitor, Workers& workers,
                WalkProgress& progress);
/// The same for one file that is in memory, as a fuzzer's inputs are.
void walkBytes(std::string bytes, const std::string& shownPath, const WalkVisitor& visitor, Workers& workers,
               WalkProgress& progress);

} // namespace plumbline
