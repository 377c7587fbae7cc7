#pragma once

#include "ui/pages/Page.h"

namespace plumbline::ui {

Page* makeComparePage(Workspace& workspace);

} // namespace plumbline::ui
