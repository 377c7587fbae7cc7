#pragma once

#include "core/model/Basics.h"

namespace plumbline {

/// Whether a setting's or an option's name suggests a credential.
bool looksSecret(std::string_view name);

/// Whether a setting that no format lists may be kept: its value is a number, boolean, size or duration,
/// and its name suggests no secret.
bool isHarmlessSetting(std::string_view name, std::string_view value);

/// Masks credentials in a path, plan, error or SQL text: `user:password@`, the query strings of URLs, JDBC options,
/// and the value of any `name=value`, `'name' = 'value'` or `name 'value'` whose name suggests a secret.
/// SQL stays valid SQL. Fast on text that has none.
std::string scrubSecrets(std::string_view text);

/// An engine's error text as it may be kept: scrubbed, valid UTF-8, and cut to about 2 KB.
std::string keepableError(std::string_view text);

} // namespace plumbline
