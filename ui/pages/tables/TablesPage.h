#pragma once

#include "ui/pages/Page.h"

namespace plumbline::ui {

Page* makeTablesPage(Workspace& workspace);

} // namespace plumbline::ui
