#pragma once

#include "ui/pages/Page.h"

namespace plumbline::ui {

Page* makeSourcesPage(Workspace& workspace);

} // namespace plumbline::ui
