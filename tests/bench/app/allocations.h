#pragma once

namespace tricade::bench {

/// How often this thread has asked for memory, through Qt or the standard library alike.
long allocationsSoFar();

} // namespace tricade::bench
