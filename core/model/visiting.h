#pragma once

#include "core/model/schema.h"

namespace chicane {

/// Offers a function each stored value of a record that it can take, however deep that lies.
template <class Visit>
class ValueWalker {
public:
    explicit ValueWalker(const Visit& visit) : m_visit(visit) {}

    void required(const char*, auto& value, auto... /*range*/) { walk(value); }
    void optional(const char*, auto& value, const auto&, auto... /*range*/) { walk(value); }

private:
    template <class T>
    void walk(T& value)
    {
        if constexpr (std::is_invocable_v<const Visit&, T&>) {
            m_visit(value);
        } else if constexpr (Is<T, Leg>) {
            walk(value.road);
        } else if constexpr (requires { value.has_value(); }) {
            if (value)
                walk(*value);
        } else if constexpr (requires { value.constFirst(); }) {
            for (auto& item : value)
                walk(item);
        } else if constexpr (requires { describe(*this, value); }) {
            describe(*this, value);
        }
    }

    const Visit& m_visit;
};

/// With a `visit` that takes an `Asset&`, say, or an `ObjectTypeId`. A record's own id is among its values.
void forEachValue(auto& record, const auto& visit)
{
    ValueWalker walker(visit);
    describe(walker, record);
}

} // namespace chicane
