#pragma once

namespace chicane {

/// Names the application and has it speak English. Call once the application object exists.
void setUpApplication();

} // namespace chicane
