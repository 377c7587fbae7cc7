#pragma once

#include "core/report/Wording.h"
#include "core/store/Filter.h"

#include <vector>

namespace plumbline::ui {

/// One active part of a filter, and the filter without it.
struct Chip {
    QString text;
    Filter without;
};
/// All parts but the search and the time range, which have controls of their own.
std::vector<Chip> chipsOf(const Filter& filter, Subject subject, const Wording& wording);

} // namespace plumbline::ui
