#pragma once

#include "core/tools/editor.h"
#include "core/tools/field.h"

namespace chicane {

/// The fields of each kind of record that is selected; with no selection, those of the stage.
Fields selectionFields(const Editor& editor);

/// The stage's focal length, horizon and camera height.
Fields cameraFields(const Editor& editor);

void addNodeFields(FieldMaker<Node> nodes, const Editor& editor);
void addRoadFields(FieldMaker<Road> roads, const Editor& editor);
void addPointFields(FieldMaker<ProfilePoint> points, const Editor& editor);
void addObjectFields(FieldMaker<Object> objects, const Editor& editor);
void addStageFields(FieldMaker<Stage> stages, const Editor& editor);
void addRoadTypeFields(FieldMaker<RoadType> types, const Editor& editor);
void addSpanFields(FieldMaker<Span> spans, const Editor& editor);
void addCustomKindFields(FieldMaker<CustomKind> kinds, const Editor& editor);
void addLayerFields(FieldMaker<Layer> layers, const Editor& editor);
void addEnvironmentFields(FieldMaker<Environment> around, const Editor& editor);
/// How the stage's player vehicle drives.
void addHandlingFields(FieldMaker<ObjectType> vehicles, const Editor& editor);
void addSettingsFields(FieldMaker<Settings> project, const Editor& editor);
void addObjectTypeFields(FieldMaker<ObjectType> types, const Editor& editor);

} // namespace chicane
