get_host_compiler: "work in the x64 Native Tools prompt of a Visual Studio that this CUDA supports"
