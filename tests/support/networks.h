#pragma once

#include "core/render/plan_scene.h"
#include "tests/support/fixtures.h"

namespace chicane {

/// Roads from a node at the origin, at these compass bearings. The middle node is the first.
Document star(const std::vector<double>& bearings, double length = 100);

/// Draws a road across whatever is there, as the draw tool would.
Document withRoad(const Document& document, Vec2 from, Vec2 to, bool bridge = false);

NodeId nodeNear(const Document& document, Vec2 position);

/// The name of each crossing's kind, sorted.
QStringList crossingKinds(const Document& document);

QImage planPicture(const Document& document, const PlanCamera& camera, Shading shading = Shading::Textured);

int differingPixels(const QImage& a, const QImage& b, int levelsAllowed = 0);

} // namespace chicane
