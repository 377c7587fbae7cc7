#include "core/readers/impala/TextProfile.h"

#include "core/base/Strings.h"
#include "core/readers/common/LineChunks.h"
#include "core/readers/impala/Execution.h"
#include "core/readers/impala/TextCounters.h"
#include "core/readers/impala/Values.h"

#include <algorithm>
#include <set>

namespace plumbline::impala {
namespace {

constexpr std::size_t npos = std::string_view::npos;

/// A line that is not blank.
struct PrintedLine {
    std::string_view text; ///< trimmed
    std::size_t indent = 0;

    [[nodiscard]] bool isItem() const { return text.starts_with("- "); }
    /// What stands before ": " or a final colon; empty if there is neither.
    [[nodiscard]] std::string_view key() const {
        const std::size_t colon = text.find(": ");
        return text.substr(0, colon != npos ? colon : text.ends_with(':') ? text.size() - 1 : 0);
    }
    [[nodiscard]] std::string_view value() const { return text.substr(std::min(key().size() + 2, text.size())); }
};

std::vector<PrintedLine> printedLines(std::string_view text, Profile& profile) {
    // If an editor turned spaces into tabs, the first tab stands for four or eight. The Summary's lines tell which.
    const std::string_view afterSummary = textAfter(textAfter(text, "Summary", ""), "\n", "");
    const std::size_t tabWidth = afterSummary.starts_with('\t') ? 4 : 8;
    std::vector<PrintedLine> lines;
    while (!text.empty()) {
        const std::string_view line = takeLine(text);
        PrintedLine printed{trimmed(line)};
        if (printed.text.empty())
            continue;
        for (const char* c = line.data(); c != printed.text.data(); ++c)
            printed.indent += *c == '\t' ? tabWidth - printed.indent % tabWidth : 1;
        profile.countItems(1);
        lines.push_back(printed);
    }
    return lines;
}

bool hasNoInputs(std::string_view nodeName) {
    return std::ranges::any_of(
        enumNames("SCAN_NODE", "EXCHANGE_NODE", "EMPTY_SET", "SINGULAR_ROW", "UNNEST", "DATA_SOURCE"),
        [nodeName](std::string_view kind) { return nodeName.contains(kind); });
}

/// What a shell or a ticket puts after a profile.
bool endsProfile(const PrintedLine& line) {
    return line.indent == 0 &&
           std::ranges::any_of(enumNames("```", "{code", "{noformat", "Goodbye", "Query: ", "Failed Query"),
                               [&](std::string_view start) { return line.text.starts_with(start); });
}

class TextParser {
public:
    TextParser(std::string_view text, Profile& profile) : m_profile(profile), m_lines(printedLines(text, profile)) {
        const auto summary =
            std::ranges::find_if(m_lines, [](const PrintedLine& line) { return line.text.starts_with("Summary"); });
        m_managerLayout = summary != m_lines.end() && !summary->text.contains(':');
    }

    void parse() {
        const std::string_view first = m_lines.front().text;
        m_open.push_back({.node = m_profile.addNode(first.substr(0, first.find(')') + 1), std::nullopt)});
        for (m_at = 1; m_at < m_lines.size() && !endsProfile(m_lines[m_at]); ++m_at) {
            if (m_lines[m_at].indent >= 2)
                m_endsInsideLine = !readLine(m_lines[m_at]);
        }
        m_profile.cutOff = m_profile.cutOff || m_endsInsideLine;
    }

private:
    struct OpenNode {
        std::size_t node = 0;
        std::size_t indent = 0;
        std::int64_t instances = 1;
        bool inSummary = false;
    };

    /// False for a counter that cannot be read.
    bool readLine(const PrintedLine& line) {
        if (line.isItem())
            return readCounter({line.text.substr(2), line.indent});
        if (line.text.starts_with('['))
            readBracketed(line);
        else if (startsTimeline(m_at))
            readTimeline(line);
        else if (startsNode(m_at))
            readNode(line);
        else if (!line.key().empty() && line.text != "Instances:" && !namesTimeSeries(line.key()))
            readInfo(line);
        return true;
    }

    /// The deepest open node that stands at least `gap` to the left of `indent`.
    [[nodiscard]] const OpenNode& ownerOf(std::size_t indent, std::size_t gap = 2) const {
        const auto owner = std::find_if(m_open.rbegin(), m_open.rend(),
                                        [=](const OpenNode& open) { return open.indent + gap <= indent; });
        return owner != m_open.rend() ? *owner : m_open.front();
    }

    [[nodiscard]] PrintedLine lineAfter(std::size_t at) const {
        return at + 1 < m_lines.size() ? m_lines[at + 1] : PrintedLine{};
    }

    static bool holdsFreeText(std::string_view key) {
        return key == "Sql Statement" || key == "Plan" || key == "ExecSummary" || key == "Query Status" ||
               key == "Errors" || key == "Filter routing table" || key == "Final filter table";
    }

    [[nodiscard]] bool startsTimeline(std::size_t at) const {
        const PrintedLine& line = m_lines[at];
        const PrintedLine next = lineAfter(at);
        if (next.indent < line.indent + 2 || holdsFreeText(line.key()))
            return false;
        if (line.text.contains("Timeline"))
            return true;
        if (m_managerLayout)
            return line.text.starts_with("Query Compilation") || line.text.starts_with("Catalog Server Operation");
        return next.isItem() && parseNanos(line.value());
    }

    [[nodiscard]] bool startsNode(std::size_t at) const {
        const PrintedLine& line = m_lines[at];
        if (line.indent < 2 || line.indent % 2 != 0 || line.text.contains("  ") || line.isItem())
            return false;
        if (m_managerLayout)
            return line.key().empty();
        if (line.text.contains(":(Total: ") || line.text.contains(":(Active: "))
            return true;
        if (!line.text.ends_with(':') || line.text.contains(": ") || line.text == "Instances:" ||
            holdsFreeText(line.key()))
            return false;
        // An empty value that lost its trailing space looks like an empty node. The Summary has many, and no such
        // nodes.
        return !ownerOf(line.indent).inSummary || lineAfter(at).indent >= line.indent + 2;
    }

    void readNode(const PrintedLine& line) {
        std::string_view name = line.text;
        std::string_view times;
        if (const std::size_t colon = name.find(":("); colon != npos && !m_managerLayout) {
            times = name.substr(colon);
            name = name.substr(0, colon);
        } else if (!m_managerLayout) {
            name.remove_suffix(1);
        } else if (namesTimeSeries(name)) {
            name = trimmed(name.substr(0, name.rfind('(')));
        }
        OpenNode opened{.indent = line.indent};
        if (const std::size_t count = name.rfind(" ["); count != npos && name.ends_with(" instances]")) {
            opened.instances = numberAfter(name.substr(count), "[").value_or(1);
            name = name.substr(0, count);
        }
        while (m_open.back().indent > line.indent)
            m_open.pop_back();
        if (!isFirstInput(name, line.indent))
            std::erase_if(m_open, [&](const OpenNode& open) { return open.indent == line.indent; });
        opened.inSummary = m_open.back().inSummary || name == "Summary";
        opened.node = m_profile.addNode(name, m_open.back().node);
        addPrintedTimes(m_profile.nodes[opened.node], times, opened.instances);
        m_open.push_back(opened);
    }

    /// Impala prints an operator's first input at the operator's own indent.
    [[nodiscard]] bool isFirstInput(std::string_view name, std::size_t indent) const {
        const std::string_view above = m_profile.nodes[m_open.back().node].name;
        return !m_managerLayout && m_open.back().indent == indent && planNodeId(name) && planNodeId(above) &&
               !hasNoInputs(above);
    }

    bool readCounter(const PrintedLine& item) {
        if (namesTimeSeries(item.key()))
            return true;
        const OpenNode& owner = ownerOf(item.indent);
        return addPrintedCounter(m_profile.nodes[owner.node], item.key(), item.value(), owner.instances) ||
               (!item.value().empty() && !isDigit(item.value().front()) && !item.value().starts_with('('));
    }

    /// "[0] Instance …" of an aggregated fragment, or a counter's values by instance.
    void readBracketed(const PrintedLine& line) {
        ProfileNode& node = m_profile.nodes[m_open.back().node];
        if (const std::size_t name = line.text.find("] Instance "); name != npos) {
            node.instanceNames.push_back(line.text.substr(name + 2));
        } else if (!line.text.contains(':')) {
            while (m_lines[m_at].text.ends_with(',') && m_at + 1 < m_lines.size())
                ++m_at;
            addPrintedInstanceValues(node, textThrough(line.text, m_at), m_profile);
        }
    }

    void readTimeline(const PrintedLine& title) {
        EventTimeline timeline{.name = title.key().empty() ? title.text : trimmed(title.key())};
        while (lineAfter(m_at).indent >= title.indent + 2) {
            const PrintedLine& line = m_lines[++m_at];
            const std::string_view text = line.text.substr(line.isItem() ? 2 : 0);
            const std::size_t colon = text.rfind(": ");
            if (colon == npos || line.isItem() == m_managerLayout)
                continue;
            const std::string_view time = text.substr(colon + 2);
            const Figure nanos =
                m_managerLayout ? numberAfter(time, "(") : figureOf(parseNanos(time.substr(0, time.find(" ("))));
            if (nanos)
                timeline.events.push_back({text.substr(0, colon), *nanos});
        }
        if (!timeline.events.empty())
            m_profile.nodes[ownerOf(title.indent).node].timelines.push_back(std::move(timeline));
    }

    void readInfo(const PrintedLine& line) {
        const OpenNode& owner = ownerOf(line.indent);
        if (owner.indent + 2 != line.indent)
            return;
        m_at = lastLineOfValue(line, owner.inSummary);
        addPrintedInfo(m_profile.nodes[owner.node], line.key(), textThrough(line.value(), m_at));
    }

    /// From the start of `start` to the end of that line.
    [[nodiscard]] std::string_view textThrough(std::string_view start, std::size_t lastLine) const {
        const std::string_view last = m_lines[lastLine].text;
        return {start.data(), last.data() + last.size()};
    }

    /// The next line with that key and indent. A search that failed is not made again, so that time stays linear.
    std::optional<std::size_t> findKey(std::string_view key, std::size_t indent) {
        for (std::size_t at = m_at + 1; at < m_lines.size() && !m_absentKeys.contains(key); ++at)
            if (m_lines[at].indent == indent && m_lines[at].key() == key)
                return at;
        m_absentKeys.insert(key);
        return std::nullopt;
    }

    /// A value runs on over lines at any indent. Those that users or errors fill may look like anything, so they
    /// end at what is known to follow them.
    std::size_t lastLineOfValue(const PrintedLine& line, bool inSummary) {
        constexpr std::string_view rule = "----------------";
        const std::string_view key = line.key();
        std::optional<std::size_t> next;
        if (key == "Plan" && lineAfter(m_at).text == rule) {
            for (std::size_t at = m_at + 2; at < m_lines.size(); ++at)
                if (m_lines[at].text == rule)
                    return at;
            m_profile.cutOff = true;
            return m_lines.size() - 1;
        }
        if (key == "Query Status")
            next = findKey("Impala Version", line.indent);
        if (key == "Sql Statement")
            next = findKey("Coordinator", line.indent);
        if (key == "Sql Statement" && !next)
            next = findKey("Plan", line.indent);
        if (next)
            return *next - 1;
        std::size_t last = m_at;
        while (last + 1 < m_lines.size() && !endsValue(last + 1, line.indent, inSummary && holdsFreeText(key)))
            ++last;
        return last;
    }

    [[nodiscard]] bool endsValue(std::size_t at, std::size_t indent, bool freeText) const {
        const PrintedLine& line = m_lines[at];
        if (line.indent < 2)
            return endsProfile(line);
        if (line.isItem())
            return line.indent == indent + (m_managerLayout ? 0 : 1);
        if (line.indent > indent || line.text.contains("Total=")) // the latter is an error's account of memory
            return false;
        if (line.indent < indent)
            return freeText ? line.text.starts_with("ImpalaServer") : startsNode(at) || line.text == "Instances:";
        return !line.key().empty() || startsNode(at) || line.text.starts_with('[');
    }

    Profile& m_profile;
    std::vector<PrintedLine> m_lines;
    std::vector<OpenNode> m_open;
    std::set<std::string_view> m_absentKeys;
    std::size_t m_at = 0;
    bool m_managerLayout = false;
    bool m_endsInsideLine = false;
};

std::string_view lastPrintedCounter(const ProfileNode& node) {
    const auto last = std::find_if(node.counters.rbegin(), node.counters.rend(), [](const ProfileCounter& counter) {
        return !counter.name.ends_with("TotalTime") && counter.name != "LocalTime";
    });
    return last != node.counters.rend() ? last->name : std::string_view();
}

/// Whether the last node stops where the nodes of the same name go on.
bool endsInsideNode(const Profile& profile) {
    const ProfileNode& last = profile.nodes.back();
    const std::string_view lastCounter = lastPrintedCounter(last);
    bool othersGoOn = false;
    for (const ProfileNode& other : profile.nodes) {
        if (&other == &last || other.name != last.name)
            continue;
        if (lastPrintedCounter(other) == lastCounter)
            return false;
        othersGoOn = othersGoOn || lastCounter.empty() || other.counter(lastCounter) != nullptr;
    }
    return othersGoOn;
}

} // namespace

ProfileResult parseTextProfile(std::string_view text) {
    auto printed = unwrapProfile(text);
    if (!printed)
        return std::unexpected(printed.error());
    try {
        Profile profile;
        TextParser(profile.keep(std::move(*printed)), profile).parse();
        if (profile.queryId().empty() || profile.summary().name.empty())
            return std::unexpected(Message::tr("The text holds no query profile."));
        profile.cutOff = profile.cutOff || endsInsideNode(profile) || lacksParts(profile);
        return profile;
    } catch (const BadProfile& bad) {
        return std::unexpected(bad.why);
    }
}

} // namespace plumbline::impala
