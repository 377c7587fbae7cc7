#pragma once

#include "app/cli/Arguments.h"
#include "core/import/CaseWriter.h"
#include "core/report/Wording.h"

#include <future>

class QIODevice;

namespace plumbline::cli {

/// The words of a command's output: English for JSON and CSV, and redacted on request.
Wording outputWording(const Arguments& arguments);

/// Writes a line to standard error.
void warn(const Arguments& arguments, const Message& message);

/// Gives `write` the file of `-o`, which is replaced only once it is whole, or standard output.
Outcome writeOutput(const Arguments& arguments, const std::function<void(QIODevice&)>& write);
Outcome print(const Arguments& arguments, const QByteArray& bytes);

/// Ends a redacted command: writes the file of `--redaction-key`, and warns if the pseudonyms will not last.
Outcome finishRedaction(const Arguments& arguments);

/// While it lives, a terminal shows a progress bar, and Ctrl+C cancels instead of killing.
class ProgressWatch {
public:
    explicit ProgressWatch(WriteProgress& progress);
    ProgressWatch(const ProgressWatch&) = delete;
    ProgressWatch& operator=(const ProgressWatch&) = delete;
    ~ProgressWatch();

private:
    std::promise<void> m_ended;
    std::future<void> m_drawer;
};

} // namespace plumbline::cli
