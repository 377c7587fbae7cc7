#pragma once

#include "ui/pages/Page.h"

namespace plumbline::ui {

Page* makeQueriesPage(Workspace& workspace);

} // namespace plumbline::ui
