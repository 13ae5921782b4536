#pragma once

#include "core/geometry/vec2.h"

#include <QNativeGestureEvent>
#include <QWheelEvent>

#include <optional>

// What wheels and touchpads mean in every view that zooms.

namespace chicane {

constexpr double zoomPerNotch = 1.25;

inline double zoomOf(double notches)
{
    return std::pow(zoomPerNotch, notches);
}

inline double notchesOf(const QWheelEvent& event)
{
    return event.angleDelta().y() / double(QWheelEvent::DefaultDeltasPerStep);
}

/// How far two fingers move the picture. None for a wheel, which on X11 may report pixels too, and with Ctrl, which is
/// how Windows sends a pinch.
inline std::optional<Vec2> slideOf(const QWheelEvent& event)
{
    const bool touchpad =
        event.phase() != Qt::NoScrollPhase || event.deviceType() == QInputDevice::DeviceType::TouchPad;
    if (!touchpad || event.modifiers().testFlag(Qt::ControlModifier) ||
        (event.pixelDelta().isNull() && !event.angleDelta().isNull()))
        return {};
    return Vec2{double(event.pixelDelta().x()), double(event.pixelDelta().y())};
}

/// The event, if it is a step of a pinch.
inline const QNativeGestureEvent* asPinch(const QEvent& event)
{
    const auto* gesture =
        event.type() == QEvent::NativeGesture ? static_cast<const QNativeGestureEvent*>(&event) : nullptr;
    return gesture && gesture->gestureType() == Qt::ZoomNativeGesture && gesture->value() > -1 ? gesture : nullptr;
}

/// The turn of a wheel that zooms as much.
inline double notchesOf(const QNativeGestureEvent& pinch)
{
    return std::log1p(pinch.value()) / std::log(zoomPerNotch);
}

} // namespace chicane
