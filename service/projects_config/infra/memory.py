"""Measures the memory in use, and gives freed memory back to the system, which glibc does not do by itself."""

import ctypes
import mmap
import os

_MALLOC_SETTINGS = {
    # Left alone, it learns to keep freed blocks of up to 32 MiB.
    "MALLOC_MMAP_THRESHOLD_": str(2 << 20),
    "MALLOC_TRIM_THRESHOLD_": str(16 << 20),
    # Huge pages for those blocks. gRPC copies a large message on the event loop, and most of that time is page faults.
    "GLIBC_TUNABLES": "glibc.malloc.hugetlb=1",
}
# Other C libraries have none.
_malloc_trim = getattr(ctypes.CDLL(None), "malloc_trim", None)


def tune_child_processes() -> None:
    """Has the processes started from now on return a large block as soon as it is freed."""
    for name, value in _MALLOC_SETTINGS.items():
        os.environ.setdefault(name, value)


def resident_bytes() -> int:
    with open("/proc/self/statm", "rb", buffering=0) as pages:
        return int(pages.read().split()[1]) * mmap.PAGESIZE


def trim() -> None:
    """Returns the small blocks that a large document was parsed into."""
    if _malloc_trim:
        _malloc_trim(4 << 20)
