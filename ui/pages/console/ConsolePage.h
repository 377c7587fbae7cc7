#pragma once

#include "ui/pages/Page.h"

namespace plumbline::ui {

Page* makeConsolePage(Workspace& workspace);

} // namespace plumbline::ui
