#pragma once

#include "core/model/values.h"

#include <array>

// The custom properties that tie a project's records to the game's.

namespace chicane::sage {

/// Of a road type: its Texture, as an INI file names it.
constexpr const char* textureProperty = "sage.texture";
/// Of a road type: the Bridge that it stands for.
constexpr const char* bridgeProperty = "sage.bridge";
/// Of an object type: the game's name for it.
constexpr const char* objectProperty = "sage.object";

/// An entry of a map object's dictionary that is a property of the same name, unless it has its usual value.
struct Label {
    const char* key;
    const char* usual = "";
};

constexpr std::array<Label, 6> objectLabels{{{"objectName"},
                                             {"originalOwner", "team"},
                                             {"waypointName"},
                                             {"waypointPathLabel1"},
                                             {"waypointPathLabel2"},
                                             {"waypointPathLabel3"}}};

std::optional<QString> textOf(const auto& record, const char* key)
{
    const PropertyValue value = record.properties.value(key);
    const auto* text = std::get_if<QString>(&value);
    return text ? std::optional(*text) : std::nullopt;
}

} // namespace chicane::sage
