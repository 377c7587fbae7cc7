#include "core/readers/mapreduce/JobConf.h"

#include "core/base/Strings.h"
#include "core/readers/hadoop/Conf.h"
#include "core/readers/hadoop/Reading.h"

#include <QXmlStreamReader>

#include <algorithm>

namespace plumbline::mapreduce {
namespace {

constexpr std::int64_t maxConfBytes = 64 * megabyte;
/// The staging folder, which ends in the job's id.
constexpr std::string_view jobFolderProperty = "mapreduce.job.dir";

/// Whether `property` is plainly one that is not used. Whatever is in doubt is left to the XML parser.
bool isPlainlyUnwanted(std::string_view property) {
    constexpr std::string_view open = "<name>";
    property = trimmed(property);
    if (!property.starts_with(open) || property.contains('!') || property.contains("-->") || property.contains("]]>"))
        return false;
    property.remove_prefix(open.size());
    const std::string_view name = trimmed(property.substr(0, property.find('<')));
    return !name.contains('&') && name != jobFolderProperty && !hadoop::isWantedProperty(name);
}

/// Some 30 of 2,000 properties are used, and QXmlStreamReader is slow, so it is spared most of the rest.
QByteArray withoutUnwantedProperties(std::string_view xml) {
    constexpr std::string_view open = "<property>";
    constexpr std::string_view close = "</property>";
    std::string kept;
    for (;;) {
        const std::size_t start = xml.find(open);
        const std::size_t end = xml.find(close, start);
        if (end == std::string_view::npos)
            return QByteArray::fromStdString(kept.append(xml));
        const bool drop = isPlainlyUnwanted(xml.substr(start + open.size(), end - start - open.size()));
        kept += xml.substr(0, drop ? start : end + close.size());
        xml.remove_prefix(end + close.size());
    }
}

std::string lastJobIdIn(std::string_view text) {
    const std::size_t at = text.rfind("job_");
    if (at == std::string_view::npos)
        return {};
    text.remove_prefix(at + 4);
    text = text.substr(0, text.find_first_not_of("0123456789_"));
    const std::string_view numbers = hadoop::IdParts(text).numbers(2);
    return numbers.empty() ? std::string() : "job_" + std::string(numbers);
}

struct Configuration {
    std::string jobId;
    hadoop::RunRecord run;
};

void readProperty(QXmlStreamReader& xml, Configuration& conf) {
    std::string name;
    std::string value;
    while (xml.readNextStartElement()) {
        if (xml.name() == u"name")
            name = xml.readElementText().trimmed().toStdString();
        else if (xml.name() == u"value")
            value = xml.readElementText().toStdString();
        else
            xml.skipCurrentElement();
    }
    if (xml.hasError())
        return;
    if (name == jobFolderProperty)
        conf.jobId = lastJobIdIn(value);
    hadoop::applyProperty(conf.run, name, value);
}

} // namespace

bool isConfiguration(std::string_view head, std::string_view /*path*/) {
    return trimmed(head).starts_with('<') && (head.contains("<configuration>") || head.contains("<configuration "));
}

ReadResult readConfiguration(InputFile& file, ReadContext& context) {
    const std::string text = file.readAll(maxConfBytes).value_or("");
    QXmlStreamReader xml(withoutUnwantedProperties(trimmed(text)));
    Configuration conf;
    while (!xml.atEnd()) {
        if (xml.readNext() == QXmlStreamReader::DTD)
            return std::unexpected(Message::tr("XML with a DTD or entities is refused. Hadoop writes neither."));
        if (xml.isStartElement() && xml.name() == u"property")
            readProperty(xml, conf);
    }
    if (conf.jobId.empty())
        conf.jobId = lastJobIdIn(file.name());
    if (conf.jobId.empty())
        return ReadSummary{FileStatus::Skipped,
                           Message::tr("A configuration that names no job. A job's is called <job id>_conf.xml.")};
    if (!conf.run.isHive)
        conf.run.sql.clear();
    context.sink.add(Family::MapReduceJob, conf.jobId, confPart, hadoop::encodeRun(conf.run));
    if (xml.hasError())
        return ReadSummary{FileStatus::Partial,
                           Message::tr("The XML is cut off or damaged. The settings before that place were read.")};
    return ReadSummary{};
}

} // namespace plumbline::mapreduce
