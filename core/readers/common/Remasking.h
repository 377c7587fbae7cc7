#pragma once

#include "core/base/Codec.h"
#include "core/model/Job.h"
#include "core/model/Message.h"
#include "core/readers/OldFragment.h"
#include "core/readers/common/Secrets.h"

// An older release masked by fewer rules, so a migration masks the texts of its records again.

namespace plumbline {

/// Where an older release masked a credential's name or start, no rule finds the rest. This masks that rest.
std::string finishOldMasks(std::string text);

/// Masks every text of a record. `Special` has an `operator()` for each kind of record that holds SQL or packed bytes,
/// which masks that record in place of this.
template <class Special> class Remasker {
public:
    void operator()(std::string& text) const { text = scrubSecrets(finishOldMasks(std::move(text))); }

    void operator()(Setting& setting) const {
        if (looksSecret(setting.name, setting.value) && !isHarmlessSetting(setting.name, setting.value))
            setting.value = "***";
        fieldsOf(setting);
    }

    template <class T> void operator()(std::optional<T>& value) const {
        if (value)
            (*this)(*value);
    }

    template <class T> void operator()(std::vector<T>& values) const {
        for (T& value : values)
            (*this)(value);
    }

    template <class Key, class Value, class Less> void operator()(std::map<Key, Value, Less>& values) const {
        for (auto& [key, value] : values)
            (*this)(value);
    }

    template <class T> void operator()(T& value) const {
        if constexpr (requires { Special{}(value, *this); })
            Special{}(value, *this);
        else if constexpr (codec::Record<T>)
            fieldsOf(value);
    }

    template <codec::Record T> void fieldsOf(T& record) const {
        std::apply([this](auto&... field) { ((*this)(field), ...); }, record.fields());
    }

    /// Masks `sql`, which is one of the record's fields, by its tokens.
    template <codec::Record T> void fieldsWithSql(T& record, std::string& sql, Dialect dialect) const {
        const std::string statement = finishOldMasks(std::exchange(sql, {}));
        fieldsOf(record);
        sql = scrubSql(statement, dialect);
    }
};

struct OnlyTexts {};

template <codec::Record T, class Special = OnlyTexts> void remask(OldFragment& fragment) {
    T record = decode<T>(fragment.bytes);
    Remasker<Special>{}(record);
    fragment.bytes = encode(record);
}

/// For the fragments that belong to no format: queries without a profile, and facts about tables.
void remaskSharedFragment(OldFragment& fragment);
void remaskMessage(Message& message);

} // namespace plumbline
