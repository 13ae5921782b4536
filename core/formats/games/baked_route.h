#pragma once

#include "core/base/progress.h"
#include "core/formats/games/placements.h"
#include "core/formats/record_writer.h"
#include "core/model/visiting.h"
#include "core/render/texture_store.h"

namespace chicane {

/// What all the parts of one baked file are written from and to.
struct Bakery {
    const Network& network;
    const Stage& stage;
    JsonWriter& json;
    RecordWriter& records;
    TextureStore textures = {};
    std::set<RecordId> used = {}; ///< The types, kinds and environments that have been referred to.

    void put(const char* key, const auto& value) const { records.required(key, value); }
    void putMetres(const char* key, double value) const { put(key, roundTo(value, 1e-4)); }

    /// An array with an object for each item.
    void putList(const char* key, const auto& items, const auto& putMembers) const
    {
        json.key(key).array(items, [&](const auto& item) { json.object([&] { putMembers(item); }); });
    }

    /// Writes the record's stored fields, and notes all that it refers to.
    void putFieldsOf(const auto& record)
    {
        describe(records, record);
        forEachValue(record, [this]<class Record>(const Id<Record>& id) { used.insert(id); });
    }
};

/// The members for one way through the stage: its samples, roads, bends, objects, spans and markers.
/// `withAllObjects` adds those that do not stand beside it.
Status writeBakedRoute(Bakery& bakery, const StagePath& path, bool withAllObjects, const Progress& progress);

} // namespace chicane
