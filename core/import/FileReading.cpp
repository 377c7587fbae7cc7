#include "core/import/FileReading.h"

#include "core/import/Formats.h"
#include "core/readers/common/Refusal.h"

namespace plumbline {
namespace {

bool isSystemLitter(const InputFile& file) {
    const std::string_view name = file.name();
    return name == ".DS_Store" || name == "Thumbs.db" || name.starts_with("._") ||
           (name.starts_with('.') && name.ends_with(".crc")) || file.path().contains("/__MACOSX/");
}

struct ChosenReader {
    const Reader* reader = nullptr;
    std::size_t format = 0;
};

ChosenReader readerFor(InputFile& file) {
    const std::span<const InputFormat> formats = inputFormats();
    const std::string_view head = file.peek(recognitionBytes);
    for (std::size_t format = 0; format < formats.size(); ++format)
        for (const Reader& reader : formats[format].readers)
            if (reader.recognizes(head, file.path()))
                return {&reader, format};
    for (std::size_t format = 0; format < formats.size(); ++format)
        for (const Reader& reader : formats[format].readers)
            if (reader.recognizesLate && reader.recognizesLate(file))
                return {&reader, format};
    return {};
}

ReadSummary unrecognised(InputFile& file) {
    if (const auto fault = file.fault())
        return {.status = FileStatus::Failed, .message = fault->message};
    if (file.peek(1).empty())
        return {.status = FileStatus::Skipped, .message = Message::tr("The file is empty.")};
    return {.status = FileStatus::Skipped,
            .message =
                Message::tr("Not an event log, job history, query profile, query log, SQL script or Delta log.")};
}

ReadSummary withStreamFault(ReadResult result, const std::optional<StreamFault>& fault) {
    if (fault && fault->kind == StreamFault::Kind::Refused)
        return {.status = FileStatus::Failed, .message = fault->message};
    ReadSummary summary = result ? std::move(*result) : ReadSummary{FileStatus::Failed, std::move(result.error())};
    if (!fault || summary.status == FileStatus::Skipped)
        return summary;
    if (summary.status == FileStatus::Imported)
        summary.status = FileStatus::Partial;
    summary.message = Message::sentences({fault->message, std::move(summary.message)});
    return summary;
}

} // namespace

HeldByFormat beginWalk() {
    HeldByFormat held;
    held.reserve(inputFormats().size());
    for (const InputFormat& format : inputFormats())
        held.push_back(format.holdFiles ? format.holdFiles() : nullptr);
    return held;
}

FileOutcome readBundleFile(InputFile& file, ReadContext& context, const HeldByFormat& held) {
    if (isSystemLitter(file))
        return {.summary = {FileStatus::Skipped, Message::tr("A checksum or a file browser's own file.")}};
    FileOutcome outcome;
    try {
        const auto [reader, format] = readerFor(file);
        if (!reader)
            return {.summary = unrecognised(file)};
        outcome.format = reader->format;
        context.held = held.at(format).get();
        ReadResult result = reader->read(file, context);
        outcome.summary = withStreamFault(std::move(result), file.fault());
    } catch (const Refusal& refusal) {
        outcome.summary = {FileStatus::Failed, refusal.why};
    } catch (const std::exception& failure) {
        outcome.summary = {FileStatus::Failed,
                           Message::tr("The file could not be read: %1").name(NameKind::Error, failure.what())};
    }
    return outcome;
}

} // namespace plumbline
