#pragma once

#include "core/bundle/Walk.h"

namespace plumbline::bundle {

/// Archives and codecs around one file.
inline constexpr int maxLayers = 16;
/// In one file on disk, with those of its nested archives.
inline constexpr std::int64_t maxMembers = 500'000;
/// A file on disk may always inflate to this size, and beyond it to `maxInflation` times what was read of it.
inline constexpr std::int64_t freeInflatedBytes = gigabyte;
inline constexpr std::int64_t maxInflation = 500;
/// One block of LZ4 or Snappy, and the history that zstd or xz asks to have kept.
inline constexpr std::int64_t maxBlockBytes = 32 * megabyte;
inline constexpr std::int64_t maxWindowBytes = 256 * megabyte;

constexpr bool isBomb(std::int64_t inflatedBytes, std::int64_t packedBytes) {
    return inflatedBytes > freeInflatedBytes && inflatedBytes / maxInflation > packedBytes;
}
Message bombRefusal();

/// What one file on disk has cost so far, with all that is nested in it. Shared by the threads that read it.
class Allowance {
public:
    /// `diskBytes` is absent for standard input.
    Allowance(WalkProgress& progress, Figure diskBytes) : m_progress(progress), m_diskBytes(diskBytes) {}
    Allowance(const Allowance&) = delete;
    Allowance& operator=(const Allowance&) = delete;
    /// Counts what was never read as done.
    ~Allowance();

    void addRead(std::size_t bytes);
    void addInflated(std::size_t bytes);
    void addMember();

    [[nodiscard]] bool cancelled() const { return m_progress.cancelled; }
    /// Cancelled, or past a limit.
    [[nodiscard]] bool stopped() const { return cancelled() || m_bomb || m_members > maxMembers; }
    [[nodiscard]] std::optional<StreamFault> refusal() const;

private:
    [[nodiscard]] std::int64_t onDisk(std::int64_t readBytes) const;

    WalkProgress& m_progress;
    Figure m_diskBytes;
    std::atomic<std::int64_t> m_read = 0;
    std::atomic<std::int64_t> m_inflated = 0;
    std::atomic<std::int64_t> m_members = 0;
    std::atomic<bool> m_bomb = false;
};

} // namespace plumbline::bundle
