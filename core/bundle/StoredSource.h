#pragma once

#include "core/bundle/Allowance.h"

#include <iosfwd>

namespace plumbline::bundle {

/// Bytes that lie in a file or in memory, or arrive on standard input.
class StoredSource final : public ByteSource {
public:
    struct Traits {
        Figure size;                       ///< absent if it cannot seek
        bool countsAsProgress = false;     ///< it is the file that the user gave
        std::optional<StreamFault> ending; ///< what cut these bytes short before they were stored
    };

    StoredSource(std::istream& stream, Allowance& allowance, Traits traits)
        : m_stream(stream), m_allowance(allowance), m_traits(std::move(traits)) {}

    std::size_t read(std::span<char> into) override;
    [[nodiscard]] std::optional<StreamFault> fault() const override { return m_traits.ending; }

    [[nodiscard]] Figure size() const { return m_traits.size; }
    [[nodiscard]] std::int64_t position() const { return m_position; }
    /// Goes to the nearest position that exists.
    void seek(std::int64_t position);

private:
    std::istream& m_stream;
    Allowance& m_allowance;
    Traits m_traits;
    std::int64_t m_position = 0;
};

} // namespace plumbline::bundle
