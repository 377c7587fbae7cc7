#pragma once

#include "core/model/Basics.h"

#include <functional>
#include <set>
#include <string>
#include <string_view>

// Keeps credentials out of a case. Each is replaced by `***`, so masking text again changes nothing.

namespace plumbline {

namespace sql {
struct ScriptStatement;
}

/// Whether a setting's or an option's name suggests a credential.
bool looksSecret(std::string_view name);

/// The same, or whether it is a mere `key` whose value looks generated.
bool looksSecret(std::string_view name, std::string_view value);

/// Whether a setting that no format lists may be kept: its value is a number, boolean, size or duration,
/// and its name suggests no secret.
bool isHarmlessSetting(std::string_view name, std::string_view value);

/// Masks a name, path, plan or error by the rules in secrets/TextRules.cpp. Call it before the text is cut short.
std::string scrubSecrets(std::string_view text);

/// Masks one or more statements by their tokens. Valid SQL stays valid, and SQL without a credential is unchanged.
std::string scrubSql(std::string_view sql, Dialect dialect);

/// The variables whose whole value is masked where they are set, or in some place where they are used.
std::set<std::string, std::less<>> findSecretVariables(std::string_view script, Dialect dialect);

/// Gives a script's statements, masked. A variable that is ever used as a credential is masked where it is set, and is
/// filled in nowhere.
void splitScriptWithoutSecrets(std::string_view script, Dialect dialect,
                               const std::function<void(sql::ScriptStatement&&)>& take);

/// For a statement whose script is no longer at hand, so that the use of a variable cannot be seen: masks the value
/// that it sets if that looks like a generated key.
std::string maskKeyLikeVariable(std::string_view statement);

/// An engine's error text as it may be kept: scrubbed, valid UTF-8, and cut to about 2 KB.
std::string keepableError(std::string_view text);

} // namespace plumbline
