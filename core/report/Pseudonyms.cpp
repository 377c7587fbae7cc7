#include "core/report/Pseudonyms.h"

#include "core/report/Csv.h"
#include "core/report/Wording.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QMessageAuthenticationCode>
#include <QRandomGenerator>
#include <QSaveFile>
#include <QStandardPaths>
#include <QTemporaryFile>

#include <array>
#include <utility>

namespace plumbline {
namespace {

constexpr qsizetype secretBytes = 32;

QByteArray randomSecret() {
    std::array<quint32, secretBytes / sizeof(quint32)> words{};
    QRandomGenerator::system()->generate(words.begin(), words.end());
    return {reinterpret_cast<const char*>(words.data()), secretBytes};
}

/// A temporary file is its owner's alone from the start. Renaming replaces nothing, so of two programs that start
/// together, both end up with the first one's secret.
void createSecret(const QString& path) {
    QDir().mkpath(QFileInfo(path).path());
    QTemporaryFile file(path);
    if (file.open() && file.write(randomSecret().toHex() + '\n') > 0 && file.flush())
        file.setAutoRemove(!file.rename(path));
}

} // namespace

RedactionSecret loadRedactionSecret(const QString& path) {
    if (!QFileInfo::exists(path))
        createSecret(path);
    QFile file(path);
    const QByteArray bytes = file.open(QIODevice::ReadOnly) ? QByteArray::fromHex(file.read(kilobyte)) : QByteArray();
    if (bytes.size() >= secretBytes)
        return {.bytes = bytes};
    return {.bytes = randomSecret(),
            .trouble = Message::tr("The secret for pseudonyms in %1 cannot be made or read, so they will differ from "
                                   "those of other reports.")
                           .text(path.toStdString())};
}

QString usersRedactionSecretPath() {
    return QDir(QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation))
        .filePath("plumbline/redaction-secret");
}

const RedactionSecret& usersRedactionSecret() {
    static const RedactionSecret secret = loadRedactionSecret(usersRedactionSecretPath());
    return secret;
}

Pseudonyms::Pseudonyms(Memory memory, QByteArray secret) : m_memory(memory), m_secret(std::move(secret)) {}

std::string Pseudonyms::of(std::string_view prefix, std::string_view name, std::size_t digits) {
    constexpr std::size_t recentNames = 20'000;
    if (m_memory == Memory::Recent && m_byPrefixAndName.size() >= recentNames)
        m_byPrefixAndName.clear();
    const auto [entry, isNew] = m_byPrefixAndName.try_emplace({std::string(prefix), std::string(name)});
    if (isNew) {
        const QByteArray code = QMessageAuthenticationCode::hash(QByteArray(name.data(), std::ssize(name)), m_secret,
                                                                 QCryptographicHash::Sha256);
        entry->second = std::string(prefix) + code.toHex().toStdString().substr(0, digits);
    }
    return entry->second;
}

void Pseudonyms::writeKey(QIODevice& out) const {
    if (auto* file = qobject_cast<QSaveFile*>(&out))
        file->setPermissions(QFile::ReadOwner | QFile::WriteOwner);
    CsvWriter csv(out, CsvWriter::Audience::Script);
    csv.row({"pseudonym", "name"});
    for (const auto& [named, pseudonym] : m_byPrefixAndName)
        csv.row({toQString(pseudonym), toQString(named.second)});
}

} // namespace plumbline
