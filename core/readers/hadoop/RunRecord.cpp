#include "core/readers/hadoop/RunRecord.h"

#include "core/base/Codec.h"

namespace plumbline::hadoop {
namespace {

/// Merges records member by member, and maps key by key. A list or an optional is taken whole.
class RecordMerger {
public:
    explicit RecordMerger(bool replaces) : m_replaces(replaces) {}
    [[nodiscard]] bool filledAGap() const { return m_filledAGap; }

    template <class T> void merge(T& known, T& other) {
        if constexpr (codec::Record<T>) {
            std::apply(
                [&](auto&... mine) {
                    std::apply([&](auto&... theirs) { (merge(mine, theirs), ...); }, other.fields());
                },
                known.fields());
        } else if (isSet(other) && (m_replaces || !isSet(known))) {
            m_filledAGap |= !isSet(known);
            known = std::move(other);
        }
    }

    template <class Key, class Value> void merge(std::map<Key, Value>& known, std::map<Key, Value>& other) {
        const std::size_t before = known.size();
        if (known.empty())
            known.swap(other);
        known.merge(other);
        m_filledAGap |= known.size() > before;
        for (auto& [key, value] : other)
            merge(known.at(key), value);
    }

private:
    template <class T> static bool isSet(const T& value) {
        if constexpr (requires { value.empty(); })
            return !value.empty();
        else
            return static_cast<bool>(value);
    }

    bool m_replaces;
    bool m_filledAGap = false;
};

} // namespace

void overlay(RunRecord& known, RunRecord later) {
    RecordMerger(true).merge(known, later);
}

bool fillGaps(RunRecord& known, RunRecord lesser) {
    RecordMerger merger(false);
    merger.merge(known, lesser);
    return merger.filledAGap();
}

std::string encodeRun(const RunRecord& run) {
    return encode(run);
}

RunRecord decodeRun(std::string_view bytes) {
    return decode<RunRecord>(bytes);
}

} // namespace plumbline::hadoop
