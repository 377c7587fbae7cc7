#include "core/demo/AvroWriting.h"

#include "core/readers/common/AvroContainer.h"

#include <QtEndian>

namespace plumbline::demo {
namespace {

constexpr std::string_view avroSyncMarker = "0123456789abcdef";

} // namespace

std::string avroLong(std::int64_t value) {
    std::string bytes;
    std::uint64_t zigzag = (static_cast<std::uint64_t>(value) << 1U) ^ (value < 0 ? UINT64_MAX : 0);
    for (; zigzag >= 0x80U; zigzag >>= 7U)
        bytes += static_cast<char>((zigzag & 0x7FU) | 0x80U);
    return bytes + static_cast<char>(zigzag);
}

std::string avroString(std::string_view text) {
    return avroLong(std::ssize(text)).append(text);
}

std::string avroArray(const std::vector<std::string>& items) {
    std::string bytes = items.empty() ? "" : avroLong(std::ssize(items));
    for (const std::string& item : items)
        bytes += item;
    return bytes + avroLong(0);
}

std::string avroHeader(const std::vector<Setting>& header) {
    std::vector<std::string> entries;
    entries.reserve(header.size());
    for (const auto& [key, value] : header)
        entries.push_back(avroString(key) + avroString(value));
    return std::string(avro::containerMagic).append(avroArray(entries)).append(avroSyncMarker);
}

std::string avroBlock(std::int64_t records, std::string_view bytes) {
    return avroLong(records).append(avroString(bytes)).append(avroSyncMarker);
}

std::string littleEndianBytes(std::int64_t value) {
    std::string bytes(sizeof value, '\0');
    qToLittleEndian(static_cast<qint64>(value), bytes.data());
    return bytes;
}

} // namespace plumbline::demo
