/* What os.h promises and every system does in the same way. */
#include "base/os.h"

bool os_is_file(const char *path)
{
    return os_status(path).kind == OS_FILE;
}

bool os_is_directory(const char *path)
{
    return os_status(path).kind == OS_DIRECTORY;
}

bool os_same_file(const char *a, const char *b)
{
    struct os_status first = os_status(a);

    if (first.kind == OS_ABSENT)
        return false;
    struct os_status second = os_status(b);
    return second.kind != OS_ABSENT && first.device == second.device && first.inode == second.inode;
}
