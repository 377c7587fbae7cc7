#pragma once

#include "core/model/Message.h"

#include <span>

namespace plumbline {

/// Why a stream ended early.
struct StreamFault {
    enum class Kind : std::uint8_t {
        Damaged, ///< cut off or corrupt: what came before is good, and the file is partial
        Refused, ///< past a limit: the file fails
    };
    Kind kind = Kind::Damaged;
    Message message;
};

/// Bytes that can be read once, front to back.
class ByteSource {
public:
    ByteSource() = default;
    ByteSource(const ByteSource&) = delete;
    ByteSource& operator=(const ByteSource&) = delete;
    virtual ~ByteSource() = default;

    /// Reads some bytes. Returns 0 at the end, which a fault or Cancel brings forward.
    virtual std::size_t read(std::span<char> into) = 0;
    /// This stream's fault, or that of a stream beneath it.
    [[nodiscard]] virtual std::optional<StreamFault> fault() const = 0;
};

} // namespace plumbline
