#pragma once

#include "ui/state/Navigator.h"
#include "ui/state/OpenCase.h"

namespace plumbline::ui {

/// What every page works with. It outlives them all.
struct Workspace {
    OpenCase openCase;
    Navigator navigator;
};

} // namespace plumbline::ui
