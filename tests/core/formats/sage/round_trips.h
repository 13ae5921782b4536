#pragma once

#include "core/formats/project_file.h"
#include "core/formats/sage/map_export.h"
#include "core/formats/sage/map_import.h"

namespace chicane::sage {

inline Document imported(const MapFile& map)
{
    return readMap({map.plainBytes()}).value().document;
}

inline Document savedAndOpened(const Document& document)
{
    return readProject(writeProject(document, QDir()), QDir()).value();
}

inline MapFile exported(const Document& document)
{
    return MapFile::read(writeMap({document}).value()).value();
}

inline QString lossesAsMap(const Document& document)
{
    return mapLosses({document}).join('\n');
}

/// The record that came from this object of the map.
template <class Record>
Id<Record> fromSource(const Document& document, int index)
{
    const Table<Record>& all = document.all<Record>();
    return std::find_if(all.begin(), all.end(), [&](const Record& record) { return record.source == index; })->id;
}

/// Of two lists of the same length.
inline QList<int> differingObjects(const MapFile& a, const MapFile& b)
{
    QList<int> indices;
    for (size_t i = 0; i < std::max(a.objects.size(), b.objects.size()); ++i) {
        if (a.objects.at(i).toChunk().bytes() != b.objects.at(i).toChunk().bytes())
            indices.append(int(i));
    }
    return indices;
}

} // namespace chicane::sage
