#include "core/readers/delta/DeletionVectors.h"

#include <QIODevice>
#include <QUuid>
#include <QtEndian>

#include <roaring/roaring.h>
#include <zlib.h>

namespace plumbline::delta {
namespace {

constexpr std::int64_t maxVectorBytes = 256 * megabyte;

std::optional<std::string> decodeZ85(std::string_view text) {
    constexpr std::string_view digits =
        "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ.-:+=^!/*?&<>()[]{}@%$#";
    if (text.size() % 5 != 0)
        return std::nullopt;
    std::string bytes;
    for (; !text.empty(); text.remove_prefix(5)) {
        // Rust's z85 does not pad: a short last group starts with a # for each byte that it lacks.
        const std::size_t lacking = text.size() == 5 ? std::min<std::size_t>(text.find_first_not_of('#'), 3) : 0;
        std::uint64_t word = 0;
        for (const char c : text.substr(lacking, 5 - lacking)) {
            if (!digits.contains(c))
                return std::nullopt;
            word = word * digits.size() + digits.find(c);
        }
        if (word >> (8 * (4 - lacking)) != 0)
            return std::nullopt;
        for (std::size_t left = 4 - lacking; left > 0; --left)
            bytes += static_cast<char>(word >> (8 * (left - 1)));
    }
    return bytes;
}

// At the offset come the data's length, the data and its CRC-32.
std::optional<std::string> readStoredVector(const DeletionVector& vector, QIODevice& file) {
    const std::int64_t offset = vector.offset.value_or(1);
    if (file.read(1) != "\1" || offset > file.size() - vector.sizeBytes - 8 || !file.seek(offset))
        return std::nullopt;
    const QByteArray record = file.read(vector.sizeBytes + 8);
    if (record.size() != vector.sizeBytes + 8 || qFromBigEndian<std::uint32_t>(record.data()) != vector.sizeBytes)
        return std::nullopt;
    std::string data = record.sliced(4, vector.sizeBytes).toStdString();
    if (crc32_z(0, reinterpret_cast<const Bytef*>(data.data()), data.size()) !=
        qFromBigEndian<std::uint32_t>(record.data() + 4 + vector.sizeBytes))
        return std::nullopt;
    return data;
}

} // namespace

std::string vectorFileName(std::string_view place) {
    constexpr std::size_t uuidCharacters = 20;
    const std::size_t folderSize = place.size() - std::min(place.size(), uuidCharacters);
    const std::optional<std::string> uuid = decodeZ85(place.substr(folderSize));
    if (!uuid || uuid->size() != 16)
        return {};
    const std::string folder = folderSize > 0 ? std::string(place.substr(0, folderSize)) + '/' : std::string();
    return folder + "deletion_vector_" + QUuid::fromRfc4122(*uuid).toString(QUuid::WithoutBraces).toStdString() +
           ".bin";
}

struct HiddenRows::Bitmap {
    std::unique_ptr<roaring_bitmap_t, decltype(&roaring_bitmap_free)> bits;
};

std::expected<HiddenRows, Message> HiddenRows::read(const DeletionVector& vector, QIODevice& file) {
    if (vector.sizeBytes > maxVectorBytes)
        return std::unexpected(Message::tr("A deletion vector is larger than the limit of %1.").bytes(maxVectorBytes));
    const std::optional<std::string> data =
        vector.inlineText.empty() ? readStoredVector(vector, file) : decodeZ85(vector.inlineText);
    std::optional<HiddenRows> rows = data ? decode(std::string_view(*data).substr(0, vector.sizeBytes)) : std::nullopt;
    std::uint64_t count = 0;
    if (rows)
        for (const auto& [highHalf, bitmap] : rows->m_byHighHalf)
            count += roaring_bitmap_get_cardinality(bitmap->bits.get());
    if (!rows || count != static_cast<std::uint64_t>(vector.cardinality))
        return std::unexpected(Message::tr("A deletion vector is damaged."));
    return std::move(*rows);
}

std::optional<HiddenRows> HiddenRows::decode(std::string_view data) {
    constexpr std::uint32_t magic = 1681511377;
    constexpr std::uint32_t cookieWithoutRuns = 12346;
    constexpr std::uint32_t maxContainers = 65536;
    if (data.size() < 12 || qFromLittleEndian<std::uint32_t>(data.data()) != magic)
        return std::nullopt;
    std::uint64_t buckets = qFromLittleEndian<quint64>(data.data() + 4);
    data.remove_prefix(12);
    HiddenRows rows;
    for (; buckets > 0; --buckets) {
        if (data.size() < 12)
            return std::nullopt;
        const auto highHalf = qFromLittleEndian<std::uint32_t>(data.data());
        data.remove_prefix(4);
        // CRoaring reads this count of containers as a signed number.
        if (qFromLittleEndian<std::uint32_t>(data.data()) == cookieWithoutRuns &&
            qFromLittleEndian<std::uint32_t>(data.data() + 4) > maxContainers)
            return std::nullopt;
        const std::size_t size = roaring_bitmap_portable_deserialize_size(data.data(), data.size());
        roaring_bitmap_t* bits = size > 0 ? roaring_bitmap_portable_deserialize_safe(data.data(), size) : nullptr;
        if (!bits)
            return std::nullopt;
        rows.m_byHighHalf[highHalf] = std::make_shared<const Bitmap>(Bitmap{{bits, roaring_bitmap_free}});
        data.remove_prefix(size);
    }
    return rows;
}

bool HiddenRows::contains(std::uint64_t row) const {
    const auto found = m_byHighHalf.find(static_cast<std::uint32_t>(row >> 32));
    return found != m_byHighHalf.end() &&
           roaring_bitmap_contains(found->second->bits.get(), static_cast<std::uint32_t>(row));
}

} // namespace plumbline::delta
