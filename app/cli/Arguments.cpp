#include "app/cli/Arguments.h"

#include "core/base/Strings.h"
#include "core/checks/ThresholdsFile.h"
#include "core/model/TimeZone.h"
#include "core/readers/common/Encoding.h"

#include <QDateTime>
#include <QFileInfo>

#include <CLI/CLI.hpp>

namespace plumbline::cli {
namespace {

/// Flags as typed, before they are checked against each other.
struct TypedFlags {
    std::string format = "text";
    std::string dialect;
    std::string failOn;
    std::string since;
    std::string until;
    std::int64_t asOf = -1;
};

CLI::Validator anyVersion() {
    return CLI::Range(std::int64_t{0}, INT64_MAX).description("");
}

void addSharedFlags(CLI::App& app, Arguments& arguments, TypedFlags& typed) {
    const auto flag = [&app](const char* name, auto& value, const char* type, const char* help) {
        return app.add_option(name, value, help)
            ->type_name(type)
            ->multi_option_policy(CLI::MultiOptionPolicy::TakeLast);
    };
    flag("--cache", arguments.cache, "FILE", "The case file (default: the one that the app opens)");
    flag("--threads", arguments.threads, "N", "Threads to read with (default: one a core)")->check(CLI::Range(1, 1024));
    flag("--environment", arguments.options.environment, "NAME", "The cluster; baselines compare runs within one");
    flag("--timezone", arguments.options.timeZone, "ZONE",
         "The zone of logs' local times and of text and HTML, such as Europe/Berlin");
    flag("--dialect", typed.dialect, "NAME", "The dialect of .sql files (default: guessed)")
        ->transform(CLI::IsMember({"impala", "hive", "spark"}, CLI::ignore_case));
    flag("--encoding", arguments.options.encoding, "NAME", "The encoding of scripts and query logs (default: UTF-8)");
    flag("--thresholds", arguments.thresholdsFile, "FILE", R"(Changed limits: {"<check id>": {"<limit>": value}})");
    app.add_flag("--strict", arguments.strict, "No noise floors, and every warning is a failure");
    flag("--fail-on", typed.failOn, "RESULT", "Exit with 1 if a verdict is this or worse; a SQL issue is a warning")
        ->transform(CLI::IsMember({"warn", "fail"}, CLI::ignore_case));
    flag("--since", typed.since, "TIME", "Only what started at or after this ISO 8601 time, or epoch milliseconds");
    flag("--until", typed.until, "TIME", "Only what started before this time");
    flag("--as-of", typed.asOf, "VERSION", "Open tables at this version, or at this Iceberg snapshot id")
        ->check(anyVersion());
    CLI::Option* redact = app.add_flag("--redact", arguments.redact, "Give names pseudonyms, and mask SQL literals");
    flag("--redaction-key", arguments.redactionKey, "FILE", "Write the names behind this output's pseudonyms, as CSV")
        ->needs(redact);
    app.add_flag("--demo", arguments.demo, "Use the made-up demo bundle");
}

void addCommands(CLI::App& app, Arguments& arguments, TypedFlags& typed) {
    const auto command = [&](Command which, const char* help, const std::vector<std::string>& formats) {
        CLI::App* added = app.add_subcommand(std::string(nameOf(which)), help);
        added->callback([&arguments, which] { arguments.command = which; });
        if (!formats.empty())
            added->add_option("--format", typed.format, "Default: text")
                ->transform(CLI::IsMember(formats, CLI::ignore_case));
        added->add_option("-o,--output", arguments.output, "Write to this file")->type_name("FILE");
        added->footer("\"plumbline-cli --help\" lists the flags that all commands share.");
        return added;
    };
    const auto onePath = [&arguments](CLI::App* added, const char* name, const char* help) {
        const auto keep = [&arguments](const std::string& path) { arguments.paths = {path}; };
        added->add_option_function<std::string>(name, keep, help)->required();
        return added;
    };
    const char* pathHelp = "A file, a folder or an archive; - is standard input";
    const char* tableHelp = "A table's folder, or an archive that holds one";
    command(Command::Import, "Import into the case, and print a summary", {})
        ->add_option("PATH", arguments.paths, pathHelp);
    command(Command::Report, "Report on the case; with PATHs and no --cache, on those alone",
            {"text", "json", "csv", "html"})
        ->add_option("PATH", arguments.paths, pathHelp);
    CLI::App* select = command(Command::Sql, "Run a SELECT on the case's documented views", {"text", "json", "csv"});
    select->add_option("TEXT", arguments.sql, "One statement in SQLite's dialect")->required();
    select->add_option("PATH", arguments.paths, "Run it on these files, folders or archives, as report would");
    CLI::App* compare =
        command(Command::Compare, "Compare two runs or queries, or one with its baseline", {"text", "json"});
    compare->add_option("ID", arguments.firstId, "A job's or query's id; ID_N is attempt N")->required();
    compare->add_option("OTHER", arguments.secondId, "Another id, or the word baseline")->required();
    onePath(command(Command::RewriteMerge, "Print each MERGE of a script as a Hive multi-insert", {}), "FILE",
            "A SQL script");
    onePath(command(Command::History, "List a Delta or Iceberg table's versions", {"text", "json"}), "TABLE",
            tableHelp);
    CLI::App* changes =
        onePath(command(Command::TableChanges, "Print a Delta table's change data feed", {"text", "json", "csv"}),
                "TABLE", tableHelp);
    changes->add_option("START", arguments.firstVersion, "The first version")->required()->check(anyVersion());
    changes->add_option("END", arguments.lastVersion, "The last version (default: the newest)")->check(anyVersion());
    command(Command::Checks, "List every check and SQL issue, with its limits and advice",
            {"text", "json", "markdown"});
}

std::optional<Message> applyTimes(const TypedFlags& typed, Arguments& arguments) {
    const std::string& zone = arguments.options.timeZone;
    if (!TimeZone::named(zone))
        return Message::tr("\"%1\" is not a time zone. Use a name such as Europe/Berlin or UTC.").text(zone);
    for (const auto& [text, time] :
         {std::tie(typed.since, arguments.range.sinceMs), std::tie(typed.until, arguments.range.untilMs)}) {
        time = parseTime(text, zone);
        if (!text.empty() && !time)
            return Message::tr("\"%1\" is not a time. Write 2026-03-04, 2026-03-04T18:30 or epoch milliseconds.")
                .text(text);
    }
    if (arguments.range.untilMs && arguments.range.sinceMs > arguments.range.untilMs)
        return Message::tr("--since is later than --until.");
    return std::nullopt;
}

std::optional<Message> applyFlags(const TypedFlags& typed, Arguments& arguments) {
    arguments.format = fromName<Format>(typed.format).value_or(Format::Text);
    arguments.options.dialect = fromName<Dialect>(typed.dialect);
    arguments.options.asOfVersion = typed.asOf >= 0 ? Figure(typed.asOf) : std::nullopt;
    arguments.failOn = fromName<Result>(typed.failOn);
    if (arguments.command == Command::Import && arguments.paths.empty() && !arguments.demo)
        return Message::tr("Name a file, folder or archive to import.");
    if (arguments.command == Command::Import && arguments.demo && arguments.cache.empty())
        return Message::tr("The demo is made up, so it needs a case of its own: add --cache FILE.");
    if (arguments.demo && !arguments.paths.empty() && arguments.command <= Command::Sql)
        return Message::tr("The demo is made up, so it needs a case of its own.");
    if (arguments.command == Command::Sql && !(typed.since + typed.until).empty())
        return Message::tr("--since and --until do not apply to sql. Use a WHERE on start_ms.");
    const auto placeOf = [](const std::string& path) {
        return QFileInfo(QString::fromStdString(path)).absoluteFilePath();
    };
    if (arguments.redactionKey == "-" ||
        (!arguments.redactionKey.empty() && placeOf(arguments.redactionKey) == placeOf(arguments.output)))
        return Message::tr("The key has the real names, so it needs a file of its own.");
    if (const std::string& encoding = arguments.options.encoding; !encoding.empty() && !isKnownEncoding(encoding))
        return Message::tr("\"%1\" is not an encoding. Use a name such as GBK, Shift_JIS or CP1252.").text(encoding);
    if (!arguments.thresholdsFile.empty()) {
        auto thresholds = readThresholdsFile(arguments.thresholdsFile);
        if (!thresholds)
            return std::move(thresholds.error());
        arguments.thresholds = std::move(*thresholds);
    }
    return applyTimes(typed, arguments);
}

} // namespace

std::expected<Arguments, Stop> parseArguments(const std::vector<std::string>& words) {
    Arguments arguments;
    TypedFlags typed;
    CLI::App app("Says what is slow or broken in Spark, Hive, MapReduce, Impala, Delta Lake and Iceberg bundles.",
                 "plumbline-cli");
    app.set_version_flag("--version", "plumbline-cli " PLUMBLINE_VERSION);
    app.require_subcommand(1)->fallthrough();
    app.footer("Exit status: 0 done; 1 --fail-on tripped; 2 wrong usage; 3 a file failed, or nothing was readable.");
    addSharedFlags(app, arguments, typed);
    addCommands(app, arguments, typed);
    try {
        app.parse(std::vector(words.rbegin(), words.rend()));
    } catch (const CLI::ParseError& error) {
        return std::unexpected(Stop{app.exit(error) == 0 ? ExitStatus::Done : ExitStatus::WrongUsage});
    }
    if (auto mistake = applyFlags(typed, arguments))
        return std::unexpected(Stop{ExitStatus::WrongUsage, std::move(*mistake)});
    return arguments;
}

Figure parseTime(const std::string& text, const std::string& timeZone) {
    // Fewer digits are more likely seconds or a date without dashes, and would silently match everything.
    constexpr std::size_t fewestEpochDigits = 12;
    if (const Figure epochMs = parseFigure(text))
        return text.size() >= fewestEpochDigits || epochMs == 0 ? epochMs : std::nullopt;
    QString typed = QString::fromStdString(text).trimmed().replace(u' ', u'T');
    if (!typed.contains(u'T'))
        typed += "T00:00";
    const QDateTime asUtc = QDateTime::fromString(typed + u'Z', Qt::ISODateWithMs);
    const QDateTime withOffset = QDateTime::fromString(typed, Qt::ISODateWithMs);
    if (withOffset.isValid() && withOffset.timeSpec() != Qt::LocalTime)
        return withOffset.toMSecsSinceEpoch();
    const TimeZone* zone = TimeZone::named(timeZone);
    return asUtc.isValid() && zone ? Figure(zone->instantOf(asUtc.toMSecsSinceEpoch())) : std::nullopt;
}

} // namespace plumbline::cli
