# Macros for cuda-config's own configure script. They are not installed.

# CC_WARNING_FLAGS(VARIABLE, FLAGS)
# Set and substitute VARIABLE: those of FLAGS that the C compiler knows.
AC_DEFUN([CC_WARNING_FLAGS],
[AC_MSG_CHECKING([which warnings $CC knows])
cc_saved_CFLAGS=$CFLAGS
$1=
for cc_flag in m4_normalize([$2]); do
  CFLAGS="$cc_saved_CFLAGS -Werror $cc_flag"
  AC_COMPILE_IFELSE([AC_LANG_SOURCE([int main(void) { return 0; }])], [$1="$$1 $cc_flag"])
done
CFLAGS=$cc_saved_CFLAGS
AC_MSG_RESULT([$$1])
AC_SUBST([$1])])

# CC_LINKER_FLAG(VARIABLE, FLAG)
# Set VARIABLE to FLAG, if a program links with it.
AC_DEFUN([CC_LINKER_FLAG],
[AC_MSG_CHECKING([whether $CC links with $2])
cc_saved_LDFLAGS=$LDFLAGS
LDFLAGS="$LDFLAGS -Werror $2"
AC_LINK_IFELSE([AC_LANG_SOURCE([int main(void) { return 0; }])],
  [$1=$2; AC_MSG_RESULT([yes])], [AC_MSG_RESULT([no])])
LDFLAGS=$cc_saved_LDFLAGS])

# CC_PREFER_ARCHIVES(VARIABLE, FUNCTIONS)
# Make the libraries in VARIABLE link statically, if a program that calls FUNCTIONS then links.
AC_DEFUN([CC_PREFER_ARCHIVES],
[AC_MSG_CHECKING([whether $$1 can be linked statically])
cc_saved_LIBS=$LIBS
cc_static_libs="-Wl,-Bstatic $$1 -Wl,-Bdynamic"
LIBS="$cc_static_libs $LIBS"
AC_LINK_IFELSE(
  [AC_LANG_PROGRAM([m4_foreach_w([function], [$2], [char function (void);])],
                   [m4_foreach_w([function], [$2], [function ();])])],
  [$1=$cc_static_libs; AC_MSG_RESULT([yes])],
  [AC_MSG_RESULT([no])])
LIBS=$cc_saved_LIBS])
