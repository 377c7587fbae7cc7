#include "ui/pages/compare/ComparePage.h"

namespace plumbline::ui {
namespace {

class ComparePage : public Page {
public:
    using Page::Page;

protected:
    void reload() override {}
};

} // namespace

Page* makeComparePage(Workspace& workspace) {
    return new ComparePage(workspace);
}

} // namespace plumbline::ui
