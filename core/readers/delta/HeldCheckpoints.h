#pragma once

#include "core/readers/Reader.h"

#include <atomic>
#include <memory>

namespace plumbline::delta {

struct LogFile;

/// The Parquet checkpoints and sidecars of one import, held back until all its commits have been seen. Each repeats a
/// whole table, and only these are needed: one to start from, one after each hole, and the newest.
class HeldCheckpoints final : public HeldFiles {
public:
    HeldCheckpoints();
    ~HeldCheckpoints() override;

    /// These two may be called from several threads at once. A file that is not held must be read by the caller.
    [[nodiscard]] bool hold(InputFile& file, const std::string& location);
    void noteRead(std::string_view location, const LogFile& head);

    /// Stores every file that was held: the needed ones decoded, the others by name alone.
    void release(Workers& workers, const std::atomic<bool>& cancelled, const Store& store) override;

private:
    struct State;
    std::unique_ptr<State> m_state;
};

} // namespace plumbline::delta
