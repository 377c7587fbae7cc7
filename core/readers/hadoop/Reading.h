#pragma once

#include "core/readers/Reader.h"

namespace plumbline::hadoop {

/// The largest binary event, before and after inflating.
inline constexpr std::size_t maxEventBytes = 64 * megabyte;

/// Moves past bytes that were peeked.
void skipBytes(InputFile& file, std::size_t count);

/// The summary of a file whose events were all read but for `unreadable` of them.
ReadSummary summaryWithout(std::int64_t unreadable);

/// An id such as `attempt_1709007654321_0017_m_000003_0`, taken apart from the front.
class IdParts {
public:
    explicit IdParts(std::string_view id) : m_id(id) {}
    std::string_view word();
    /// Absent unless the next part is all digits.
    Figure number();
    /// The next `count` parts as written, such as `1709007654321_0017`; empty unless all are numbers.
    std::string_view numbers(int count);
    [[nodiscard]] bool atEnd() const { return m_at >= m_id.size(); }

private:
    std::string_view m_id;
    std::size_t m_at = 0;
};

} // namespace plumbline::hadoop
