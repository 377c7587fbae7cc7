#pragma once

#include "ui/pages/Page.h"

namespace plumbline::ui {

Page* makeHostsPage(Workspace& workspace);

} // namespace plumbline::ui
