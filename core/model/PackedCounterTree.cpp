#include "core/model/PackedCounterTree.h"

#include "core/model/CounterTree.h"

#include <protozero/pbf_reader.hpp>
#include <protozero/pbf_writer.hpp>
#include <zstd.h>

#include <memory>
#include <stdexcept>
#include <unordered_map>

// A packed tree is a table of its distinct texts and two streams of numbers. One has the tree's shape, which
// repeats from instance to instance and so compresses to almost nothing; the other has the values.

namespace plumbline {
namespace {

enum PackedField : protozero::pbf_tag_type { TextField = 1, ShapeField, ValuesField };

bool hasHost(NodeRole role) {
    return role == NodeRole::Host || role == NodeRole::Instance;
}

std::string compressedTree(const std::string& tree) {
    thread_local const std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> context(ZSTD_createCCtx(), ZSTD_freeCCtx);
    std::string bytes(ZSTD_compressBound(tree.size()), '\0');
    const std::size_t size = ZSTD_compressCCtx(context.get(), bytes.data(), bytes.size(), tree.data(), tree.size(), 1);
    if (ZSTD_isError(size) != 0)
        throw std::runtime_error("a profile could not be compressed");
    bytes.resize(size);
    return bytes;
}

std::string decompressedTree(std::string_view bytes) {
    constexpr unsigned long long largest = gigabyte;
    const unsigned long long size = ZSTD_getFrameContentSize(bytes.data(), bytes.size());
    std::string tree(size <= largest ? static_cast<std::size_t>(size) : 0, '\0');
    if (ZSTD_decompress(tree.data(), tree.size(), bytes.data(), bytes.size()) != tree.size())
        throw std::runtime_error("a stored profile is damaged");
    return tree;
}

class ProfilePacker {
public:
    explicit ProfilePacker(std::string (*keepable)(std::string_view)) : m_keepable(keepable) {}

    std::string pack(const CounterTree& profile) {
        shape(profile.cutOff ? 1 : 0);
        shape(profile.nodes.size());
        for (const ProfileNode& node : profile.nodes)
            add(node);
        for (const ProfileNode& node : profile.nodes)
            addRoles(node);
        m_out.add_bytes(ShapeField, m_shape);
        m_out.add_bytes(ValuesField, m_values);
        return compressedTree(m_bytes);
    }

private:
    struct KnownText {
        std::string_view text;
        std::size_t follower = 0; ///< the text that came after it last time
    };

    void shape(std::size_t number) { protozero::add_varint_to_buffer(&m_shape, number); }
    void addValue(std::int64_t number) {
        protozero::add_varint_to_buffer(&m_values, protozero::encode_zigzag64(number));
    }

    /// Names come in the same order in every instance, which saves most look-ups. They are made fit to keep here.
    void text(std::string_view value, bool isName = false) {
        std::size_t index = m_known.empty() ? 0 : m_known[m_previous].follower;
        if (m_known.empty() || m_known[index].text != value) {
            const auto [known, added] = m_texts.try_emplace(value, m_texts.size());
            index = known->second;
            if (added) {
                m_known.push_back({value});
                m_out.add_bytes(TextField, isName ? m_keepable(value) : std::string(value));
            }
            m_known[m_previous].follower = index;
        }
        m_previous = index;
        shape(index);
    }

    void figure(Figure value) {
        shape(value ? 1 : 0);
        if (value)
            addValue(*value);
    }

    template <class Items, class Add> void list(const Items& items, Add addItem) {
        shape(items.size());
        for (const auto& item : items)
            addItem(item);
    }

    void add(const ProfileNode& node) {
        text(node.name);
        shape(node.children.size());
        list(node.instanceNames, [this](std::string_view name) { text(name); });
        list(node.infos, [this](const InfoString& info) {
            text(info.key);
            text(info.value);
            addValue(info.instances);
        });
        list(node.timelines, [this](const EventTimeline& timeline) {
            text(timeline.name, true);
            list(timeline.events, [this](const TimelineEvent& event) {
                text(event.label, true);
                addValue(event.nanos);
            });
        });
        list(node.counters, [&](const ProfileCounter& counter) {
            const CounterSpread* spread = node.spreadOf(counter);
            text(counter.name, true);
            shape(static_cast<std::size_t>(counter.unit));
            shape(!spread ? 0 : spread->ofSamples ? 1 : 2);
            addValue(counter.value);
            if (!spread)
                return;
            for (const Figure value : {Figure(spread->count), spread->sum, spread->min, spread->max})
                figure(value);
            list(spread->byInstance, [this](Figure value) { figure(value); });
        });
    }

    void addRoles(const ProfileNode& node) {
        shape(static_cast<std::size_t>(node.role));
        figure(node.operatorId);
        if (hasHost(node.role)) {
            text(node.host);
            text(node.instanceId);
        }
        for (const InfoString& info : node.infos)
            shape(static_cast<std::size_t>(info.kind));
        for (const EventTimeline& timeline : node.timelines)
            shape(timeline.ofQuery ? 1 : 0);
    }

    std::string (*m_keepable)(std::string_view);
    std::string m_bytes;
    protozero::pbf_writer m_out{m_bytes};
    std::unordered_map<std::string_view, std::size_t> m_texts{1024};
    std::vector<KnownText> m_known;
    std::size_t m_previous = 0;
    std::string m_shape;
    std::string m_values;
};

class ProfileUnpacker {
public:
    explicit ProfileUnpacker(std::string_view bytes) {
        bytes = m_profile.keep(decompressedTree(bytes));
        for (protozero::pbf_reader in(bytes.data(), bytes.size()); in.next();) {
            if (!in.has_wire_type(protozero::pbf_wire_type::length_delimited))
                throw protozero::unknown_pbf_wire_type_exception();
            const protozero::pbf_tag_type tag = in.tag();
            const protozero::data_view view = in.get_view();
            const std::string_view field(view.data(), view.size());
            if (tag == TextField)
                m_texts.push_back(field);
            else if (tag == ShapeField)
                m_shape = field;
            else if (tag == ValuesField)
                m_values = field;
        }
    }

    CounterTree unpack() {
        m_profile.cutOff = shape() != 0;
        std::vector<std::pair<std::size_t, std::uint64_t>> open; // nodes, and how many children they still await
        repeat([&] {
            while (!open.empty() && open.back().second == 0)
                open.pop_back();
            if (open.size() > maxCounterTreeDepth)
                throw std::runtime_error("a stored profile is nested too deeply");
            const std::size_t index =
                m_profile.appendNode(text(), open.empty() ? std::nullopt : std::optional(open.back().first));
            if (!open.empty())
                --open.back().second;
            open.emplace_back(index, shape());
            read(m_profile.nodes[index]);
        });
        if (m_profile.nodes.empty())
            throw std::runtime_error("a stored profile is empty");
        // Format 2 ends here.
        if (!m_shape.empty())
            for (ProfileNode& node : m_profile.nodes)
                readRoles(node);
        return std::move(m_profile);
    }

private:
    static std::uint64_t take(std::string_view& stream) {
        const char* next = stream.data();
        const std::uint64_t number = protozero::decode_varint(&next, stream.data() + stream.size());
        stream.remove_prefix(static_cast<std::size_t>(next - stream.data()));
        return number;
    }
    std::uint64_t shape() { return take(m_shape); }
    std::int64_t value() { return protozero::decode_zigzag64(take(m_values)); }
    std::string_view text() { return m_texts.at(shape()); }
    Figure figure() { return shape() != 0 ? Figure(value()) : std::nullopt; }

    template <class Read> void repeat(Read readItem) {
        for (std::uint64_t count = shape(); count > 0; --count)
            readItem();
    }

    void read(ProfileNode& node) {
        repeat([&] { node.instanceNames.push_back(text()); });
        repeat([&] { node.infos.push_back({text(), text(), value()}); });
        repeat([&] {
            node.timelines.push_back({text()});
            repeat([&] { node.timelines.back().events.push_back({text(), value()}); });
        });
        repeat([&] {
            const ProfileCounter counter{text(), value(), static_cast<CounterUnit>(shape())};
            const std::uint64_t spreadKind = shape();
            if (spreadKind == 0) {
                node.counters.push_back(counter);
                return;
            }
            CounterSpread spread{spreadKind == 1, figure().value_or(0), figure(), figure(), figure()};
            repeat([&] { spread.byInstance.push_back(figure()); });
            node.addCounter(counter, std::move(spread));
        });
    }

    void readRoles(ProfileNode& node) {
        node.role = static_cast<NodeRole>(shape());
        node.operatorId = figure();
        if (hasHost(node.role)) {
            node.host = text();
            node.instanceId = text();
        }
        for (InfoString& info : node.infos)
            info.kind = static_cast<NameKind>(shape());
        for (EventTimeline& timeline : node.timelines)
            timeline.ofQuery = shape() != 0;
    }

    CounterTree m_profile;
    std::vector<std::string_view> m_texts;
    std::string_view m_shape;
    std::string_view m_values;
};

} // namespace

PackedCounterTree PackedCounterTree::of(const CounterTree& tree, std::string (*keepable)(std::string_view name)) {
    return {ProfilePacker(keepable).pack(tree)};
}

CounterTree PackedCounterTree::unpack() const {
    return ProfileUnpacker(bytes).unpack();
}

} // namespace plumbline
