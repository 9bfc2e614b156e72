# The commands that error messages give for installing what is missing. A layout names its
# packager, and the first entry of that name whose `cuda` fits is used. {packages} comes from the
# module's `packages`, under the key that `names` gives.

get_toolkit:
  - "pip install 'cuda-toolkit[nvcc,cudart,cccl]'  (in an activated virtual environment)"
  - "conda install -c conda-forge cuda-nvcc cuda-cudart-dev"
  - "NVIDIA's installer: https://developer.nvidia.com/cuda-downloads"

get_host_compiler:
  - "sudo apt install g++-{newest}"
  - "conda install -c conda-forge gxx={newest}"

packagers:
  - name: pip
    cuda: "<13"
    names: pip
    suffix: "-cu{major}"
    command: "pip install {packages}"
    compiler_advice: "the wheels have nvcc only from CUDA 13: pip install 'cuda-toolkit[nvcc,cudart,cccl]'"

  - name: pip
    names: pip
    command: "pip install {packages}"
    compiler_advice: "pip install 'nvidia-cuda-nvcc=={version}.*'"

  # conda-forge has only the run-time libraries of these releases.
  - name: conda
    cuda: "<12"
    names: conda
    command: "conda install -c conda-forge {packages} cuda-version={version}"
    toolkit_command: "conda install -c nvidia/label/cuda-{version}.0 cuda-toolkit"
    compiler_advice: "conda install -c nvidia/label/cuda-{version}.0 cuda-nvcc"

  - name: conda
    names: conda
    command: "conda install -c conda-forge {packages} cuda-version={version}"
    compiler_advice: "conda install -c conda-forge cuda-nvcc cuda-version={version}"

  - name: apt
    names: apt
    command: "sudo apt install {packages}  (from NVIDIA's repository)"
    compiler_advice: "sudo apt install cuda-nvcc-{major}-{minor}  (from NVIDIA's repository)"

  - name: debian
    names: apt
    command: "sudo apt install {packages}  (from NVIDIA's repository)"
    toolkit_command: "sudo apt install nvidia-cuda-toolkit"
    compiler_advice: "sudo apt install nvidia-cuda-toolkit"

  - name: nix
    names: nix
    command: "add cudaPackages_{major}_{minor}.{packages} to buildInputs"
    compiler_advice: "add cudaPackages_{major}_{minor}.cuda_nvcc to nativeBuildInputs"

  - name: spack
    names: spack
    command: "spack install {packages} ^cuda@{version}"
    toolkit_command: "spack install cuda@{version}"

  - name: store
    toolkit_command: "cuda-config install cuda={version} {module}"

  - name: windows
    toolkit_command: "run the installer of CUDA {version} again, and select all its libraries"
    compiler_advice: "run the installer of CUDA {version} again, and select its compiler"

  - name: hpc-sdk
    toolkit_command: "install an HPC SDK that bundles all of CUDA {version}"
