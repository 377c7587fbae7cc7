#include "core/bundle/Deflate64.h"

#include <QStandardPaths>

#define ZLIB_CONST
#include <zlib.h>

#include <algorithm>

namespace plumbline::bundle {
namespace {

/// Debian 12 calls it 7zz, and others 7z.
QString sevenZipProgram() {
    const QString program = QStandardPaths::findExecutable("7zz");
    return program.isEmpty() ? QStandardPaths::findExecutable("7z") : program;
}

} // namespace

Deflate64Members::Deflate64Members(const QString& zipPath, Allowance& allowance) : m_allowance(allowance) {
    if (sevenZipProgram().isEmpty()) {
        m_trouble = Message::tr("Some of its files are packed with Deflate64, which needs the program 7-Zip. Install "
                                "that, or unpack the zip first.");
        return;
    }
    // With a password given, 7-Zip does not stop to ask for one.
    const QStringList archive{"-tzip", "-spd", "-pnone", "-sccUTF-8", "--", zipPath};
    start(QStringList{"l", "-slt", "-ba"} + archive);
    readListing();
    if (m_entries.empty())
        m_trouble = Message::tr("Some of its files are packed with Deflate64, and 7-Zip could not list them. Ask for a "
                                "new copy.");
    else
        start(QStringList{"x", "-so"} + archive);
}

Deflate64Members::~Deflate64Members() {
    m_program.kill();
    m_program.waitForFinished();
}

void Deflate64Members::start(const QStringList& arguments) {
    m_program.close();
    m_program.setStandardInputFile(QProcess::nullDevice());
    m_program.setStandardErrorFile(QProcess::nullDevice());
    m_program.start(sevenZipProgram(), arguments, QIODevice::ReadOnly);
}

/// False once no more can come.
bool Deflate64Members::waitForOutput() {
    constexpr int cancelCheckMs = 100;
    while (m_program.state() != QProcess::NotRunning && !m_allowance.stopped())
        if (m_program.waitForReadyRead(cancelCheckMs))
            return true;
    return false;
}

/// Each entry is lines of `Key = value`, the first of which is its path.
void Deflate64Members::readListing() {
    while (m_program.canReadLine() || waitForOutput()) {
        const QByteArray line = m_program.canReadLine() ? m_program.readLine().trimmed() : QByteArray();
        const qsizetype sign = line.indexOf(" = ");
        const QByteArray key = line.left(sign);
        const QByteArray value = line.mid(sign + 3);
        if (key == "Path")
            m_entries.push_back({.member = {.name = memberName(value.toStdString()), .size = 0}});
        if (sign < 0 || m_entries.empty())
            continue;
        Entry& entry = m_entries.back();
        if (key == "Size")
            entry.member.size = std::max<qint64>(0, value.toLongLong());
        else if (key == "CRC")
            entry.checksum = value.toULong(nullptr, 16);
        else if (key == "Method")
            entry.isDeflate64 = value.startsWith("Deflate64");
        else if ((key == "Encrypted" || key == "Folder") && value == "+")
            entry.member.kind = Member::Kind::Special; // 7-Zip writes no bytes for it
    }
    std::erase_if(m_entries, [](const Entry& entry) { return entry.member.kind != Member::Kind::File; });
    while (!m_entries.empty() && !m_entries.back().isDeflate64)
        m_entries.pop_back();
}

std::optional<Member> Deflate64Members::next() {
    std::string skipped(64 * kilobyte, '\0');
    while (!m_entries.empty() && !m_allowance.stopped()) {
        while (read(skipped) > 0) {
        }
        Entry entry = std::move(m_entries.front());
        m_entries.pop_front();
        m_bytesLeft = entry.member.size.value_or(0);
        m_wantedChecksum = entry.checksum;
        m_checksum = 0;
        m_fault.reset();
        if (entry.isDeflate64)
            return std::move(entry.member);
    }
    return std::nullopt;
}

std::size_t Deflate64Members::read(std::span<char> into) {
    if (m_bytesLeft == 0)
        return 0;
    if (m_program.bytesAvailable() == 0)
        waitForOutput();
    const qint64 wanted = m_allowance.stopped() ? 0 : std::min<qint64>(std::ssize(into), m_bytesLeft);
    const auto got = static_cast<std::size_t>(std::max<qint64>(0, m_program.read(into.data(), wanted)));
    m_allowance.addInflated(got);
    m_checksum = crc32_z(m_checksum, reinterpret_cast<const Bytef*>(into.data()), got);
    m_bytesLeft = got == 0 ? 0 : m_bytesLeft - static_cast<std::int64_t>(got);
    if (m_bytesLeft == 0 && (got == 0 || m_checksum != m_wantedChecksum))
        m_fault = m_allowance.refusal().value_or(
            StreamFault{.message = Message::tr("It could not be unpacked whole (%1).").text("Deflate64")});
    return got;
}

} // namespace plumbline::bundle
