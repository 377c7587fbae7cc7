#pragma once

#include "core/model/Message.h"

#include <expected>
#include <functional>
#include <map>

namespace plumbline::avro {

inline constexpr std::string_view containerMagic = "Obj\x01";
/// One block, once it is decompressed.
inline constexpr std::size_t maxAvroBlockBytes = 64 * megabyte;

/// An Avro object container file that is in memory. It points into the file's bytes.
class AvroContainer {
public:
    static std::expected<AvroContainer, Message> open(std::string_view file);

    /// A value of the header, such as "avro.schema". Empty if there is none.
    [[nodiscard]] std::string_view header(std::string_view key) const;

    /// Gets a block's number of records and its plain bytes. Returns false if they are damaged.
    using TakeBlock = std::function<bool(std::int64_t records, std::string_view bytes)>;
    /// Knows every codec of Avro's specification.
    [[nodiscard]] std::expected<void, Message> forEachBlock(const TakeBlock& take) const;

private:
    std::map<std::string_view, std::string_view> m_header;
    std::string_view m_marker;
    std::string_view m_blocks;
};

} // namespace plumbline::avro
