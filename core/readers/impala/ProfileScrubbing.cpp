#include "core/readers/impala/ProfileScrubbing.h"

#include "core/base/Strings.h"
#include "core/readers/common/Secrets.h"
#include "core/readers/impala/Execution.h"

#include <algorithm>
#include <unordered_map>

namespace plumbline::impala {
namespace {

std::string harmlessOptions(std::string_view options) {
    std::vector<std::string> kept;
    for (const std::string_view option : split(options, ',')) {
        const std::string_view name = trimmed(option.substr(0, option.find('=')));
        const auto inName = [](char c) { return (c >= 'A' && c <= 'Z') || isDigit(c) || c == '_'; };
        if (!option.contains('=') || name.empty() || !std::ranges::all_of(name, inName))
            continue; // the rest of a value that has a comma
        const std::string_view value = option.substr(option.find('=') + 1);
        const bool harmless = name == "TIMEZONE" || name == "REQUEST_POOL" || isHarmlessSetting(name, value);
        kept.push_back(std::string(name).append("=").append(harmless ? value : "***"));
    }
    return joined(kept, ",");
}

/// Most texts are names that cannot hold a credential, and there are thousands to a profile.
bool needsScrubbing(std::string_view text) {
    static constexpr auto telling = [] {
        std::array<bool, 256> bytes{};
        std::fill(bytes.begin() + 128, bytes.end(), true);
        for (const char c : std::string_view("=:>('\""))
            bytes.at(static_cast<unsigned char>(c)) = true;
        return bytes;
    }();
    bool found = false;
    for (const char c : text)
        found |= telling[static_cast<unsigned char>(c)];
    return found;
}

NameKind kindOfInfo(std::string_view key) {
    static constexpr auto harmless = enumNames("Time", "Type", "State", "Duration", "Version", "ExecOption",
                                               "File Formats", "Runtime filters", "num instances", "Admission result");
    if (key == "Sql Statement")
        return NameKind::Sql;
    if (key == "Table Name")
        return NameKind::Table;
    if (key.ends_with("User"))
        return NameKind::User;
    const bool isPublic = !key.starts_with("Per ") &&
                          std::ranges::any_of(harmless, [key](std::string_view end) { return key.ends_with(end); });
    return isPublic ? NameKind::Public : NameKind::Error;
}

class ProfileScrubber {
public:
    explicit ProfileScrubber(Profile& profile) : m_profile(profile) {}

    void scrub(std::string_view& text) {
        if (!needsScrubbing(text))
            return;
        const auto [known, added] = m_scrubbed.try_emplace(text, text);
        if (added) {
            std::string clean = validUtf8(scrubSecrets(text));
            if (clean != text)
                known->second = m_profile.keep(std::move(clean));
        }
        text = known->second;
    }

    void scrub(InfoString& info) {
        const auto [known, added] = m_keys.try_emplace(info.key);
        if (added)
            known->second = {looksSecret(info.key), kindOfInfo(info.key)};
        info.kind = known->second.kind;
        if (info.kind == NameKind::Sql) {
            info.value = m_profile.keep(validUtf8(scrubSql(info.value, Dialect::Impala)));
            return;
        }
        if (known->second.secret)
            info.value = "***";
        else if (info.key.starts_with("Query Options"))
            info.value = m_profile.keep(harmlessOptions(info.value));
        scrub(info.key);
        scrub(info.value);
    }

private:
    struct KnownKey {
        bool secret = false;
        NameKind kind = NameKind::Error;
    };

    Profile& m_profile;
    std::unordered_map<std::string_view, std::string_view> m_scrubbed;
    std::unordered_map<std::string_view, KnownKey> m_keys;
};

void markRole(ProfileNode& node) {
    constexpr std::size_t tellingDigits = 4;
    if (node.name.starts_with("Averaged")) {
        node.role = NodeRole::Means;
    } else if (!node.name.contains('=')) {
        return;
    } else if (node.name.contains("(host=")) {
        const std::string_view id = textAfter(node.name, "Instance ");
        node.role = NodeRole::Instance;
        node.host = textAfter(node.name, "(host=", ")");
        node.instanceId = id.substr(id.size() - std::min(id.size(), tellingDigits));
    } else if (const Figure id = planNodeId(node.name)) {
        node.role = NodeRole::Operator;
        node.operatorId = id;
    } else if (const Figure reader = numberAfter(node.name, "_id=")) {
        node.role = NodeRole::Feeder;
        node.operatorId = reader;
    }
}

/// Says what each node and text is, so that nothing that shows the tree needs to know Impala's names.
void markRoles(Profile& profile) {
    const EventTimeline* const ofQuery = &queryTimeline(profile);
    for (ProfileNode& node : profile.nodes) {
        markRole(node);
        for (EventTimeline& timeline : node.timelines)
            timeline.ofQuery = &timeline == ofQuery;
    }
    for (const std::size_t index : profile.child(profile.section("Execution Profile"), "Per Node Profiles").children) {
        profile.nodes[index].role = NodeRole::Host;
        profile.nodes[index].host = profile.nodes[index].name;
    }
}

} // namespace

void scrubProfile(Profile& profile) {
    ProfileScrubber scrubber(profile);
    for (ProfileNode& node : profile.nodes) {
        scrubber.scrub(node.name);
        for (std::string_view& name : node.instanceNames)
            scrubber.scrub(name);
        for (InfoString& info : node.infos)
            scrubber.scrub(info);
    }
}

PackedCounterTree packProfile(Profile& profile) {
    markRoles(profile);
    return PackedCounterTree::of(profile, [](std::string_view name) {
        return needsScrubbing(name) ? validUtf8(scrubSecrets(name)) : std::string(name);
    });
}

} // namespace plumbline::impala
