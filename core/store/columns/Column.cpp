#include "core/store/columns/Column.h"

#include "core/base/RadixSort.h"
#include "core/base/Varints.h"

#include <QtEndian>

// The layout: the number of texts and each one's size; their bytes; the number of values, and each as a step.

namespace plumbline {
namespace {

struct RankedText {
    std::uint64_t prefix = 0;
    std::size_t place = 0;
};

/// Sorts by the eight bytes from `depth` on, and then what ties by the next eight.
void rankFrom(const StoredColumn& column, std::span<RankedText> texts, std::size_t depth, std::int64_t firstRank,
              std::vector<std::int64_t>& ranks) {
    constexpr std::size_t comparedBytes = 256;
    for (RankedText& text : texts) {
        std::array<char, sizeof text.prefix> bytes{};
        column.textAt(text.place).copy(bytes.data(), bytes.size(), depth);
        text.prefix = qFromBigEndian<quint64>(bytes.data());
    }
    if (constexpr std::size_t few = 128; texts.size() < few)
        std::ranges::sort(texts, {}, &RankedText::prefix);
    else
        radixSort(texts, &RankedText::prefix);
    for (std::size_t first = 0, end = 0; first < texts.size(); first = end) {
        const std::uint64_t prefix = texts[first].prefix;
        while (end < texts.size() && texts[end].prefix == prefix)
            ++end;
        const std::span<RankedText> tied = texts.subspan(first, end - first);
        const std::int64_t rank = firstRank + static_cast<std::int64_t>(first);
        if (const bool goOn = (prefix & 0xFFU) != 0 && depth < comparedBytes; goOn && tied.size() > 1)
            rankFrom(column, tied, depth + sizeof prefix, rank, ranks);
        else
            for (const RankedText& text : tied)
                ranks[text.place] = depth == 0 && prefix == 0 ? StoredColumn::absent : rank;
    }
}

} // namespace

std::int64_t StoredColumn::addText(std::string_view text) {
    textBytes += text;
    textStarts.push_back(textBytes.size());
    return static_cast<std::int64_t>(textCount() - 1);
}

std::string encodeColumn(const StoredColumn& column) {
    std::string out;
    appendVarint(out, column.textCount());
    for (std::size_t place = 0; place < column.textCount(); ++place)
        appendVarint(out, column.textAt(place).size());
    out += column.textBytes;
    appendVarint(out, column.values.size());
    for (std::uint64_t previous = 0; const std::int64_t value : column.values)
        appendStep(out, previous, value);
    return out;
}

StoredColumn decodeColumn(std::string_view bytes) {
    VarintReader in(bytes);
    StoredColumn column;
    column.textStarts.resize(in.count() + 1);
    for (std::size_t place = 1; place < column.textStarts.size(); ++place)
        column.textStarts[place] = column.textStarts[place - 1] + in.count();
    column.textBytes = in.bytes(column.textStarts.back());
    column.values.resize(in.count());
    std::uint64_t previous = 0;
    std::uint64_t highest = 0;
    for (std::int64_t& value : column.values) {
        value = in.step(previous);
        highest = std::max(highest, previous);
    }
    if (column.textCount() > 0 && highest >= column.textCount())
        throw protozero::invalid_length_exception();
    return column;
}

void rankTexts(StoredColumn& column) {
    std::vector<RankedText> texts(column.textCount());
    for (std::size_t place = 0; place < texts.size(); ++place)
        texts[place].place = place;
    std::vector<std::int64_t> ranks(texts.size());
    rankFrom(column, texts, 0, 0, ranks);
    for (std::int64_t& value : column.values)
        value = ranks[value];
}

} // namespace plumbline
