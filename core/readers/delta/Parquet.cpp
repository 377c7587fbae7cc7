#include "core/readers/delta/Parquet.h"

#include "core/readers/common/Secrets.h"

#include <QCoreApplication>
#include <QStandardPaths>

namespace plumbline::delta {
namespace {

constexpr int childSilenceMs = 2 * minuteMs;
constexpr std::int64_t maxParquetGrowth = 1000;

const QString& parquetProgram() {
    static const QString path = [] {
        const QString home = QCoreApplication::applicationDirPath();
        return QStandardPaths::findExecutable("plumbline-parquet", {home, home + "/../lib/plumbline"});
    }();
    return path;
}

} // namespace

PrivateCopy::PrivateCopy(InputFile& source) : m_origin(source.path()) {
    QFile file(path());
    bool written = m_folder.isValid() && file.open(QIODevice::WriteOnly);
    std::vector<char> buffer(256 * kilobyte);
    while (written) {
        const auto size = static_cast<qint64>(source.read(buffer));
        if (size == 0)
            break;
        written = file.write(buffer.data(), size) == size;
        m_sizeBytes += size;
    }
    if (!written || !file.flush())
        m_trouble = Message::tr("It could not be copied to the temporary folder. Is the disk full?");
    else if (const auto fault = source.fault())
        m_trouble = fault->message;
}

bool ParquetRows::available() {
    return !parquetProgram().isEmpty();
}

ParquetRows::ParquetRows(const PrivateCopy& file, FirstLine firstLine)
    : m_limitBytes(std::max(gigabyte, file.sizeBytes() * maxParquetGrowth)) {
    if (!available()) {
        stop(Message::tr("This installation cannot read Parquet: plumbline-parquet, which needs DuckDB, is missing."));
        return;
    }
    if (!file.trouble().empty()) {
        stop(file.trouble());
        return;
    }
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("TZ", "UTC");
    m_child.setProcessEnvironment(environment);
    m_child.setWorkingDirectory(file.folder());
    m_child.start(parquetProgram(), firstLine == FirstLine::FieldIds ? QStringList{"--field-ids"} : QStringList{},
                  QIODevice::ReadOnly);
    if (!m_child.waitForStarted(childSilenceMs))
        stop(Message::tr("The Parquet reader did not start: %1").text(m_child.errorString().toStdString()));
}

ParquetRows::~ParquetRows() {
    m_child.kill();
    m_child.waitForFinished();
}

std::size_t ParquetRows::read(std::span<char> into) {
    while (!m_fault && m_child.bytesAvailable() == 0) {
        if (m_child.state() == QProcess::NotRunning) {
            if (m_child.exitStatus() != QProcess::NormalExit || m_child.exitCode() != 0)
                stop(whyChildEnded());
            return 0;
        }
        if (!m_child.waitForReadyRead(childSilenceMs) && m_child.state() != QProcess::NotRunning &&
            (m_child.error() == QProcess::Timedout || !m_child.waitForFinished(childSilenceMs)))
            stop(Message::tr("The Parquet reader gave no row for %1.").millis(childSilenceMs));
    }
    if (!m_fault && m_readBytes > m_limitBytes)
        stop(
            Message::tr("Its rows take more than the limit of %1 for a Parquet file of its size.").bytes(m_limitBytes));
    if (m_fault)
        return 0;
    const qint64 size = std::max<qint64>(m_child.read(into.data(), std::ssize(into)), 0);
    m_readBytes += size;
    return static_cast<std::size_t>(size);
}

void ParquetRows::stop(Message why) {
    m_fault = StreamFault{.message = std::move(why)};
}

Message ParquetRows::whyChildEnded() {
    if (m_child.exitStatus() != QProcess::NormalExit)
        return Message::tr("It is damaged: the Parquet reader stopped on it.");
    const QByteArray firstLine = m_child.readAllStandardError().split('\n').first().left(300);
    return Message::tr("It cannot be read as Parquet (%1).")
        .name(NameKind::Error, keepableError(firstLine.toStdString()));
}

} // namespace plumbline::delta
