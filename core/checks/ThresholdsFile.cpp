#include "core/checks/ThresholdsFile.h"

#include <QFile>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTextStream>

#include <algorithm>

namespace plumbline {
namespace {

constexpr std::int64_t largestThresholdsBytes = megabyte;

std::vector<std::string> limitKeysOf(const CheckInfo& check) {
    std::vector<std::string> keys;
    keys.reserve(check.limits.size());
    for (const Limit& limit : check.limits)
        keys.emplace_back(limit.key);
    return keys;
}

std::expected<Thresholds::Changes, Message> readChanges(const std::string& id, const QJsonValue& given) {
    const CheckInfo* check = findCheck(id);
    if (!check)
        return std::unexpected(Message::tr("There is no check \"%1\"; \"plumbline-cli checks\" lists them.").text(id));
    if (check->limits.empty() && given != QJsonObject())
        return std::unexpected(Message::tr("The check %1 has no limits.").text(id));
    const Message known =
        Message::tr("The limits of %1 are: %2.").text(id).names(NameKind::Public, limitKeysOf(*check));
    if (!given.isObject())
        return std::unexpected(Message::sentences({Message::tr("%1 needs an object of limits.").text(id), known}));
    Thresholds::Changes changes;
    const QJsonObject limits = given.toObject();
    for (auto entry = limits.begin(); entry != limits.end(); ++entry) {
        const std::string key = entry.key().toStdString();
        if (std::ranges::find(check->limits, key, &Limit::key) == check->limits.end())
            return std::unexpected(Message::sentences({Message::tr("There is no limit \"%1\".").text(key), known}));
        if (!entry->isDouble() || entry->toDouble() < 0)
            return std::unexpected(
                Message::tr("%1 of %2 must be a number, 0 or more, with no quotes or unit.").text(key).text(id));
        changes.byLimit[key] = entry->toDouble();
    }
    return changes;
}

} // namespace

std::expected<Thresholds, Message> readThresholdsFile(const std::string& path) {
    const auto failure = [&path](Message why) {
        return std::unexpected(Message::verbatim("%1: %2").name(NameKind::Path, path).message(std::move(why)));
    };
    QFile file(QString::fromStdString(path));
    if (!file.open(QIODevice::ReadOnly))
        return failure(Message::verbatim("%1").text(file.errorString().toStdString()));
    const QByteArray text = QTextStream(&file).read(largestThresholdsBytes).toUtf8();
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(text, &error);
    if (error.error != QJsonParseError::NoError)
        return failure(Message::tr("Line %1 is not valid JSON: %2.")
                           .plain(text.left(error.offset).count('\n') + 1)
                           .text(error.errorString().toStdString()));
    if (!document.isObject())
        return failure(Message::tr("It must be a JSON object with a check's id for each key."));
    Thresholds thresholds;
    const QJsonObject checks = document.object();
    for (auto entry = checks.begin(); entry != checks.end(); ++entry) {
        auto changes = readChanges(entry.key().toStdString(), *entry);
        if (!changes)
            return failure(std::move(changes.error()));
        thresholds.byCheck[entry.key().toStdString()] = std::move(*changes);
    }
    return thresholds;
}

} // namespace plumbline
