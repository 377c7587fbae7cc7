#include "core/advice/Conflicts.h"

namespace plumbline::advice {

void ProposedSettings::reconcile(Verdict& verdict, const Message& title) {
    for (const Setting& setting : verdict.settings) {
        const auto earlier = m_byName.find(setting.name);
        if (earlier == m_byName.end() || earlier->second.value == setting.value)
            continue;
        verdict.advice = Message::tr("The fix for “%1” changes %2, which decides this too. Apply that first, and "
                                     "measure again.")
                             .message(earlier->second.title)
                             .text(setting.name);
        verdict.fix = {};
        verdict.settings.clear();
        return;
    }
    for (const Setting& setting : verdict.settings)
        m_byName.try_emplace(setting.name, Proposal{setting.value, title});
}

} // namespace plumbline::advice
