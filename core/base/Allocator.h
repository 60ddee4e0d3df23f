#pragma once

// Both do nothing except with glibc.
namespace caveat {

/// For a process that shows the window.
void tuneAllocator();
/// Gives the system back what the allocator would keep for later. It takes some milliseconds.
void returnFreeMemory();

} // namespace caveat
