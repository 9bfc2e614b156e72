get_toolkit:
  - "sudo apt install hipcc libamdhip64-dev"
  - "AMD's installer: https://rocm.docs.amd.com/projects/install-on-linux"

packagers:
  - name: apt
    names: apt
    command: "sudo apt install {packages}  (from AMD's repository)"
    compiler_advice: "sudo apt install hipcc  (from AMD's repository)"

  - name: debian
    names: debian
    command: "sudo apt install {packages}"
    compiler_advice: "sudo apt install hipcc"

  - name: conda
    compiler_advice: "conda install -c conda-forge hipcc"
