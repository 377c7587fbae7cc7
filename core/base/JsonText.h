#pragma once

#include <QJsonArray>
#include <QJsonDocument>

#include <string>
#include <string_view>

namespace plumbline {

/// The text in quotes, as JSON writes it.
inline std::string jsonString(std::string_view text) {
    const QJsonArray one{QString::fromUtf8(text.data(), std::ssize(text))};
    return QJsonDocument(one).toJson(QJsonDocument::Compact).sliced(1).chopped(1).toStdString();
}

} // namespace plumbline
