#pragma once

namespace chicane {

/// Names the application and installs its translation. Call once the application object exists.
void setUpApplication();

} // namespace chicane
