#include "core/import/FileReading.h"

#include "core/base/Strings.h"
#include "core/import/Formats.h"
#include "core/readers/common/Encoding.h"
#include "core/readers/common/Refusal.h"

#include <algorithm>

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

/// In UTF-16 and UTF-32 no reader can recognise a text before it is decoded.
bool mayBeWideText(InputFile& file) {
    const std::string_view head = file.peek(64);
    return head.size() >= 4 && 3 * std::ranges::count(head, '\0') >= std::ssize(head) &&
           std::ranges::all_of(
               head, [](char c) { return c == '\0' || isSpace(c) || static_cast<unsigned char>(c) >= ' '; }) &&
           !head.contains(std::string_view("\0\0\0\0", 4));
}

ReadSummary unrecognised(InputFile& file) {
    if (const auto fault = file.fault())
        return {.status = FileStatus::Failed, .message = fault->message};
    if (file.peek(1).empty())
        return {.status = FileStatus::Skipped, .message = Message::tr("The file is empty.")};
    if (mayBeWideText(file))
        return {.status = FileStatus::Skipped,
                .message = Message::tr("This may be UTF-16 text without a byte order mark. Save it as UTF-8, or name "
                                       "its encoding, such as UTF-16LE, with --encoding or on Sources.")};
    return {.status = FileStatus::Skipped,
            .message = Message::tr(
                "Not an event log, job history, query profile, query log, SQL script, Delta log or Iceberg metadata.")};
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
        if (!reader && !context.options.encoding.empty() && !file.hasByteOrderMark() && mayBeWideText(file)) {
            DecodedText bytes(file, context.options.encoding);
            InputFile text(file.path(), bytes);
            text.noteByteOrderMark(); // so that its reader does not decode it again
            outcome = readBundleFile(text, context, held);
            if (Message trouble = bytes.trouble(); !trouble.empty() && outcome.summary.status == FileStatus::Imported)
                outcome.summary = withStreamFault(outcome.summary, StreamFault{.message = std::move(trouble)});
            return outcome;
        }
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
