#pragma once

#include "core/report/Wording.h"

namespace plumbline {

/// Keeps what makes an error readable: common words, the names of exceptions, error classes and settings, and figures
/// that have a unit or a label. Any other number becomes `?`, and all else goes through `hide`.
std::string redactError(std::string_view text, const Wording::Disguise& hide);

/// Whether it is one of the functions that engines have built in, in any case.
bool isBuiltInFunction(std::string_view word);

/// The ids that engines make up, and the names that they give stages, say nothing of a customer.
bool isEngineId(std::string_view text);

} // namespace plumbline
