#pragma once

#include "ui/pages/Page.h"

namespace plumbline::ui {

Page* makeOverviewPage(Workspace& workspace);

} // namespace plumbline::ui
