#pragma once

#include "core/store/Filter.h"

namespace plumbline {

struct SavedView {
    std::string name;
    Subject subject = Subject::Job;
    Filter filter;
};

/// Replaces the view with that name.
void saveView(Database& database, const SavedView& view);
void removeView(Database& database, std::string_view name);
/// In order of name.
std::vector<SavedView> loadViews(Database& database);

} // namespace plumbline
