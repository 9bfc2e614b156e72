# MS-MPI has no wrapper: its SDK sets variables.

dir_variables: [MSMPI_INC, MSMPI_LIB64, MSMPI_BIN]
wrappers: []
get_mpi:
  - "install Microsoft MPI and its SDK, which set MSMPI_INC and MSMPI_LIB64"
  - conda install -c conda-forge msmpi

implementations:
  - name: msmpi
    version: {macros: MSMPI_VER}
    hides_version: true
    libs: {c: msmpi, cxx: msmpi}
