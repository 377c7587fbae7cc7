#include "app/cli/Console.h"

#include "core/base/SavingFile.h"

#include "core/report/Redaction.h"
#include "core/report/TerminalText.h"
#include <QFile>

#include <csignal>
#include <iostream>

#ifdef Q_OS_WIN
#include <io.h>
#else
#include <unistd.h>
#endif

namespace plumbline::cli {
namespace {

std::atomic<std::atomic<bool>*> cancelOnSignal = nullptr;

using SignalHandler = void (*)(int);
std::atomic<SignalHandler> earlierAtInterrupt = SIG_DFL;
std::atomic<SignalHandler> earlierAtTerminate = SIG_DFL;

void restoreSignals() {
    std::signal(SIGINT, earlierAtInterrupt);
    std::signal(SIGTERM, earlierAtTerminate);
}

extern "C" void cancelAtSignal(int /*signal*/) {
    restoreSignals(); // a second one ends the program
    if (std::atomic<bool>* cancelled = cancelOnSignal)
        *cancelled = true;
}

/// Neither Qt nor the standard library can tell.
bool errorsGoToATerminal() {
#ifdef Q_OS_WIN
    return _isatty(_fileno(stderr)) != 0;
#else
    return isatty(fileno(stderr)) != 0;
#endif
}

QString progressLine(const WriteProgress& progress) {
    constexpr int barWidth = 24;
    const std::int64_t total = progress.walk.totalBytes;
    const std::int64_t done = progress.walk.doneBytes;
    const double share = total > 0 ? std::min(1.0, static_cast<double>(done) / static_cast<double>(total)) : 0;
    const QString bar = QString(static_cast<int>(share * barWidth), u'#').leftJustified(barWidth, u'.');
    const Message words = progress.analysing ? Message::tr("Analysing…")
                                             : Message::tr("%1 of %2").bytes(done).bytes(std::max(done, total));
    return u'[' + bar + "] " + Wording::forPeople()(words);
}

void drawProgress(const std::future<void>& ended, const WriteProgress& progress) {
    constexpr const char* clearLine = "\r\x1B[K";
    while (ended.wait_for(std::chrono::milliseconds(100)) == std::future_status::timeout)
        std::cerr << clearLine << progressLine(progress).toStdString() << std::flush;
    std::cerr << clearLine << std::flush;
}

/// Those of the output, if their key is wanted.
Pseudonyms& keptPseudonyms() {
    static Pseudonyms pseudonyms(Pseudonyms::Memory::Whole);
    return pseudonyms;
}

Stop cannotWrite(const std::string& path, const QString& reason) {
    return {ExitStatus::InputFailed,
            Message::tr("Cannot write %1: %2").name(NameKind::Path, path).text(reason.toStdString())};
}

} // namespace

Wording outputWording(const Arguments& arguments) {
    const bool forPrograms = arguments.format == Format::Json || arguments.format == Format::Csv;
    Wording wording = forPrograms ? Wording::forPrograms() : Wording::forPeople();
    if (arguments.redact)
        wording.setDisguise(arguments.redactionKey.empty() ? redact : redactionWith(keptPseudonyms()));
    return wording;
}

void warn(const Arguments& arguments, const Message& message) {
    const Wording wording = outputWording({.redact = arguments.redact, .redactionKey = arguments.redactionKey});
    std::cerr << "plumbline-cli: " << inertText(wording(message)).toStdString() << '\n';
}

Outcome writeOutput(const Arguments& arguments, const std::function<void(QIODevice&)>& write) {
    if (arguments.output.empty() || arguments.output == "-") {
        QFile out;
        if (!out.open(stdout, QIODevice::WriteOnly))
            return std::unexpected(cannotWrite("-", out.errorString()));
        write(out);
        if (!out.flush() || std::ferror(stdout) != 0)
            return std::unexpected(cannotWrite("-", out.errorString()));
        return ExitStatus::Done;
    }
    if (const auto saved = saveFile(QString::fromStdString(arguments.output), write); !saved)
        return std::unexpected(cannotWrite(arguments.output, saved.error()));
    return ExitStatus::Done;
}

Outcome print(const Arguments& arguments, const QByteArray& bytes) {
    return writeOutput(arguments, [&bytes](QIODevice& out) { out.write(bytes); });
}

Outcome finishRedaction(const Arguments& arguments) {
    if (const Message& trouble = usersRedactionSecret().trouble; !trouble.empty())
        warn(arguments, trouble);
    if (arguments.redactionKey.empty())
        return ExitStatus::Done;
    Arguments toKey = arguments;
    toKey.output = arguments.redactionKey;
    return writeOutput(toKey, [](QIODevice& out) { keptPseudonyms().writeKey(out); });
}

ProgressWatch::ProgressWatch(WriteProgress& progress) {
    cancelOnSignal = &progress.walk.cancelled;
    earlierAtInterrupt = std::signal(SIGINT, cancelAtSignal);
    earlierAtTerminate = std::signal(SIGTERM, cancelAtSignal);
    if (errorsGoToATerminal())
        m_drawer = std::async(std::launch::async, drawProgress, m_ended.get_future(), std::cref(progress));
}

ProgressWatch::~ProgressWatch() {
    m_ended.set_value();
    restoreSignals();
    cancelOnSignal = nullptr;
}

} // namespace plumbline::cli
