// Stands in for the headers in which GCC declares its own priority_queue.
#pragma once

namespace __gnu_pbds {
using __hidden::priority_queue;
}
