#pragma once

#include "ui/pages/Page.h"

namespace plumbline::ui {

Page* makeJobsPage(Workspace& workspace);

} // namespace plumbline::ui
