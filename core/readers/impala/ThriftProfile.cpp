#include "core/readers/impala/ThriftProfile.h"

#include "core/base/Strings.h"
#include "core/readers/impala/CompactInput.h"
#include "core/readers/impala/Values.h"

#include <QByteArray>

#include <libdeflate.h>
#include <zlib.h>

#include <algorithm>
#include <memory>

namespace plumbline::impala {
namespace {

class TreeDecoder {
public:
    TreeDecoder(std::string_view bytes, Profile& profile) : m_in(bytes, profile), m_profile(profile) {}

    void decode() {
        m_in.record(WireType::Record, [this](int id, WireType type) {
            if (id == 1)
                m_in.listInto(m_profile.nodes, type, [this](WireType item) { readNode(item); });
            else
                m_in.pass(type);
        });
    }

private:
    struct OpenNode {
        std::size_t index;
        std::int64_t childrenLeft;
        bool averaged;
    };

    void readNode(WireType nodeType) {
        while (!m_open.empty() && m_open.back().childrenLeft <= 0)
            m_open.pop_back();
        CompactInput::expect(m_open.empty() == m_profile.nodes.empty());
        OpenNode opened{m_profile.addNode({}, m_open.empty() ? std::nullopt : std::optional(m_open.back().index)), 0,
                        !m_open.empty() && m_open.back().averaged};
        if (!m_open.empty())
            --m_open.back().childrenLeft;
        ProfileNode& node = m_profile.nodes[opened.index];
        m_in.record(nodeType, [&](int id, WireType type) {
            switch (id) {
            case 1:
                node.name = m_in.text(type);
                opened.averaged = opened.averaged || node.name.starts_with("Averaged Fragment");
                break;
            case 2: opened.childrenLeft = m_in.number(type); break;
            case 3: readCounters(type, node); break;
            case 6:
                m_in.map(type, [&](auto key, WireType value) { node.infos.push_back({key, m_in.text(value)}); });
                break;
            case 7: orderInfos(type, node); break;
            case 9: m_in.list(type, [&](WireType item) { readTimeline(item, node); }); break;
            case 11: m_in.list(type, [&](WireType item) { readSamples(item, node); }); break;
            case 13:
                // An averaged node's values by instance repeat those of the instances' own nodes.
                if (opened.averaged)
                    m_in.pass(type);
                else
                    readAggregate(type, node);
                break;
            default: m_in.pass(type);
            }
        });
        m_open.push_back(opened);
    }

    void readCounters(WireType listType, ProfileNode& node) {
        m_in.listInto(node.counters, listType, [&](WireType item) {
            std::string_view name;
            std::int64_t unit = 0;
            std::int64_t value = 0;
            m_in.record(item, [&](int id, WireType type) {
                switch (id) {
                case 1: name = m_in.text(type); break;
                case 2: unit = m_in.number(type); break;
                case 3: value = m_in.number(type); break;
                default: m_in.pass(type);
                }
            });
            node.counters.push_back(inImpalaUnit(unit, value));
            node.counters.back().name = name;
        });
    }

    void orderInfos(WireType listType, ProfileNode& node) {
        constexpr std::size_t mostWorthOrdering = 256;
        auto next = node.infos.begin();
        m_in.list(listType, [&](WireType item) {
            const std::string_view key = m_in.text(item);
            if (node.infos.size() > mostWorthOrdering)
                return;
            const auto found = std::ranges::find(next, node.infos.end(), key, &InfoString::key);
            if (found != node.infos.end())
                std::iter_swap(next++, found);
        });
    }

    void readTimeline(WireType recordType, ProfileNode& node) {
        EventTimeline timeline;
        std::vector<std::int64_t> times;
        m_in.record(recordType, [&](int id, WireType type) {
            switch (id) {
            case 1: timeline.name = m_in.text(type); break;
            case 2: times = m_in.numbers(type); break;
            case 3:
                m_in.listInto(timeline.events, type,
                              [&](WireType item) { timeline.events.push_back({m_in.text(item)}); });
                break;
            default: m_in.pass(type);
            }
        });
        timeline.events.resize(std::min(timeline.events.size(), times.size()));
        for (std::size_t i = 0; i < timeline.events.size(); ++i)
            timeline.events[i].nanos = times[i];
        if (!timeline.events.empty())
            node.timelines.push_back(std::move(timeline));
    }

    /// A counter's name and unit, and the numbers or lists of numbers in its fields from 3 on.
    template <class Value> struct Columns {
        std::string_view name;
        std::int64_t unit = 0;
        std::array<Value, 5> values{};
    };

    template <class Value> Columns<Value> readColumns(WireType recordType) {
        Columns<Value> columns;
        m_in.record(recordType, [&](int id, WireType type) {
            if (id == 1)
                columns.name = m_in.text(type);
            else if (id == 2)
                columns.unit = m_in.number(type);
            else if (id < 3 || id > 7)
                m_in.pass(type);
            else if constexpr (std::is_integral_v<Value>)
                columns.values.at(static_cast<std::size_t>(id - 3)) = m_in.number(type);
            else
                columns.values.at(static_cast<std::size_t>(id - 3)) = m_in.numbers(type);
        });
        return columns;
    }

    static void addMean(ProfileNode& node, std::string_view name, std::int64_t unit, CounterSpread spread) {
        if (spread.count <= 0)
            return;
        const std::int64_t mean = spread.sum.value_or(0) / spread.count;
        node.addCounter({name, mean, inImpalaUnit(unit, 0).unit}, std::move(spread));
    }

    static void widen(CounterSpread& spread, std::int64_t unit, std::int64_t sum, std::int64_t min, std::int64_t max) {
        accumulate(spread.sum, inImpalaUnit(unit, sum).value);
        spread.min = std::min(spread.min.value_or(INT64_MAX), inImpalaUnit(unit, min).value);
        spread.max = std::max(spread.max.value_or(INT64_MIN), inImpalaUnit(unit, max).value);
    }

    void readSamples(WireType type, ProfileNode& node) {
        const auto [name, unit, values] = readColumns<std::int64_t>(type);
        CounterSpread spread{.ofSamples = true, .count = values[1]};
        widen(spread, unit, values[0], values[2], values[3]);
        addMean(node, name, unit, std::move(spread));
    }

    void readAggregate(WireType recordType, ProfileNode& node) {
        // The means that came before give way to the values behind them.
        node.counters.clear();
        node.spreads.clear();
        m_in.record(recordType, [&](int id, WireType type) {
            switch (id) {
            case 2: m_in.list(type, [&](WireType item) { node.instanceNames.push_back(m_in.text(item)); }); break;
            case 3: m_in.list(type, [&](WireType item) { readCounterByInstance(item, node); }); break;
            case 4:
                m_in.map(type, [&](std::string_view key, WireType values) {
                    m_in.map(values, [&](std::string_view value, WireType instances) {
                        node.infos.push_back({key, value, std::ssize(m_in.numbers(instances))});
                    });
                });
                break;
            case 5: m_in.list(type, [&](WireType item) { readSamplesByInstance(item, node); }); break;
            default: m_in.pass(type);
            }
        });
    }

    void readCounterByInstance(WireType type, ProfileNode& node) {
        const auto [name, unit, columns] = readColumns<std::vector<std::int64_t>>(type);
        const auto& isSet = columns[0];
        const auto& values = columns[1];
        CounterSpread spread;
        spread.byInstance.resize(std::min(isSet.size(), values.size()));
        for (std::size_t i = 0; i < spread.byInstance.size(); ++i) {
            if (isSet[i] == 0)
                continue;
            ++spread.count;
            spread.byInstance[i] = inImpalaUnit(unit, values[i]).value;
            widen(spread, unit, values[i], values[i], values[i]);
        }
        addMean(node, name, unit, std::move(spread));
    }

    void readSamplesByInstance(WireType type, ProfileNode& node) {
        const auto [name, unit, columns] = readColumns<std::vector<std::int64_t>>(type);
        const auto& [isSet, sums, counts, mins, maxes] = columns;
        CounterSpread spread{.ofSamples = true};
        Figure count;
        for (std::size_t i = 0; i < std::min({isSet.size(), sums.size(), counts.size(), mins.size(), maxes.size()});
             ++i) {
            if (isSet[i] == 0 || counts[i] <= 0)
                continue;
            accumulate(count, counts[i]);
            widen(spread, unit, sums[i], mins[i], maxes[i]);
        }
        spread.count = count.value_or(0);
        addMean(node, name, unit, std::move(spread));
    }

    CompactInput m_in;
    Profile& m_profile;
    std::vector<OpenNode> m_open;
};

constexpr char plainTreeStart = 0x19;

std::string inflatedTree(const QByteArray& bytes) {
    if (bytes.startsWith(plainTreeStart))
        return bytes.toStdString();
    thread_local const std::unique_ptr<libdeflate_decompressor, void (*)(libdeflate_decompressor*)> inflater(
        libdeflate_alloc_decompressor(), libdeflate_free_decompressor);
    const auto inflate = bytes.startsWith('\x1f') ? libdeflate_gzip_decompress : libdeflate_zlib_decompress;
    const auto size = static_cast<std::size_t>(bytes.size());
    constexpr auto limit = static_cast<std::size_t>(maxProfileBytes);
    // The size is not recorded. Profiles shrink about tenfold, and room that is not written costs nothing.
    for (std::size_t room = std::min(16 * size + 4096, limit);; room = std::min(4 * room, limit)) {
        std::string tree;
        libdeflate_result result = LIBDEFLATE_BAD_DATA;
        tree.resize_and_overwrite(room, [&](char* into, std::size_t) {
            std::size_t written = 0;
            result = inflate(inflater.get(), bytes.constData(), size, into, room, &written);
            return result == LIBDEFLATE_SUCCESS ? written : 0;
        });
        if (result == LIBDEFLATE_SUCCESS)
            return tree;
        CompactInput::expect(result == LIBDEFLATE_INSUFFICIENT_SPACE);
        if (room == limit)
            throw BadProfile{tooLargeMessage()};
    }
}

/// Qt's decoder is slower than inflating, so it gets only what follows the first padding or line break.
QByteArray fromBase64(std::string_view text) {
    static constexpr auto sextets = [] {
        constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
        std::array<std::uint32_t, 256> values{};
        values.fill(UINT32_MAX);
        for (std::uint32_t value = 0; value < digits.size(); ++value)
            values[static_cast<unsigned char>(digits[value])] = value;
        return values;
    }();
    QByteArray bytes(static_cast<qsizetype>(text.size() / 4 * 3), Qt::Uninitialized);
    char* const out = bytes.data();
    qsizetype size = 0;
    for (; text.size() >= 4; text.remove_prefix(4)) {
        const auto sextet = [text](std::size_t at) { return sextets[static_cast<unsigned char>(text[at])]; };
        const std::uint32_t group = sextet(0) << 18U | sextet(1) << 12U | sextet(2) << 6U | sextet(3);
        if (group >> 24U != 0)
            break;
        out[size++] = static_cast<char>(group >> 16U);
        out[size++] = static_cast<char>(group >> 8U);
        out[size++] = static_cast<char>(group);
    }
    bytes.truncate(size);
    bytes += QByteArray::fromBase64(QByteArray::fromRawData(text.data(), static_cast<qsizetype>(text.size())));
    return bytes;
}

} // namespace

ProfileResult parseThriftProfile(std::string_view base64) {
    try {
        Profile profile;
        TreeDecoder(profile.keep(inflatedTree(fromBase64(base64))), profile).decode();
        CompactInput::expect(!profile.queryId().empty());
        return profile;
    } catch (const BadProfile& bad) {
        return std::unexpected(bad.why);
    }
}

bool startsThriftProfile(std::string_view head) {
    constexpr std::size_t enoughBase64 = 2048;
    head = trimmed(head).substr(0, enoughBase64);
    if (!head.starts_with('e') && !head.starts_with('G') && !head.starts_with("H4sI"))
        return false;
    QByteArray bytes = fromBase64(head);
    std::array<char, 64> start{};
    if (bytes.startsWith(plainTreeStart))
        return bytes.left(start.size()).contains("Query (id=");
    constexpr int zlibOrGzip = MAX_WBITS + 32;
    z_stream stream{};
    stream.next_in = reinterpret_cast<Bytef*>(bytes.data());
    stream.avail_in = static_cast<uInt>(bytes.size());
    stream.next_out = reinterpret_cast<Bytef*>(start.data());
    stream.avail_out = start.size();
    if (inflateInit2(&stream, zlibOrGzip) != Z_OK)
        return false;
    ::inflate(&stream, Z_SYNC_FLUSH);
    inflateEnd(&stream);
    return std::string_view(start.data(), start.size()).contains("Query (id=");
}

} // namespace plumbline::impala
