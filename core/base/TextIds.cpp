#include "core/base/TextIds.h"

#include "core/base/Strings.h"

#include <deque>
#include <mutex>
#include <unordered_map>

namespace plumbline {
namespace {

struct InternedTexts {
    std::mutex mutex;
    std::deque<std::string> inOrder;
    std::unordered_map<TextId, std::string_view> byId;
};

InternedTexts& interned() {
    static InternedTexts texts;
    return texts;
}

} // namespace

TextId internText(std::string_view english) {
    const TextId id{hashOf(english)};
    InternedTexts& texts = interned();
    const std::scoped_lock lock(texts.mutex);
    if (!texts.byId.contains(id))
        texts.byId.emplace(id, texts.inOrder.emplace_back(english));
    return id;
}

Text textOf(TextId id) {
    InternedTexts& texts = interned();
    const std::scoped_lock lock(texts.mutex);
    const auto found = texts.byId.find(id);
    return found != texts.byId.end() ? Text{found->second} : Text::tr("(This message is missing from the case file.)");
}

std::vector<Text> internedTexts(std::size_t skipped) {
    InternedTexts& texts = interned();
    const std::scoped_lock lock(texts.mutex);
    std::vector<Text> newer;
    for (std::size_t i = skipped; i < texts.inOrder.size(); ++i)
        newer.push_back({texts.inOrder[i]});
    return newer;
}

} // namespace plumbline
