#pragma once

#include "core/model/Message.h"

#include <QByteArray>

#include <map>
#include <string>
#include <string_view>

class QIODevice;

namespace plumbline {

/// The random bytes that a user's pseudonyms are made with. No case or report ever holds them.
struct RedactionSecret {
    QByteArray bytes;
    Message trouble; ///< why it could not be kept, in which case it lasts only until the program ends
};

/// Reads the secret at `path`, after making it, for its owner's eyes only, if there is none.
RedactionSecret loadRedactionSecret(const QString& path);
/// The one in the user's settings, which the window and the command line share.
const RedactionSecret& usersRedactionSecret();
QString usersRedactionSecretPath();

/// Makes pseudonyms that only the secret's owner can test a guess against. Use it from one thread.
class Pseudonyms {
public:
    /// Only `Whole` can write a full key; `Recent` forgets, to bound its memory.
    enum class Memory : std::uint8_t { Recent, Whole };

    explicit Pseudonyms(Memory memory, QByteArray secret = usersRedactionSecret().bytes);

    /// `prefix` and then `digits` hex digits of the name's HMAC-SHA-256.
    std::string of(std::string_view prefix, std::string_view name, std::size_t digits = 8);

    /// CSV of each pseudonym made so far and its name. A file becomes its owner's alone.
    void writeKey(QIODevice& out) const;

private:
    Memory m_memory;
    QByteArray m_secret;
    std::map<std::pair<std::string, std::string>, std::string> m_byPrefixAndName;
};

} // namespace plumbline
