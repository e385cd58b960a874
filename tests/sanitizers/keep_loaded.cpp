// Linked into sanitized programs. If the driver were unloaded, what its globals point to would look leaked, and its
// frames in a report would have no name.
extern "C" int dlclose(void* /*library*/) {
    return 0;
}
