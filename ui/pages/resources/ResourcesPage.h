#pragma once

#include "ui/pages/Page.h"

namespace plumbline::ui {

Page* makeResourcesPage(Workspace& workspace);

} // namespace plumbline::ui
