#pragma once

#include "core/readers/delta/Log.h"

#include <expected>
#include <map>
#include <memory>

class QIODevice;

namespace plumbline::delta {

/// Where a vector of storage type `u` lies in the table's folder. Empty if `place` is malformed.
std::string vectorFileName(std::string_view place);

/// The positions of the rows that a deletion vector hides in its data file.
class HiddenRows {
public:
    /// `file` is the vector's file, and is not used if the vector is inline.
    static std::expected<HiddenRows, Message> read(const DeletionVector& vector, QIODevice& file);
    [[nodiscard]] bool contains(std::uint64_t row) const;

private:
    static std::optional<HiddenRows> decode(std::string_view data);
    struct Bitmap;
    std::map<std::uint32_t, std::shared_ptr<const Bitmap>> m_byHighHalf;
};

} // namespace plumbline::delta
