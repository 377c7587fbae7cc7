#include "core/readers/impala/ImpalaFormat.h"

#include "core/base/Strings.h"
#include "core/readers/common/LineChunks.h"
#include "core/readers/impala/JsonProfile.h"
#include "core/readers/impala/LoggedRun.h"
#include "core/readers/impala/Printouts.h"
#include "core/readers/impala/ProfileRecord.h"
#include "core/readers/impala/TextProfile.h"
#include "core/readers/impala/ThriftProfile.h"

#include <algorithm>
#include <utility>

namespace plumbline {
namespace impala {
namespace {

/// How far into a file the first profile may start.
constexpr std::size_t furthestMarkBytes = 16 * megabyte;

/// What became of some of a file's profiles. Those of several threads are added up in file order.
class ProfileTally {
public:
    void take(ProfileResult profile, QueryForm form, FragmentSink& sink, Figure loggedMs = {}) {
        if (!profile) {
            if (m_lost++ == 0)
                m_firstLoss = std::move(profile.error());
            return;
        }
        m_cutOff += profile->cutOff ? 1 : 0;
        const ProfileRecord kept = recordOf(std::move(*profile), form, loggedMs);
        sink.addQuery(kept.record.query.id, kept.record);
        ++m_read;
        if (const Query& query = kept.record.query; m_firstGarbled.empty() && query.sql.contains("\xEF\xBF\xBD"))
            m_firstGarbled = query.id;
        m_zoneGuessed = m_zoneGuessed || kept.record.query.localStartMs;
        m_tables.add(kept.tables);
    }

    void add(const ProfileTally& later) {
        if (m_lost == 0)
            m_firstLoss = later.m_firstLoss;
        if (m_firstGarbled.empty())
            m_firstGarbled = later.m_firstGarbled;
        m_read += later.m_read;
        m_lost += later.m_lost;
        m_cutOff += later.m_cutOff;
        m_zoneGuessed = m_zoneGuessed || later.m_zoneGuessed;
        for (const auto& [name, table] : later.m_tables.byName())
            m_tables.add({table});
    }

    ReadResult finish(ReadContext& context) const {
        if (m_read == 0)
            return std::unexpected(m_lost > 0 ? m_firstLoss : Message::tr("The file holds no query profile."));
        for (const auto& [name, table] : m_tables.byName())
            context.sink.addTableFacts(table);
        std::vector<Message> remarks;
        if (m_lost > 0)
            remarks.push_back(Message::tr("%1 of %2 profiles could not be read. The first: %3")
                                  .count(m_lost)
                                  .count(m_lost + m_read)
                                  .message(m_firstLoss));
        if (m_cutOff > 0)
            remarks.push_back(Message::tr("A profile is cut off, so some of its figures are missing."));
        if (!m_firstGarbled.empty())
            remarks.push_back(Message::tr("The statement of query %1 is not UTF-8, so its text may be wrong. Download "
                                          "the profile again, or save it as UTF-8.")
                                  .name(NameKind::Job, m_firstGarbled));
        if (m_zoneGuessed && context.options.timeZone.empty())
            remarks.push_back(Message::tr("Start times are local. Unless you name a time zone, they are read in that "
                                          "of the query's TIMEZONE option, or else as UTC."));
        return ReadSummary{m_lost + m_cutOff > 0 || !m_firstGarbled.empty() ? FileStatus::Partial
                                                                            : FileStatus::Imported,
                           Message::sentences(std::move(remarks))};
    }

private:
    std::int64_t m_read = 0;
    std::int64_t m_lost = 0;
    std::int64_t m_cutOff = 0;
    bool m_zoneGuessed = false;
    Message m_firstLoss;
    std::string m_firstGarbled; ///< a query's id
    LoggedTables m_tables;
};

/// Reads a file of one profile a line, on every free thread.
template <class ReadLine> ReadResult readByLine(InputFile& file, ReadContext& context, ReadLine readLine) {
    ProfileTally whole;
    readLineChunks(file, context.workers, [&](const LineChunk& chunk) -> InOrder {
        ProfileTally part;
        for (std::string_view rest = chunk.text; !rest.empty();)
            if (const std::string_view line = trimmed(takeLine(rest)); !line.empty())
                readLine(line, part);
        return [&whole, part = std::move(part)] { whole.add(part); };
    });
    return whole.finish(context);
}

std::string_view withoutByteOrderMark(std::string_view text) {
    return trimmed(text.substr(text.starts_with("\xEF\xBB\xBF") ? 3 : 0));
}

/// The text inside a pasted code fence, or all of it.
std::string_view unfenced(std::string_view text) {
    text = withoutByteOrderMark(text);
    if (!text.starts_with("```"))
        return text;
    takeLine(text);
    return trimmed(text.substr(0, text.ends_with("```") ? text.size() - 3 : text.size()));
}

struct LogLine {
    Figure loggedMs;
    std::string_view base64;
};

std::optional<LogLine> logLineOf(std::string_view line) {
    const std::size_t space = line.find(' ');
    const Figure loggedMs = parseFigure(line.substr(0, space));
    const std::string_view rest = line.substr(std::min(space, line.size() - 1) + 1);
    const std::string_view id = leadingQueryId(rest);
    if (!loggedMs || id.empty() || !rest.substr(id.size()).starts_with(' '))
        return std::nullopt;
    return LogLine{loggedMs, rest.substr(id.size() + 1)};
}

bool isProfileLog(std::string_view head, std::string_view /*path*/) {
    constexpr int mostLinesTried = 20;
    head = withoutByteOrderMark(head);
    for (int tried = 0; tried < mostLinesTried && !head.empty(); ++tried)
        if (const std::string_view line = takeLine(head); !line.empty())
            if (const auto parts = logLineOf(line); parts && startsThriftProfile(parts->base64))
                return true;
    return false;
}

ReadResult readProfileLog(InputFile& file, ReadContext& context) {
    return readByLine(file, context, [&](std::string_view line, ProfileTally& tally) {
        if (const auto parts = logLineOf(line))
            tally.take(parseThriftProfile(parts->base64), QueryForm::ThriftProfile, context.sink, parts->loggedMs);
        else if (!line.starts_with("```"))
            tally.take(std::unexpected(Message::tr("A line is not a time, a query id and an encoded profile.")),
                       QueryForm::ThriftProfile, context.sink);
    });
}

bool isThriftDownload(std::string_view head, std::string_view /*path*/) {
    return startsThriftProfile(unfenced(head));
}

ReadResult readThriftDownload(InputFile& file, ReadContext& context) {
    const auto text = file.readAll(maxProfileBytes);
    if (!text)
        return std::unexpected(tooLargeMessage());
    ProfileTally tally;
    tally.take(parseThriftProfile(unfenced(*text)), QueryForm::ThriftProfile, context.sink);
    return tally.finish(context);
}

bool isJsonProfile(std::string_view head, std::string_view /*path*/) {
    head = unfenced(head);
    const bool opensObject =
        head.starts_with('{') || (head.starts_with('[') && trimmed(head.substr(1)).starts_with('{'));
    return opensObject && head.contains("\"Query (id=") &&
           (head.contains("\"profile_name\"") || head.contains("\"profile\""));
}

ReadResult readJsonProfiles(InputFile& file, ReadContext& context) {
    const auto read = [&](std::string_view document, ProfileTally& tally) {
        parseJsonProfiles(document, [&](ProfileResult profile) {
            tally.take(std::move(profile), QueryForm::JsonProfile, context.sink);
        });
    };
    std::string_view head = withoutByteOrderMark(file.peek(recognitionBytes));
    if (const std::string_view first = trimmed(takeLine(head));
        first.starts_with('{') && (first.ends_with('}') || (head.empty() && !first.contains("__common__"))))
        return readByLine(file, context, read);
    const auto text = file.readAll(maxProfileBytes);
    if (!text)
        return std::unexpected(tooLargeMessage());
    ProfileTally tally;
    read(unfenced(*text), tally);
    return tally.finish(context);
}

/// Cuts a text into its profiles as it arrives, and reads them several at a time.
class TextCutter {
public:
    TextCutter(InputFile& file, ReadContext& context) : m_file(file), m_context(context) {}

    void add(std::string_view lines) {
        m_text += lines;
        cutAtMarksBefore(m_text.size() - std::min(m_text.size(), markLookaheadBytes));
        if (!m_inProfile) {
            const std::size_t passed = m_searched - std::min(m_searched, leadBytes);
            m_text.erase(0, passed);
            m_searched -= passed;
        } else if (std::ssize(m_text) > maxProfileBytes) {
            m_file.refuse(tooLargeMessage());
        }
    }

    ReadResult finish() {
        cutAtMarksBefore(m_text.size());
        if (m_inProfile && std::ssize(m_text) <= maxProfileBytes)
            m_pieces.push_back(std::move(m_text));
        readPieces();
        return m_tally.finish(m_context);
    }

private:
    /// What is kept before the first mark, to see how it is wrapped.
    static constexpr std::size_t leadBytes = 200;

    void cutAtMarksBefore(std::size_t end) {
        std::size_t start = 0;
        for (auto mark = findProfileMark(m_text, m_searched); mark && *mark < end;
             mark = findProfileMark(m_text, *mark + 1)) {
            const std::size_t lineStart = std::string_view(m_text).substr(start, *mark - start).rfind('\n') + 1 + start;
            const std::size_t next =
                m_inProfile ? (lineStart > start ? lineStart : *mark) : *mark - std::min(*mark, leadBytes);
            if (std::exchange(m_inProfile, true))
                m_pieces.push_back(m_text.substr(start, next - start));
            start = next;
            m_searched = *mark + 1;
        }
        m_text.erase(0, start);
        m_searched = std::max(m_searched, end) - start;
        if (std::ssize(m_pieces) >= m_context.workers.threads())
            readPieces();
    }

    void readPieces() {
        std::vector<ProfileTally> parts(m_pieces.size());
        m_context.workers.forEach(parts.size(), [&](std::size_t i) {
            parts[i].take(parseTextProfile(m_pieces[i]), QueryForm::TextProfile, m_context.sink);
        });
        for (const ProfileTally& part : parts)
            m_tally.add(part);
        m_pieces.clear();
    }

    InputFile& m_file;
    ReadContext& m_context;
    std::string m_text;
    std::size_t m_searched = 0;
    bool m_inProfile = false;
    std::vector<std::string> m_pieces;
    ProfileTally m_tally;
};

bool isTextProfile(std::string_view head, std::string_view /*path*/) {
    return findProfileMark(head, 0).has_value();
}

ReadResult readTextProfiles(InputFile& file, ReadContext& context) {
    TextCutter cutter(file, context);
    std::string block(megabyte, '\0');
    while (const std::size_t size = file.read(block))
        cutter.add(std::string_view(block).substr(0, size));
    return cutter.finish();
}

bool isTextProfileFarIn(InputFile& file) {
    return !file.peek(recognitionBytes).contains('\0') && isTextProfile(file.peek(furthestMarkBytes), {});
}

/// A download from the web interface starts with its navigation, and with sorted keys the names come last.
bool isJsonProfileFarIn(InputFile& file) {
    const std::string_view head = file.peek(recognitionBytes);
    return (head.contains("\"__common__\"") || head.contains("\"child_profiles\"")) &&
           isJsonProfile(file.peek(furthestMarkBytes), {});
}

bool holdsPrintout(std::string_view text) {
    return !text.contains('\0') && containsAny(text, {":SCAN ", ":UNION", ":EXCHANGE", ":HASH JOIN", ":AGGREGATE"}) &&
           !findPrintouts(text).empty();
}

/// Profiles, query logs and scripts may hold a plan too, so this is asked last.
bool isPrintoutFile(InputFile& file) {
    return holdsPrintout(file.peek(recognitionBytes));
}

ReadResult readPrintouts(InputFile& file, ReadContext& context) {
    const auto text = file.readAll(maxProfileBytes);
    if (!text)
        return std::unexpected(tooLargeMessage());
    LoggedTables tables;
    std::int64_t number = 0;
    for (Printout& printout :
         findPrintouts(std::string_view(*text).substr(text->starts_with("\xEF\xBB\xBF") ? 3 : 0))) {
        const std::string key = "printout:" + std::to_string(hashOf(printout.plan + printout.summary));
        ProfileRecord kept = recordOf(profileOf(std::move(printout)), QueryForm::TextProfile);
        Query& query = kept.record.query;
        query.id = validUtf8(file.name()) + ':' + std::to_string(++number);
        query.label = query.sql.empty() ? query.id : std::string();
        context.sink.addQuery(key, kept.record);
        tables.add(kept.tables);
    }
    if (number == 0)
        return std::unexpected(Message::tr("The file holds no plan or exec summary."));
    for (const auto& [name, table] : tables.byName())
        context.sink.addTableFacts(table);
    return ReadSummary{};
}

} // namespace
} // namespace impala

std::vector<Reader> impalaReaders() {
    return {
        {"impala-profile-log", impala::isProfileLog, impala::readProfileLog},
        {"impala-thrift-profile", impala::isThriftDownload, impala::readThriftDownload},
        {"impala-json-profile", impala::isJsonProfile, impala::readJsonProfiles, impala::isJsonProfileFarIn},
        {"impala-text-profile", impala::isTextProfile, impala::readTextProfiles, impala::isTextProfileFarIn},
        {"impala-plan", [](std::string_view, std::string_view) { return false; }, impala::readPrintouts,
         impala::isPrintoutFile},
    };
}

void upgradeImpalaFragment(OldFragment& fragment) {
    if (fragment.family != Family::Query || fragment.caseFormat > 2)
        return;
    if (std::optional<std::string> upgraded = impala::upgradedRecord(fragment.bytes))
        fragment.bytes = std::move(*upgraded);
}

bool looksLikeProfile(std::string_view text) {
    text = text.substr(0, impala::furthestMarkBytes);
    return std::ranges::any_of(impalaReaders(), [text](const Reader& reader) { return reader.recognizes(text, {}); }) ||
           impala::holdsPrintout(text.substr(0, recognitionBytes));
}

} // namespace plumbline
