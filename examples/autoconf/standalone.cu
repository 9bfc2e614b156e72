// Automake cannot make both a libtool object and a plain one from a single source.
#include "kernel.cu"
