#pragma once

#include "core/model/limits.h"
#include "core/model/values.h"

#include <array>
#include <concepts>
#include <string_view>

// Each record's stored fields, listed once for reading, writing and checking. A visitor offers
//   required(key, value[, range])
//   optional(key, value, valueWhenAbsent[, range])
// The values when absent are part of the file format, which is why they do not come from the structs' defaults.

namespace chicane {

template <class T, class Record>
concept Is = std::same_as<std::remove_const_t<T>, Record>;

template <size_t Count>
using EnumNames = std::array<std::string_view, Count>;

constexpr EnumNames<2> namesOf(RoadEnd)
{
    return {"start", "end"};
}

void describe(auto& fields, Is<Place> auto& place)
{
    fields.required("road", place.road);
    fields.optional("from", place.from, RoadEnd::Start);
    fields.required("distance", place.distance, limits::distance);
}

void describeProperties(auto& fields, auto& record)
{
    fields.optional("properties", record.properties, Properties());
}

} // namespace chicane
