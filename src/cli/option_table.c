#include "cli/options.h"

#define ACTION(name) .kind = OPTION_ACTION, .action = ACTION_##name
#define FLAGS(word_classes) ACTION(FLAGS), .classes = (word_classes)
#define VERSION_TEST(op) \
    .kind = OPTION_VERSION_TEST, .action = ACTION_EXISTS, .text = (op), .value_name = "VERSION"
#define SETS(option_kind, member) \
    .kind = OPTION_##option_kind, .offset = offsetof(struct options, member)

/* clang-format off */
const struct option option_table[] = {
    {.help = "Flags (with no module, for cudart)"},
    {"--cflags", FLAGS(CFLAGS), .help = "flags for compiling"},
    {"--cflags-only-I", FLAGS(CFLAGS_I), .help = "only the -I flags"},
    {"--cflags-only-other", FLAGS(CFLAGS_OTHER), .help = "only the others"},
    {"--libs", FLAGS(LIBS), .help = "flags for linking and running"},
    {"--libs-only-L", FLAGS(LIBS_L), .help = "only the -L flags"},
    {"--libs-only-l", FLAGS(LIBS_LIBRARY), .help = "only the -l flags"},
    {"--libs-only-other", FLAGS(LIBS_OTHER), .help = "only the others"},
    {"--gencode", ACTION(GENCODE), .help = "the compiler's options for the architectures"},
    {"--static", SETS(SWITCH, request.is_static), .help = "link archives"},
    {"--cudart", SETS(CHOICE, request.cudart), .choices = "|shared|static|none",
     .help = "how to link the runtime alone"},
    {"--for", SETS(CHOICE, dialect), .choices = "|cc|nvcc|clang",
     .help = "flags for one compiler instead of all"},
    {"--rpath", SETS(CHOICE, request.rpath), .choices = "auto|always|force|none",
     .help = "which directories go into the rpath"},
    {"--keep-system-cflags", SETS(SWITCH, request.keeps_system_cflags),
     .help = "keep -I for the compiler's own directories"},
    {"--keep-system-libs", SETS(SWITCH, request.keeps_system_libs),
     .help = "keep -L for the linker's own directories"},
    {"--print0", SETS(SWITCH, print0), .help = "end each word with NUL, unescaped"},

    {.help = "Modules"},
    {"--exists", ACTION(EXISTS), .help = "succeed if the modules are there"},
    {"--atleast-version", VERSION_TEST(">="), .help = "the same, at this version or later"},
    {"--exact-version", VERSION_TEST("="), .help = "the same, at this version"},
    {"--max-version", VERSION_TEST("<="), .help = "the same, at this version or earlier"},
    {"--modversion", ACTION(MODVERSION), .help = "each module's own version"},
    {"--variable", ACTION(VARIABLE), .value_name = "NAME", .help = "such as includedir or libdir"},
    {"--print-variables", ACTION(PRINT_VARIABLES), .help = "the names of the variables"},
    {"--print-requires", ACTION(PRINT_REQUIRES), .help = "the modules that these need"},
    {"--list-all", ACTION(LIST_ALL), .help = "every module that is known"},

    {.help = "The toolkit and the GPUs"},
    {"--cache-key", ACTION(CACHE_KEY), .choices = "|full", .help = "such as cu12.4_sm_80_86"},
    {"--arch-list", ACTION(ARCH_LIST), .choices = "plain|cmake|torch", .help = "the architectures"},
    {"--nvcc", ACTION(NVCC), .help = "the compiler's path"},
    {"--prefix", ACTION(PREFIX), .help = "the toolkit's root"},
    {"--cuda-version", ACTION(CUDA_VERSION), .choices = "dotted|full|major|short|number",
     .help = "the toolkit's version"},
    {"--driver-version", ACTION(DRIVER_VERSION), .help = "the newest CUDA that the driver runs"},
    {"--json", ACTION(JSON), .help = "the whole resolution"},

    {.help = "Choosing"},
    {"--cuda", SETS(TEXT, request.cuda), .value_name = "SPEC",
     .help = "only a toolkit such as 12, 12.4 or '>=12.2'"},
    {"--cuda-root", SETS(TEXT, request.cuda_root), .value_name = "DIR", .help = "this toolkit"},
    {"--python", SETS(TEXT, request.python), .value_name = "EXE", .help = "this Python's packages"},
    {"--with", SETS(LIST, request.with), .value_name = "MODULE=DIR",
     .help = "this copy of an add-on, or of MPI"},
    {"--mpicc", SETS(TEXT, request.mpicc), .value_name = "PATH", .help = "this wrapper's MPI"},
    {"--arch", SETS(TEXT, request.arch), .value_name = "LIST",
     .help = "these architectures, such as '80 86+PTX'"},
    {"--default-arch", SETS(TEXT, request.default_arch), .value_name = "LIST",
     .help = "these, unless the user names others"},
    {"--fallback-arch", SETS(TEXT, request.fallback_arch), .value_name = "LIST",
     .help = "these, if there is no GPU either"},
    {"--target", SETS(TEXT, machine.target), .value_name = "CPU",
     .help = "a cross build for x86_64, sbsa or aarch64"},
    {"--sysroot", SETS(TEXT, machine.sysroot), .value_name = "DIR",
     .help = "move every standard location under DIR"},

    {.help = "Messages"},
    {"--explain", SETS(SWITCH, explain), .help = "say why each candidate won or lost"},
    {"--print-errors", SETS(SWITCH, print_errors), .help = "say why --exists fails"},
    {"--silence-errors", SETS(SWITCH, silence_errors), .help = "print no errors or warnings"},
    {"--short-errors", SETS(SWITCH, short_errors), .help = "only an error's first line"},
    {"--errors-to-stdout", SETS(SWITCH, errors_to_stdout), .help = "errors on standard output"},
    {"--no-cache", SETS(SWITCH, machine.no_cache), .help = "do without the probe cache"},
    {"--version", SETS(SWITCH, version), .help = "the version of cuda-config"},
    {"--help", SETS(SWITCH, help), .help = "this text"},
    {0},
};
/* clang-format on */
