# cuda-config.m4 - find CUDA, its libraries and MPI with cuda-config.   -*- Autoconf -*-
# serial 1
#
# This file is under the MIT licence. Macros:
#
#   CUDA_PROG_CONFIG([MIN-VERSION])
#   CUDA_CHECK_MODULES(PREFIX, MODULES, [IF-FOUND], [IF-NOT])
#   CUDA_PROG_NVCC([IF-FOUND], [IF-NOT])

# The modules that get a --with-MODULE=DIR option.
m4_define([_CUDA_PLACEABLE], [cudnn cudss cusparselt cutensor mpi nccl nvshmem])


# CUDA_PROG_CONFIG([MIN-VERSION])
# -------------------------------
# Set CUDA_CONFIG to the program, or to nothing if it is absent or too old.
# Add --with-cuda and --with-cuda-arch. The other macros call this if you have not;
# if their first use is inside a shell `if`, call it before that.
AC_DEFUN([CUDA_PROG_CONFIG],
[m4_pattern_forbid([^CUDA_(PROG_CONFIG|PROG_NVCC|CHECK_MODULES)$])dnl
AC_ARG_VAR([CUDA_CONFIG], [path to the cuda-config program])dnl
AC_ARG_WITH([cuda],
  [AS_HELP_STRING([--with-cuda=DIR|no], [use the CUDA toolkit in DIR, or build without CUDA])])dnl
AC_ARG_WITH([cuda-arch],
  [AS_HELP_STRING([--with-cuda-arch=LIST],
     [GPU architectures, such as "80 86+PTX" @<:@default: this machine's@:>@])])dnl
m4_divert_once([DEFAULTS], [cuda_alongside=])dnl
AC_PATH_PROG([CUDA_CONFIG], [cuda-config])
cuda_unusable="cuda-config was not found: put it on PATH, or set CUDA_CONFIG"
m4_ifval([$1], [AS_IF([test -n "$CUDA_CONFIG"],
  [AC_MSG_CHECKING([whether cuda-config is at least version $1])
   cuda_version=`"$CUDA_CONFIG" --version`
   AS_VERSION_COMPARE([$cuda_version], [$1],
     [cuda_unusable="cuda-config is $cuda_version, and $1 or later is needed"
      CUDA_CONFIG=
      AC_MSG_RESULT([no])],
     [AC_MSG_RESULT([yes])], [AC_MSG_RESULT([yes])])])])

# cuda_fn_ask ARGUMENT...
# Set cuda_answer to what cuda-config prints; or fail, with its message in cuda_errors.
cuda_fn_ask ()
{
  cuda_answer=
  cuda_errors=$cuda_unusable
  test -n "$CUDA_CONFIG" || return 1
  AS_CASE([$with_cuda], [''|yes|no], [], [set x "--cuda-root=$with_cuda" "$[]@"; shift])
  AS_CASE([$with_cuda_arch], [''|yes|no], [], [set x "--arch=$with_cuda_arch" "$[]@"; shift])
  for cuda_module in _CUDA_PLACEABLE; do
    eval "cuda_dir=\$with_$cuda_module"
    AS_CASE([$cuda_dir], [''|yes|no|auto|check], [],
      [set x "--with=$cuda_module=$cuda_dir" "$[]@"; shift])
  done
  AS_ECHO(["$as_me:${as_lineno-$LINENO}: $CUDA_CONFIG $[]*"]) >&AS_MESSAGE_LOG_FD
  cuda_answer=`"$CUDA_CONFIG" "$[]@" 2>conftest.err`
  cuda_status=$?
  cuda_errors=`cat conftest.err`
  rm -f conftest.err
  AS_ECHO(["$cuda_answer$cuda_errors"]) >&AS_MESSAGE_LOG_FD
  return $cuda_status
}

# cuda_fn_is_wanted NAME...
# Fail, saying why in cuda_errors, if a --without option rules out one of the modules.
cuda_fn_is_wanted ()
{
  for cuda_name
  do
    AS_CASE([$cuda_name], [mpi*], [cuda_name=mpi], [[[A-Za-z]*]], [], [continue])
    cuda_errors="disabled by --without-cuda"
    test "$with_cuda" = no && test "$cuda_name" != mpi && return 1
    for cuda_module in _CUDA_PLACEABLE; do
      cuda_errors="disabled by --without-$cuda_module"
      test "$cuda_name" = $cuda_module && eval "test \"\$with_$cuda_module\" = no" && return 1
    done
  done
  return 0
}

# Copy a line of flags, with what make would take for its own escaped.
cuda_fn_for_make ()
{
  sed 's/\$/$$/g; s/\(\\*\)@%:@/\1\1\\@%:@/g'
}
])


# _CUDA_DECLARE_MODULES(MODULES)
# ------------------------------
# Add the options for these modules, and tell every check about them, earlier ones too.
# Then no result hides the copy that another chose, in whichever order they are joined.
m4_define([_CUDA_DECLARE_MODULES],
[m4_pushdef([_CUDA_TEXT], m4_dquote(m4_bmatch([$1], [[$`]], m4_dquote(m4_defn([_CUDA_PLACEABLE])), [[$1]])))dnl
m4_divert_once([INIT_PREPARE], [cuda_alongside="$cuda_alongside ]m4_defn([_CUDA_TEXT])["])dnl
m4_map_args_w(m4_defn([_CUDA_PLACEABLE]), [_CUDA_DECLARE_OPTION(], [)])dnl
m4_popdef([_CUDA_TEXT])])

m4_define([_CUDA_DECLARE_OPTION],
[m4_bmatch(m4_tolower(m4_dquote(m4_defn([_CUDA_TEXT]))), [\<$1\>],
  [AC_ARG_WITH([$1], [AS_HELP_STRING([--with-$1=DIR], [use the $1 in DIR])])])])


# _CUDA_CONCLUDE(WHAT, IF-FOUND, IF-NOT)
# --------------------------------------
# End a check whose outcome is in cuda_failed. Without IF-NOT, a failure stops configure.
m4_define([_CUDA_CONCLUDE],
[AS_IF([test $cuda_failed = no],
  [AC_MSG_RESULT([yes])
   AS_IF([test -n "$cuda_remarks"], [AC_MSG_NOTICE([$cuda_remarks])])
   $2],
  [AC_MSG_RESULT([no])
   m4_default([$3], [AC_MSG_ERROR([$1 cannot be used:

$cuda_errors])])])])


# CUDA_CHECK_MODULES(PREFIX, MODULES, [IF-FOUND], [IF-NOT])
# ---------------------------------------------------------
# Set and substitute PREFIX_CFLAGS and PREFIX_LIBS, unless the user has, and check that a program
# links with them. In IF-NOT, PREFIX_CUDA_ERRORS says what went wrong.
AC_DEFUN([CUDA_CHECK_MODULES],
[AC_REQUIRE([CUDA_PROG_CONFIG])dnl
AC_ARG_VAR([$1_CFLAGS], [compiler flags for $1, instead of cuda-config's])dnl
AC_ARG_VAR([$1_LIBS], [linker flags for $1, instead of cuda-config's])dnl
_CUDA_DECLARE_MODULES(m4_normalize([$2]))
AC_MSG_CHECKING([for m4_normalize([$2])])
cuda_modules="m4_normalize([$2])"
cuda_cflags=$[]$1_CFLAGS
cuda_libs=$[]$1_LIBS
cuda_remarks=
cuda_failed=no
cuda_fn_is_wanted `AS_ECHO(["$cuda_modules"]) | tr ',<>=!A-Z' '     a-z'` || cuda_failed=yes
AS_IF([test $cuda_failed = no && test -z "$cuda_cflags"],
  [cuda_fn_ask --cflags "--alongside=$cuda_alongside" "$cuda_modules" || cuda_failed=yes
   cuda_cflags=$cuda_answer])
AS_IF([test $cuda_failed = no && test -z "$cuda_libs"],
  [cuda_fn_ask --libs --for=cc "--alongside=$cuda_alongside" "$cuda_modules" || cuda_failed=yes
   cuda_libs=$cuda_answer
   cuda_remarks=$cuda_errors])
AS_IF([test $cuda_failed = no],
  [# Autoconf splits LIBS at spaces, so escaped flags go through a response file.
   cuda_saved_LIBS=$LIBS
   AS_ECHO(["$cuda_cflags $cuda_libs"]) >cuda-conftest.rsp
   AS_CASE([$cuda_cflags$cuda_libs], [*\\*], [LIBS="@cuda-conftest.rsp $LIBS"],
     [LIBS="$cuda_cflags $cuda_libs $LIBS"])
   AC_LINK_IFELSE([AC_LANG_PROGRAM()], [],
     [cuda_failed=yes
      cuda_errors="a program does not link with these flags (see config.log): $cuda_libs"])
   LIBS=$cuda_saved_LIBS
   rm -f cuda-conftest.rsp])
$1_CUDA_ERRORS=
AS_IF([test $cuda_failed = no],
  [test -n "$[]$1_CFLAGS" || $1_CFLAGS=`AS_ECHO(["$cuda_cflags"]) | cuda_fn_for_make`
   test -n "$[]$1_LIBS" || $1_LIBS=`AS_ECHO(["$cuda_libs"]) | cuda_fn_for_make`],
  [$1_CUDA_ERRORS=$cuda_errors])
_CUDA_CONCLUDE([$cuda_modules], [$3], [$4])
])


# CUDA_PROG_NVCC([IF-FOUND], [IF-NOT])
# ------------------------------------
# Set and substitute NVCC, NVCCFLAGS, CUDA_ARCH and CUDA_CACHE_KEY, and check that a kernel
# compiles. The user's NVCCFLAGS come after ours.
AC_DEFUN([CUDA_PROG_NVCC],
[AC_REQUIRE([CUDA_PROG_CONFIG])dnl
AC_ARG_VAR([NVCC], [CUDA compiler command])dnl
AC_ARG_VAR([NVCCFLAGS], [further flags for the CUDA compiler])dnl
AC_SUBST([CUDA_ARCH])dnl
AC_SUBST([CUDA_CACHE_KEY])dnl
AC_MSG_CHECKING([for a working nvcc])
cuda_failed=yes
AS_IF([cuda_fn_is_wanted nvcc && cuda_fn_ask --nvcc &&
       cuda_nvcc=`AS_ECHO(["$cuda_answer"]) | sed 's,[[^A-Za-z0-9_/.+-]],\\\\&,g'` &&
       cuda_fn_ask --arch-list && CUDA_ARCH=$cuda_answer &&
       cuda_fn_ask --cache-key && CUDA_CACHE_KEY=$cuda_answer &&
       cuda_fn_ask --nvcc-flags],
  [cuda_remarks=$cuda_errors
   # A command such as "ccache nvcc" stays, unless --with-cuda chose the toolkit.
   AS_CASE([$with_cuda:$NVCC], [:*\ *|yes:*\ *], [test -f "$NVCC" || cuda_nvcc=$NVCC])
   AS_ECHO(["__global__ void kernel() {}"]) >conftest.cu
   AS_IF([AC_RUN_LOG([eval "$cuda_nvcc $cuda_answer $NVCCFLAGS -c conftest.cu -o conftest.o" >&2])],
     [cuda_failed=no
      NVCC=`AS_ECHO(["$cuda_nvcc"]) | cuda_fn_for_make`
      NVCCFLAGS="`AS_ECHO(["$cuda_answer"]) | cuda_fn_for_make`${NVCCFLAGS:+ $NVCCFLAGS}"],
     [cuda_errors="$cuda_nvcc does not compile a kernel (see config.log)"])
   rm -f conftest.cu conftest.o])
_CUDA_CONCLUDE([nvcc], [$1], [$2])
])
