#pragma once

#include "core/store/Database.h"

namespace plumbline {

struct ViewColumn {
    std::string name;
    NameKind kind = NameKind::Public; ///< of the text that it may hold
    bool isList = false;              ///< of such names, separated by commas
};

/// A view that keeps its name and columns in every release (docs/case-file.md).
struct DocumentedView {
    std::string_view name;
    Text description;
    std::vector<ViewColumn> columns;
};

std::vector<DocumentedView> loadDocumentedViews(Database& database);

} // namespace plumbline
